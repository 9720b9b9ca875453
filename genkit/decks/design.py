"""What the renderer needs to print a user's deck: a style's theme, and its ornaments."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

from genkit.art.sets import ArtSet
from genkit.art.shapes import Art
from genkit.decks.emblems import FOLDER, backdrop, medallion
from genkit.decks.prose import blocks
from genkit.inputs.packs import Pack
from genkit.layout.typesetter import Design

ORNAMENTS = ArtSet(FOLDER / "ornaments")


def design(
    style: str, template: Path | None, packs: Sequence[Pack], values: Mapping[str, object]
) -> Design:
    art: dict[str, Callable[[str], Art]] = {
        "backdrop": backdrop,
        "medallion": medallion,
        "ornament": _ornament,
    }
    return Design(f"cards/{style}", art, {**values, "markdown": blocks}, packs, template)


@cache
def _ornament(name: str) -> Art:
    return ORNAMENTS.choose("ornament", name).art()
