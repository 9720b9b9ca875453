"""Pins and locks as they are typed: `FIELD` for everyone, and `2.FIELD` for the second."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from genkit.core.errors import UsageError
from genkit.core.words import listed
from genkit.games.fields import Field
from genkit.games.subject import Pins, Subject

LONGEST_PIN = 500
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def single_spaced(typed: str) -> str:
    return " ".join(typed.split())


def is_short_and_printable(text: str) -> bool:
    return len(text) <= LONGEST_PIN and not _UNPRINTABLE.search(text)


def split_key(typed: str) -> tuple[int | None, str]:
    """The number and the key of `2.name`. A plain `name` has no number."""
    found = re.match(r"\s*([0-9]{1,9})[.:]", typed)
    return (int(found[1]), typed[found.end() :]) if found else (None, typed)


def _numbered(subject: Subject, key: str, count: int) -> tuple[int | None, Field]:
    """The place that the key names, if any, counted from 0; and its field."""
    number, name = split_key(key)
    field = subject.field(name)
    if number is None:
        return None, field
    if not 1 <= number <= count:
        raise UsageError(f"There is no {subject.noun} {number} among {count}. Raise -n.")
    return number - 1, field


class SortedPins:
    """Pins for everyone, and for single places. A name, or a team's, is never for everyone."""

    def __init__(self, subject: Subject, pins: Pins, count: int) -> None:
        self.for_all: dict[str, str] = {}
        self.for_one: dict[int, dict[str, str]] = {}
        for key, typed in pins.items():
            place, field = _numbered(subject, key, count)
            text = single_spaced(str(typed))
            if not text or not is_short_and_printable(text):
                raise UsageError(
                    f"{field.key} takes 1 to {LONGEST_PIN} printable characters ({field.help})."
                )
            if place is None and (field.key == "name" or field.shared):
                place = 0
            pinned = self.for_all if place is None else self.for_one.setdefault(place, {})
            if pinned.setdefault(field.key, text) != text:
                raise UsageError(
                    f"{field.key} is given twice. Number each one, as in 2.{field.key}."
                )

    def of(self, place: int) -> Pins:
        return self.for_all | self.for_one.get(place, {})


def sorted_locks(subject: Subject, keys: Iterable[str], count: int) -> list[Collection[str]]:
    """For each place, its locked fields."""
    locks: list[set[str]] = [set() for _ in range(count)]
    for place, field in (_numbered(subject, key, count) for key in keys):
        for locked in locks if place is None else [locks[place]]:
            locked.add(field.key)
    return list(locks)


def side_effects(
    subject: Subject,
    places: range,
    before: Sequence[Any],
    after: Sequence[Any],
    pins: Sequence[Pins],
) -> Iterator[str]:
    """What changed in one group, beside what was pinned."""
    pinned = {key for own in pins for key in own}
    for field in subject.differences(before[0], after[0]):
        if field.shared and field.key not in pinned:
            yield f"To suit the pins, the {field.key} changed: {field.change(before[0], after[0])}."
    for place, old, new, own in zip(places, before, after, pins, strict=False):
        expected = {*own, *(subject.fields[key].part_of for key in own)}
        fields = subject.differences(old, new)
        keys = [field.key for field in fields if not field.shared and field.key not in expected]
        if keys:
            was = f" (it was {old.name})" if "name" in keys else ""
            whose = f"{subject.noun} {place + 1}, {new.name}{was}"
            yield f"To suit the pins, {listed(keys)} changed for {whose}."
