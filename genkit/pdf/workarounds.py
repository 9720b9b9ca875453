"""What ReportLab has no call for. Each has its reason here, and a test in test_pdf.py."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

from reportlab import rl_config

_one_file_at_a_time = threading.RLock()


@contextmanager
def sole_use() -> Iterator[None]:
    """ReportLab's fonts and settings are global, and a font is read through one moving cursor.

    Its default of ASCII85 makes files a quarter larger, and only a global setting turns it off.
    """
    with _one_file_at_a_time:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = before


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


def meaning(code: str, text: str) -> str:
    """Text operators, marked to copy as `text`. ReportLab garbles what lies beyond U+FFFF."""
    return f"/Span<</ActualText<feff{text.encode('utf-16-be').hex()}>>>BDC {code} EMC"
