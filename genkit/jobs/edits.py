"""Changes to a batch: some picked out, and fields set or rerolled."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from genkit.core.errors import UsageError
from genkit.games.subject import Pins
from genkit.jobs.batch import Batch
from genkit.jobs.pins import SortedPins, side_effects, sorted_locks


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
