"""Keeps what is slow to read from genkit's own files in the user's cache folder.

Nothing of a user's goes there, and deleting it loses nothing.
"""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2s
from pathlib import Path
from typing import Any, TypeVar

Value = TypeVar("Value")


def cached(
    kind: str, source: bytes, make: Callable[[], object], restore: Callable[[Any], Value]
) -> Value:
    """`make` gives what JSON can hold, and `restore` turns that into the value.

    `source` holds all that they depend on, so that no entry outlives what it was made from.
    """
    entry = _folder() / kind / f"{blake2s(source, digest_size=16).hexdigest()}.json"
    with suppress(OSError, ValueError, TypeError):  # A missing or damaged entry is made again.
        return restore(json.loads(entry.read_bytes()))
    text = json.dumps(make())
    with suppress(OSError):  # Without a cache, genkit is only slower to start.
        entry.parent.mkdir(parents=True, exist_ok=True)
        draft = entry.with_suffix(f".{os.getpid()}")
        draft.write_text(text, "utf-8")
        draft.replace(entry)
    return restore(json.loads(text))


@cache
def _folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("genkit", appauthor=False)
