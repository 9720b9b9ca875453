"""Writes single files whole or not at all."""

import os
import re
import shutil
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from genkit.core.errors import GenkitError

SCRATCH_PREFIX = ".genkit-new-"
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slug(text: str) -> str:
    """Text as a file name that is safe on every system."""
    letters = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower())
    name = "-".join(letters).encode()[:80].decode(errors="ignore").strip("-") or "untitled"
    return f"{name}-" if _RESERVED.fullmatch(name) else name


def relative_to(folder: Path, path: str | Path) -> str:
    """The path as a file in the folder records it, so that the two can be moved together."""
    try:
        return Path(os.path.relpath(Path(path).resolve(), folder.resolve())).as_posix()
    except ValueError:  # On another of Windows' drives.
        return Path(path).resolve().as_posix()


def found_from(folder: Path, recorded: str) -> str:
    """The reverse of `relative_to`: the recorded path, as seen from the working folder."""
    if "\0" in recorded:
        raise GenkitError(f"{folder} records {recorded[:80]!r}, which is no path. Take it out.")
    return relative_to(Path(), folder.resolve() / recorded)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        held = isinstance(error, PermissionError) and path.exists() and os.name == "nt"
        advice = " If a viewer has it open, close it." if held else ""
        raise GenkitError(f"Cannot write {path}: {error.strerror or error}.{advice}") from error


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """A folder beside the target, so that a rename can finish the job in one step.

    On Windows, files from a `TemporaryDirectory` would keep its owner-only permissions.
    """
    scratch = folder / f"{SCRATCH_PREFIX}{os.urandom(6).hex()}"
    try:
        scratch.mkdir(parents=True)
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def numbered(path: Path, first: int) -> Iterator[Path]:
    return (path.with_stem(f"{path.stem}-{number}") for number in count(first))


def name_for_a_copy(path: Path) -> Path:
    """`party-1.json` for the first `party.json` that is replaced, then `party-2.json`."""
    return next(name for name in numbered(path, 1) if not os.path.lexists(name))


def refuse_inputs(path: Path, inputs: Sequence[Path]) -> None:
    if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
        raise GenkitError(f"{path} is this command's own input. Write somewhere else with -o.")


def write_file(path: Path, data: bytes) -> Path:
    with writing(path):
        if path.exists() and not path.is_file():  # A device or a pipe cannot be replaced.
            path.write_bytes(data)
            return path
        target = Path(os.path.realpath(path))
        with scratch_in(target.parent) as scratch:
            (scratch / "file").write_bytes(data)
            if target.exists():
                shutil.copymode(target, scratch / "file")
            (scratch / "file").replace(target)
    return path


def write_new_file(path: Path, data: bytes) -> Path:
    """Under that name, or a numbered one if a different file has it."""
    with writing(path), scratch_in(path.parent) as scratch:
        (scratch / "file").write_bytes(data)
        target, others = path, numbered(path, 2)
        while True:
            try:
                target.touch(exist_ok=False)  # Claims the name against another run.
            except FileExistsError:
                if target.is_file() and target.read_bytes() == data:
                    return target
                target = next(others)
            else:
                return (scratch / "file").replace(target)
