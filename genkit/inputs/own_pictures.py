"""A player's own picture. A character holds its whole path, and a file the path from its folder."""

import os
from pathlib import Path
from typing import Any

from msgspec import structs

from genkit.core.errors import GenkitError, faults_at, suggest
from genkit.core.files import relative_to
from genkit.core.reach import within_reach
from genkit.inputs.packs import PICTURE_ENDINGS


def is_on_a_network(name: str) -> bool:
    """Merely looking for such a file would have Windows log in to that computer."""
    return name.replace("\\", "/").startswith(("//", "/??/"))


def located(name: str, folder: Path = Path()) -> str:
    """The whole path of a picture that is named from the folder."""
    if not name.lower().endswith(PICTURE_ENDINGS) or "\0" in name:
        raise GenkitError(f"{name!r} is not a picture. Give a PNG, JPEG or SVG file.")
    path = within_reach(folder / os.path.expanduser(name.replace("\\", "/")))
    if not os.path.isfile(path):
        path = _meant(path, name)
    path = path.resolve()
    if path.suffix.lower() not in PICTURE_ENDINGS:
        raise GenkitError(f"{name!r} is a link to something else. Give a PNG, JPEG or SVG file.")
    return str(path)


def _meant(path: Path, name: str) -> Path:
    """Typed values have their spaces tidied, and screenshots are named with odd ones."""
    others = sorted(path.parent.glob("*")) if os.path.isdir(path.parent) else []
    pictures = [each for each in others if each.suffix.lower() in PICTURE_ENDINGS]
    for other in pictures:
        if other.name.split() == path.name.split() and other.is_file():
            return other
    hint = suggest(path.name, [each.name for each in pictures if each != path])
    raise GenkitError(
        f"There is no picture {name!r} (looked for {os.path.abspath(path)}).{hint}"
        " Put it there, or give its path."
    )


def as_read(item: Any, folder: Path, place: str) -> Any:
    """An entry of a file in the folder, with its picture found."""
    name = getattr(item, "picture", "")
    if not name:
        return item
    with faults_at(f"{place}: picture"):
        if is_on_a_network(name):
            raise GenkitError(f"{name!r} is on a network. Copy it beside this file.")
        return structs.replace(item, picture=located(name, folder))


def as_saved(item: Any, folder: Path) -> Any:
    """An entry as a file in the folder records it."""
    path = getattr(item, "picture", "")
    return structs.replace(item, picture=relative_to(folder, path)) if path else item
