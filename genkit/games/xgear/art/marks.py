"""The marks that the rules depend on: Aspects, qualities and suits."""

from functools import cache

from genkit.art.shapes import Art, Group, Shape, around, mirrored, polygon, star
from genkit.core.errors import choose
from genkit.games.xgear.art.pen import box, cut, disc, poly, stroke

_SWORD = cut(
    poly("0 -66, 9 -50, 8 22, 20 22, 20 32, 5 32, 5 47, 10 53, 0 63, -10 53, -5 47, -5 32"
         ", -20 32, -20 22, -8 22, -9 -50"),
    poly("0 -50, 2 -42, 0 -14, -2 -42"),
)  # fmt: skip
_SPANNER = cut(
    "M -9 -54 L -9 -33 L 0 -27 L 9 -33 L 9 -54 C 30 -47 32 -19 11 -9 L 10 28"
    " C 22 39 15 57 0 57 C -15 57 -22 39 -10 28 L -11 -9 C -32 -19 -30 -47 -9 -54 Z",
    disc(0, 41, 6),
    poly("0 -10, 3 -3, 0 27, -3 -3"),
)
_RAYS = (
    polygon([around(50, 50, 30, a - 17), around(50, 50, 49, a), around(50, 50, 30, a + 17)])
    for a in range(0, 360, 45)
)
_NAILS = ((19, 54), (23, 70), (35, 82), (81, 54), (77, 70), (65, 82), (24, 38), (76, 38))

# Each has its own outline (horns, burst, U, bulb, slash, X): detail is lost at 4 mm.
ASPECTS: dict[str, tuple[Shape | Group, ...]] = {
    "dark_magic": (
        cut("M 30 3 C 12 12 2 30 2 50 C 2 77 23 98 50 98 C 77 98 98 77 98 50 C 98 30 88 12 70 3"
            " C 80 16 79 38 50 38 C 21 38 20 16 30 3 Z",
            "M 15 63 Q 50 30 85 63 Q 50 104 15 63 Z", "M 50 47 Q 33 65 50 83 Q 67 65 50 47 Z"),
        cut(poly("50 6, 59 19, 50 32, 41 19")),
    ),
    "light_magic": (cut(*_RAYS), cut(disc(50, 50, 24), star(50, 50, 16, 5, 4))),
    "luck": (
        cut("M 12 4 L 38 4 L 39 16 C 34 30 30 42 30 53 C 30 66 39 74 50 74 C 61 74 70 66 70 53"
            " C 70 42 66 30 61 16 L 62 4 L 88 4 L 88 15 L 82 18 C 88 31 93 43 93 56"
            " C 93 81 74 97 50 97 C 26 97 7 81 7 56 C 7 43 12 31 18 18 L 12 15 Z",
            *(disc(x, y, 3.5) for x, y in _NAILS)),
    ),
    "restoration": (
        cut("M 32 14 L 68 14 L 68 23 L 62 23 L 62 30 C 77 35 87 47 87 63 C 87 84 71 98 50 98"
            " C 29 98 13 84 13 63 C 13 47 23 35 38 30 L 38 23 L 32 23 Z",
            poly("43 43, 57 43, 57 57, 71 57, 71 71, 57 71, 57 85, 43 85, 43 71, 29 71"
                 ", 29 57, 43 57")),
        cut(poly("39 2, 61 2, 59 11, 41 11")),
    ),
    "utility": (Group((_SPANNER,), 49, 51, turn=45),),
    "weaponry": (mirrored(Group((_SWORD,), 50, 50, turn=45)),),
}  # fmt: skip

QUALITIES = {
    "poor": (cut(disc(50, 50, 40), disc(50, 50, 26)),),
    "good": (cut(poly("50 3, 94 50, 50 97, 6 50")),),
    "great": (cut(star(50, 54, 52, 23)),),
    "improvised": (
        cut(disc(50, 50, 37), disc(50, 50, 27)),
        stroke("M 12 12 L 88 88 M 88 12 L 12 88", 13),
    ),
}

_STEM = cut("M 47 52 C 47 76 44 88 33 97 L 67 97 C 56 88 53 76 53 52 Z")
HEART = cut(
    "M 50 95 C 38 73 6 55 6 30 C 6 15 16 6 28 6 C 39 6 47 13 50 25 C 53 13 61 6 72 6"
    " C 84 6 94 15 94 30 C 94 55 62 73 50 95 Z"
)
SUITS = {
    "hearts": (HEART,),
    "diamonds": (cut("M 50 2 Q 66 28 88 50 Q 66 72 50 98 Q 34 72 12 50 Q 34 28 50 2 Z"),),
    "clubs": (
        cut(disc(50, 25, 22)),
        cut(disc(25, 59, 22)),
        cut(disc(75, 59, 22)),
        cut(box(41, 40, 18, 22)),
        _STEM,
    ),
    "spades": (
        cut(
            "M 50 2 C 38 22 8 38 8 60 C 8 73 17 81 28 81 C 38 81 46 75 50 65 C 54 75 62 81 72 81"
            " C 83 81 92 73 92 60 C 92 38 62 22 50 2 Z"
        ),
        _STEM,
    ),
}


@cache
def aspect(name: str) -> Art:
    return Art(ASPECTS[choose("Aspect", name, ASPECTS)])


@cache
def quality(name: str) -> Art:
    return Art(QUALITIES[choose("quality", name, QUALITIES)])


@cache
def suit(name: str) -> Art:
    return Art(SUITS[choose("suit", name, SUITS)])
