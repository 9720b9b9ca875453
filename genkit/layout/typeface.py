"""A font with its fallbacks: cleans, measures and shows text in any script."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import add
from typing import NamedTuple

from genkit.core.fonts import Font, load_font
from genkit.layout import direction
from genkit.layout.frames import Frame, Run, Shape, Transcript, Transformed, grouped

_UNDRAWABLE, _LEFT_OUT = "\0", "\1"
_JOINERS = "\u200c\u200d"
_UNSEEN = f"\n{_JOINERS}{direction.CONTROLS}"

# Hebrew, Arabic and the scripts of South Asia. Arabic digits are left out: they stand alone.
_JOINING = (
    "\u0590-\u061b\u061d-\u065f\u066e-\u06ef\u06fa-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc"
)
_PICTOGRAPH = "[\u2190-\u2bff\U0001f000-\U0001faff][\U0001f3fb-\U0001f3ff]?"
_SHAPED = (
    f"([{_JOINING}][{_JOINING}{_JOINERS}]*"
    "|[\U0001f1e6-\U0001f1ff]{2}"  # A flag
    "|[0-9#*]\u20e3"  # A key
    f"|{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH})+"
    "|[\u2190-\u2bff\U0001f000-\U0001faff][\U0001f3fb-\U0001f3ff])"  # A skin tone
)
"""What cannot be set one character to one glyph. Few jobs need it, and it is slow to compile."""


class Pen(NamedTuple):
    size: float
    color: str
    spacing: float = 0
    backwards: bool = False


class _Word(NamedTuple):
    """Characters of one font, or of none if they are not drawn."""

    text: str
    font: Font | None
    is_shaped: bool


class Typeface(dict[str, float]):
    """Maps each character to its width. Fallback fonts are loaded only when they are needed."""

    def __init__(self, paths: tuple[str, ...], kerned: bool = False) -> None:
        self.paths = paths
        self.first = load_font(paths[0])
        self.kerned = kerned and self.first.has_kerning
        self._fonts: dict[str, Font | None] = dict.fromkeys(_UNSEEN)
        # Text of only these characters takes the short road: one font, and no shaping.
        western = bytes(range(32, 256)).decode("cp1252", "ignore").replace("\xad", "")
        self._is_plain = frozenset(filter(self.first.has, western)).issuperset

    def __missing__(self, character: str) -> float:
        font = self.font_for(character)
        self[character] = width = font.advance(character) if font else 0
        return width

    def font_for(self, text: str) -> Font | None:
        """The first font that has all of these characters."""
        if text not in self._fonts:
            seen = [character for character in text if character not in _UNSEEN]
            having = (font for font in map(load_font, self.paths) if all(map(font.has, seen)))
            self._fonts[text] = next(having, None)
        return self._fonts[text]

    def clean(self, text: str, missing: set[str]) -> str:
        """The text as it can be drawn. A lost symbol is left out; lost letters leave a line."""
        if self._is_plain(text):
            return text
        text = "".join(self._drawable(c, missing) for c in unicodedata.normalize("NFC", text))
        # What is left out takes one of the spaces round it along.
        text = re.sub(f"(?<= ){_LEFT_OUT}[{_LEFT_OUT}{_JOINERS}]* |{_LEFT_OUT}", "", text)
        return re.sub(f"{_UNDRAWABLE}+", lambda lost: "_" * (4 + len(lost[0])), text)

    def _drawable(self, character: str, missing: set[str]) -> str:
        category = unicodedata.category(character)
        if character in _UNSEEN:
            return character
        if category[0] == "Z" and not self.first.has(character):
            return " "
        if category in ("Cc", "Cf") or "VARIATION SELECTOR" in unicodedata.name(character, ""):
            return ""
        if self.font_for(character):
            return character
        for form in ("NFKC", "NFKD"):
            plainer = unicodedata.normalize(form, character)
            if all(map(self.font_for, plainer)):
                return plainer
        missing.add(character)
        return _UNDRAWABLE if category[0] in "LN" else _LEFT_OUT

    def advances(self, text: str) -> list[float]:
        """The width of each character of cleaned text, as a share of the size."""
        if self._is_plain(text):
            return self._unshaped_advances(text, self.first)
        return [advance for word in self._words(text) for advance in self._advances(word)]

    def _advances(self, word: _Word) -> list[float]:
        if word.font and word.is_shaped:
            return [word.font.shape(word.text).width / len(word.text)] * len(word.text)
        return self._unshaped_advances(word.text, word.font)

    def _unshaped_advances(self, text: str, font: Font | None) -> list[float]:
        widths = map(self.__getitem__, text)
        kerning = self._kerning(text, font)
        return list(map(add, widths, kerning) if kerning else widths)

    def _kerning(self, text: str, font: Font | None) -> tuple[float, ...]:
        if not (self.kerned and font is self.first):
            return ()
        kerning = (*map(self.first.kerning, text, text[1:]), 0)
        return kerning if any(kerning) else ()

    def show(self, frame: Frame, text: str, pen: Pen, x: float, y: float) -> None:
        """Draws cleaned text on one line, from its left end."""
        if self._is_plain(text) and not pen.backwards:
            if text:
                frame.marks.append((x, y, self._run(text, self.first, pen)))
            return
        words = list(self._words(text))
        for word in reversed(words) if pen.backwards else words:
            advances = self._advances(word)
            if word.font and word.is_shaped:
                self._show_shaped(frame, word.text, word.font, pen, x, y)
            elif word.font:
                shown = direction.mirrored(word.text) if pen.backwards else word.text
                shown = shown if all(map(word.font.has, shown)) else word.text[::-1]
                frame.draw(self._run(shown, word.font, pen), x, y)
            x += sum(advances) * pen.size + len(advances) * pen.spacing

    def _run(self, text: str, font: Font, pen: Pen) -> Run:
        return Run(text, font.path, pen.size, pen.color, pen.spacing, self._kerning(text, font))

    def _show_shaped(
        self, frame: Frame, word: str, font: Font, pen: Pen, x: float, y: float
    ) -> None:
        """As a run if each character kept its own glyph, and otherwise as the glyphs' outlines."""
        glyphs, width = font.shape(word, pen.backwards)
        # Readers reorder what they extract, so the text that they are given is in visual order.
        shown = word[::-1] if pen.backwards else word
        kept = [glyph.number for glyph in glyphs] == list(map(font.glyph, shown))
        if kept and not any(glyph.y for glyph in glyphs):
            ends = [*(glyph.x for glyph in glyphs[1:]), width]
            steps = zip(shown, glyphs, ends, strict=True)
            kerning = tuple(round(end - glyph.x - font.advance(c), 3) for c, glyph, end in steps)
            run = Run(shown, font.path, pen.size, pen.color, 0, kerning)
            frame.draw(run, x + glyphs[0].x * pen.size, y)
            return
        zoom = pen.size / font.em
        for glyph in glyphs:
            shape = Shape(font.outline(glyph.number), pen.color, nonzero=True)
            outline = Transformed(grouped([(0, 0, shape)]), (zoom, 0, 0, zoom))
            frame.draw(outline, x + glyph.x * pen.size, y + glyph.y * pen.size)
        copied = "".join(filter(font.has, shown))
        natural = sum(map(font.advance, copied))
        stretch = width / natural if natural and width else 1
        frame.draw(Transcript(copied, font.path, pen.size, stretch), x, y)

    def _words(self, text: str) -> Iterator[_Word]:
        for index, piece in enumerate(re.split(_SHAPED, text)):
            is_shaped = index % 2 == 1
            if is_shaped and (font := self.font_for(piece)):
                yield _Word(piece, font, True)
                continue
            for font, characters in groupby(piece, self.font_for):
                yield _Word("".join(characters), font, is_shaped)


@cache
def load_typeface(paths: tuple[str, ...], kerned: bool = False) -> Typeface:
    return Typeface(paths, kerned)
