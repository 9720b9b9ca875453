"""Guild marks: a rim and a device, stamped a little askew."""

from functools import cache

from genkit.art.shapes import Art, Group, Shape, around
from genkit.core.seeds import stream
from genkit.games.xgear.art.icons import ICONS
from genkit.games.xgear.art.pen import box, cut, disc, poly, stroke

DEVICES: dict[str, tuple[Shape | Group, ...]] = {
    "rat": (
        cut("M 0 52 L 20 36 C 14 18 36 16 35 32 C 56 12 90 26 88 56 L 80 68 L 56 68 L 64 62 L 40 60"
            " L 34 68 L 22 68 L 29 58 Z", poly("16 46, 21 42, 24 47, 19 49")),
        stroke("M 86 54 C 104 78 70 84 54 81 Q 38 79 30 88", 4),
    ),
    "bottle": (
        cut("M 41 0 L 59 0 L 59 9 L 57 9 L 57 26 Q 73 33 73 46 L 73 95 L 27 95 L 27 46"
            " Q 27 33 43 26 L 43 9 L 41 9 Z", box(33, 51, 34, 32)),
        stroke("M 42 59 L 58 75 M 58 59 L 42 75", 5),
    ),
    "bell": (
        cut("M 44 4 L 56 4 L 56 13 C 82 18 68 56 88 71 L 88 78 L 12 78 L 12 71"
            " C 32 56 18 18 44 13 Z", "M 41 24 Q 32 32 31 62 Q 39 46 41 24 Z"),
        cut("M 39 82 L 61 82 C 61 99 39 99 39 82 Z"),
    ),
    "fish": (
        cut("M 0 51 Q 16 30 36 28 L 58 14 L 58 33 L 75 45 L 98 28 L 91 50 L 98 72 L 75 56 L 58 67"
            " L 57 82 L 40 72 Q 16 72 0 51 Z", disc(19, 47, 4),
            "M 29 35 Q 45 50 29 66 Q 36 50 29 35 Z"),
    ),
    "boot": (
        cut(poly("18 8, 62 8, 60 24, 20 24")),
        cut("M 24 28 L 56 28 L 55 54 Q 64 65 80 66 Q 94 69 90 83 L 52 83 L 40 78 L 40 85 L 21 85"
            " Q 19 70 25 58 Z"),
    ),
    "anchor": (
        stroke(disc(50, 12, 9), 6),
        stroke("M 50 22 L 50 90 M 31 34 L 69 34 M 14 64 C 22 98 78 98 86 64", 9),
        cut(poly("7 50, 28 65, 6 73"), poly("93 50, 72 65, 94 73")),
    ),
    "crown": (
        cut(poly("17 68, 6 26, 32 46, 50 8, 68 46, 94 26, 83 68"),
            poly("50 42, 57 53, 50 63, 43 53"), box(17, 73, 66, 10)),
    ),
    "crow": (
        cut("M 2 28 L 19 20 C 28 6 44 12 46 26 Q 70 36 98 76 L 64 66 Q 18 70 21 33 Z",
            poly("26 22, 31 19, 34 24, 29 26"), "M 36 40 Q 42 60 70 59 Q 48 53 36 40 Z"),
        stroke("M 44 64 L 42 86 L 32 88 M 55 64 L 58 86 L 50 89", 4),
    ),
    "tankard": (
        cut(poly("20 32, 66 32, 69 88, 17 88"), box(29, 42, 5, 36), box(41, 42, 5, 36),
            box(53, 42, 5, 36)),
        cut("M 19 27 C 9 16 24 6 32 13 C 38 0 54 3 56 13 C 68 7 77 19 67 27 Z"),
        stroke("M 67 42 C 96 36 96 76 68 75", 8),
    ),
    "cat": (
        cut("M 16 10 L 39 27 L 61 27 L 84 10 L 87 52 C 92 76 68 90 50 90 C 32 90 8 76 13 52 Z",
            "M 23 48 Q 40 44 43 60 Q 26 63 23 48 Z M 77 48 Q 60 44 57 60 Q 74 63 77 48 Z",
            poly("43 69, 57 69, 50 78")),
    ),
    "candle": (
        cut("M 52 0 C 52 12 61 15 60 24 C 58 35 41 35 40 24 C 40 14 48 10 52 0 Z",
            poly("38 38, 62 35, 62 76, 38 76"), "M 18 80 L 82 80 C 72 98 28 98 18 80 Z"),
        stroke("M 72 80 C 66 56 98 58 80 80", 5),
    ),
    "anvil": (
        cut("M 2 30 L 30 30 L 30 24 L 92 24 L 92 36 C 62 42 60 62 80 71 L 80 82 L 62 82 L 53 76"
            " L 44 82 L 26 82 L 26 71 Q 46 62 38 50 Q 14 48 2 30 Z"),
    ),
    **{name: ICONS[name] for name in ("key", "eye", "hand", "lantern", "hourglass", "scales")},
}  # fmt: skip


def _at(radius: float, degrees: float) -> str:
    """Rims are drawn twice the size about the origin, so that whole numbers are fine enough."""
    x, y = around(0, 0, radius, degrees)
    return f"{round(x)} {round(y)}"


def _edge(radii: tuple[int, ...], repeats: int) -> str:
    count = len(radii) * repeats
    return poly(", ".join(_at(radii[i % len(radii)], i * 360 / count) for i in range(count)))


def _scallops(radius: int, bulge: int, count: int) -> str:
    step = 360 / count
    arcs = (f"Q {_at(bulge, (i + 0.5) * step)} {_at(radius, (i + 1) * step)}" for i in range(count))
    return f"M {_at(radius, 0)} {' '.join(arcs)} Z"


def _ticks(inner: int, outer: int, count: int, lean: float = 0) -> str:
    angles = (i * 360 / count for i in range(count))
    return " ".join(f"M {_at(inner, a)} L {_at(outer, a + lean)}" for a in angles)


@cache
def rims() -> tuple[Group, ...]:
    outer, inner = stroke(disc(0, 0, 95), 6), stroke(disc(0, 0, 74), 2.5)
    designs = (
        (outer, inner, stroke(_ticks(83, 84, 24), 7)),  # beads
        (outer, inner, stroke(_ticks(75, 93, 30, 11), 4)),  # rope
        (outer, inner, stroke(_edge((77, 91), 20), 3)),  # zigzag
        (cut(_edge((99, 88), 24), disc(0, 0, 80)), inner),  # wafer
        (cut(_scallops(90, 106, 14), disc(0, 0, 81)), inner),  # wax
        (cut(disc(0, 0, 98), _scallops(89, 64, 12)),),  # cusps
        (cut(_edge((98, 98, 87, 87), 14), disc(0, 0, 80)), inner),  # cog
        (stroke(disc(0, 0, 77), 7), stroke(_ticks(86, 97, 36), 4.5)),  # milled
        (cut(disc(0, 0, 98), disc(0, 0, 82)), inner),  # plain
        (cut(disc(0, 0, 98), _edge((91, 75), 16)),),  # sunburst
    )
    return tuple(Group(parts, scale_x=0.5, scale_y=0.5) for parts in designs)


_CENTRED = tuple(Group(parts, -29, -29, 0.58, 0.58) for parts in DEVICES.values())


def seal(seed: str) -> Art:
    rng = stream(seed, "seal")
    parts = rng.choice(rims()), rng.choice(_CENTRED)
    return Art((Group(parts, 50, 50, turn=rng.randrange(-12, 13, 4)),))
