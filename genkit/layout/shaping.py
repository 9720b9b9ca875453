"""Scripts whose letters join, stack or run right to left, through HarfBuzz and python-bidi."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple
from unicodedata import bidirectional

from genkit.layout.fonts import SHAPED, Font, slot_of
from genkit.layout.ink import Glyph, Need

# Arabic digits are left out: they run left to right.
_RIGHT_TO_LEFT = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_LETTERS = f"{_RIGHT_TO_LEFT}\u0900-\u109f\u1780-\u17ff"
COMPLEX = re.compile(f"([{_LETTERS}][{_LETTERS}\u200c\u200d]*)")
RIGHT_TO_LEFT = re.compile(f"[{_RIGHT_TO_LEFT}]")
_BRACKETED = rf"[(\[][^()\[\]A-Za-z]*[{_RIGHT_TO_LEFT}][^()\[\]A-Za-z]*[)\]]"
_RIGHT_TO_LEFT_MARK = "\u200f"
_OLD_SCRIPTS = range(0x10800, 0x10D00)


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
        line = _reordered(line)
    for index, piece in enumerate(COMPLEX.split(line)):
        yield piece, index % 2 == 1


def _reordered(line: str) -> str:
    """The words from left to right, each still as typed.

    Reordering would move a word's vowel marks and drop its non-joiners, so meanwhile one letter
    stands in for each word. Spaces at the ends stay, since they part this text from the next.
    """
    from bidi.algorithm import get_display

    words = COMPLEX.findall(line)
    stand_ins = dict(zip(set(filter(RIGHT_TO_LEFT.match, words)), _stand_ins(), strict=False))
    # The library does not pair brackets, so a mark on each side keeps a pair with its words.
    text = re.sub(_BRACKETED, rf"{_RIGHT_TO_LEFT_MARK}\g<0>{_RIGHT_TO_LEFT_MARK}", line.strip(" "))
    text = COMPLEX.sub(lambda word: stand_ins.get(word[0], word[0]), text)
    is_mixed = any(bidirectional(character) == "L" for character in text)
    shown = str(get_display(text, base_dir="L" if is_mixed else "R"))
    shown = shown.translate({ord(letter): word for word, letter in stand_ins.items()})
    return line.replace(line.strip(" "), shown.replace(_RIGHT_TO_LEFT_MARK, ""), 1)


@cache
def _stand_ins() -> list[str]:
    """Right-to-left letters that nobody types: more than a line has words."""
    return [letter for letter in map(chr, _OLD_SCRIPTS) if bidirectional(letter) == "R"]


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
