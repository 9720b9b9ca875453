"""Objects in a ReportLab document, formatted ahead: its dictionaries are slow by the thousand."""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject


class _Written(PDFObject):
    def __init__(self, data: bytes) -> None:
        self.data = data

    def format(self, document: object) -> bytes:
        """ReportLab asks once and keeps a copy. Letting go saves the memory of a whole file."""
        data, self.data = self.data, b""
        return data


class Objects:
    """Each method that adds an object returns the reference to it."""

    def __init__(self, document: Any) -> None:
        self.document = document
        self._reserved: dict[str, _Written] = {}

    def register(self, thing: object) -> str:
        self.document.Reference(thing)
        return f"{self.document.objectcounter} 0 R"

    def add(self, source: str) -> str:
        return self.register(_Written(source.encode("ascii")))

    def reserve(self) -> str:
        """A reference to an object that `fill` gives later."""
        written = _Written(b"")
        reference = self.register(written)
        self._reserved[reference] = written
        return reference

    def fill(self, reference: str, source: str) -> None:
        self._reserved.pop(reference).data = source.encode("ascii")

    def stream(self, compressed: bytes, entries: str = "") -> str:
        head = f"<</Filter/FlateDecode/Length {len(compressed)}{entries}>>\nstream\n"
        return self.register(_Written(head.encode("ascii") + compressed + b"\nendstream"))

    def packed(self, data: bytes, entries: str = "") -> str:
        return self.stream(zlib.compress(data), entries)


def text_string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"
