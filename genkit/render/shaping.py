"""Scripts whose letters join, stack or run right to left, through HarfBuzz and python-bidi."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from genkit.render.fonts import SHAPED, Font, slot_of
from genkit.render.ink import Glyph, Need

# Arabic digits are left out: they run left to right.
_RIGHT_TO_LEFT = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_LETTERS = f"{_RIGHT_TO_LEFT}\u0900-\u109f\u1780-\u17ff"
COMPLEX = re.compile(f"([{_LETTERS}][{_LETTERS}\u200c\u200d]*)")
RIGHT_TO_LEFT = re.compile(f"[{_RIGHT_TO_LEFT}]")
# The bidi algorithm drops a non-joiner, so a mark of Arabic script stands in for it meanwhile.
_NON_JOINER, _STAND_IN = "\u200c", "\u08ff"


class Placed(NamedTuple):
    """A glyph, with its offsets and advance in thousandths of the size."""

    glyph: Glyph
    x: float
    y: float
    advance: float
    own_advance: float


class Shaped(NamedTuple):
    glyphs: tuple[Placed, ...]
    width: float


def in_visual_order(line: str) -> Iterator[tuple[str, bool]]:
    """A line's pieces from left to right, and whether each needs shaping (and is as typed)."""
    if RIGHT_TO_LEFT.search(line):
        from bidi.algorithm import get_display

        line = str(get_display(line.replace(_NON_JOINER, _STAND_IN)))
    for index, piece in enumerate(COMPLEX.split(line)):
        if RIGHT_TO_LEFT.match(piece):
            piece = piece[::-1].replace(_STAND_IN, _NON_JOINER)
        yield piece, index % 2 == 1


@cache
def _harfbuzz_font(font: Font) -> Any:
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(font.data))


@lru_cache(maxsize=4096)
def shape(font: Font, word: str) -> Shaped:
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character) for character in word])
    buffer.guess_segment_properties()
    uharfbuzz.shape(_harfbuzz_font(font), buffer)
    unit = 1000 / font.face.unitsPerEm
    glyphs = tuple(
        Placed(
            Glyph(font.path, SHAPED + info.codepoint, word[info.cluster]),
            at.x_offset * unit,
            at.y_offset * unit,
            at.x_advance * unit,
            font.face.hmetrics[info.codepoint][0] * unit,
        )
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    )
    return Shaped(glyphs, sum(glyph.advance for glyph in glyphs) / 1000)


def show(font: Font, word: str, size: float, needs: set[Need]) -> str:
    # Readers reorder what they extract, so the text that they are given is in visual order.
    copied = word[::-1] if RIGHT_TO_LEFT.match(word) else word
    operators = [f"/Span<</ActualText<feff{copied.encode('utf-16-be').hex()}>>>BDC"]
    for placed in shape(font, word).glyphs:
        needs.add(placed.glyph)
        subset, byte = slot_of(placed.glyph.code)
        back = placed.x + placed.own_advance - placed.advance
        operators.append(
            f"{font.select(subset, size)} {placed.y * size / 1000:.2f} Ts"
            f"[{-placed.x:.0f}<{byte:02x}>{back:.0f}]TJ"
        )
    return " ".join(operators) + " 0 Ts EMC "
