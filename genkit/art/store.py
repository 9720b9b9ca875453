"""Keeps our own drawings, once parsed, in the user's cache folder. Deleting it loses nothing."""

import json
import os
from contextlib import suppress
from functools import cache
from hashlib import blake2s
from pathlib import Path
from typing import Any

from genkit.art.drawing import Drawing
from genkit.art.shapes import Group, Shape


def stored_drawing(path: Path) -> Drawing:
    source = path.read_bytes()
    entry = _folder() / f"{blake2s(source, digest_size=16, key=_reader_mark()).hexdigest()}.json"
    with suppress(OSError, ValueError, TypeError):  # A missing or damaged entry is made again.
        box, groups, points, data, overflows = json.loads(entry.read_bytes())
        groups = {name: _group(*fields) for name, fields in groups}
        points = {name: (x, y) for name, (x, y) in points}
        return Drawing(path.stem, box, groups, points, data, overflows)

    from genkit.art.svg import parse_drawing

    drawing = parse_drawing(source, path)
    box = drawing.left, drawing.top, drawing.width, drawing.height
    named = [*drawing.groups.items()], [*drawing.points.items()]
    text = json.dumps([box, *named, drawing.data, drawing.overflows])
    with suppress(OSError):  # Without a cache, drawings are only slower to read.
        entry.parent.mkdir(parents=True, exist_ok=True)
        draft = entry.with_suffix(f".{os.getpid()}")
        draft.write_text(text, "utf-8")
        draft.replace(entry)
    return drawing


def _group(parts: list[list[Any]], *placing: Any) -> Group:
    children = [Shape(*part) if isinstance(part[0], str) else _group(*part) for part in parts]
    return Group(tuple(children), *placing)


@cache
def _folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("genkit", appauthor=False) / "art"


@cache
def _reader_mark() -> bytes:
    """Changes with the reader's source, so that no entry outlives the code that made it."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return blake2s(b"".join(source.read_bytes() for source in sources)).digest()
