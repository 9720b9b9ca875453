"""A font with its fallbacks: cleans, measures and shows text in any script."""

import re
import unicodedata
from functools import cache
from itertools import groupby

from genkit.layout import shaping
from genkit.layout.fonts import COMMON, Font, load_font, slot_of
from genkit.layout.ink import Glyph, Missing, Need

_ESCAPES = {ord(character): f"\\{character}" for character in "\\()"}
_UNDRAWABLE, _LEFT_OUT = "\0", "\1"
_JOINERS = "\u200c\u200d"


class Typeface(dict[str, float]):
    """Maps each character to its width. Fallback fonts are loaded only when they are needed."""

    def __init__(self, paths: tuple[str, ...]) -> None:
        self.paths = paths
        self.first = load_font(paths[0])
        self._fonts: dict[str, Font | None] = {}
        # Text of only these characters takes the short road: one font, one subset, no shaping.
        western = bytes(range(32, 256)).decode("cp1252", "ignore").replace("\xad", "")
        self._is_plain = re.compile(
            f"[{re.escape(''.join(filter(self.first.has, western)))}\n]*"
        ).fullmatch
        self._ascii = Glyph(self.first.path, 32, " ")

    def __missing__(self, character: str) -> float:
        font = self.font_for(character)
        self[character] = width = font.advance(character) if font else 0
        return width

    def font_for(self, character: str) -> Font | None:
        if character not in self._fonts:
            having = (font for font in map(load_font, self.paths) if font.has(character))
            self._fonts[character] = next(having, None)
        return self._fonts[character]

    def clean(self, text: str, needs: set[Need]) -> str:
        """The text as it can be drawn. A lost symbol is left out; lost letters leave a line."""
        if self._is_plain(text):
            return text
        text = "".join(self._drawable(c, needs) for c in unicodedata.normalize("NFC", text))
        # What is left out takes one of the spaces round it along.
        text = re.sub(f"(?<= ){_LEFT_OUT}[{_LEFT_OUT}{_JOINERS}]* |{_LEFT_OUT}", "", text)
        return re.sub(f"{_UNDRAWABLE}+", lambda lost: "_" * (4 + len(lost[0])), text)

    def _drawable(self, character: str, needs: set[Need]) -> str:
        category = unicodedata.category(character)
        if character in "\n" + _JOINERS:
            return character
        if category[0] == "Z" and not self.first.has(character):
            return " "
        if category in ("Cc", "Cf") or "\ufe00" <= character <= "\ufe0f":
            return ""
        if self.font_for(character):
            return character
        for form in ("NFKC", "NFKD"):
            plainer = unicodedata.normalize(form, character)
            if all(map(self.font_for, plainer)):
                return plainer
        needs.add(Missing(character))
        return _UNDRAWABLE if category[0] in "LN" else _LEFT_OUT

    def advances(self, text: str) -> list[float]:
        widths = list(map(self.__getitem__, text))
        if not text.isascii():
            for word in shaping.COMPLEX.finditer(text):
                each = sum(shaping.shape(*run).width for run in self._runs(word[0])) / len(word[0])
                widths[word.start() : word.end()] = [each] * len(word[0])
        return widths

    def show(self, text: str, size: float, needs: set[Need]) -> str:
        """Operators that draw one line of cleaned text."""
        if self._is_plain(text):
            needs.add(self._ascii)
            if not text.isascii():
                rare = set(text).difference(COMMON)
                needs.update(Glyph(self.first.path, ord(c), c) for c in rare)
                text = text.encode("cp1252").decode("latin-1")
            return f"{self.first.select(0, size)}({text.translate(_ESCAPES)})Tj"
        operators = []
        for word, is_complex in shaping.in_visual_order(text):
            for font, run in self._runs(word):
                if is_complex:
                    operators.append(shaping.show(font, run, size, needs))
                    continue
                needs.update(Glyph(font.path, ord(c), c) for c in run)
                for subset, slots in groupby(map(slot_of, map(ord, run)), lambda slot: slot[0]):
                    codes = bytes(byte for _, byte in slots)
                    operators.append(f"{font.select(subset, size)}<{codes.hex()}>Tj")
        return "".join(operators)

    def _runs(self, text: str) -> list[tuple[Font, str]]:
        runs: list[tuple[Font, str]] = []
        for character in text:
            font = None if character in _JOINERS else self.font_for(character)
            if runs and (font is runs[-1][0] or (not font and shaping.COMPLEX.match(text))):
                runs[-1] = runs[-1][0], runs[-1][1] + character
            elif font:
                runs.append((font, character))
        return runs


@cache
def load_typeface(paths: tuple[str, ...]) -> Typeface:
    return Typeface(paths)
