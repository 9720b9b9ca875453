"""What this computer can do in parallel."""

import os
import sys
import threading


def can_fork() -> bool:
    return sys.platform == "linux" and threading.active_count() == 1


def may_have_workers() -> bool:
    """A worker of ours, or of a `multiprocessing.Pool`, may start none of its own."""
    from multiprocessing import current_process

    return not current_process().daemon


def available_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
