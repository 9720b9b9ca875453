"""A title drawn like the logotype: fat, bouncing letters with an outline and a white rim."""

from functools import cache, partial
from typing import TYPE_CHECKING

from genkit.art.shapes import Art, Group, Shape, placed
from genkit.core.installed import FONTS

if TYPE_CHECKING:
    from uharfbuzz import Font

_WIDTH, _HEIGHT = 280, 76
_LONGEST = 44
"""Characters. A longer title would be too small to be worth drawing."""

# In the font's own units, of which the type's size is 1,000.
_LEADING, _CAPITALS, _TRACKING, _RIM, _DROP = 900, 620, 22, 130, 45
_LARGEST = 0.05
_BOUNCES = ((0, -3), (-22, 2), (10, -1), (-14, 3), (14, -2))
"""How far each letter in turn is lowered, and turned."""


def can_letter(title: str) -> bool:
    has_glyphs = all(_font().get_nominal_glyph(ord(character)) for character in title)
    return has_glyphs and 0 < len(title.strip()) <= _LONGEST


def lettering(title: str) -> Art:
    """On one line or two, whichever makes it larger."""
    words = title.split() if can_letter(title) else ["?"]
    splits = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
    lines = max([[" ".join(words)], *splits], key=lambda lines: (_zoom(lines), -_widest(lines)))
    top = (_CAPITALS - _LEADING * (len(lines) - 1)) / 2 - _DROP
    layers: tuple[list[Group], ...] = ([], [], [])
    for row, line in enumerate(lines):
        x = -_widest([line]) / 2
        for at, (glyph, advance) in enumerate(_shaped(line)):
            lowered, turn = _BOUNCES[(at + 2 * row) % len(_BOUNCES)]
            for layer, shapes in zip(layers, _layers(glyph), strict=True):
                layer.append(Group(shapes, x, top + row * _LEADING + lowered, 1, -1, turn))
            x += advance
    letters = Group(tuple(letter for layer in layers for letter in layer if letter.parts))
    return Art((placed(letters, _WIDTH / 2, _HEIGHT / 2, _zoom(lines)),), _WIDTH, _HEIGHT)


def _widest(lines: list[str]) -> int:
    return max(sum(advance for _, advance in _shaped(line)) for line in lines)


def _zoom(lines: list[str]) -> float:
    height = _LEADING * len(lines) + 2 * _RIM
    return min(_WIDTH / (_widest(lines) + 2 * _RIM), _HEIGHT / height, _LARGEST)


@cache
def _font() -> "Font":
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face((FONTS / "Baloo2-Bold.ttf").read_bytes()))


def _shaped(line: str) -> list[tuple[int, int]]:
    """Each glyph, and how far on the next one starts."""
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_str(line)
    buffer.guess_segment_properties()
    uharfbuzz.shape(_font(), buffer, {"liga": False})
    pairs = zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
    return [(info.codepoint, at.x_advance + _TRACKING) for info, at in pairs]


@cache
def _layers(glyph: int) -> tuple[tuple[Shape | Group, ...], ...]:
    """A letter's rim, outline and face. Each layer of a title lies over all of the one before."""
    if not (path := _outline(glyph)):
        return (), (), ()

    def dropped(color: str, width: float) -> tuple[Shape | Group, ...]:
        shape = Shape(path, color, color, width, shading=True, nonzero=True)
        return shape, Group((shape,), y=-_DROP)

    face = Shape(path, "#ffd04d", solid=True, nonzero=True)
    return dropped("#ffffff", 2 * _RIM), dropped("ink", _RIM), (face,)


def _outline(glyph: int) -> str:
    import uharfbuzz

    steps: list[str] = []

    def add(command: str, *numbers_and_data: float) -> None:
        steps.extend([command, *(f"{number:g}" for number in numbers_and_data[:-1])])

    pen = uharfbuzz.DrawFuncs()
    pen.set_move_to_func(partial(add, "M"))
    pen.set_line_to_func(partial(add, "L"))
    pen.set_quadratic_to_func(partial(add, "Q"))
    pen.set_close_path_func(partial(add, "Z"))
    _font().draw_glyph(glyph, pen, None)
    return " ".join(steps)
