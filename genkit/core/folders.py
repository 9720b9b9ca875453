"""Writes a job's folder: all its files together, and never over what is not the job's own."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from genkit.core import renames
from genkit.core.errors import GenkitError
from genkit.core.files import (
    SCRATCH_PREFIX,
    name_for_a_copy,
    numbered,
    refuse_inputs,
    scratch_in,
    writing,
)
from genkit.core.manifest import MANIFEST, Manifest, hash_of, hash_of_file, read_manifest

_LOCK = ".genkit.lock"
_STAGED = "new"
Files = Iterable[tuple[str, bytes]]


class FolderContent(NamedTuple):
    """What a job writes, and what it has to say about the files that are there."""

    job: str
    files: Files
    options: Mapping[str, Any] = {}
    inputs: Sequence[Path] = ()
    precious: Sequence[str] = ()
    """Files that cannot be made again. The earlier one is kept, under a number."""
    continued: Sequence[str] = ()
    """Files that the job has read, edits and all, and now brings up to date."""


class WrittenFolder(NamedTuple):
    path: Path
    files: Sequence[Path]
    kept: Sequence[renames.Rename] = ()
    """The earlier files that were moved aside, each with its new name."""


def _names_for(folder: Path) -> Iterator[Path]:
    return chain([folder], (folder.with_name(f"{folder.name}-{n}") for n in count(2)))


def unused_folder(folder: Path) -> Path:
    """Where `write_new_folder` will put files that hold their own folder's path."""
    return next(name for name in _names_for(folder) if not os.path.lexists(name))


def write_new_folder(folder: Path, content: FolderContent) -> WrittenFolder:
    """Under that name, or a numbered one if a different folder has it."""
    with writing(folder), scratch_in(folder.parent) as scratch:
        hashes = _stage(scratch / _STAGED, content)
        for target in _names_for(folder):
            if all(hash_of_file(target / name) == digest for name, digest in hashes.items()):
                break
            if not os.path.lexists(target):
                (scratch / _STAGED).rename(target)
                break
    return WrittenFolder(target, [target / name for name in hashes])


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps a second run out, and undoes what a killed one began. An unused new folder goes."""
    from filelock import FileLock, Timeout

    is_new = not folder.exists()
    try:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            try:
                lock = FileLock(folder / _LOCK, timeout=0).acquire()
            except Timeout:
                raise GenkitError(f"Another run is writing {folder}. Wait for it.") from None
        with lock:
            with writing(folder):
                _undo_killed_runs(folder)
            yield
    finally:
        with suppress(OSError):
            if is_new and {path.name for path in folder.iterdir()} <= {_LOCK}:
                shutil.rmtree(folder)


def _undo_killed_runs(folder: Path) -> None:
    for staged in folder.glob(f"{SCRATCH_PREFIX}*/{_STAGED}"):
        scratch = staged.parent
        if scratch.is_symlink():
            continue
        begun = renames.unfinished(folder, scratch)
        manifest = read_manifest(staged) or read_manifest(folder)
        hashes = manifest.files if manifest else {}
        for source, target in begun:
            name = target.relative_to(folder).as_posix()
            has_arrived = name in hashes and source == staged / name and not source.exists()
            if has_arrived and hash_of_file(target) not in ("", hashes[name]):
                target.rename(_name_for_an_edit(target))  # Someone has edited it since.
        renames.undo(folder, scratch)
        shutil.rmtree(scratch)


def write_folder(folder: Path, content: FolderContent) -> WrittenFolder:
    """Replaces what the job wrote there before. Hold `locked` while calling this."""
    with writing(folder), scratch_in(folder) as scratch:
        earlier = read_manifest(folder)
        old = earlier.files if earlier else {}
        new = _stage(scratch / _STAGED, content)
        found = {name: hash_of_file(folder / name) for name in (*new, *old)}
        changed = [name for name in new if found[name] != new[name]]
        # A file that is no longer wanted goes only if nobody has changed it.
        unwanted = [name for name in old if name not in new and found[name] == old[name]]
        leaving: list[renames.Rename] = []
        kept: list[renames.Rename] = []
        for name in (*unwanted, *changed):
            path = folder / name
            if not os.path.lexists(path):
                continue
            if name not in (*content.continued, *content.precious):
                refuse_inputs(path, content.inputs)
            if name not in old and name not in content.continued:
                raise GenkitError(
                    f"{path} was not written by genkit, so it stays. "
                    "Move it, or choose another folder."
                )
            if name in content.precious:
                kept.append((path, name_for_a_copy(path)))
            elif name in content.continued or found[name] == old[name]:
                leaving.append((path, scratch / f"old-{len(leaving)}"))
            else:
                kept.append((path, _name_for_an_edit(path)))
        if earlier:
            leaving.append((folder / MANIFEST, scratch / "old-manifest"))
        # All the old files leave before a new one comes, so the two are never printed together.
        coming = [(scratch / _STAGED / name, folder / name) for name in (MANIFEST, *changed[::-1])]
        renames.rename_all(folder, scratch, [*kept, *leaving, *coming])
    for emptied in {(folder / name).parent for name in unwanted} - {folder}:
        with suppress(OSError):
            emptied.rmdir()
    return WrittenFolder(folder, [folder / name for name in new], kept)


def _name_for_an_edit(path: Path) -> Path:
    first = path.with_stem(f"{path.stem}-edited")
    return next(name for name in chain([first], numbered(first, 2)) if not os.path.lexists(name))


def _stage(staged: Path, content: FolderContent) -> dict[str, str]:
    staged.mkdir()
    hashes = {}
    for name, data in content.files:
        (staged / name).parent.mkdir(parents=True, exist_ok=True)
        (staged / name).write_bytes(data)
        hashes[name] = hash_of(data)
    manifest = Manifest(content.job, dict(content.options), hashes)
    (staged / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest), indent=1))
    return hashes
