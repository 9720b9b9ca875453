"""Bold signs in the template's colour, plain enough to read at 4 mm."""

from genkit.art.shapes import Art, Shape, circle, rectangle, star
from genkit.games.kobie.art.pen import moved, whole


def _block(path: str, rounding: float = 8) -> Shape:
    """The stroke is there to round the corners."""
    return Shape(path, "current", "current", rounding, solid=True)


def _line(path: str, width: float) -> Shape:
    return Shape(path, None, "current", width, solid=True)


def _even(half: str) -> str:
    return moved(whole(half), 50)


_ICONS = {
    "crown": (
        _block(_even("M 0 22 L 17 50 L 39 32 L 32 69")),
        _block(f"{circle(50, 17, 5)} {circle(10, 28, 5)} {circle(90, 28, 5)}"),
        _block(rectangle(19, 83, 62, 4)),
    ),
    "puddle": (  # a banana skin
        _line("M 55 26 Q 56 16 64 10", 11),
        Shape(
            "M 43 29 Q 54 20 64 31 C 70 48 64 72 95 62 C 94 84 72 86 61 70 Q 60 90 36 92"
            " Q 44 82 40 70 C 26 84 6 80 5 58 C 34 70 32 44 43 29 Z",
            "#ffe27a", "current", 7,
        ),
        _line("M 40 70 L 46 54 M 61 70 L 58 55", 5.5),
        _line("M 22 38 L 10 33 M 29 22 L 21 12 M 82 41 L 92 35", 6),
    ),
    "up": (_block(_even("M 0 10 L 38 52 L 15 52 L 15 89"), 10),),
    "down": (_block(_even("M 0 90 L 38 48 L 15 48 L 15 11"), 10),),
    "die": (
        Shape(_even("M 0 5 L 40 27 L 40 73 L 0 95"), "paper", "current", 7),
        _block(_even("M 0 27 L 23 66"), 4),
        _line("M 50 5 L 50 27 M 10 27 L 50 27 L 90 27 L 73 66 L 50 95 L 27 66 Z"
              " M 10 73 L 27 66 M 90 73 L 73 66", 4.5),
    ),
    "star": (_block(star(50, 54, 45, 22)),),
    "flag": (
        _line("M 18 9 L 18 92", 10),
        _block("M 20 16 C 44 4 58 28 88 15 L 88 55 C 58 68 44 44 20 56 Z", 6),
    ),
    "pin": (
        _block(_even("M 0 7 C 20 7 32 21 32 38 C 32 58 12 74 0 93") + circle(50, 38, 16), 6),
    ),
    "speech": (
        _block(
            "M 50 12 C 106 12 106 74 46 72 L 20 90 L 25 67 C -4 56 2 12 50 12 Z "
            + " ".join(circle(x, 42, 8) for x in (29, 50, 71)), 4,
        ),
    ),
    "swirl": (
        _line("M 50 52 C 62 46 68 66 52 70 C 26 74 22 36 48 31 C 88 26 96 84 54 90"
              " C 0 94 -6 18 48 10 Q 66 9 78 18", 10),
    ),
    "heart": (_block(_even("M 0 30 C 10 4 43 12 42 38 C 41 60 14 76 0 88")),),
}  # fmt: skip
ICONS = {name: Art(parts) for name, parts in _ICONS.items()}


def icon(name: str) -> Art:
    """A name that is not known gets the star, so a user's own template still prints."""
    return ICONS.get(name.strip().lower(), ICONS["star"])
