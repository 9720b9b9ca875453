"""Lays out big jobs on several cores. The result is the same as on one."""

import gc
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from genkit.core.document import Piece
from genkit.core.errors import GenkitError
from genkit.core.machine import can_fork
from genkit.layout.ink import Need
from genkit.layout.paginate import Area
from genkit.layout.typesetter import Laid, Typesetter

_LARGEST_BATCH = 120
_WARM_UP = 7
# Milliseconds of work for each worker, below which starting it costs more than it saves.
_WORTH_FORKING, _WORTH_SPAWNING = 120, 900
_MOST_WORKERS = 8
Task = tuple[Piece, Area, str, bool]
"""What `Typesetter.lay` takes."""
_typesetter: Typesetter


def lay_all(
    typesetter: Typesetter, tasks: Iterable[Task], count: int, cores: int
) -> Iterator[Laid]:
    """Each of about `count` tasks in turn."""
    waiting, paces = iter(tasks), []
    # These first pieces show the pace, and forked workers inherit the fonts and parts they load.
    for task in islice(waiting, _WARM_UP):
        start = time.perf_counter()
        laid = typesetter.lay(*task)
        paces.append(1000 * (time.perf_counter() - start))
        yield laid
    left = count - len(paces)
    ahead = sorted(paces)[len(paces) // 2] * left if paces else 0
    worth = _WORTH_FORKING if can_fork() else _WORTH_SPAWNING
    workers = min(cores, _MOST_WORKERS, left, int(ahead / worth))
    if workers > 1:
        # Several batches each, so that the workers finish together.
        size = min(left // (8 * workers) + 1, _LARGEST_BATCH)
        yield from _in_parallel(typesetter, waiting, workers, size)
    else:
        yield from (typesetter.lay(*task) for task in waiting)


def _in_parallel(
    typesetter: Typesetter, tasks: Iterator[Task], workers: int, size: int
) -> Iterator[Laid]:
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import get_context

    context = get_context("fork" if can_fork() else "spawn")
    pool = ProcessPoolExecutor(workers, context, initializer=_start, initargs=(typesetter,))
    pending: deque[Future[list[Laid]]] = deque()
    known: dict[Need, Need] = {}
    try:
        while batch := list(islice(tasks, size)):
            pending.append(pool.submit(_lay_batch, batch))
            if len(pending) > 3 * workers:
                yield from _sharing_forms(pending.popleft().result(), known)
        while pending:
            yield from _sharing_forms(pending.popleft().result(), known)
    except BrokenExecutor as error:
        raise GenkitError("A worker process was stopped, perhaps for lack of memory.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _sharing_forms(batch: list[Laid], known: dict[Need, Need]) -> list[Laid]:
    """Every batch arrives with its own copies of the forms. Keep one of each."""
    for laid in batch:
        for face in (*laid.fronts, *laid.backs):
            face.ink.needs = set(map(known.setdefault, face.ink.needs, face.ink.needs))
    return batch


def _start(typesetter: Typesetter) -> None:
    global _typesetter
    _typesetter = typesetter
    gc.freeze()  # A collection would touch, and so copy, every page inherited from the parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _lay_batch(tasks: list[Task]) -> list[Laid]:
    return [_typesetter.lay(*task) for task in tasks]
