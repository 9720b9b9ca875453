"""Small pieces of English grammar, and of plain text."""

import re
from collections.abc import Iterable, Mapping

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SOUNDS_LIKE_A_VOWEL = re.compile(
    r"(?!uni(?!n|mp|de)|us[eu]|ut[eio]|uk|eu|ewe|once|one\b)[aeiouàáâäåæéèêíóöøú8]"
    r"|hour|honest|hono|heir|x-|1[18]\b",
    re.IGNORECASE,
)


def article(noun: str) -> str:
    return "an" if _SOUNDS_LIKE_A_VOWEL.match(noun) else "a"


def with_article(noun: str) -> str:
    return f"{article(noun)} {noun}"


def counted(number: float, noun: str, plural: str = "") -> str:
    """`1 rock`, `3 rocks`."""
    return f"{number:,g} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def harmless(text: str) -> str:
    """Text from a user's file must not steer a terminal."""
    return _CONTROLS.sub(" ", text)


def two_columns(rows: Mapping[str, str]) -> str:
    width = max(map(len, rows))
    return "\n".join(f"  {name:<{width}}  {about}" for name, about in rows.items())
