"""Dust: an icon for each element, and the forms in which it is carried."""

from functools import lru_cache

from genkit.art.shapes import Art, Group, Shape, circle, star
from genkit.core.errors import choose, squash
from genkit.games.rwby.art.pen import both, cut, poly, spun, stroke, whole

_ICE_ARM = whole("0 -49, -4 -43, -4 -34, -14 -41, -16 -33, -4 -24, -4 -7, 0 0", 0)

ELEMENTS: dict[str, tuple[Shape | Group, ...]] = {
    "fire": (
        cut(poly("54 1, 68 28, 66 44, 80 30, 89 64, 78 88, 58 98, 68 78, 52 52, 48 70, 40 64"
                 ", 33 80, 42 98, 22 88, 11 64, 24 28, 33 44, 36 22")),
    ),
    "lightning": (cut(poly("44 2, 78 2, 59 37, 86 37, 28 99, 43 56, 16 56")),),
    "earth": (
        cut(poly("40 10, 62 50, 72 36, 99 88, 1 88", "40 24, 48 50, 40 62, 52 81, 69 81")),
    ),
    "wind": (
        stroke("M 14 34 L 54 34 L 64 24 L 56 11 L 44 14 M 6 52 L 82 52 L 93 41 L 86 29"
               " M 18 70 L 62 70 L 72 80 L 64 92 L 53 89", 9),
    ),
    "water": (
        cut(whole("50 1, 16 56, 16 76, 36 97, 50 97"), poly("27 60, 33 71, 46 86, 39 86, 27 73")),
    ),
    "force": (
        cut(both(poly("32 18, 18 18, 1 50, 18 82, 32 82, 15 50")), whole("50 20, 26 50, 50 80")),
    ),
    "acid": (
        cut(whole("50 3, 32 3, 32 11, 38 11, 38 36, 8 86, 15 97, 50 97"),
            whole("50 11, 45 11, 45 38, 35 56, 50 56"), circle(39, 79, 7), circle(60, 70, 5),
            circle(66, 85, 4)),
    ),
    "sonic": (
        cut(poly("3 50, 15 34, 27 50, 15 66", "26 27, 35 22, 50 50, 35 78, 26 73, 38 50",
                 "45 17, 54 12, 74 50, 54 88, 45 83, 62 50",
                 "64 7, 73 2, 98 50, 73 98, 64 93, 86 50")),
    ),
    "ice": (Group((cut(spun(_ICE_ARM, 6, 4)),), 50, 50, 0.25, 0.25),),
    "light": (
        cut(star(50, 50, 22, 22, 4)),
        Group((cut(spun(poly("-9 -28, 0 -49, 9 -28"), 8, 4)),), 50, 50, 0.25, 0.25),
    ),
}  # fmt: skip

FORMS: dict[str, tuple[Shape | Group, ...]] = {
    "crystal": (
        cut(whole("50 9, 42 30, 42 70, 50 91"),
            both(poly("48 1, 24 27, 38 30", "24 31, 38 34, 38 66, 24 69", "24 73, 38 70, 48 99"))),
    ),
    "round": (
        cut(whole("50 1, 39 16, 35 33, 50 33"), poly("50 9, 50 29, 40 29, 43 17"),
            whole("50 37, 34 37, 30 44, 30 84, 35 88, 50 88"), whole("50 48, 41 63, 50 78"),
            whole("50 91, 29 91, 29 98, 50 98")),
    ),
    "phial": (
        cut(whole("50 1, 39 1, 41 11, 50 11"),
            whole("50 14, 34 14, 34 21, 40 21, 40 29, 26 41, 26 84, 40 99, 50 99"),
            poly("45 21, 55 21, 55 31, 69 43, 69 49, 31 57, 31 43, 45 31"),
            star(54, 74, 14, 4, 4), star(38, 66, 6, 2, 4)),
    ),
}  # fmt: skip


@lru_cache(maxsize=256)
def dust(text: str) -> Art:
    """`"fire"` is the element's icon, and `"fire phial"` the object. Packs may add elements."""
    words = text.split()
    # A pack's element may be two words, such as "hard light", and the second is then no form.
    if len(words) > 1 and (squash(words[0]) in ELEMENTS or squash(words[-1]) in FORMS):
        return Art(FORMS[choose("form of Dust", words[-1], FORMS)])
    return Art(ELEMENTS.get(squash(text)) or FORMS["crystal"])
