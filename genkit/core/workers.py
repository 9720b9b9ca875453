"""Shares work between processes. The results are the same, and in the same order, as from one."""

import gc
import io
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext
from functools import partial
from itertools import cycle, islice
from math import ceil
from typing import Any, TypeVar

from genkit.core import machine
from genkit.core.errors import GenkitError

Task = TypeVar("Task")
Result = TypeVar("Result")
_WARM_UP = 7
_PLAINLY_SLOW = 0.04
"""Seconds. Two tasks this slow end the warm-up."""
# Seconds of work for each worker, below which starting it costs more than it saves.
_WORTH_FORKING, _WORTH_SPAWNING = 0.12, 0.9
_MOST_WORKERS = 8
_LARGEST_BATCH, _SECONDS_OF_A_BATCH = 50, 0.3
_BATCHES_AHEAD = 4
_TASKS_A_SHIFT = 60
"""Then a fresh worker takes over, since each keeps the art that it has drawn."""
_STOPS = (signal.SIGINT, signal.SIGTERM)
_BYTES_REMEMBERED = 6_000_000


def each_result(
    work: Callable[[Task], Result], tasks: Iterable[Task], count: int, cores: int, pace: float = 0
) -> Generator[Result, None, None]:
    """`work` done on each of about `count` tasks, on as many cores as pay.

    `pace` is the seconds that a task should take, for when there are too few to find it out.
    Tasks, results and errors are pickled. So is `work`, once a worker, where there is no fork.
    Results may share parts, so `work` must not change what it has returned.
    """
    waiting, paces = iter(tasks), []
    # These first tasks show the pace, and forked workers inherit whatever they load.
    for task in islice(waiting, 0 if pace else _WARM_UP):
        start = time.perf_counter()
        result = work(task)
        paces.append(time.perf_counter() - start)
        yield result
        if len(paces) > 1 and min(paces) > _PLAINLY_SLOW:
            break
    if paces:
        pace = sorted(paces)[(len(paces) - 1) // 2]
    left = count - len(paces)
    if (workers := _workers_that_pay(left, pace, cores)) > 1:
        # Several batches each, so that the workers finish together.
        size = 1 + min(left // (8 * workers), _LARGEST_BATCH, int(_SECONDS_OF_A_BATCH / pace))
        yield from _in_parallel(work, waiting, workers, size)
    else:
        yield from map(work, waiting)


def each_when_done(
    work: Callable[[Task], Result], tasks: Sequence[Task], cores: int, pace: float
) -> Generator[Result, None, None]:
    """As `each_result` but in any order, for long and uneven tasks.

    Neighbours go to one worker, since they may need the same templates and art: two workers take
    each stretch of the tasks from its ends, until they meet.
    """
    from multiprocessing.connection import wait

    count = _workers_that_pay(len(tasks), pace, cores)
    if count < 2:
        yield from map(work, tasks)
        return
    length = ceil(2 * len(tasks) / count)
    stretches = [deque(tasks[n * length : (n + 1) * length]) for n in range(ceil(count / 2))]
    workers: dict[int, _Worker] = {}
    given, busy = [0] * count, dict[Any, int]()

    def give(seat: int) -> None:
        if stretch := stretches[seat // 2] or max(stretches, key=len):
            if given[seat] % _TASKS_A_SHIFT == 0:
                if seat in workers:
                    workers.pop(seat).close()
                workers[seat] = _Worker(partial(_uncollected, work))
            workers[seat].give([stretch.pop() if seat % 2 else stretch.popleft()])
            given[seat] += 1
            busy[workers[seat].pipe] = seat

    try:
        for seat in range(count):
            give(seat)
        while busy:
            for pipe in wait(busy):
                seat = busy.pop(pipe)
                (result,) = workers[seat].results()
                give(seat)
                yield result
    finally:
        for worker in workers.values():
            worker.close()


@contextmanager
def made_meanwhile(items: Iterator[Result], count: int, cores: int) -> Iterator[Iterator[Result]]:
    """A generator's `count` items, made on another core while the caller does other work."""
    if cores < 2 or not (machine.can_fork() and machine.may_have_workers()):
        yield items
        return
    with closing(_Worker(lambda _: next(items))) as worker:
        for _ in range(count):
            worker.give([None])
        yield (item for _ in range(count) for item in worker.results())


def _uncollected(work: Callable[[Task], Result], task: Task) -> Result:
    """Looking for cycles takes a twentieth of a shift, and frees almost nothing before its end."""
    gc.disable()
    return work(task)


def _workers_that_pay(tasks: int, pace: float, cores: int) -> int:
    worth = _WORTH_FORKING if machine.can_fork() else _WORTH_SPAWNING
    workers = min(cores, _MOST_WORKERS, tasks, int(pace * tasks / worth))
    return workers if workers > 1 and machine.may_have_workers() else 1


def _in_parallel(
    work: Callable[[Task], Result], tasks: Iterator[Task], count: int, size: int
) -> Iterator[Result]:
    with ExitStack() as stack:
        workers = cycle([stack.enter_context(closing(_Worker(work))) for _ in range(count)])
        busy: deque[_Worker] = deque()
        while batch := list(islice(tasks, size)):
            busy.append(next(workers))
            busy[-1].give(batch)
            if len(busy) >= _BATCHES_AHEAD * count:
                yield from busy.popleft().results()
        while busy:
            yield from busy.popleft().results()


class _Worker:
    """A process with a pipe of its own.

    The standard pools share one pipe, and wait for ever if a worker dies while writing to it.
    """

    def __init__(self, work: Callable[[Any], Any]) -> None:
        from multiprocessing import get_context

        is_forked = machine.can_fork()
        context: Any = get_context("fork" if is_forked else "spawn")
        self._replies = _Replies()
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(work, far_end), daemon=True)
        with far_end, _stops_held_back() if is_forked else nullcontext():
            self._process.start()

    def give(self, batch: list[Any]) -> None:
        try:
            self.pipe.send(batch)
        except OSError as error:
            raise _stopped() from error

    def results(self) -> Iterator[Any]:
        try:
            results, failure = self._replies.unpacked(self.pipe.recv_bytes())
        except (EOFError, OSError) as error:
            raise _stopped() from error
        yield from results
        if failure:
            raise failure

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


@contextmanager
def _stops_held_back() -> Iterator[None]:
    """Python ignores a Ctrl-C that lands in one of the handlers that a fork runs."""
    earlier = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, earlier)


class _Replies:
    """One end of a series of pickles, which send the parts that they share only once.

    Sheets share most of their art. Both ends start afresh at the same point, to bound their memory.
    """

    def __init__(self) -> None:
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._file, self._bytes = io.BytesIO(), 0
        self._pickler = pickle.Pickler(self._file, pickle.HIGHEST_PROTOCOL)
        self._unpickler = pickle.Unpickler(self._file)

    def packed(self, reply: object) -> bytes:
        self._pickler.dump(reply)
        data = self._file.getvalue()
        self._passed(data)
        return data

    def unpacked(self, data: bytes) -> Any:
        self._file.write(data)
        self._file.seek(0)
        reply = self._unpickler.load()
        self._passed(data)
        return reply

    def _passed(self, data: bytes) -> None:
        self._file.seek(0)
        self._file.truncate()
        self._bytes += len(data)
        if self._bytes > _BYTES_REMEMBERED:
            self._start_afresh()


def _stopped() -> GenkitError:
    return GenkitError("A worker process was stopped, perhaps for lack of memory. Run it again.")


def _serve(work: Callable[[Any], Any], pipe: Any) -> None:
    """Threads read and write the pipe, so that neither end ever waits for the other to be free."""
    from multiprocessing import parent_process
    from queue import SimpleQueue

    gc.freeze()  # A collection would touch, and so copy, every page inherited from the parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform == "linux":  # A forked worker begins with these held back.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
    batches, outbox, replies = SimpleQueue[bytes](), SimpleQueue[bytes](), _Replies()

    def read() -> None:
        while True:
            batches.put(pipe.recv_bytes())

    def write() -> None:
        while True:
            pipe.send_bytes(outbox.get())

    def outlive_no_parent() -> None:
        if parent := parent_process():
            parent.join()

    for duty in (read, write, outlive_no_parent):
        threading.Thread(target=_exit_after, args=(duty,), daemon=True).start()
    while True:
        results, failure = [], None
        try:
            for task in pickle.loads(batches.get()):
                results.append(work(task))
        except Exception as error:
            failure = error
        outbox.put(replies.packed((results, failure)))


def _exit_after(duty: Callable[[], None]) -> None:
    try:
        duty()
    finally:
        os._exit(1)
