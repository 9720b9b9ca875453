"""`.genkit.json`: which job a folder belongs to, with what options, and which files it wrote."""

from hashlib import blake2s
from pathlib import Path
from typing import Any

import msgspec

from genkit.core.errors import GenkitError

MANIFEST = ".genkit.json"
PICTURES = "pictures"
"""The job of a folder of pictures from 1.0.0, which does not say what they show."""


class Manifest(msgspec.Struct, frozen=True):
    """`job` is the command's words, and `files` holds each file's hash."""

    job: str
    options: dict[str, Any]
    files: dict[str, str]


def read_manifest(folder: Path) -> Manifest | None:
    if not (folder / MANIFEST).is_file():
        return None
    try:
        raw = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=dict[str, Any])
        if not isinstance(raw.get("files"), dict):  # 1.0.0 wrote only the hashes.
            raw = {"job": _job_that_writes(raw), "options": {}, "files": raw}
        manifest = msgspec.convert(raw, Manifest)
    except msgspec.DecodeError as error:
        raise GenkitError(
            f"{folder / MANIFEST} is damaged, so genkit cannot tell its own files from yours. "
            "Choose another folder."
        ) from error
    files = {name: digest for name, digest in manifest.files.items() if is_inside(folder, name)}
    return msgspec.structs.replace(manifest, files=files)


def _job_that_writes(files: dict[str, Any]) -> str:
    signs = {"convention.json": "convention", "party.json": "kit", "own-cards.pdf": "demo"}
    return next((job for name, job in signs.items() if name in files), PICTURES)


def is_inside(folder: Path, name: str) -> bool:
    """A folder may have come from anywhere, so the names in its records are not trusted."""
    return "\0" not in name and folder.resolve() in (folder / name).resolve().parents


def owner_of(path: Path) -> tuple[Path, Manifest] | None:
    """The folder whose job wrote the file, if there is one."""
    path = path.resolve()
    for folder in path.parents[:3]:
        manifest = read_manifest(folder)
        if manifest and path.relative_to(folder).as_posix() in manifest.files:
            return folder, manifest
    return None


def hash_of(data: bytes) -> str:
    return blake2s(data, digest_size=12).hexdigest()


def hash_of_file(path: Path) -> str:
    return hash_of(path.read_bytes()) if path.is_file() else ""
