"""Vector art as plain data. The origin is at the top left, and y grows downwards.

A path is a string in the manner of SVG, with absolute `M`, `L`, `C`, `Q` and `Z` only, each
letter written out: `"M 0 0 L 10 0 Q 10 10 0 10 Z"`. A colour is `#rrggbb`, a colour of the theme
(`ink`, `paper`, ...), or `current`, the `color` that the template gives.

The renderer remembers each shape and group that it has drawn, so art that is put together from
constant parts costs next to nothing.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from genkit.core.curves import Point as Point

_PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")


class Shape(NamedTuple):
    """A path, filled by the even-odd rule (or the `nonzero` one) and stroked with round ends.

    As line art, a shape is white with a black outline. A `solid` one (a pupil, a suit pip) is
    black instead, and `shading` is left out.
    """

    path: str
    fill: str | None = None
    stroke: str | None = None
    width: float = 1.5
    solid: bool = False
    shading: bool = False
    nonzero: bool = False


class Group(NamedTuple):
    """Parts that are scaled, turned clockwise in degrees, then moved. `clip` is a path."""

    parts: tuple["Shape | Group", ...]
    x: float = 0
    y: float = 0
    scale_x: float = 1
    scale_y: float = 1
    turn: float = 0
    clip: str | None = None
    clip_nonzero: bool = False


class Label(NamedTuple):
    """Words centred on a point. The size is in points, however the art is scaled."""

    text: str
    x: float
    y: float
    size: float = 8
    color: str = "ink"
    font: str = "narrow-bold"


class Art(NamedTuple):
    parts: tuple[Shape | Group, ...]
    width: float = 100
    height: float = 100
    labels: tuple[Label, ...] = ()


def subject_of(parts: Iterable[str]) -> str:
    """Several texts as the one `of` that an `<art>` takes, with bars between them."""
    return "|".join(part.replace("|", " ") for part in parts)


def shapes_in(*parts: Shape | Group) -> Iterator[Shape]:
    for part in parts:
        yield from shapes_in(*part.parts) if isinstance(part, Group) else (part,)


def placed(part: Group, x: float = 0, y: float = 0, size: float = 1, turn: float = 0) -> Group:
    return Group((part,), x, y, size, size, turn)


def framed(parts: Iterable[Shape | Group], width: float, height: float) -> Art:
    """Cut off at its edges."""
    return Art((Group(tuple(parts), clip=rectangle(0, 0, width, height)),), width, height)


def overlaid(picture: Art, *parts: Shape | Group) -> Art:
    return picture._replace(parts=(*picture.parts, *parts))


def points_of(path: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in _PAIR.findall(path)]


def warped(path: str, move: Callable[[float, float], Point]) -> str:
    """The path with each of its points moved."""
    return _PAIR.sub(lambda pair: "{:g} {:g}".format(*move(float(pair[1]), float(pair[2]))), path)


def line(*points: Point) -> str:
    return "M " + " L ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return line(*points) + " Z"


def symmetric(half: Sequence[Point], middle: float = 0) -> str:
    """A polygon, from its points on one side of an upright axis."""
    both = [*half, *((-x, y) for x, y in reversed(half))]
    return polygon((middle + x, y) for x, y in both)


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def ellipse(x: float, y: float, rx: float, ry: float) -> str:
    kx, ky = rx * 0.5523, ry * 0.5523
    return (
        f"M {x + rx:.2f} {y:.2f}"
        + _curve((x + rx, y + ky), (x + kx, y + ry), (x, y + ry))
        + _curve((x - kx, y + ry), (x - rx, y + ky), (x - rx, y))
        + _curve((x - rx, y - ky), (x - kx, y - ry), (x, y - ry))
        + _curve((x + kx, y - ry), (x + rx, y - ky), (x + rx, y))
        + " Z"
    )


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius)


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at an angle, clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def blob(points: Sequence[Point]) -> str:
    """A smooth closed curve through the points."""
    path = line(points[0])
    for i, (x, y) in enumerate(points):
        before, to, after = (points[(i + step) % len(points)] for step in (-1, 1, 2))
        leave = x + (to[0] - before[0]) / 6, y + (to[1] - before[1]) / 6
        arrive = to[0] - (after[0] - x) / 6, to[1] - (after[1] - y) / 6
        path += _curve(leave, arrive, to)
    return path + " Z"


@lru_cache(maxsize=4096)
def mix(color: str, other: str, share: float) -> str:
    """A `#rrggbb` colour, moved that share of the way to another."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


@lru_cache(maxsize=4096)
def lightness(color: str) -> float:
    """How the colour prints in grey, from 0 (black) to 1 (white)."""
    red, green, blue = bytes.fromhex(color[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def darkened(color: str, lightest: float = 0.46) -> str:
    """The colour, dark enough that it reads on white and white type reads on it."""
    return mix(color, "#000000", max(0, 1 - lightest / max(lightness(color), 0.01)))


def _curve(*points: Point) -> str:
    return " C " + " ".join(f"{x:.2f} {y:.2f}" for x, y in points)
