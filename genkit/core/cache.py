"""Keeps what is slow to read from genkit's own files in the user's cache folder.

Nothing of a user's goes there, and deleting it loses nothing.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2s
from pathlib import Path
from typing import Any, TypeVar

from msgspec import DecodeError, json

Value = TypeVar("Value")


def cached(
    kind: str, source: bytes, make: Callable[[], object], restore: Callable[[Any], Value]
) -> Value:
    """`make` gives what JSON can hold, and `restore` turns that into the value.

    `source` holds all that they depend on, so that no entry outlives what it was made from.
    """
    entry = _folder() / kind / f"{blake2s(source, digest_size=16).hexdigest()}.json"
    with suppress(OSError, DecodeError, ValueError, TypeError):  # It is missing, or damaged.
        return restore(json.decode(entry.read_bytes()))
    text = json.encode(make())
    with suppress(OSError):  # Without a cache, genkit is only slower to start.
        entry.parent.mkdir(parents=True, exist_ok=True)
        draft = entry.with_suffix(f".{os.getpid()}")
        draft.write_bytes(text)
        draft.replace(entry)
    return restore(json.decode(text))


@cache
def _folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("genkit", appauthor=False)
