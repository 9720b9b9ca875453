"""A batch of characters or vendors: generated with pins, edited and rerolled."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any, overload

from genkit.core.errors import UsageError
from genkit.core.seeds import settled_seed
from genkit.core.words import counted
from genkit.games import AnyGame
from genkit.games.base import Order, Settings
from genkit.games.story import Session
from genkit.games.subject import Pins, Subject
from genkit.inputs.options import options_as
from genkit.jobs.pins import LONGEST_PIN, UNPRINTABLE, SortedPins, side_effects, sorted_locks

MOST_ITEMS = 50_000
PARTY, LARGEST_PARTY = 4, 12
"""The usual number of players, and the most that one table's material is made for."""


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


def checked_count(count: int, what: str = "-n") -> int:
    if not 1 <= count <= MOST_ITEMS:
        raise UsageError(f"{what} must be from 1 to {MOST_ITEMS:,}, not {count:,}.")
    return count


def checked_players(names: Sequence[str], count: int) -> Sequence[str]:
    """The first characters' players, as a batch holds them."""
    if len(names) > count:
        raise UsageError(
            f"There are {len(names)} players' names for {counted(count, 'character')}."
        )
    tidy = [" ".join(name.split()) for name in names]
    if any(len(name) > LONGEST_PIN or UNPRINTABLE.search(name) for name in tidy):
        raise UsageError(f"A player's name is at most {LONGEST_PIN} printable characters.")
    return [*tidy, *[""] * (count - len(tidy))] if any(tidy) else ()


def settings_for(game: AnyGame, given: Mapping[str, object], saved: Batch | None) -> Settings:
    """A saved party stays in its scene, unless another is given."""
    scene = saved.scene if saved and saved.game.key == game.key else {}
    settings: Settings = options_as(game.settings_type, {**scene, **given})
    return settings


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


def make_order(
    game: AnyGame,
    seed: str | None,
    settings: Settings,
    count: int | None,
    pins: Pins,
    saved: Batch | None,
    players: Sequence[str] = (),
) -> Order[Any, Any]:
    """Without a seed, a saved party's serves."""
    seed = settled_seed(saved.seed if saved and saved.seed and seed is None else seed)
    if saved is None:
        size = game.table_size if count is None else count
        party = Generated(game.characters, seed, size, settings, pins)
        players = checked_players(players, size)
        return Order(seed, settings, lambda: party, count, players=players, notices=party.notices)
    if saved.game.key != game.key or saved.subject.key != "characters":
        held = f"{saved.game.title} {saved.subject.key}"
        raise UsageError(f"That file holds {held}, not {game.title} characters.")
    if pins or count is not None:
        raise UsageError(
            "A saved party is used as it is. Leave out --set and the number; to change a "
            "character, use 'genkit render --set'."
        )
    players = checked_players(players, len(saved)) or saved.players
    return Order(
        seed, settings, lambda: saved.items, saved=True, players=players, notices=saved.notices
    )


def one_table(order: Order[Any, Any]) -> Order[Any, Any]:
    """The order with its party made, if that is small enough to sit together."""
    if len(order.party()) > LARGEST_PARTY:
        raise UsageError(
            f"A party has at most {LARGEST_PARTY} players, not {len(order.party()):,}."
        )
    party = list(order.party())
    return replace(order, party=lambda: party, count=None)


def _places(batch: Batch, only: Sequence[int]) -> Sequence[int]:
    for number in only:
        if not 1 <= number <= len(batch):
            raise UsageError(
                f"There is no {batch.subject.noun} {number}; the file has {len(batch)}."
            )
    return sorted({number - 1 for number in only}) or range(len(batch))


def picked(batch: Batch, only: Sequence[int]) -> Batch:
    places = _places(batch, only)
    players = batch.players and [batch.players[place] for place in places]
    return replace(batch, items=[batch[place] for place in places], players=players)


def edited(batch: Batch, pins: Pins, seed: str, locked: Sequence[str] = ()) -> Batch:
    """The batch with typed values, as in `{"2.name": "Bip"}`. Only what depends on them follows.

    `locked` names fields in the same way. They stay as they are, or the edit is refused.
    """
    subject, items, notices = batch.subject, list(batch.items), list[str]()
    sorted_pins = SortedPins(subject, pins, len(batch))
    locks = sorted_locks(subject, locked, len(batch))
    for places in subject.groups(items):
        if any(typed := [sorted_pins.of(place) for place in places]):
            old = items[places.start : places.stop]
            own_seed = f"{seed} edit {places.start}"
            new = subject.edited(old, typed, own_seed, locks[places.start : places.stop])
            items[places.start : places.stop] = new
            notices += side_effects(subject, places, old, new, typed)
    return replace(batch, items=items, notices=notices)


def rerolled(
    batch: Batch, fields: Sequence[str], only: Sequence[int], seed: str, locked: Sequence[str] = ()
) -> Batch:
    """`only` counts from 1. The same batch and seed give the same result."""
    subject, before, items = batch.subject, list(batch.items), list(batch.items)
    chosen, locks = set(_places(batch, only)), sorted_locks(subject, locked, len(batch))
    for field in map(subject.field, fields):
        for places in subject.groups(before):
            group = slice(places.start, places.stop)
            for seat, place in enumerate(places):
                # A reroll may reach a neighbour, whose field is then new already.
                is_new = field.value(items[place]) != field.value(before[place])
                if place in chosen and not is_new and field.key not in locks[place]:
                    own_seed = f"{seed} reroll {place} {items[place]!r}"
                    items[group] = subject.rerolled(
                        items[group], seat, field.key, own_seed, locks[group]
                    )
    return replace(batch, items=items)


def changes(before: Batch, after: Batch) -> Iterator[str]:
    for number, (old, new) in enumerate(zip(before, after, strict=True), 1):
        for field in before.subject.differences(old, new):
            yield f"{number}. {old.name}, {field.key}: {field.change(old, new)}"
