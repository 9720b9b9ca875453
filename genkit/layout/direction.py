"""The order in which mixed left-to-right and right-to-left text is read, by Unicode's UAX #9."""

import re
from typing import NamedTuple
from unicodedata import bidirectional

CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""Characters that steer the order, and are never drawn."""
_MAY_REORDER = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067]")
_OPENER = re.compile("[\u202a\u202b\u202d\u202e\u2066-\u2068]")
# python-bidi reorders text, but does not say where each character went. So each is followed by
# its index, spelt in tag characters. UAX #9 passes over those, and they travel with it.
_BASE = 32
_DIGITS = [range(start, start + _BASE) for start in (0xE0020, 0xE0040, 0xE0060)]
_INDEX = re.compile("[\U000e0020-\U000e007f]{3}")


class Place(NamedTuple):
    """Where a character stands in its paragraph set on one line. Positions rise to the right."""

    position: int
    backwards: bool
    in_right_to_left_prose: bool


def order_of(text: str) -> list[Place]:
    """The place of each character; or nothing, if all run from left to right."""
    if text.isascii() or not _MAY_REORDER.search(text):
        return []
    return [place for paragraph in text.split("\n") for place in _places(paragraph)]


def stretches(order: list[Place], start: int, end: int) -> list[tuple[int, int, bool]]:
    """A line's parts from left to right: where each starts and ends, and if it runs backwards."""
    found: list[tuple[int, int, bool]] = []
    for index in sorted(range(start, end), key=order.__getitem__):
        backwards = order[index].backwards
        if found and found[-1][2] == backwards:
            first, last, _ = found[-1]
            if index == (first - 1 if backwards else last):
                found[-1] = min(first, index), max(last, index + 1), backwards
                continue
        found.append((index, index + 1, backwards))
    return found


def mirrored(text: str) -> str:
    """Left-to-right characters that show this text running backwards."""
    from bidi.mirror import MIRRORED

    return "".join(MIRRORED.get(character, character) for character in reversed(text))


def _places(paragraph: str) -> list[Place]:
    """With one more for the line break after it."""
    from bidi import get_base_level, get_display

    is_right_to_left = bool(paragraph) and get_base_level(paragraph) == 1
    # A mark goes where its letter goes. The last tags need a letter after them, or they stay put.
    indexed = [
        character + _spelt(index)
        for index, character in enumerate(paragraph)
        if bidirectional(character) != "NSM"
    ]
    closers = "\u2069\u202c" * len(_OPENER.findall(paragraph))
    last_letter = "\u200f" if is_right_to_left else "\u200e"
    shown = str(get_display("".join(indexed) + closers + last_letter))
    found = {}
    for position, digits in enumerate(_INDEX.findall(shown)):
        high, middle, low = (ord(digit) % _BASE for digit in sorted(digits))
        index = (high * _BASE + middle) * _BASE + low
        found[index] = Place(position * len(paragraph), digits[0] > digits[-1], is_right_to_left)
    places = [Place(0, False, is_right_to_left)]
    for index in range(len(paragraph) + 1):
        before = places[-1]
        next_to_it = before._replace(position=before.position + (-1 if before.backwards else 1))
        places.append(found.get(index, next_to_it))
    return places[1:]


def _spelt(index: int) -> str:
    values = index // _BASE**2 % _BASE, index // _BASE % _BASE, index % _BASE
    return "".join(chr(digits[value]) for digits, value in zip(_DIGITS, values, strict=True))
