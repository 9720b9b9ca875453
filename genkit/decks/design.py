"""What the renderer needs to print a user's deck: a style's theme, and its ornaments."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path

from genkit.art.likeness import likeliest
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art
from genkit.decks.prose import blocks
from genkit.inputs.packs import Pack
from genkit.layout.typesetter import Design

_FOLDER = Path(str(files("genkit.templates"))) / "cards"
EMBLEMS, ORNAMENTS = ArtSet(_FOLDER / "emblems"), ArtSet(_FOLDER / "ornaments")


def design(
    style: str, template: Path | None, packs: Sequence[Pack], values: Mapping[str, object]
) -> Design:
    art: dict[str, Callable[[str], Art]] = {"emblem": _emblem, "ornament": _ornament}
    return Design(f"cards/{style}", art, {**values, "markdown": blocks}, packs, template)


@cache
def _ornament(name: str) -> Art:
    return ORNAMENTS.choose("ornament", name).art()


def _emblem(subjects: str) -> Art:
    """Of the first of some phrases, with bars between them, that suggests one."""
    found = (likeliest(EMBLEMS, phrase) for phrase in subjects.split("|") if phrase)
    return next(filter(None, found), EMBLEMS["star"]).art()
