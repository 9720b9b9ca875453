"""Pages as pictures, drawn by PDFium."""

import io
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from genkit.core.lengths import INCH, Size
from genkit.core.workers import each_result

DPI = 300
_SECONDS_A_PIXEL = 6e-9
_pdfium = threading.RLock()
"""PDFium crashes if two threads are in it at once, even for different documents."""


def pictures(
    pdf: bytes, largest: int | None = None, dpi: float = DPI, cores: int = 1
) -> Iterator[bytes]:
    """A PNG of each page at that resolution, or smaller if a side would pass `largest` pixels."""
    with closing(_Pages(pdf, largest, dpi)) as pages:
        yield from each_result(pages.png, range(pages.count), pages.count, cores, pages.pace())


def glance(pdf: bytes, index: int, largest: int) -> bytes:
    """One page for a screen, as a JPEG."""
    data = io.BytesIO()
    with closing(_Pages(pdf, largest, 2 * DPI)) as pages, pages.drawn(index) as (bitmap, _):
        bitmap.to_pil().save(data, "JPEG", quality=92, subsampling=0)
    return data.getvalue()


def outline(pdf: bytes) -> tuple[int, list[tuple[str, int]]]:
    """The number of pages, and each bookmark of the top level with its page's index."""
    with _pdfium:
        import pypdfium2

        with closing(pypdfium2.PdfDocument(pdf)) as document:
            marks = [mark for mark in document.get_toc() if mark.level == 0]
            return len(document), [(m.get_title(), m.get_dest().get_index()) for m in marks]


class _Pages:
    """An open file. What PDFium holds is closed under the lock, and not by the collector."""

    def __init__(self, pdf: bytes, largest: int | None, dpi: float) -> None:
        self.pdf, self.largest, self.dpi = pdf, largest, dpi
        with _pdfium:
            import pypdfium2

            self._document = pypdfium2.PdfDocument(pdf)
            self.count = len(self._document)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Pages, (self.pdf, self.largest, self.dpi)

    def close(self) -> None:
        with _pdfium:
            self._document.close()

    def pace(self) -> float:
        """About how many seconds a picture takes."""
        with _pdfium:
            width, height = size = self._document.get_page_size(0)
        return float(width * height * self._zoom(size) ** 2 * _SECONDS_A_PIXEL)

    def _zoom(self, size: Size) -> float:
        return min(self.dpi / INCH, (self.largest or float("inf")) / max(size))

    @contextmanager
    def drawn(self, index: int) -> Iterator[tuple[Any, float]]:
        """The page's bitmap, and its dots to the inch."""
        with _pdfium, closing(self._document[index]) as page:
            zoom = self._zoom(page.get_size())
            # PDFium rounds sizes up, which would turn an exact 825 pixels into 826.
            with closing(page.render(zoom * (1 - 1e-6), rev_byteorder=True)) as bitmap:
                yield bitmap, zoom * INCH

    def png(self, index: int) -> bytes:
        from genkit.pdf.png import png

        with self.drawn(index) as (bitmap, dpi):
            return png(memoryview(bitmap.buffer).cast("B"), bitmap.width, bitmap.height, dpi)
