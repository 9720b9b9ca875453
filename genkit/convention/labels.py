"""How the names of people, slots and tables are compared and put in order."""

import re
import unicodedata
from functools import lru_cache

from genkit.inputs.columns import words_of

_DAYS = (
    "mon(day)?", "tue(s|sday)?", "wed(s|nesday)?", "thu(rs?|rsday)?", "fri(day)?", "sat(urday)?",
    "sun(day)?",
)  # fmt: skip
_DAY = re.compile("|".join(rf"\b(?P<day{n}>{day})\b" for n, day in enumerate(_DAYS)))
_TWELVE_HOUR = re.compile(r"\b(\d{1,2})(?:[:.](\d\d))? ?([ap])\.?m\b\.?")
# Only quarter hours, so that a date such as 14.03 stays a date.
_DOTTED_TIME = re.compile(r"(?<![\d.])(\d{1,2})\.(00|15|30|45)(?![\d.])")

Order = tuple[tuple[str, int], ...]


def name_key(name: str) -> str:
    return "".join(name.casefold().replace("’", "'").split())


def name_order(name: str) -> str:
    """Files `Łucja` under L and `Øyvind` under O, where the front desk would look."""
    return "".join(map(_base_letter, " ".join(words_of(name))))


@lru_cache(maxsize=4096)
def _base_letter(letter: str) -> str:
    described = unicodedata.name(letter, "")
    latin = re.fullmatch(r"LATIN SMALL \w+ (?:DOTLESS )?([A-Z]{1,2})(?: WITH .*)?", described)
    return latin[1].lower() if latin else letter


@lru_cache(maxsize=4096)
def slot_key(slot: str) -> str:
    """The same for `10:00`, `10:00:00` and `10 AM`, which saving a file turns into each other."""
    text = re.sub(r"(\d:\d\d):00\b", r"\1", slot.casefold())
    text = _TWELVE_HOUR.sub(
        lambda time: f"{int(time[1]) % 12 + (12 if time[3] == 'p' else 0)}:{time[2] or '00'}", text
    )
    text = _DOTTED_TIME.sub(r"\1:\2", text)
    text = _DAY.sub(lambda day: f" \0{day.lastgroup} ", text)
    return " ".join(re.sub(r"\b0(?=\d:)", "", text).split())


@lru_cache(maxsize=8192)
def table_key(table: str) -> str:
    """The same for `3`, `03` and `Table 3`."""
    return re.sub(r"^(table)?#?0*(?=.)", "", name_key(table))


def in_room(table: str, room: str) -> str:
    """A table's name with its room, since each room may have a table 1."""
    return table if not room or is_in_room(table, room) else f"{table}, {room}"


def is_in_room(table: str, room: str) -> bool:
    return name_key(table).endswith(f",{name_key(room)}")


@lru_cache(maxsize=8192)
def natural_order(text: str) -> Order:
    """Puts 2 before 10, whatever the case and accents."""
    parts = re.findall(r"(\D*)(\d{0,18})", " ".join(words_of(text)))
    return tuple((word.strip(), int(number or -1)) for word, number in parts)
