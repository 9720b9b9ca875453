"""Runs a task in a process of its own: on every core, out of the previews' way, and stoppable."""

import signal
import subprocess
import sys
from contextlib import suppress

import msgspec

from genkit.core.errors import GenkitError, IdleOptionError
from genkit.core.machine import available_cores
from genkit.core.print_options import Execution
from genkit.studio.jobs import Job
from genkit.studio.tasks import Task


class Made(msgspec.Struct, frozen=True, tag=True):
    path: str
    files: list[str]
    notices: list[str]
    summary: list[str]


class _Progress(msgspec.Struct, frozen=True, tag=True):
    done: int = 0
    coming: int = 0


class _Failure(msgspec.Struct, frozen=True, tag=True):
    message: str
    idle: str = ""


def make(task: Task, job: Job) -> Made:
    # With -P, a file in the working folder cannot stand in for a module.
    words = [sys.executable, "-P", "-m", __name__]
    pipe = subprocess.PIPE
    with subprocess.Popen(words, stdin=pipe, stdout=pipe) as child:
        assert child.stdin and child.stdout
        job.stop = child.terminate
        if job.is_cancelled:
            child.terminate()
        with suppress(BrokenPipeError), child.stdin:
            child.stdin.write(msgspec.json.encode(task))
        for line in child.stdout:
            match msgspec.json.decode(line, type=Made | _Progress | _Failure):
                case _Progress(done, coming):
                    job.done, job.total = job.done + done, job.total + coming
                case _Failure(message, idle):
                    raise IdleOptionError(message, idle) if idle else GenkitError(message)
                case Made() as made:
                    return made
    job.check()
    raise GenkitError("The job stopped, perhaps for lack of memory. The terminal may say more.")


def _tell(news: Made | _Progress | _Failure) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(news) + b"\n")
    sys.stdout.buffer.flush()


def _run(task: Task) -> Made | _Failure:
    execution = Execution(
        available_cores(),
        lambda pieces: _tell(_Progress(coming=pieces)),
        lambda: _tell(_Progress(done=1)),
    )
    try:
        with task.confined():
            result = task.request().run(execution)
    except IdleOptionError as error:
        return _Failure(str(error), error.option)
    except (GenkitError, OSError) as error:
        return _Failure(str(error))
    files = [str(path) for path in result.files]
    return Made(str(result.path or ""), files, list(result.notices), list(result.summary))


if __name__ == "__main__":
    # Cancelling then cleans up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt, BrokenPipeError):
        _tell(_run(msgspec.json.decode(sys.stdin.buffer.read(), type=Task)))
