"""From a user's file to typed values, with errors that name the place and the remedy."""

import json
import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from genkit.core.errors import GenkitError, squash, suggest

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
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100)
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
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


def read_json(path: Path, most: int, newest_format: int) -> Any:
    """A saved file's data, if it is in a format that this version knows."""
    text = read_text(path, most)
    try:
        raw = json.loads(text)
        if re.search(r"\\u[dD][89a-fA-F]", text):
            msgspec.json.encode(raw)  # Half a surrogate pair is valid JSON, but is not text.
    except json.JSONDecodeError as error:
        before = text[: error.pos].rstrip()
        trailing = re.match(r",\s*[]}]", text[max(len(before) - 1, 0) :]) or "comma" in error.msg
        line = before.count("\n") + 1 if trailing else error.lineno
        fault = "take out the trailing comma" if trailing else error.msg
        raise GenkitError(f"{path}, line {line}: is not valid JSON: {fault}.") from error
    except (ValueError, RecursionError) as error:
        raise GenkitError(f"{path} is not valid JSON: {error}.") from error
    if isinstance(raw, dict) and str(raw.get("format", newest_format)) != str(newest_format):
        raise GenkitError(
            f"{path} is in format {raw['format']!r}, and this genkit reads format "
            f"{newest_format}. Upgrade genkit if the file is newer."
        )
    return raw


def to_json(data: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(data), indent=2) + b"\n"


def convert(raw: object, shape: type[T], source: object) -> T:
    """`raw` as the given type. Keys and fixed words may be in any case, and numbers in quotes."""
    with suppress(msgspec.ValidationError):
        return msgspec.convert(raw, shape, strict=False)
    try:
        return msgspec.convert(_respelt(raw, inspect.type_info(shape), ""), shape, strict=False)
    except msgspec.ValidationError as error:
        raise GenkitError(f"{source}: {_plain(str(error))}") from error


def _respelt(raw: object, shape: inspect.Type, place: str) -> object:
    """The data with its keys and fixed words spelt as the type spells them."""

    def known(word: object, words: Iterable[str], what: str) -> str:
        for candidate in words:
            if squash(candidate) == squash(str(word)):
                return candidate
        hint = suggest(str(word), words)
        raise msgspec.ValidationError(f"There is no {what} {word!r}.{hint} - at {place}")

    def entries(pairs: list[tuple[Any, object]]) -> dict[object, object]:
        if len(dict(pairs)) < len(pairs):
            raise msgspec.ValidationError(f"A key is given twice - at {place}")
        return dict(pairs)

    match shape, raw:
        case inspect.Metadata(type=inner), _:
            return _respelt(raw, inner, place)
        case inspect.UnionType(types=(inner, inspect.NoneType())), _ if raw is not None:
            return _respelt(raw, inner, place)
        case inspect.LiteralType(values=values), str():
            return known(raw, list(map(str, values)), "such word as")
        case inspect.StructType(fields=fields), dict():
            types = {field.name: field.type for field in fields}
            pairs = [(known(key, types, "key"), value) for key, value in raw.items()]
            return entries([(k, _respelt(v, types[k], f"{place}.{k}")) for k, v in pairs])
        case inspect.DictType(key_type=keys, value_type=kind), dict():
            return entries(
                [
                    (_respelt(k, keys, place), _respelt(v, kind, f"{place}.{k}"))
                    for k, v in raw.items()
                ]
            )
        case inspect.CollectionType(item_type=kind), list() | tuple():
            return [_respelt(item, kind, f"{place}[{n}]") for n, item in enumerate(raw)]
    return raw


def _plain(message: str) -> str:
    fault, _, place = message.rpartition(" - at ") if " - at " in message else (message, "", "")
    place = place.replace("`", "").replace("key in ", "").removeprefix("$").lstrip(".")
    place = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", place.replace("[...]", ""))
    fault = re.sub(r"Object missing required field `(.*)`", r"The key '\1' is missing", fault)
    fault = re.sub(r"`str` matching regex '\^#.*", "a colour like #7a1f1f", fault)
    for kind, words in _KINDS.items():
        fault = fault.replace(f"`{kind}`", words)
    fault = fault[:1].lower() + fault[1:] + ("" if fault[-1] in ".?" else ".")
    return f"{place}: {fault}" if place else fault


_KINDS = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "a set of keys and values",
}
