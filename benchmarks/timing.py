"""Times whole processes, taking turns."""

import os
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

Key = TypeVar("Key")
Command = Sequence[str]
ROOT = Path(__file__).resolve().parent.parent
_CACHE_VARIABLES = "TMPDIR", "XDG_CACHE_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"


class Effort(NamedTuple):
    """`quick` shrinks the big jobs, which checks the benchmarks and measures nothing."""

    repeats: int
    quick: bool

    def size(self, full: int) -> int:
        return max(full // 50, min(full, 2)) if self.quick else full


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def python(*arguments: object) -> Command:
    return [sys.executable, *map(str, arguments)]


def baseline() -> Command:
    """Importing genkit's libraries, which short times are set against."""
    return python("-c", "import click, jinja2, faker, reportlab.pdfgen.canvas")


def genkit(line: str) -> Command:
    return python("-m", "genkit", *shlex.split(line))


def run(command: Command, folder: Path) -> None:
    """Runs a command without measuring it."""
    subprocess.run(command, cwd=folder, env=environment(folder), check=True, capture_output=True)


def measure(
    command: Command, folder: Path, is_first_run: bool = False, with_memory: bool = False
) -> Cost:
    """Runs a command, with each `{out}` in it replaced by a new path that is then removed."""
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        words = [word.replace("{out}", Path(scratch, "out").as_posix()) for word in command]
        no_caches = dict.fromkeys(_CACHE_VARIABLES if is_first_run else (), scratch)
        done, samples = threading.Event(), [0]
        cpu, start = _children_cpu(), time.perf_counter()
        process = subprocess.Popen(
            words,
            cwd=folder,
            env=environment(folder) | no_caches,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        )
        watcher = threading.Thread(target=_watch, args=(process.pid, done, samples), daemon=True)
        if with_memory:
            watcher.start()
        _, errors = process.communicate()
        seconds = time.perf_counter() - start
        done.set()
        if with_memory:
            watcher.join()
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, words, stderr=errors)
    return Cost(seconds, _children_cpu() - cpu, max(samples) / 1e6)


def race(
    commands: Mapping[Key, Command], folder: Path, repeats: int, patience: float
) -> dict[Key, Cost]:
    """Each command's median cost. One that has used `patience` seconds is not repeated.

    Watching memory takes part of a core, so that is done in a run of its own, which is not timed.
    """
    watched = {key: measure(each, folder, with_memory=True) for key, each in commands.items()}
    costs: dict[Key, list[Cost]] = {key: [] for key in commands}
    for _ in range(repeats):
        for key, command in commands.items():
            if sum(cost.seconds for cost in costs[key]) < patience:
                costs[key].append(measure(command, folder))
    medians = {key: Cost(*map(median, zip(*runs, strict=True))) for key, runs in costs.items()}
    return {key: cost._replace(megabytes=watched[key].megabytes) for key, cost in medians.items()}


def environment(folder: Path) -> dict[str, str]:
    """Python keeps its compiled modules, as a user's does, and no old template cache is used."""
    own = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPATH": str(ROOT), "TMPDIR": str(folder)}
    return {**os.environ, **own}


def _children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _watch(pid: int, done: threading.Event, samples: list[int]) -> None:
    """Samples the memory of a process and its workers, less often as the run grows long."""
    import psutil  # type: ignore[import-untyped]

    start = time.perf_counter()
    while not done.wait(min(0.01 + (time.perf_counter() - start) / 20, 0.1)):
        with suppress(psutil.Error):
            parent = psutil.Process(pid)
            workers = parent.children(recursive=True)
            if workers and sys.platform == "linux":  # Forks share pages: count each once.
                samples.append(sum(each.memory_full_info().pss for each in (parent, *workers)))
            else:
                samples.append(sum(each.memory_info().rss for each in (parent, *workers)))
