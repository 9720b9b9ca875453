"""Pages as PNG pictures."""

import io
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from genkit.core.lengths import INCH
from genkit.core.machine import available_cores

DPI = 300
_MOST_THREADS = 4
_pdfium = threading.RLock()
"""PDFium crashes if two threads are in it at once, even for different documents."""


def pictures(pdf: bytes, largest: int | None = None, dpi: float = DPI) -> Iterator[bytes]:
    """Each page at that resolution, or smaller if a side would pass `largest` pixels."""
    from concurrent.futures import Future, ThreadPoolExecutor

    # Packing a PNG takes longer than drawing it, and can be shared out.
    threads, packing = min(available_cores(), _MOST_THREADS), deque[Future[bytes]]()
    with ThreadPoolExecutor(threads) as pool:
        for picture, zoom in _drawn(pdf, largest, dpi):
            packing.append(pool.submit(_packed, picture, zoom * INCH))
            if len(packing) > threads:
                yield packing.popleft().result()
        yield from (waiting.result() for waiting in packing)


def glance(pdf: bytes, index: int, largest: int) -> bytes:
    """One page for a screen, as a JPEG, which packs in a quarter of a PNG's time."""
    ((picture, _),) = _drawn(pdf, largest, 2 * DPI, slice(index, index + 1))
    data = io.BytesIO()
    picture.save(data, "JPEG", quality=92, subsampling=0)
    return data.getvalue()


def outline(pdf: bytes) -> tuple[int, list[tuple[str, int]]]:
    """The number of pages, and each bookmark of the top level with its page's index."""
    with _pdfium:
        import pypdfium2

        with closing(pypdfium2.PdfDocument(pdf)) as document:
            marks = [mark for mark in document.get_toc() if mark.level == 0]
            return len(document), [(m.get_title(), m.get_dest().get_index()) for m in marks]


def _drawn(
    pdf: bytes, largest: int | None, dpi: float, pages: slice = slice(None)
) -> Iterator[tuple[Any, float]]:
    """Each page and its zoom. What PDFium holds is closed under the lock, not by the collector."""
    with _pdfium:
        import pypdfium2

        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for index in range(count)[pages]:
            with _pdfium, closing(document[index]) as page:
                zoom = min(dpi / INCH, (largest or float("inf")) / max(page.get_size()))
                # PDFium rounds sizes up, which would turn an exact 825 pixels into 826.
                with closing(page.render(zoom * (1 - 1e-6), rev_byteorder=True)) as bitmap:
                    picture = bitmap.to_pil().copy()
            yield picture, zoom
    finally:
        with _pdfium:
            document.close()


def _packed(picture: Any, dpi: float) -> bytes:
    data = io.BytesIO()
    picture.save(data, "PNG", dpi=(dpi, dpi), compress_level=2)
    return data.getvalue()
