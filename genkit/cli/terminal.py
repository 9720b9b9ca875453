"""Speaking to the user: messages and progress on standard error, data on standard output."""

import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from genkit.core.machine import available_cores
from genkit.core.print_options import Execution
from genkit.core.words import harmless

_QUIET_SECONDS = 0.5


def say(*lines: str) -> None:
    for line in lines:
        click.echo(harmless(line), err=True)


def show_text(text: str) -> None:
    """Wrapped, with each block's first line in bold, on a terminal; plain UTF-8 in a pipe."""
    text = harmless(text)
    if not sys.stdout.isatty():
        return show_bytes(f"{text}\n".encode())
    width = min(shutil.get_terminal_size().columns, 100)
    for block in text.split("\n\n"):
        for number, line in enumerate(block.splitlines()):
            hanging = " " * (len(line) - len(line.lstrip()) + 2)
            wrapped = click.wrap_text(line, width, subsequent_indent=hanging)
            click.secho(wrapped, bold=number == 0)
        click.echo()
    return None


def show_bytes(data: bytes) -> None:
    stream, left = sys.stdout.buffer, memoryview(data)
    while left:  # An unbuffered stream may take only a part, and report no error.
        left = left[stream.write(left) :]
    stream.flush()


@contextmanager
def progress() -> Iterator[Execution]:
    """All the cores, and a bar on a terminal once the work has taken a moment."""
    with ExitStack() as stack:
        started, total, done = time.monotonic(), 0, 0
        bar: Any = None

        def expect(pieces: int) -> None:
            nonlocal total
            total += pieces

        def advance() -> None:
            nonlocal bar, done
            done += 1
            if bar:
                bar.update(1)
            elif total > done and time.monotonic() - started > _QUIET_SECONDS:
                shown = click.progressbar(length=total, file=sys.stderr, update_min_steps=20)
                bar = stack.enter_context(shown)
                bar.update(done)

        if sys.stderr.isatty():
            yield Execution(available_cores(), expect, advance)
        else:
            yield Execution(available_cores())
        if bar:
            bar.update(total)
