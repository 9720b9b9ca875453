"""The attributes of markup elements, as typed values."""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from genkit.core.errors import GenkitError
from genkit.core.lengths import LONGEST, length

Length = Annotated[float, Meta(ge=0, le=LONGEST)]
Count = Annotated[int, Meta(ge=0, le=10_000)]
TypeSize = Annotated[float, Meta(ge=4, le=200)]


class Style(Struct, frozen=True, forbid_unknown_fields=True):
    """Every attribute but `style`. docs/markup.md says what each does."""

    # Any element
    w: str = ""
    h: Length = 0
    grow: Length = 0
    pad: tuple[Length, Length, Length, Length] = (0, 0, 0, 0)
    fill: str = ""
    stroke: str = ""
    line: Length = 0.75
    dash: Length = 0
    edges: Annotated[
        str, Meta(pattern=r"^[trbl ]*\Z", extra={"expected": "some of the letters trbl"})
    ] = ""
    radius: Length = 0
    cut: Length = 0
    slant: Length = 0
    clip: bool = False
    turned: bool = False
    bleed: Annotated[
        str, Meta(pattern=r"^[trbl ]*\Z", extra={"expected": "some of the letters trbl"})
    ] = ""
    align: Literal["left", "center", "right"] = "left"
    valign: Literal["", "top", "middle", "bottom", "spread"] = ""
    keep: Literal["", "whole", "next"] = ""
    large: Literal["", "skip", "only"] = ""
    field: str = ""
    # Containers
    gap: Length = 0
    cols: Annotated[int, Meta(ge=1, le=60)] = 2
    widths: str = ""
    zebra: str = ""
    zoom: Annotated[float, Meta(ge=1, le=2)] = 1
    # Text
    font: str = "body"
    size: TypeSize = 9.5
    min: TypeSize = 9
    lines: Count = 0
    leading: Annotated[float, Meta(ge=0.7, le=4)] = 1.22
    color: str = "ink"
    caps: bool = False
    spacing: Annotated[float, Meta(ge=0, le=20)] = 0
    # Art and images
    name: str = ""
    of: str = ""
    src: str = ""
    fit: Literal["contain", "cover"] = "contain"
    # Ticks and lines
    count: Count = 1
    cell: Annotated[float, Meta(ge=4, le=200)] = 11
    shape: Literal["box", "circle", "diamond"] = "box"
    group: Count = 0
    start: int | None = None
    marked: Count = 0
    spare: Count = 0


LENGTHS = ("h", "line", "dash", "radius", "cut", "slant", "gap", "size", "min", "spacing", "cell")
COLORS = ("fill", "stroke", "zebra", "color")


class Width(NamedTuple):
    """So many points, plus a share of the width left over; or as wide as the content."""

    points: float = 0
    share: float = 0
    fit: bool = False


@lru_cache(maxsize=1024)
def width_from(text: str) -> Width:
    if text == "fit":
        return Width(fit=True)
    is_share = not text or text.endswith("*")
    number = length(text.removesuffix("*") or "1", "pt")
    if number <= 0:
        raise GenkitError(f"the width {text!r} must be more than 0.")
    return Width(share=number) if is_share else Width(points=number)


def padding_from(lengths: list[float]) -> list[float]:
    """One to four lengths, clockwise from the top, as in CSS."""
    sides = lengths or [0]
    if len(sides) == 3:
        return [*sides, sides[1]]
    return sides * (4 // len(sides)) or sides
