"""Our own drawings, which are parsed once and then read from the cache."""

from functools import cache, partial
from hashlib import blake2s
from pathlib import Path
from typing import Any

from genkit.art.drawing import Drawing
from genkit.art.shapes import Group, Shape
from genkit.core.cache import cached


def stored_drawing(path: Path) -> Drawing:
    source = path.read_bytes()
    parse, restore = partial(_parsed, source, path), partial(_restored, path.stem)
    return cached("art", _reader_mark() + source, parse, restore)


def _parsed(source: bytes, path: Path) -> object:
    from genkit.art.svg import parse_drawing

    drawing = parse_drawing(source, path)
    box = drawing.left, drawing.top, drawing.width, drawing.height
    return (
        box,
        [*drawing.groups.items()],
        [*drawing.points.items()],
        drawing.data,
        drawing.overflows,
    )


def _restored(name: str, stored: Any) -> Drawing:
    box, groups, points, data, overflows = stored
    groups = {part: _group(*fields) for part, fields in groups}
    return Drawing(name, box, groups, {point: (x, y) for point, (x, y) in points}, data, overflows)


def _group(parts: list[list[Any]], *placing: Any) -> Group:
    children = [Shape(*part) if isinstance(part[0], str) else _group(*part) for part in parts]
    return Group(tuple(children), *placing)


@cache
def _reader_mark() -> bytes:
    """Changes with the reader's source."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return blake2s(b"".join(source.read_bytes() for source in sources)).digest()
