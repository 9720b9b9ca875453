"""From a user's file to typed values, with errors that name the place and the remedy."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from genkit.core.cache import cached
from genkit.core.errors import GenkitError
from genkit.inputs.respelling import Fault, respelt

T = TypeVar("T")
# What to do about a line that does not parse, by the first sign that it shows.
_PASTED = {
    r"(?:^|[=:\[,])\s*[“‘„]": 'Use straight quotes: "like this".',
    "^```": "Take out the lines that start with ```.",
    "\xa0": "Type its no-break spaces again as plain spaces.",
}
_TRAILING_COMMA = re.compile(r",\s*[]}]")
_TOML_ADVICE = _PASTED | {
    r"\\": "Write / in a path, and not a backslash.",
    r"^\[": "Give each [heading] once, on a line of its own.",
    "": 'Write key = 4 or key = "text", each key once, with commas between the items of a list.',
}
_JSON_ADVICE = _PASTED | {
    "^$": "The file is empty.",
    r"^(//|#|/\*)": "Take the comment out.",
    "": "Check the commas, double quotes and brackets here and on the line before.",
}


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

    # Judge by what decodes. By how much it looks like prose, `best()` garbles short UTF-8 files.
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100)
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if match is None:
        raise GenkitError(f"{source} is not text in a known encoding. Save it as UTF-8.")
    return str(match), match.encoding


def read_text(path: Path, most: int) -> str:
    return decode(read_bytes(path, most), path)[0].replace("\r\n", "\n").replace("\r", "\n")


def parse_toml(text: str, source: object) -> dict[str, Any]:
    import tomli  # Before Python 3.14, the errors of `tomllib` do not hold their line.

    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise _unparsed(source, "TOML", error.msg, text, error.lineno, _TOML_ADVICE) from error
    except (ValueError, RecursionError) as error:
        raise GenkitError(f"{source} is not valid TOML: {error}.") from error


def parse_our_toml(text: str, source: object) -> dict[str, Any]:
    """For genkit's own tables and themes, which take longer to parse than a sheet does to print."""
    return cached("toml", text.encode(), partial(parse_toml, text, source), dict)


def _unparsed(
    source: object, language: str, fault: str, text: str, number: int, advice: Mapping[str, str]
) -> GenkitError:
    lines = text.rstrip().split("\n")[:number]
    line = lines[-1].strip(" \t")[:200]
    remedy = next(words for sign, words in advice.items() if re.search(sign, line))
    place = f"{source}, line {len(lines)}"
    return GenkitError(f"{place}: is not valid {language}: {fault}, in {line[:80]!r}. {remedy}")


def parse_json(text: str, path: Path) -> Any:
    try:
        raw = json.loads(text, object_pairs_hook=partial(_without_repeats, path))
        if re.search(r"\\u[dD][89a-fA-F]", text):
            msgspec.json.encode(raw)  # Half a surrogate pair is valid JSON, but is not text.
    except json.JSONDecodeError as error:
        before = text[: error.pos].rstrip()
        # Pythons differ on whether they point at such a comma or past it.
        if not any(_TRAILING_COMMA.match(text, at) for at in (error.pos, len(before) - 1)):
            fault = error.msg.removesuffix(" at")
            raise _unparsed(path, "JSON", fault, text, error.lineno, _JSON_ADVICE) from error
        place = f"{path}, line {len(before.splitlines())}"
        raise GenkitError(f"{place}: is not valid JSON: take out the trailing comma.") from error
    except (ValueError, RecursionError) as error:
        raise GenkitError(f"{path} is not valid JSON: {error}.") from error
    return raw


def read_json(path: Path, most: int, newest_format: int) -> Any:
    """A saved file's data, if it is in a format that this version knows."""
    raw = parse_json(read_text(path, most), path)
    found = raw.get("format", newest_format) if isinstance(raw, dict) else newest_format
    if found not in (newest_format, str(newest_format)):
        raise GenkitError(
            f"{path} is in format {found!r}, and this genkit reads format "
            f"{newest_format}. Upgrade genkit if the file is newer."
        )
    return raw


def _without_repeats(path: Path, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON lets the last of two equal keys win, which would hide an edit."""
    found = dict(pairs)
    if len(found) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        owner = f" for {str(found['name'])[:60]}" if "name" in found else ""
        raise GenkitError(f"{path}: the key {key!r} is given twice{owner}. Take one out.")
    return found


def to_json(data: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(data), indent=2) + b"\n"


def convert(raw: object, shape: type[T], source: object) -> T:
    """`raw` as the given type. Keys and fixed words may be in any case, and numbers in quotes."""
    with suppress(msgspec.ValidationError):
        return msgspec.convert(raw, shape, strict=False)
    try:
        return msgspec.convert(respelt(raw, inspect.type_info(shape)), shape, strict=False)
    except (Fault, msgspec.ValidationError) as error:
        raise GenkitError(f"{source}: {error}") from error
