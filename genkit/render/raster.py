"""Pages as PNG pictures."""

import io
from collections.abc import Iterator

from genkit.core.lengths import INCH

DPI = 300


def pictures(pdf: bytes, largest: int | None = None, dpi: float = DPI) -> Iterator[bytes]:
    """Each page at that resolution, or smaller if a side would pass `largest` pixels."""
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            size = page.get_size()
            zoom = min(dpi / INCH, (largest or float("inf")) / max(size))
            # PDFium rounds sizes up, which would turn an exact 825 pixels into 826.
            picture = page.render(zoom * (1 - 1e-6), rev_byteorder=True).to_pil()
            data = io.BytesIO()
            picture.save(data, "PNG", dpi=(zoom * INCH, zoom * INCH), compress_level=2)
            page.close()
            yield data.getvalue()
    finally:
        document.close()
