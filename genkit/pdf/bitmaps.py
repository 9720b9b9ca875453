"""A user's PNG or JPEG, made ready to embed: upright, at print size, and without its metadata."""

import io
import math
from functools import lru_cache
from typing import Any, NamedTuple

from PIL import ExifTags, Image, ImageOps
from zlib_ng import zlib_ng

from genkit.core.lengths import INCH
from genkit.layout.frames import Picture
from genkit.pdf.raster import DPI

_JPEG_QUALITY = 80
_WORTH_SCALING = 1.1
"""A picture with fewer times the pixels needed than this keeps them all."""
_MOST_LOSSLESS_BYTES = 100_000
"""Line art and flat colours pack into less. A painting takes ten times as much."""


class Bitmap(NamedTuple):
    """`file` is a JPEG or a PNG. `colours` is a JPEG to show through that PNG's transparency."""

    file: bytes
    colours: bytes = b""


@lru_cache(maxsize=8)
def print_ready(picture: Picture) -> Bitmap:
    """A JPEG if it was one or is a painting, and otherwise a PNG."""
    wanted = [max(math.ceil(side * DPI / INCH), 1) for side in (picture.width, picture.height)]
    with Image.open(picture.path) as source:
        is_jpeg = source.format in ("JPEG", "MPO")
        is_too_large = max(source.size) > _WORTH_SCALING * max(wanted)
        is_turned = source.getexif().get(ExifTags.Base.Orientation, 1) != 1
        if source.format == "JPEG" and source.mode != "CMYK" and not (is_too_large or is_turned):
            return Bitmap(_saved(source, "JPEG", quality="keep", comment=b""))
        bitmap = _eight_bit(ImageOps.exif_transpose(source))
    if is_too_large:
        bitmap = bitmap.resize((wanted[0], wanted[1]), Image.Resampling.LANCZOS, reducing_gap=3)
    bitmap.info = {}
    jpeg = _as_jpeg(bitmap) if is_jpeg else _jpeg_if_a_painting(bitmap)
    if jpeg and bitmap.mode != "RGBA":
        return Bitmap(jpeg)
    return Bitmap(_saved(bitmap, "PNG", compress_level=1), jpeg)


def _jpeg_if_a_painting(bitmap: Image.Image) -> bytes:
    lossless = len(zlib_ng.compress(bitmap.tobytes(), 2))
    if lossless <= _MOST_LOSSLESS_BYTES:
        return b""
    jpeg = _as_jpeg(bitmap)
    return jpeg if len(jpeg) < lossless / 2 else b""


def _as_jpeg(bitmap: Image.Image) -> bytes:
    opaque = bitmap.convert("RGB") if bitmap.mode == "RGBA" else bitmap
    return _saved(opaque, "JPEG", quality=_JPEG_QUALITY, optimize=True)


def _saved(bitmap: Image.Image, kind: str, **options: Any) -> bytes:
    file = io.BytesIO()
    bitmap.save(file, kind, **options)
    return file.getvalue()


def _eight_bit(bitmap: Image.Image) -> Image.Image:
    """In grey or RGB, with an alpha channel only where something shows through."""
    if bitmap.mode.startswith("I"):  # Pillow would clip 16-bit greys to white, and not scale them.
        deep, unseen = bitmap.convert("I"), bitmap.info.get("transparency")
        bitmap = deep.point([grey >> 8 for grey in range(65536)], "L")
        bitmap.info = {}
        if unseen is not None:
            bitmap.putalpha(
                deep.point([0 if grey == unseen else 255 for grey in range(65536)], "L")
            )
    if bitmap.has_transparency_data:
        bitmap = bitmap.convert("RGBA")
        if bitmap.getchannel("A").getextrema() != (255, 255):
            return bitmap
    return bitmap.convert("L" if bitmap.mode in ("1", "L") else "RGB")
