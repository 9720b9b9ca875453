"""A batch of characters or vendors, and its making from a seed and pins."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import Any, overload

from genkit.core.errors import UsageError
from genkit.core.words import counted
from genkit.games import AnyGame
from genkit.games.base import Settings
from genkit.games.story import Session
from genkit.games.subject import Pins, Subject
from genkit.jobs.pins import (
    LONGEST_PIN,
    SortedPins,
    is_short_and_printable,
    side_effects,
    single_spaced,
)

MOST_ITEMS = 50_000


@dataclass(frozen=True)
class Batch:
    """Characters, or vendors, with the game and seed that they came from.

    `players` is empty, or has a name or "" for each. `scene` holds the settings, such as the
    district, that the party was made to play in. `sessions` has one for each kit so far.
    """

    game: AnyGame
    subject: Subject
    seed: str
    items: Sequence[Any]
    players: Sequence[str] = ()
    scene: Mapping[str, object] = dataclasses.field(default_factory=dict)
    notices: Sequence[str] = ()
    sessions: Sequence[Session] = ()
    predates_sessions: bool = False
    """Whether it is from a file of 1.0.0, whose kit left no record."""

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.items)

    def __getitem__(self, index: int) -> Any:
        return self.items[index]

    def text(self) -> str:
        described = zip_longest(map(self.subject.describe, self.items), self.players)
        return "\n\n".join(
            f"{text}\n  Player: {name}" if name else text for text, name in described
        )


def checked_count(count: int) -> int:
    if not 1 <= count <= MOST_ITEMS:
        raise UsageError(f"-n must be from 1 to {MOST_ITEMS:,}, not {count:,}.")
    return count


def checked_players(names: Sequence[str], count: int) -> Sequence[str]:
    """The first characters' players, as a batch holds them."""
    if len(names) > count:
        raise UsageError(
            f"There are {len(names)} players' names for {counted(count, 'character')}."
        )
    tidy = [single_spaced(name) for name in names]
    if not all(map(is_short_and_printable, tidy)):
        raise UsageError(f"A player's name is at most {LONGEST_PIN} printable characters.")
    return [*tidy, *[""] * (count - len(tidy))] if any(tidy) else ()


class Generated(Sequence[Any]):
    """Items made a group at a time as they are asked for, so that a big batch is never held."""

    def __init__(
        self, subject: Subject, seed: str, count: int, settings: Settings, pins: Pins
    ) -> None:
        self._subject, self._seed, self._settings = subject, seed, settings
        self._count = checked_count(count)
        self._size = subject.size_for(count)
        self._pins = SortedPins(subject, pins, count)
        self._number, self._group = -1, list[Any]()

    @cached_property
    def notices(self) -> Sequence[str]:
        """What else had to change for the pins of single characters and teams."""
        found: list[str] = []
        for number in sorted({place // self._size for place in self._pins.for_one}):
            places = self._places(number)
            pins = [self._pins.of(place) for place in places]
            common = self._pins.for_all.items()
            plain = self._dealt(number, [{k: v for k, v in common if own[k] == v} for own in pins])
            seen = range(self._count)[places.start : places.stop]
            found += side_effects(self._subject, seen, plain, self._dealt(number, pins), pins)
        return tuple(found)

    def _places(self, number: int) -> range:
        return range(number * self._size, (number + 1) * self._size)

    def _dealt(self, number: int, pins: Sequence[Pins]) -> list[Any]:
        return self._subject.dealt(self._seed, number, self._settings, pins, self._size)

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> Any: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Any]: ...
    def __getitem__(self, index: int | slice) -> Any:
        places = range(self._count)[index]
        if isinstance(places, range):
            return [self[place] for place in places]
        number, seat = divmod(places, self._size)
        if number != self._number:
            self._group = self._dealt(number, [*map(self._pins.of, self._places(number))])
            self._number = number
        # A pack's tables or numbers may give what its own rules forbid.
        for field, rule in self._subject.problems(self._group[seat]):
            raise UsageError(f"That would break a rule. {self._group[seat].name}, {field}: {rule}")
        return self._group[seat]
