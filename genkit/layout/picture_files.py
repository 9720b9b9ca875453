"""Finds the files that `<image>` and `<logo>` place, and reads each once."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from genkit.art.shapes import Art
from genkit.core.errors import GenkitError, suggest
from genkit.core.installed import TEMPLATES
from genkit.inputs.own_pictures import located
from genkit.inputs.packs import PICTURE_ENDINGS, Pack
from genkit.layout.leaves import measured


class PictureFiles:
    def __init__(self, folder: str, packs: Sequence[Pack], template: Path | None = None) -> None:
        """`folder` holds the game's templates, and `template` is a user's own."""
        self._template = template
        self._folders, self._packs = list(dict.fromkeys((folder, "shared"))), packs[::-1]
        self.logo = next((pack.logo for pack in self._packs if pack.logo), None)
        self.page_data: object = ()
        """What the page in hand shows. Only its characters' own pictures may be placed."""
        self._found: dict[str, Path] = {}
        self._drawings: dict[Path, Art] = {}

    def find(self, name: str) -> Path:
        if name and name not in self._found and name in _pictures_in(self.page_data):
            return self.own(name)
        if name not in self._found:
            if not name.lower().endswith(PICTURE_ENDINGS):
                raise GenkitError(f"an <image> needs an SVG, PNG or JPEG as its src, not {name!r}.")
            found = next((path for path in self._places(name) if path.is_file()), None)
            if found is None:
                near = [
                    str(Path(name).with_name(other.name))
                    for path in self._places(name)
                    for other in sorted(path.parent.glob("*"))
                    if other.suffix.lower() in PICTURE_ENDINGS
                ]
                hint = suggest(name, near) or " Copy it into the pack."
                raise GenkitError(f"there is no picture {name!r}.{hint}")
            self._found[name] = found
        return self._found[name]

    def own(self, name: str) -> Path:
        if name not in _pictures_in(self.page_data):
            raise GenkitError(
                f"{name!r} is not the picture of anyone on this page. Place it with <image>."
            )
        return Path(located(name))

    def _places(self, name: str) -> Iterator[Path]:
        """Beside a pack's templates, then from its top, then beside our own templates."""
        if self._template:
            beside = self._template.parent.resolve()
            if (path := Path(os.path.normpath(beside / name))).is_relative_to(beside):
                yield path
        for pack in self._packs:
            top = pack.file(name)  # Refuses a name that leads out of the pack.
            yield from (pack.file(f"templates/{folder}/{name}") for folder in self._folders)
            yield top
        ours = TEMPLATES.resolve()
        for folder in self._folders:
            if (path := (ours / folder / name).resolve()).is_relative_to(ours):
                yield path

    def drawing(self, path: Path) -> Art:
        from genkit.art.svg import read_picture

        if path not in self._drawings:
            self._drawings[path] = read_picture(path)
        return self._drawings[path]


def check_picture(path: Path) -> None:
    """Stops if a user's picture is damaged or too large."""
    _check_picture(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=4096)
def _check_picture(path: Path, changed: int) -> None:
    if path.suffix.lower() == ".svg":
        from genkit.art.svg import read_picture

        read_picture(path)
    else:
        measured(path, changed)


def _pictures_in(data: object) -> Iterator[object]:
    if hasattr(data, "picture"):
        yield data.picture
    elif isinstance(data, Mapping | list | tuple):
        for each in data.values() if isinstance(data, Mapping) else data:
            yield from _pictures_in(each)
