"""What this computer can do in parallel."""

import os
import sys
import threading


def can_fork() -> bool:
    return sys.platform == "linux" and threading.active_count() == 1


def available_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
