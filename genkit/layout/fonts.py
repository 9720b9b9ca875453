"""TrueType fonts, and the fixed way in which characters map to their subsets."""

import zlib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFontFace

from genkit.core.errors import GenkitError

_BLOCK = 224
SHAPED = 0x110000
"""Codes from here on stand for glyph numbers, which shaping gives, and not for characters."""
COMMON = bytes(range(32, 127)).decode() + "‘’“”–—·†×½é\xa0"
"""Subset 0 always holds these, so that text need not list them and files share their subsets."""
_WESTERN = {
    ord(character): byte
    for byte in range(32, 256)
    for character in bytes([byte]).decode("cp1252", "ignore")
}


def slot_of(code: int) -> tuple[int, int]:
    """The subset that holds a code, and its byte there. Subset 0 is Windows-1252."""
    if code in _WESTERN:
        return 0, _WESTERN[code]
    block, place = divmod(code, _BLOCK)
    return block + 1, place + 256 - _BLOCK


class Font:
    def __init__(self, path: str) -> None:
        self.path = path
        try:
            self.data = Path(path).read_bytes()
            self.face: Any = TTFontFace(path)
        except Exception as error:  # A damaged font can fail anywhere in the parser.
            raise GenkitError(
                f"Cannot load the font {path}: {error}. Use a TrueType (.ttf) file."
            ) from error
        self.name = f"F{zlib.crc32(self.data):x}"

    def has(self, character: str) -> bool:
        return bool(self.face.charToGlyph.get(ord(character)))

    def advance(self, character: str) -> float:
        """The character's width, as a share of the size."""
        return float(self.face.charWidths[ord(character)] / 1000)

    def select(self, subset: int, size: float) -> str:
        return f"/{self.name}.{subset} {size:.4g} Tf"


@cache
def load_font(path: str) -> Font:
    return Font(path)


def bundled(name: str) -> str:
    return str(files("genkit.fonts") / name)
