"""A title drawn like the logotype: fat, bouncing letters with an outline and a white rim."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from genkit.art.shapes import Art, Group, Shape, placed

if TYPE_CHECKING:
    from genkit.core.fonts import Font

_WIDTH, _HEIGHT = 280, 76
_LONGEST = 44
"""Characters. A longer title would be too small to be worth drawing."""

# In the font's own units, of which the type's size is 1,000.
_LEADING, _CAPITALS, _TRACKING, _RIM, _DROP = 900, 620, 22, 130, 45
_LARGEST = 0.05
_BOUNCES = ((0, -3), (-22, 2), (10, -1), (-14, 3), (14, -2))
"""How far each letter in turn is lowered, and turned."""


def can_letter(title: str) -> bool:
    has_glyphs = all(map(_font().has, title))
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


def _font() -> "Font":
    from genkit.core.fonts import bundled, load_font

    return load_font(bundled("Baloo2-Bold.ttf"))


@lru_cache(maxsize=64)
def _shaped(line: str) -> list[tuple[int, int]]:
    """Each glyph, and how far on the next one starts."""
    font = _font()
    glyphs, width = font.shape(line, False, kern_only=True)
    ends = [*(glyph.x for glyph in glyphs[1:]), width]
    pairs = zip(glyphs, ends, strict=True)
    return [(glyph.number, round((end - glyph.x) * font.em) + _TRACKING) for glyph, end in pairs]


@cache
def _layers(glyph: int) -> tuple[tuple[Shape | Group, ...], ...]:
    """A letter's rim, outline and face. Each layer of a title lies over all of the one before."""
    if not (path := _font().outline(glyph)):
        return (), (), ()

    def dropped(color: str, width: float) -> tuple[Shape | Group, ...]:
        shape = Shape(path, color, color, width, shading=True, nonzero=True)
        return shape, Group((shape,), y=-_DROP)

    face = Shape(path, "#ffd04d", solid=True, nonzero=True)
    return dropped("#ffffff", 2 * _RIM), dropped("ink", _RIM), (face,)
