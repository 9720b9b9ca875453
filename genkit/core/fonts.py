"""TrueType fonts, as HarfBuzz measures and shapes them. Lengths are shares of the type's size."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz

from genkit.core.errors import GenkitError
from genkit.core.installed import FONTS

_TRUETYPE_TABLES = {"cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post"}
_KERNING_ONLY = {"liga": False, "clig": False, "calt": False, "rlig": False, "ccmp": False}


class Glyph(NamedTuple):
    number: int
    x: float
    y: float


class Shaped(NamedTuple):
    """A word's glyphs from left to right."""

    glyphs: tuple[Glyph, ...]
    width: float


class Font:
    def __init__(self, path: str) -> None:
        self.path = path
        try:
            face = uharfbuzz.Face(Path(path).read_bytes())
        except OSError as error:
            raise GenkitError(f"Cannot load the font {path}: {error.strerror}.") from error
        tables = set(face.table_tags)
        if not (tables >= _TRUETYPE_TABLES and face.glyph_count):
            raise GenkitError(f"Cannot load the font {path}. Use a TrueType (.ttf) file.")
        self.has_kerning = bool(tables & {"GPOS", "kern"})
        self._font, self.em = uharfbuzz.Font(face), float(face.upem)
        self.shape = lru_cache(maxsize=4096)(self._shape)
        self.kerning = lru_cache(maxsize=16384)(self._kerning)
        self.outline = lru_cache(maxsize=4096)(self._outline)

    def glyph(self, character: str) -> int:
        """The number of the character's own glyph, or 0."""
        return self._font.get_nominal_glyph(ord(character)) or 0

    def has(self, character: str) -> bool:
        return self.glyph(character) != 0

    def advance(self, character: str) -> float:
        return float(self._font.get_glyph_h_advance(self.glyph(character))) / self.em

    def _shape(self, word: str, backwards: bool | None = None, kern_only: bool = False) -> Shaped:
        """With no direction given, the word's script decides."""
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints([ord(character) for character in word])
        buffer.guess_segment_properties()
        buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        if backwards is not None:
            buffer.direction = "rtl" if backwards else "ltr"
        uharfbuzz.shape(self._font, buffer, _KERNING_ONLY if kern_only else None)
        glyphs, x = [], 0
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            glyphs.append(Glyph(info.codepoint, (x + at.x_offset) / self.em, at.y_offset / self.em))
            x += at.x_advance
        return Shaped(tuple(glyphs), x / self.em)

    def _kerning(self, left: str, right: str) -> float:
        """What to add between two characters."""
        apart = self.advance(left) + self.advance(right)
        return round(self._shape(left + right, False, kern_only=True).width - apart, 3)

    def _outline(self, glyph: int) -> str:
        """A path in the font's own units, of which `em` make its size. Its y grows upwards."""
        path: list[str] = []
        pen = uharfbuzz.DrawFuncs()

        def step(command: str, *arguments: float) -> None:
            path.extend([command, *(f"{number:g}" for number in arguments[:-1])])

        pen.set_move_to_func(lambda *arguments: step("M", *arguments))
        pen.set_line_to_func(lambda *arguments: step("L", *arguments))
        pen.set_quadratic_to_func(lambda *arguments: step("Q", *arguments))
        pen.set_cubic_to_func(lambda *arguments: step("C", *arguments))
        pen.set_close_path_func(lambda *arguments: step("Z", *arguments))
        self._font.draw_glyph(glyph, pen, None)
        return " ".join(path)


@cache
def load_font(path: str) -> Font:
    return Font(path)


def bundled(name: str) -> str:
    return str(FONTS / name)
