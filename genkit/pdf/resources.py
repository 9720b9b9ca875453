"""Embeds the font subsets, forms and pictures that pages need."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from genkit.layout.fonts import COMMON, SHAPED, Font, load_font, slot_of
from genkit.layout.ink import Form, Glyph, Need, Picture
from genkit.pdf.objects import Objects

_SYMBOLIC, _NONSYMBOLIC = 4, 32
_LARGEST_PICTURE = 1500


def all_needs(needs: frozenset[Need] | set[Need]) -> set[Need]:
    """The needs, with those of their forms at any depth."""
    found, waiting = set(needs), [need for need in needs if isinstance(need, Form)]
    while waiting:
        fresh = waiting.pop().needs - found
        found |= fresh
        waiting += [need for need in fresh if isinstance(need, Form)]
    return found


def add_resources(objects: Objects, needs: set[Need]) -> str:
    needs = all_needs(needs)
    subsets: dict[tuple[str, int], set[Glyph]] = defaultdict(set)
    for need in needs:
        if isinstance(need, Glyph):
            subsets[load_font(need.font).name, slot_of(need.code)[0]].add(need)
    listed = "".join(
        f"/{name}.{subset} {_add_font(objects, _subset(frozenset(glyphs)))}"
        for (name, subset), glyphs in sorted(subsets.items())
    )
    fonts = objects.add(f"<<{listed}>>")
    added: dict[str, str] = {}

    def used(among: frozenset[Need] | set[Need]) -> str:
        listed = "".join(drawings(among))
        return f"<</Font {fonts}/XObject<<{listed}>>>>" if listed else f"<</Font {fonts}>>"

    def drawings(among: frozenset[Need] | set[Need]) -> Iterator[str]:
        named = {need.name: need for need in among if isinstance(need, Form | Picture)}
        for name, need in sorted(named.items()):
            if name not in added and isinstance(need, Picture):
                added[name] = _add_picture(objects, need.path)
            elif name not in added and isinstance(need, Form):
                entries = f"/Subtype/Form/BBox[-4000 -4000 4000 4000]/Resources{used(need.needs)}"
                added[name] = objects.stream(need.stream, entries)
            yield f"/{name} {added[name]}"

    return objects.add(used(needs))


class _Subset(NamedTuple):
    font: Font
    name: str
    program: bytes
    program_length: int
    widths: str
    to_unicode: bytes


@lru_cache(maxsize=512)
def _subset(glyphs: frozenset[Glyph]) -> _Subset:
    first = min(glyphs)
    font = load_font(first.font)
    face, ordered = font.face, sorted(glyphs, key=lambda glyph: glyph[1:])
    if slot_of(first.code)[0] == 0:
        ordered += [Glyph(font.path, ord(c), c) for c in COMMON if font.has(c)]
    codes, meanings = [0] * 256, {}
    for glyph in ordered:
        byte = slot_of(glyph.code)[1]
        codes[byte], meanings[byte] = glyph.code, glyph.meaning
        if glyph.code >= SHAPED:
            number = face.charToGlyph[glyph.code] = glyph.code - SHAPED
            face.charWidths[glyph.code] = face.hmetrics[number][0] * 1000 / face.unitsPerEm
    program = face.makeSubset(codes)
    tag = "".join(chr(65 + zlib.crc32(program) // 26**place % 26) for place in range(6))
    pairs = [f"<{byte:02x}><{text.encode('utf-16-be').hex()}>" for byte, text in meanings.items()]
    blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
    to_unicode = (
        "/CIDInit/ProcSet findresource begin 12 dict begin begincmap/CMapName/Adobe-Identity-UCS "
        "def/CMapType 2 def 1 begincodespacerange<00><ff>endcodespacerange\n"
        + "".join(f"{len(block)} beginbfchar\n{' '.join(block)}\nendbfchar\n" for block in blocks)
        + "endcmap CMapName currentdict/CMap defineresource pop end end"
    )
    return _Subset(
        font,
        f"{tag}+{re.sub(rb'[^A-Za-z0-9-]', b'', face.name).decode()}",
        zlib.compress(program),
        len(program),
        " ".join(f"{face.getCharWidth(code):.5g}" if code else "0" for code in codes),
        zlib.compress(to_unicode.encode()),
    )


def _add_font(objects: Objects, subset: _Subset) -> str:
    face = subset.font.face
    program = objects.stream(subset.program, f"/Length1 {subset.program_length}")
    descriptor = objects.add(
        f"<</Type/FontDescriptor/FontName/{subset.name}/FontFile2 {program}"
        f"/Flags {face.flags & ~_NONSYMBOLIC | _SYMBOLIC}/ItalicAngle {face.italicAngle:.1f}"
        f"/Ascent {face.ascent:.0f}/Descent {face.descent:.0f}/CapHeight {face.capHeight:.0f}"
        f"/StemV {face.stemV}/FontBBox[{' '.join(f'{edge:.0f}' for edge in face.bbox)}]>>"
    )
    return objects.add(
        f"<</Type/Font/Subtype/TrueType/BaseFont/{subset.name}/FontDescriptor {descriptor}"
        f"/FirstChar 0/LastChar 255/Widths[{subset.widths}]"
        f"/ToUnicode {objects.stream(subset.to_unicode)}>>"
    )


def _add_picture(objects: Objects, path: str) -> str:
    from PIL import Image, ImageOps

    with Image.open(path) as source:
        picture = ImageOps.exif_transpose(source).convert("RGBA")
    picture.thumbnail((_LARGEST_PICTURE, _LARGEST_PICTURE))
    entries = f"/Subtype/Image/Width {picture.width}/Height {picture.height}/BitsPerComponent 8"
    mask = objects.packed(picture.getchannel("A").tobytes(), f"{entries}/ColorSpace/DeviceGray")
    colors = picture.convert("RGB").tobytes()
    return objects.packed(colors, f"{entries}/ColorSpace/DeviceRGB/SMask {mask}")
