"""Writes files whole or not at all, and never over what is not ours to replace."""

import json
import os
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import blake2s
from itertools import count
from pathlib import Path

from genkit.core.errors import GenkitError

MANIFEST = ".genkit.json"
"""Lists, with their hashes, the files in a folder that genkit wrote."""
_LOCK, _SCRATCH = ".genkit.lock", ".genkit-new-"
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
Files = Iterable[tuple[str, bytes]]


def slug(text: str) -> str:
    """Text as a file name that is safe on every system."""
    letters = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower())
    name = "-".join(letters).encode()[:80].decode(errors="ignore").strip("-") or "untitled"
    return f"{name}-" if _RESERVED.fullmatch(name) else name


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        held = isinstance(error, PermissionError) and path.exists() and os.name == "nt"
        advice = " If a viewer has it open, close it." if held else ""
        raise GenkitError(f"Cannot write {path}: {error.strerror or error}.{advice}") from error


def _numbered(path: Path, keeps_suffix: bool) -> Iterator[Path]:
    yield path
    for number in count(2):
        stem, suffix = (path.stem, path.suffix) if keeps_suffix else (path.name, "")
        yield path.with_name(f"{stem}-{number}{suffix}")


def _refuse_inputs(path: Path, inputs: Sequence[Path]) -> None:
    if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
        raise GenkitError(f"{path} is this command's own input. Write somewhere else with -o.")


def write_file(path: Path, data: bytes, inputs: Sequence[Path] = ()) -> Path:
    with _writing(path):
        _refuse_inputs(path, inputs)
        if path.exists() and not path.is_file():  # A device or a pipe cannot be replaced.
            path.write_bytes(data)
            return path
        target = Path(os.path.realpath(path))
        with _scratch(target.parent) as scratch:
            (scratch / "new").write_bytes(data)
            if target.exists():
                shutil.copymode(target, scratch / "new")
            (scratch / "new").replace(target)
    return path


def write_new_file(path: Path, data: bytes) -> Path:
    """Under that name, or a numbered one if a different file has it."""
    with _writing(path), _scratch(path.parent) as scratch:
        (scratch / "new").write_bytes(data)
        for target in _numbered(path, keeps_suffix=True):
            try:
                target.touch(exist_ok=False)  # Claims the name against another run.
            except FileExistsError:
                if target.is_file() and target.read_bytes() == data:
                    break
            else:
                (scratch / "new").replace(target)
                break
    return target


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """A folder beside the target, so that a rename can finish the job in one step."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=folder) as scratch:
        yield Path(scratch)


def write_new_folder(folder: Path, files: Files) -> Path:
    """Under that name, or a numbered one if a different folder has it."""
    with _writing(folder), _scratch(folder.parent) as scratch:
        hashes = _stage(scratch / "new", files)
        for target in _numbered(folder, keeps_suffix=False):
            if all(_hash_of(target / name) == digest for name, digest in hashes.items()):
                break
            if not os.path.lexists(target):
                (scratch / "new").rename(target)
                break
    return target


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps a second run out of the folder. One that this made and left empty is removed."""
    from filelock import FileLock, Timeout

    is_new = not folder.exists()
    try:
        with _writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            try:
                lock = FileLock(folder / _LOCK, timeout=0).acquire()
            except Timeout:
                raise GenkitError(f"Another run is writing {folder}. Wait for it.") from None
        with lock:
            yield
    finally:
        with suppress(OSError):
            if is_new and {path.name for path in folder.iterdir()} <= {_LOCK}:
                shutil.rmtree(folder)


def write_folder(
    folder: Path, files: Files, inputs: Sequence[Path] = (), adopt: Sequence[str] = ()
) -> Path:
    """Replaces what genkit wrote there before, all together. Hold `locked` while calling this.

    A file of ours that someone has edited is kept beside the new one, as NAME-edited. `adopt`
    names files that are known to be ours, whatever the manifest says, and whose edits were read.
    """
    with _writing(folder):
        for abandoned in folder.glob(f"{_SCRATCH}*/new"):
            shutil.rmtree(abandoned.parent)
        with _scratch(folder) as scratch:
            old, new = _manifest(folder), _stage(scratch / "new", files)
            changed = [name for name in new if _hash_of(folder / name) != new[name]]
            for name in changed:
                _refuse_inputs(folder / name, inputs)
                if os.path.lexists(folder / name) and name not in (*old, *adopt):
                    raise GenkitError(
                        f"{folder / name} was not written by genkit, so it stays. "
                        "Move it, or choose another folder."
                    )
            # A file that is no longer wanted goes only if nobody has changed it.
            stale = [
                name for name in old if name not in new and _hash_of(folder / name) == old[name]
            ]
            edited = {n for n in changed if n not in adopt and _hash_of(folder / n) != old.get(n)}
            _swap(folder, scratch, [MANIFEST, *changed], stale, edited)
    return folder


def _aside(path: Path) -> Path:
    names = _numbered(path.with_stem(f"{path.stem}-edited"), keeps_suffix=True)
    return next(name for name in names if not os.path.lexists(name))


def _swap(
    folder: Path, scratch: Path, names: Sequence[str], stale: Sequence[str], edited: set[str]
) -> None:
    moves = []
    for number, name in enumerate((*names, *stale)):
        if os.path.lexists(folder / name):
            away = _aside(folder / name) if name in edited else scratch / f"old-{number}"
            moves.append((folder / name, away))
        if number < len(names):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            moves.append((scratch / "new" / name, folder / name))
    begun = 0
    try:
        for source, target in moves:
            begun += 1
            source.rename(target)
    except BaseException:
        for source, target in reversed(moves[:begun]):
            if not os.path.lexists(source):
                target.rename(source)
        raise


def _stage(folder: Path, files: Files) -> dict[str, str]:
    hashes = {}
    for name, data in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
        hashes[name] = _hash(data)
    (folder / MANIFEST).write_text(json.dumps(hashes, indent=0), "utf-8")
    return hashes


def _manifest(folder: Path) -> dict[str, str]:
    """Only names inside the folder count, since a folder may have come from anywhere."""
    try:
        listed = json.loads((folder / MANIFEST).read_bytes())
        root = folder.resolve()
        return {n: h for n, h in listed.items() if (folder / n).resolve().is_relative_to(root)}
    except (OSError, ValueError, AttributeError):
        return {}


def _hash(data: bytes) -> str:
    return blake2s(data, digest_size=12).hexdigest()


def _hash_of(path: Path) -> str:
    return _hash(path.read_bytes()) if path.is_file() else ""
