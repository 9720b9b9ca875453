"""Stencil icons for the dossier's headings and tracks."""

from functools import cache

from genkit.art.shapes import Art, Group, Shape, around, circle, polygon, star
from genkit.core.errors import choose
from genkit.games.rwby.art.pen import both, cut, poly, spun, whole


def _hexagon(radius: float) -> str:
    return polygon(around(50, 50, radius, a) for a in range(0, 360, 60))


_TEETH = ((35, -15), (48, -9), (48, 9), (35, 15))

ICONS: dict[str, tuple[Shape | Group, ...]] = {
    "health": (
        cut(whole("50 24, 36 8, 18 8, 3 25, 3 45, 50 95"),
            whole("50 35, 44 35, 44 46, 33 46, 33 58, 44 58, 44 69, 50 69")),
    ),
    "aura": (
        cut(_hexagon(49), _hexagon(40), circle(50, 36, 11),
            whole("50 58, 42 50, 31 54, 27 70, 50 83")),
    ),
    "capacity": (
        cut(whole("50 2, 38 2, 38 11, 28 11, 20 19, 20 90, 28 98, 50 98"),
            poly("28 20, 72 20, 72 90, 28 90", "33 85, 33 73, 67 65, 67 85",
                 "33 67, 33 54, 67 46, 67 59", "33 48, 33 35, 67 27, 67 40")),
    ),
    "melee": (
        Group((cut(whole("0 -67, -12 -47, -9 18, -24 12, -20 29, -5 31, -5 48, -10 54, 0 65", 0),
                   whole("0 -46, -3 -36, 0 16", 0)),), 50, 50, turn=45),
    ),
    "ranged": (
        cut(poly("2 25, 8 25, 10 18, 15 25, 80 25, 84 18, 91 25, 91 39, 86 46, 97 82, 74 86, 67 63"
                 ", 47 63, 41 48, 10 48, 2 40", "50 48, 63 48, 65 57, 52 57",
                 "14 33, 60 33, 57 38, 14 38")),
    ),
    "shield": (
        cut(whole("50 2, 10 16, 14 62, 50 98"), poly("50 13, 80 23, 77 58, 50 85")),
    ),
    "semblance": (
        cut(star(50, 50, 49, 17, 4), star(50, 50, 13, 8, 4)),
        Group((cut(spun(whole("0 -23, -7 -29, 0 -46", 0), 4, phase=0.5)),), 50, 50),
    ),
    "cool": (
        cut(whole("50 35, 42 29, 1 27, 3 39, 8 42, 12 63, 21 71, 36 69, 46 47, 50 46"),
            poly("26 37, 33 37, 21 61, 18 54", "72 37, 79 37, 67 61, 64 54")),
    ),
    "gear": (
        cut(polygon(around(50, 50, r, a + d) for a in range(0, 360, 45) for r, d in _TEETH),
            _hexagon(18)),
    ),
    "die": (  # a d10
        cut(whole("50 4, 27 58, 50 72"),
            both(poly("43 7, 3 45, 3 61, 22 57", "6 66, 24 62, 47 77, 47 97"))),
    ),
    "target": (
        cut(circle(50, 50, 38), circle(50, 50, 29), circle(50, 50, 8)),
        Group((cut(spun(poly("-6 -49, 6 -49, 3 -17, -3 -17"), 4)),), 50, 50),
    ),
    "blinded": (  # an eye, struck through
        cut(poly("2 50, 28 26, 58 24, 24 68", "98 50, 72 74, 42 76, 76 32"),
            poly("76 8, 85 14, 24 92, 15 86")),
    ),
    "confused": (
        cut(poly("20 34, 22 16, 36 4, 66 4, 80 17, 80 40, 58 56, 58 68, 41 68, 41 47, 62 32, 62 22"
                 ", 39 22, 37 34", "50 75, 62 86, 50 98, 38 86")),
    ),
    "staggered": (  # an hourglass
        cut(whole("50 3, 18 3, 18 13, 24 13, 26 32, 42 50, 26 68, 24 87, 18 87, 18 97, 50 97"),
            whole("50 13, 33 13, 35 29, 50 44"), whole("50 56, 35 72, 34 82, 50 70")),
    ),
    "held": (  # a padlock
        cut(whole("50 3, 36 3, 25 15, 25 42, 14 42, 14 88, 23 97, 50 97"),
            whole("50 15, 42 15, 37 21, 37 42, 50 42"), whole("50 54, 41 63, 46 70, 44 85, 50 85")),
    ),
    "stunned": (
        cut(star(36, 60, 35, 15, 5), star(76, 24, 22, 9, 5), star(84, 76, 14, 6, 5)),
    ),
    "weakened": (  # falling chevrons
        cut(whole("50 28, 12 4, 12 22, 50 46"), whole("50 54, 12 30, 12 48, 50 72"),
            whole("50 80, 12 56, 12 74, 50 98")),
    ),
    "crippled": (  # a snapped blade
        cut(poly("30 48, 39 40, 43 49, 53 48, 47 60, 41 66, 52 77, 46 83, 34 73, 14 97, 3 86, 27 66"
                 ", 17 54, 23 48, 27 53", "50 32, 76 8, 97 3, 92 24, 66 48, 63 38, 54 41")),
    ),
    "cleaved": (  # a split shield
        cut(poly("46 2, 6 16, 10 62, 43 96, 38 72, 50 54, 36 36",
                 "56 2, 94 16, 90 62, 53 98, 48 73, 61 54, 47 35")),
    ),
    "cover": (  # a wall
        cut(poly("3 68, 47 68, 47 92, 3 92", "53 68, 97 68, 97 92, 53 92",
                 "3 38, 22 38, 22 62, 3 62", "28 38, 72 38, 72 62, 28 62",
                 "78 38, 97 38, 97 62, 78 62", "3 8, 47 8, 47 32, 3 32")),
    ),
    "crest": (  # a pen nib under a star, winged
        cut(whole("50 2, 22 13, 24 66, 50 98"), whole("50 9, 28 17, 30 64, 50 88"),
            whole("50 14, 47 22, 39 25, 47 28, 50 36"),
            both(poly("48 80, 35 56, 41 38, 48 41, 48 51, 44 56, 48 61")),
            both(poly("0 10, 18 22, 18 34, 3 24", "3 31, 18 40, 19 51, 7 44",
                      "8 51, 19 56, 20 68, 12 62"))),
    ),
}  # fmt: skip


@cache
def icon(name: str) -> Art:
    return Art(ICONS[choose("icon", name, ICONS)])
