"""Finds the pictures that a card file names. Nothing else is read, and nothing is fetched."""

import os
import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from genkit.core.errors import GenkitError, squash
from genkit.inputs.own_pictures import located
from genkit.inputs.packs import PICTURE_ENDINGS

_ANY_PICTURE = (*PICTURE_ENDINGS, ".gif", ".webp", ".bmp", ".tif", ".tiff", ".heic", ".psd")
_USUAL_FOLDERS = ("icons", "art", "images", "img", "pictures", "assets")


def is_picture(cell: str) -> bool:
    return cell.lower().endswith(_ANY_PICTURE)


def is_address(cell: str) -> bool:
    return bool(re.fullmatch(r"(?i)(https?://|ftp://|data:|www\.|/api/)\S*", cell))


class PictureFolder:
    """The folder of a card file."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._found: dict[str, str] = {}

    @cached_property
    def _nearby(self) -> dict[tuple[str, str], Path]:
        """The pictures in the usual folders, by folder and by name, with and without its ending."""
        nearby: dict[tuple[str, str], Path] = {}
        for name in _USUAL_FOLDERS:
            for path in sorted((self.folder / name).glob("*")):
                if path.suffix.lower() in PICTURE_ENDINGS:
                    nearby |= {(name, squash(path.name)): path, (name, squash(path.stem)): path}
        return nearby

    def find(self, name: str) -> str:
        """The whole path. The ending may be left off, and so may a folder such as `images`."""
        if name not in self._found:
            self._found[name] = self._located(name)
        return self._found[name]

    def _located(self, name: str) -> str:
        # Merely looking for a file on a network would have Windows log in to that computer.
        if is_address(name) or name.replace("\\", "/").startswith(("//", "/??/")):
            raise GenkitError(f"{name[:80]!r} is on a network. Copy it beside the file.")
        for ending in ("", *PICTURE_ENDINGS):
            if os.path.isfile(self.folder / (name + ending).replace("\\", "/")):
                return located(name + ending, self.folder)
        for folder in _USUAL_FOLDERS:
            if path := self._nearby.get((folder, squash(name))):
                return located(str(path.absolute()))
        # A browser gives files without their folders.
        alone = re.split(r"[/\\]", name)[-1]
        return located(alone if os.path.isfile(self.folder / alone) else name[:300], self.folder)

    def has(self, name: str) -> bool:
        with suppress(GenkitError):
            return bool(self.find(name))
        return False

    def icon(self, name: str) -> str:
        """A picture among words: a file, which must be there, or any name in `icons`."""
        if is_picture(name) and not is_address(name):
            return self.find(name)
        path = self._nearby.get(("icons", squash(name)))
        return located(str(path.absolute())) if path else ""
