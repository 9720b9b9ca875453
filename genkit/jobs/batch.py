"""A batch of characters or vendors: generated with pins, and rerolled."""

import dataclasses
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, overload

from msgspec import to_builtins

from genkit.core.errors import UsageError, choose
from genkit.core.seeds import settled_seed, stream
from genkit.core.words import counted
from genkit.games import AnyGame
from genkit.games.base import Order, Pins, Settings, Subject
from genkit.inputs.options import options_as

MOST_ITEMS = 50_000
LONGEST_PIN = 500
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
PARTY, LARGEST_PARTY = 4, 12
"""The usual number of players, and the most that one table's material is made for."""


@dataclass(frozen=True)
class Batch:
    """Characters, or vendors, with the game and seed that they came from.

    `players` is empty, or has a name or "" for each. `scene` holds the settings, such as the
    district, that the party was made to play in.
    """

    game: AnyGame
    subject: Subject
    seed: str
    items: Sequence[Any]
    players: Sequence[str] = ()
    scene: Mapping[str, object] = dataclasses.field(default_factory=dict)
    notices: Sequence[str] = ()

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
    if any(len(name) > LONGEST_PIN or _UNPRINTABLE.search(name) for name in tidy):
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
        self._for_all, self._for_one = _sorted_pins(subject, pins, count)
        self._number, self._group = -1, list[Any]()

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
        subject, size = self._subject, self._subject.group_size
        number, seat = divmod(places, size)
        if number != self._number:
            pins = [self._for_all | self._for_one.get(number * size + s, {}) for s in range(size)]
            self._group = list(subject.make_group(self._seed, number, self._settings, pins))
            self._number = number
        for field, rule in subject.problems(self._group[seat]):
            raise UsageError(f"That would break a rule. {self._group[seat].name}, {field}: {rule}")
        return self._group[seat]


def _sorted_pins(
    subject: Subject, pins: Pins, count: int
) -> tuple[dict[str, str], dict[int, dict[str, str]]]:
    """Pins for everyone, and for single places. Names are never for everyone."""
    for_all: dict[str, str] = {}
    for_one: dict[int, dict[str, str]] = {}
    for key, typed in pins.items():
        numbered = re.match(r"\s*([0-9]{1,9})[.:]", key)
        number, name = (numbered[1], key[numbered.end() :]) if numbered else ("", key)
        field, value = choose("field", name, subject.fields), " ".join(str(typed).split())
        if not 0 < len(value) <= LONGEST_PIN or _UNPRINTABLE.search(value):
            raise UsageError(
                f"{field} takes 1 to {LONGEST_PIN} printable characters ({subject.fields[field]})."
            )
        if number and not 1 <= int(number) <= count:
            raise UsageError(f"There is no {subject.noun} {int(number)} among {count}. Raise -n.")
        is_for_one = number or field in ("name", *subject.group_fields)
        pinned = for_one.setdefault(int(number or 1) - 1, {}) if is_for_one else for_all
        if pinned.setdefault(field, value) != value:
            raise UsageError(f"{field} is given twice. Number each one, as in 2.{field}.")
    return for_all, for_one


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
        party = Generated(game.subjects["characters"], seed, size, settings, pins)
        return Order(seed, settings, lambda: party, count, players=checked_players(players, size))
    if saved.game.key != game.key or saved.subject.key != "characters":
        held = f"{saved.game.title} {saved.subject.key}"
        raise UsageError(f"That file holds {held}, not {game.title} characters.")
    if pins or count is not None:
        raise UsageError(
            "A saved party is used as it is. Leave out --set and the number; to change a "
            "character, edit the file in any text editor."
        )
    players = checked_players(players, len(saved)) or saved.players
    return Order(seed, settings, lambda: saved.items, saved=True, players=players)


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


def rerolled(batch: Batch, fields: Sequence[str], only: Sequence[int], seed: str) -> Batch:
    """`only` counts from 1. The same batch and seed give the same result."""
    subject, items = batch.subject, list(batch.items)
    places = _places(batch, only)
    for field in (choose("field", field, subject.fields) for field in fields):
        done = set()
        for place in places:
            start = place - place % subject.group_size
            # A reroll may reach a neighbour, whose field is then new already.
            is_new = getattr(items[place], field, None) != getattr(batch[place], field, None)
            if is_new or (field in subject.group_fields and start in done):
                continue
            done.add(start)
            group = slice(start, start + subject.group_size)
            rng = stream(seed, "reroll", field, place, repr(items[place]))
            items[group] = subject.reroll(items[group], place - start, field, rng)
    return replace(batch, items=items)


def changes(before: Batch, after: Batch) -> Iterator[str]:
    for number, (old, new) in enumerate(zip(before, after, strict=True), 1):
        was, now = to_builtins(old), to_builtins(new)
        for key in now:
            if was[key] != now[key]:
                yield f"{number}. {old.name}, {key}: {_brief(was[key])} -> {_brief(now[key])}"


def _brief(value: object) -> str:
    if value in (None, "", (), [], {}):
        return "none"
    if isinstance(value, Mapping):
        shown = {k: v for k, v in value.items() if k not in ("text", "line", "flair") and v != ""}
        return ", ".join(str(v) if k == "name" else f"{k} {v}" for k, v in shown.items())
    if isinstance(value, list | tuple):
        return ", ".join(item["name"] if isinstance(item, Mapping) else item for item in value)
    return str(value)
