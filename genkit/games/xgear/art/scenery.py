"""The little pictures on a map. Each stands on the origin and is drawn upwards."""

from typing import NamedTuple

from genkit.art.shapes import Shape, around, polygon
from genkit.games.xgear.art.pen import box, disc, poly


class Sprite(NamedTuple):
    half_width: int
    height: int
    parts: tuple[Shape, ...]


def _wall(path: str, fill: str = "paper") -> Shape:
    return Shape(path, fill, "ink", 0.7)


def _lines(path: str) -> Shape:
    return Shape(path, stroke="ink", width=0.45)


def _dark(*paths: str) -> Shape:
    return Shape(" ".join(paths), "ink", solid=True)


def _door(x: float) -> str:
    return f"M {x - 1.4:g} 0 L {x - 1.4:g} -3.5 Q {x} -6 {x + 1.4:g} -3.5 L {x + 1.4:g} 0 Z"


def _house(half: int, wall: int, roof: str) -> Sprite:
    """Seen from a corner: the gable on the left, and the long side with its roof on the right."""
    peak, corner, top = 4 - half, 8 - half, -wall - 7
    tiles = " ".join(f"M {x} {top + 1} L {x + 3} {-wall - 2}" for x in range(peak + 2, half - 3, 2))
    panes = [box(x, 2 - wall, 1.6, 2.2) for x in range(corner + 2, half - 2, 4)]
    if wall > 9:
        panes.append(box(peak - 1, -wall, 1.8, 2.6))
    parts = (
        _wall(box(half - 8, top - 2.5, 2.4, 4)),
        _wall(poly(f"{corner} 0, {half - 1} -1, {half - 1} {-wall}, {corner} {-wall}")),
        _wall(poly(f"{-half} 0, {-half} {-wall}, {peak} {top}, {corner} {-wall}, {corner} 0")),
        _wall(
            f"M {peak} {top} Q 0 {top + 1} {half - 4} {top} L {half} {-wall} L {corner} {-wall} Z",
            roof,
        ),
        _lines(tiles),
        _dark(_door(peak), *panes),
    )
    return Sprite(half, 1 - top, parts)


def _hovel(wall: int, lean: int) -> Sprite:
    body = poly(f"-4 0, {lean - 5} {-wall}, {lean} {-wall - 6}, {lean + 5} {-wall}, 4 0")
    eaves = f"M {lean - 6} {1 - wall} L {lean} {-wall - 6} L {lean + 6} {1 - wall}"
    window = box(lean - 1, -wall - 1, 2, 2.2)
    roof = Shape(eaves, stroke="ink", width=1.4)
    return Sprite(6, wall + 6, (_wall(body), roof, _dark(_door(0), window)))


HOUSES = (
    *(
        _house(half, wall, roof)
        for half, wall in ((8, 7), (9, 11), (11, 7), (10, 8))
        for roof in ("paper", "paper", "#cfc8bc")
    ),
    *(_hovel(wall, lean) for wall, lean in ((7, 0), (11, 1), (13, -1))),
)

TOWER = Sprite(8, 29, (
    _wall(poly("-6 0, -5 -20, -7 -22, -7 -28, -4 -28, -4 -25, -2 -25, -2 -28, 2 -28, 2 -25, 4 -25"
               ", 4 -28, 7 -28, 7 -22, 5 -20, 6 0")),
    _lines("M -5 -20 L 5 -20 M 2 -16 L 5 -16 M 3 -13 L 5 -13 M 2 -10 L 5 -10 M 3 -7 L 5 -7"),
    _dark(_door(0), box(-1.5, -17, 1.6, 5)),
))  # fmt: skip
LANDMARKS = (
    TOWER,
    Sprite(8, 40, (  # a spire
        _wall(poly("-6 0, -4 -21, 5 -21, 6 0")),
        _wall("M -7 -20 Q -1 -27 1 -36 Q 2 -27 8 -20 Z", "current"),
        _lines(f"M 1 -36 L 1 -41 L 7 -39 L 1 -38 {disc(0.5, -14, 3)} M 0.5 -16 L 0.5 -14 L 2 -13"),
        _dark(_door(0)),
    )),
    Sprite(15, 31, (  # a domed hall
        _wall("M -7 -15 C -11 -24 -1 -25 0 -31 C 1 -25 11 -24 7 -15 Z", "current"),
        _wall(box(-13, -10, 26, 10)),
        _wall(poly("-15 -10, -11 -15, 11 -15, 15 -10"), "#cfc8bc"),
        _dark(*(_door(x) for x in (-9, -3, 3, 9))),
    )),
    Sprite(13, 32, (  # a windmill
        _wall(poly("-7 0, -4 -19, 0 -24, 4 -19, 7 0")),
        _wall(poly("0 -19, -12 -28, -8 -32") + poly("0 -19, 9 -31, 13 -27")
              + poly("0 -19, 12 -10, 8 -6") + poly("0 -19, -9 -7, -13 -11"), "current"),
        _dark(_door(0), disc(0, -19, 1.5)),
    )),
    Sprite(11, 17, (  # a market stall
        _wall(box(-8, -4, 16, 4)),
        _lines("M -8 -4 L -8 -10 M 8 -4 L 8 -10"),
        _wall(poly("-11 -9, -8 -16, 8 -16, 11 -9")),
        _wall(poly("-11 -9, -8 -16, -5 -16, -6 -9") + poly("-2 -9, -1.5 -16, 1.5 -16, 2 -9")
              + poly("11 -9, 8 -16, 5 -16, 6 -9"), "current"),
    )),
)  # fmt: skip

TREES = (
    Sprite(7, 16, (
        Shape("M 0 0 L 0 -6", stroke="ink", width=1.2),
        _wall("M -3 -4 C -9 -4 -8 -11 -4 -11 C -5 -17 4 -18 4 -12 C 9 -11 8 -3 2 -4 Z", "#e6eadb"),
        _lines("M 1 -6 Q 4 -6 4 -9 M -2 -7 L 0 -4"),
    )),
    Sprite(5, 17, (
        Shape("M 0 0 L 0 -4", stroke="ink", width=1.2),
        _wall(poly("-5 -3, -2 -8, -4 -8, 0 -17, 4 -8, 2 -8, 5 -3"), "#e6eadb"),
    )),
)  # fmt: skip
TUFT = Sprite(5, 5, (_lines("M -2 0 L -3 -2 M 0 0 L 0 -3 M 2 0 L 3 -2"),))
BOAT = (
    _wall("M -10 0 Q -3 -6 8 -3 L 8 3 Q -3 6 -10 0 Z"),
    _lines("M -3 -3.5 L -3 3.5 M -1 -3.7 L -1 3.7 M 4 -3.7 L 4 3.7"),
)


def _points(angles: range, reach: int, side: int) -> str:
    """One half of each point of the compass rose."""
    return " ".join(
        polygon([(0, 0), around(0, 0, reach, a), around(0, 0, 7, a + 45 * side)]) for a in angles
    )


COMPASS = (
    _wall(disc(0, 0, 22)),
    _lines(disc(0, 0, 19)),
    _wall(_points(range(45, 360, 90), 21, -1)),
    _dark(_points(range(45, 360, 90), 21, 1)),
    _wall(_points(range(0, 360, 90), 31, -1)),
    _wall(_points(range(0, 360, 90), 31, 1), "current"),
    # A drawn N, so that a map's only labels are its spots.
    Shape("M -3 -35 L -3 -43 L 3 -35 L 3 -43", stroke="ink", width=1.3),
)
