"""What ReportLab has no call for. Each has its reason here, and a test in test_pdf.py."""

import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, ttfonts
from reportlab.pdfgen.canvas import Canvas

_one_file_at_a_time = threading.RLock()
_character_map = ttfonts.makeToUnicodeCMap


@contextmanager
def sole_use() -> Iterator[None]:
    """ReportLab's fonts and settings are global, and a font is read through one moving cursor.

    Its default of ASCII85 makes files a quarter larger, and only a global setting turns it off.
    """
    with _one_file_at_a_time:
        before = rl_config.useA85, ttfonts.makeToUnicodeCMap
        rl_config.useA85, ttfonts.makeToUnicodeCMap = 0, _character_map_in_utf16
        try:
            yield
        finally:
            rl_config.useA85, ttfonts.makeToUnicodeCMap = before


def _character_map_in_utf16(fontname: str, subset: Any) -> str:
    """ReportLab writes code points where PDF wants UTF-16, so an emoji would copy as rubbish."""
    units = [int.from_bytes(chr(code).encode("utf-16-be")) for code in subset]
    return _character_map(fontname, units)


class LeanCanvas(Canvas):
    """ReportLab keeps each page unpacked until the end, with its own list of the forms on it.

    That is 25 KB a sheet, and half of the time. Here a page is packed as soon as it is done, and
    all pages share one list.
    """

    _shared: Any = None

    def showPage(self) -> None:
        super().showPage()
        document: Any = self._doc  # type: ignore[attr-defined]
        if self._shared is None:
            self._shared = pdfdoc.PDFResourceDictionary()
            self._shared.basicFonts()
        page = document.Pages[-1]
        if page.XObjects:
            self._shared.XObject.update(page.XObjects.dict)
        # Level 3 packs operators almost as well as 6, in half the time.
        packed = zlib.compress(page.stream.encode(), 3)
        page.Contents = pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Filter": "/FlateDecode"}), packed)
        page.Resources = document.Reference(self._shared)
        page.stream = page.XObjects = page.Trans = None


def tell_apart(font: Any, suffix: str) -> None:
    """ReportLab takes fonts of one PostScript name for one font, though their files differ."""
    font.face.name = font.face.name + f"-{suffix}".encode()


def remember_subsets(font: Any) -> None:
    """ReportLab cuts a font's subset anew for each file, and a convention has hundreds."""
    cut = lru_cache(maxsize=32)(font.face.makeSubset)
    font.face.makeSubset = lambda characters: cut(tuple(characters))


def share_field_parts(form: Any) -> None:
    """ReportLab stores a font for each text field, and draws six appearances for each box."""
    for name in ("makeFont", "checkboxAP", "txAP"):
        setattr(form, name, cache(getattr(form, name)))
