"""Runs a short job in a forked process, while this one does something else."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from typing import TypeVar

from genkit.core.errors import GenkitError

T = TypeVar("T")


@contextmanager
def forked(job: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Gives a function that waits for the job's result. Leaving the block ends the process."""
    context = get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def work() -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        receiver.close()  # So that sending fails, and does not wait, if the parent is gone.
        # The parent meets the same error, and reports it, when it does the job itself.
        with suppress(GenkitError, OSError):
            sender.send(job())

    def result() -> T:
        try:
            made: T = receiver.recv()
        except (EOFError, OSError):
            return job()
        return made

    process = context.Process(target=work, daemon=True)
    with receiver:
        with sender:
            process.start()
        try:
            yield result
        finally:
            process.kill()
            process.join()
