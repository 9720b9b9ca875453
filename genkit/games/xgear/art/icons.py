"""Small woodcuts for headings and tracks."""

from functools import cache

from genkit.art.shapes import Art, Group, Shape, mirrored, star
from genkit.core.errors import choose
from genkit.games.xgear.art.marks import HEART
from genkit.games.xgear.art.pen import box, cut, disc, poly, stroke

_PERSON = (
    cut(disc(50, 27, 22)),
    cut("M 10 96 C 10 70 20 58 36 54 L 50 68 L 64 54 C 80 58 90 70 90 96 Z"),
)
_PIPS = ((29, 29), (71, 29), (50, 50), (29, 71), (71, 71))

ICONS: dict[str, tuple[Shape | Group, ...]] = {
    "coin": (
        cut(disc(50, 50, 47), disc(50, 50, 39), disc(50, 50, 34),
            poly("31 66, 26 37, 40 48, 50 28, 60 48, 74 37, 69 66")),
    ),
    "skull": (
        cut("M 50 2 C 69 2 80 14 80 30 C 80 41 75 47 67 51 L 66 63 L 59 63 L 58 56 L 56 56 L 55 63"
            " L 45 63 L 44 56 L 42 56 L 41 63 L 34 63 L 33 51 C 25 47 20 41 20 30"
            " C 20 14 31 2 50 2 Z",
            disc(37, 31, 8), disc(63, 31, 8), poly("50 39, 55 49, 45 49")),
        mirrored(stroke("M 14 66 L 86 89", 9), cut(disc(13, 60, 6)), cut(disc(9, 70, 6)),
                 cut(disc(91, 85, 6)), cut(disc(87, 94, 6))),
    ),
    "heart": (HEART,),
    "pack": (
        stroke("M 38 18 C 38 2 62 2 62 18", 6),
        cut("M 18 30 Q 18 16 32 16 L 68 16 Q 82 16 82 30 L 82 40 Q 74 50 57 50 L 57 62 L 43 62"
            " L 43 50 Q 26 50 18 40 Z", box(47, 45, 6, 10)),
        cut("M 18 48 Q 26 55 38 55 L 38 67 L 62 67 L 62 55 Q 74 55 82 48 L 82 86 Q 82 96 72 96"
            " L 28 96 Q 18 96 18 86 Z"),
        mirrored(cut("M 14 56 L 14 88 Q 4 88 4 80 L 4 64 Q 4 56 14 56 Z")),
    ),
    "die": (
        cut("M 22 6 L 78 6 Q 94 6 94 22 L 94 78 Q 94 94 78 94 L 22 94 Q 6 94 6 78 L 6 22"
            " Q 6 6 22 6 Z", *(disc(x, y, 9) for x, y in _PIPS)),
    ),
    "key": (
        Group((cut(disc(0, -32, 24), disc(0, -32, 11)),
               cut(poly("-6 -12, 6 -12, 6 -4, 11 -4, 11 3, 6 3, 6 24, 26 24, 26 33, 17 33, 17 40"
                        ", 26 40, 26 49, 6 49, 6 57, -6 57, -6 3, -11 3, -11 -4, -6 -4"))),
              50, 50, 0.92, 0.92, -45),
    ),
    "book": (
        mirrored(cut("M 47 22 Q 33 10 12 14 L 12 72 Q 33 69 47 80 Z",
                     *(f"M 19 {y} Q 31 {y} 40 {y + 5} L 40 {y + 9} Q 31 {y + 4} 19 {y + 4} Z"
                       for y in (26, 39, 52))),
                 stroke("M 5 24 L 5 80 Q 32 76 50 88", 5)),
    ),
    "eye": (
        cut("M 2 52 C 26 12 74 12 98 52 C 74 88 26 88 2 52 Z", disc(50, 51, 22)),
        cut(disc(50, 51, 14), disc(55, 46, 4)),
    ),
    "hourglass": (
        cut(box(16, 3, 68, 10), box(16, 87, 68, 10)),
        stroke("M 26 12 C 24 38 42 42 43 50 C 42 58 24 62 26 88"
               " M 74 12 C 76 38 58 42 57 50 C 58 58 76 62 74 88", 6),
        cut("M 35 27 L 65 27 Q 61 37 50 45 Q 39 37 35 27 Z M 33 83 Q 37 71 50 64 Q 63 71 67 83 Z"),
    ),
    "scales": (
        cut(poly("50 3, 57 12, 54 18, 54 82, 72 89, 72 96, 28 96, 28 89, 46 82, 46 18, 43 12")),
        mirrored(stroke("M 50 22 L 20 25", 7), stroke("M 5 61 L 20 26 L 35 61", 3.5),
                 cut("M 2 60 L 38 60 C 35 79 5 79 2 60 Z")),
    ),
    "lantern": (
        stroke(disc(50, 13, 9), 5),
        cut(poly("42 20, 58 20, 82 37, 76 39, 70 86, 77 90, 77 97, 23 97, 23 90, 30 86, 24 39"
                 ", 18 37"), poly("32 41, 68 41, 63 84, 37 84")),
        cut("M 51 47 C 52 58 59 62 59 70 C 59 82 41 82 41 70 C 41 62 48 58 51 47 Z"),
    ),
    "question": (
        stroke("M 27 31 C 27 4 74 4 74 31 C 74 48 50 47 50 64", 16), cut(disc(50, 88, 10)),
    ),
    "shield": (
        cut("M 50 3 Q 68 14 90 14 C 92 56 82 82 50 98 C 18 82 8 56 10 14 Q 32 14 50 3 Z",
            "M 50 14 Q 64 22 81 23 C 81 54 73 74 50 87 Z"),
    ),
    "crack": (
        cut("M 48 5 C 20 6 3 27 3 50 C 3 73 19 91 39 95 L 46 73 L 32 57 L 48 42 L 37 25 Z",
            "M 61 6 C 82 11 97 28 97 50 C 97 77 76 96 48 96 L 57 71 L 46 58 L 63 43 L 51 25 Z"),
    ),
    "spark": (
        cut("M 44 12 Q 50 50 86 55 Q 50 60 44 98 Q 38 60 2 55 Q 38 50 44 12 Z"),
        cut(star(79, 20, 18, 6, 4)),
    ),
    "person": _PERSON,
    "group": (
        Group(_PERSON, 17, 26, 0.66, 0.66),
        mirrored(cut(disc(20, 27, 12)),
                 cut("M 1 70 C 1 50 8 43 20 43 Q 28 43 31 46 Q 32 53 36 58 Q 26 62 22 70 Z")),
    ),
    "hand": (
        stroke("M 35 54 L 32 17 M 50 52 L 50 9 M 65 54 L 67 15 M 77 60 L 84 30 M 36 80 L 13 54",
               13),
        cut("M 28 48 L 84 52 C 84 72 78 82 72 87 L 72 97 L 38 97 L 38 88 Q 26 78 28 48 Z"),
    ),
    "balls": (
        stroke("M 8 12 L 92 12", 7),
        stroke("M 21 12 L 21 34 M 79 12 L 79 34 M 50 4 L 50 62", 5),
        *(cut(disc(x, y, 19), f"M {x - 13} {y} Q {x - 13} {y - 13} {x} {y - 13}"
              f" Q {x - 7} {y - 7} {x - 13} {y} Z") for x, y in ((21, 48), (79, 48), (50, 78))),
    ),
}  # fmt: skip


@cache
def icon(name: str) -> Art:
    return Art(ICONS[choose("icon", name, ICONS)])
