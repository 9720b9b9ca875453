"""From a user's file to typed values, with errors that name the place and the remedy."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from genkit.core.errors import GenkitError, suggest

T = TypeVar("T")


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise GenkitError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > most:
        raise GenkitError(f"{path} is over the limit of {most / 1e6:g} MB.")
    return data


def decode(data: bytes, source: object) -> tuple[str, str]:
    """The text, and the name of the encoding that it was in."""
    from charset_normalizer import from_bytes

    # Judge by what decodes, not by how much it looks like prose.
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100).best()
    if match is None:
        raise GenkitError(f"{source} is not text in a known encoding. Save it as UTF-8.")
    return str(match), match.encoding


def read_text(path: Path, most: int) -> str:
    return decode(read_bytes(path, most), path)[0]


def parse_toml(text: str, source: object) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise GenkitError(f"{source}: is not valid TOML: {error}.") from error


def convert(raw: object, shape: type[T], source: object) -> T:
    """`raw` as the given type. Numbers typed in quotes are accepted."""
    try:
        return msgspec.convert(raw, shape, strict=False)
    except msgspec.ValidationError as error:
        raise GenkitError(f"{source}: {_plain(str(error), shape)}") from error


def _plain(message: str, shape: object) -> str:
    fault, _, place = message.partition(" - at ")
    place = place.replace("`", "").replace("key in ", "").removeprefix("$").lstrip(".")
    place = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", place.replace("[...]", ""))
    keys, values = _vocabulary(shape)
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", fault, re.DOTALL):
        fault = f"there is no key {found[1]!r}.{suggest(found[1], keys)}"
    elif found := re.fullmatch(r"Object missing required field `(.*)`", fault):
        fault = f"the key '{found[1]}' is missing. Add it."
    elif found := re.fullmatch(r"Invalid enum value '?(.*?)'?", fault, re.DOTALL):
        fault = f"{found[1]!r} is not a known value.{suggest(found[1], values)}"
    else:
        for kind, words in _KINDS.items():
            fault = fault.replace(f"`{kind}`", words)
        fault = f"{fault[:1].lower()}{fault[1:].rstrip('.')}."
    return f"{place}: {fault}" if place else fault


_KINDS = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "a set of keys and values",
}


def _vocabulary(shape: object) -> tuple[list[str], list[str]]:
    """Every key and every fixed value that the type allows, at any depth."""
    keys: list[str] = []
    values: list[str] = []
    for node in _nodes(msgspec.json.schema(shape)):
        keys += node.get("properties", [])
        values += map(str, node.get("enum", []))
    return keys, values


def _nodes(schema: object) -> Iterator[dict[str, Any]]:
    if isinstance(schema, dict):
        yield schema
        schema = list(schema.values())
    if isinstance(schema, list):
        for child in schema:
            yield from _nodes(child)
