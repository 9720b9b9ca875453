"""Finds the pictures that a card file names. Nothing else is read, and nothing is fetched."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

from genkit.core.errors import GenkitError, squash
from genkit.core.files import relative_to
from genkit.core.reach import within_reach
from genkit.inputs.own_pictures import is_on_a_network, located
from genkit.inputs.packs import PICTURE_ENDINGS

_ANY_PICTURE = (*PICTURE_ENDINGS, ".gif", ".webp", ".bmp", ".tif", ".tiff", ".heic", ".psd")
_USUAL_FOLDERS = ("icons", "art", "images", "img", "pictures", "assets")
_DEEPEST, _MOST_SEARCHED = 3, 50_000
"""A card file may well lie in a home folder."""


def is_picture(cell: str) -> bool:
    return cell.lower().endswith(_ANY_PICTURE)


def is_address(cell: str) -> bool:
    return bool(re.fullmatch(r"(?i)(https?://|ftp://|data:|www\.|/api/)\S*", cell))


def _files_below(top: Path) -> Iterator[Path]:
    for folder, folders, files in os.walk(top):
        is_deepest = len(Path(folder).parts) - len(top.parts) >= _DEEPEST
        folders[:] = [] if is_deepest else sorted(name for name in folders if name[0] != ".")
        yield from (Path(folder, name) for name in sorted(files))


class PictureFolder:
    """The folder of a card file."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.searched_out: set[str] = set()
        """The folders of pictures that were not where the file said."""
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

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        """Every picture below the folder, or in a usual folder next to it, as from `data/`."""
        next_door = (self.folder / os.pardir / name for name in _USUAL_FOLDERS)
        found: dict[str, dict[str, Path]] = defaultdict(dict)
        for top in (self.folder, *next_door):
            with suppress(GenkitError):
                for path in islice(_files_below(within_reach(top)), _MOST_SEARCHED):
                    if path.suffix.lower() in PICTURE_ENDINGS:
                        found[path.name.casefold()][os.path.abspath(path)] = path
        return {name: list(paths.values()) for name, paths in found.items()}

    def find(self, name: str) -> str:
        """The whole path. The ending may be left off, and so may a folder such as `images`."""
        if name not in self._found:
            self._found[name] = self._located(name)
        return self._found[name]

    def _located(self, name: str) -> str:
        if is_address(name) or is_on_a_network(name):
            raise GenkitError(f"{name[:80]!r} is on a network. Copy it beside the file.")
        for ending in ("", *PICTURE_ENDINGS):
            if os.path.isfile(self.folder / (name + ending).replace("\\", "/")):
                return located(name + ending, self.folder)
        for folder in _USUAL_FOLDERS:
            if path := self._nearby.get((folder, squash(name))):
                return located(str(path.absolute()))
        # A browser gives files without their folders.
        alone = re.split(r"[/\\]", name)[-1]
        if os.path.isfile(self.folder / alone):
            return located(alone, self.folder)
        return located(self._searched_for(name, alone) or name[:300], self.folder)

    def _searched_for(self, name: str, alone: str) -> str:
        """Other tools' files leave the folder to a script, and Windows' ignore case."""
        namesakes = self._by_name.get(alone.casefold(), []) if is_picture(name) else []
        namesakes = [path for path in namesakes if path.name == alone] or namesakes
        paths = [relative_to(self.folder, path) for path in namesakes]
        ending = "/" + name.replace("\\", "/").lstrip("./").casefold()
        paths = [path for path in paths if f"/{path}".casefold().endswith(ending)] or paths
        if len(paths) > 1:
            raise GenkitError(f"{name!r} may be {paths[0]} or {paths[1]}. Give its folder too.")
        self.searched_out.update(filter(None, map(os.path.dirname, paths)))
        return "".join(paths)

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
