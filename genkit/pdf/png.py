"""Rows of pixels as a PNG file.

Pillow tries four filters on each row, which takes 150 ms a page and has no switch. Flat colour
packs smaller with none, in a seventh of the time.
"""

import io
import struct

from PIL.PngImagePlugin import putchunk
from zlib_ng import zlib_ng

_SIGNATURE, _NO_FILTER = b"\x89PNG\r\n\x1a\n", b"\0"
_EIGHT_BIT_RGB = 8, 2, 0, 0, 0
_PER_METRE, _INCHES_IN_A_METRE = 1, 1 / 0.0254
_LEVEL = 1


def png(pixels: memoryview, width: int, height: int, dpi: float) -> bytes:
    """`pixels` holds red, green and blue bytes, row after row, with no gaps."""
    packer, packed, stride = zlib_ng.compressobj(_LEVEL), [], 3 * width
    for start in range(0, height * stride, stride):
        packed.append(packer.compress(_NO_FILTER + pixels[start : start + stride]))
    density = round(dpi * _INCHES_IN_A_METRE)
    file = io.BytesIO()
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">2I5B", width, height, *_EIGHT_BIT_RGB))
    putchunk(file, b"pHYs", struct.pack(">2IB", density, density, _PER_METRE))
    putchunk(file, b"IDAT", *packed, packer.flush())
    putchunk(file, b"IEND")
    return file.getvalue()
