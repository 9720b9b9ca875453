"""A series of renames that happens whole or not at all, even if the process is killed."""

import os
from collections.abc import Sequence
from pathlib import Path

import msgspec

from genkit.core.manifest import is_inside

_JOURNAL = "renames.json"
Rename = tuple[Path, Path]


def rename_all(folder: Path, scratch: Path, renames: Sequence[Rename]) -> None:
    """No rename may replace a file. The journal in `scratch` lasts until all are done."""
    names = [[path.relative_to(folder).as_posix() for path in rename] for rename in renames]
    (scratch / "journal").write_bytes(msgspec.json.encode(names))
    try:
        (scratch / "journal").replace(scratch / _JOURNAL)
        for source, target in renames:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.rename(target)
        (scratch / _JOURNAL).unlink()
    except BaseException:
        undo(folder, scratch)
        raise


def unfinished(folder: Path, scratch: Path) -> list[Rename]:
    """The renames of a series that was cut short, whether they were done or not."""
    if not (scratch / _JOURNAL).is_file():
        return []
    try:
        names = msgspec.json.decode((scratch / _JOURNAL).read_bytes(), type=list[tuple[str, str]])
    except msgspec.DecodeError:
        return []
    return [
        (folder / source, folder / target)
        for source, target in names
        if is_inside(folder, source) and is_inside(folder, target)
    ]


def undo(folder: Path, scratch: Path) -> None:
    for source, target in reversed(unfinished(folder, scratch)):
        if os.path.lexists(target) and not os.path.lexists(source):
            target.rename(source)
    (scratch / _JOURNAL).unlink(missing_ok=True)
