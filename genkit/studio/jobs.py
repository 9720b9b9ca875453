"""Work that shows its progress and can be cancelled, and the one thread that draws."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from genkit.core.print_options import Execution

T = TypeVar("T")


class Cancelled(BaseException):
    """Like Ctrl-C, it passes through code that would blame a failure on a template."""


@dataclass
class Job:
    done: int = 0
    total: int = 0
    is_cancelled: bool = False
    stop: Callable[[], None] = lambda: None
    """Ends work that is going on in another process."""

    def check(self) -> None:
        if self.is_cancelled:
            raise Cancelled

    @property
    def execution(self) -> Execution:
        def expect(pieces: int) -> None:
            self.total += pieces

        def advance() -> None:
            self.check()
            self.done += 1

        return Execution(1, expect, advance)


class Jobs:
    """PDFium must stay on one thread, and the fonts and layout caches are not shared either."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "drawing")
        self.running: dict[str, Job] = {}

    @contextmanager
    def named(self, name: str) -> Iterator[Job]:
        job = self.running[name] = Job()
        try:
            yield job
        finally:
            self.running.pop(name, None)

    def in_turn(self, work: Callable[[], T], job: Job | None = None) -> T:
        def unless_cancelled() -> T:
            if job:
                job.check()
            return work()

        return self._thread.submit(unless_cancelled).result()

    def cancel(self, name: str) -> None:
        if job := self.running.get(name):
            job.is_cancelled = True
            job.stop()

    def cancel_all(self) -> None:
        for name in list(self.running):
            self.cancel(name)
