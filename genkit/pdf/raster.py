"""Pages as PNG pictures."""

import io
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from genkit.core.lengths import INCH
from genkit.core.machine import available_cores

DPI = 300
_MOST_THREADS = 4


def pictures(pdf: bytes, largest: int | None = None, dpi: float = DPI) -> Iterator[bytes]:
    """Each page at that resolution, or smaller if a side would pass `largest` pixels."""
    from concurrent.futures import Future, ThreadPoolExecutor

    import pypdfium2

    # PDFium draws on one thread only, but packing a PNG takes longer and can be shared out.
    threads, packing = min(available_cores(), _MOST_THREADS), deque[Future[bytes]]()
    with closing(pypdfium2.PdfDocument(pdf)) as document, ThreadPoolExecutor(threads) as pool:
        for page in document:
            zoom = min(dpi / INCH, (largest or float("inf")) / max(page.get_size()))
            # PDFium rounds sizes up, which would turn an exact 825 pixels into 826.
            picture = page.render(zoom * (1 - 1e-6), rev_byteorder=True).to_pil()
            page.close()
            packing.append(pool.submit(_packed, picture, zoom * INCH))
            if len(packing) > threads:
                yield packing.popleft().result()
        yield from (waiting.result() for waiting in packing)


def _packed(picture: Any, dpi: float) -> bytes:
    data = io.BytesIO()
    picture.save(data, "PNG", dpi=(dpi, dpi), compress_level=2)
    return data.getvalue()
