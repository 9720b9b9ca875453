"""A field, declared once. Pins, edits, rerolls, help and controls all follow from that."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from hashlib import blake2s
from operator import attrgetter
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct, structs

from genkit.core.errors import GenkitError, UsageError, choose
from genkit.core.records import ContentTable
from genkit.core.seeds import stream
from genkit.inputs.own_pictures import located

G = TypeVar("G")
T = TypeVar("T", bound=Struct)
V = TypeVar("V")
Values = Mapping[str, Any]
"""Values by the key of their field."""


def identifier(source: str) -> str:
    return blake2s(source.encode(errors="replace"), digest_size=6).hexdigest()


class Place(NamedTuple):
    """Where a new character stands: `number` counts all those of the seed, from 0."""

    game: Any
    seed: str
    number: int
    rng: Random


@dataclass
class Edit(Generic[G, T]):
    """One seat's view of a table that is being changed.

    `all_asked` has each seat's new values, and `all_locked` those that must stay.
    """

    game: G
    before: Sequence[T]
    table: list[T]
    all_asked: Sequence[Values]
    all_locked: Sequence[Values]
    seed: str
    wild: bool = False
    seat: int = 0
    key: str = ""

    def at(self, seat: int, key: str = "") -> "Edit[G, T]":
        shared = self.game, self.before, self.table, self.all_asked, self.all_locked
        return Edit(*shared, self.seed, self.wild, seat, key or self.key)

    @cached_property
    def rng(self) -> Random:
        """A stream for this seat and field alone, so that one change does not stir another."""
        return stream(self.seed, self.seat, self.key)

    @property
    def item(self) -> T:
        return self.table[self.seat]

    @property
    def old(self) -> T:
        return self.before[self.seat]

    @property
    def asked(self) -> Values:
        return self.all_asked[self.seat]

    @property
    def locked(self) -> Values:
        return self.all_locked[self.seat]

    @property
    def wishes(self) -> Values:
        """All that this seat must end up with: what was asked for, and what is locked."""
        return {**self.locked, **self.asked}

    def asked_by_others(self, key: str) -> list[Any]:
        others = (asked for seat, asked in enumerate(self.all_asked) if seat != self.seat)
        return [asked[key] for asked in others if key in asked]

    def put(self, **values: object) -> None:
        self.table[self.seat] = structs.replace(self.item, **values)


AnyEdit = Edit[Any, Any]


@dataclass(frozen=True)
class Field:
    """One thing about a character or vendor that can be pinned, edited, locked and rerolled.

    By default its value is the record's attribute `key`, and is typed in and shown as it is.
    """

    key: str
    help: str
    _: KW_ONLY
    draw: Callable[[AnyEdit], Any]
    """Another value, for a reroll."""
    deal: Callable[[Place], Any] | None = None
    """The first value. Without it, the game deals this field together with others."""
    label: str = ""
    get: Callable[[Any], Any] | None = None
    parse: Callable[[AnyEdit, str], Any] | None = None
    show: Callable[[Any], str] = str
    """A value as the text that `parse` reads."""
    choices: Sequence[str] = ()
    """All that may be typed."""
    suggestions: Callable[[Any], Iterable[str]] | None = None
    """From the game, some of what may be typed."""
    bounds: Callable[[AnyEdit], range] | None = None
    depends_on: tuple[str, ...] = ()
    fit: Callable[[AnyEdit], None] | None = None
    """Grants what was asked, or else keeps as much as still suits `depends_on`.

    Fields are fitted in the order of their declaration. Those that share a `fit` are fitted once.
    """
    part_of: str = ""
    """The field that holds this one's value too."""
    rerolls: tuple[str, ...] = ()
    """Other fields that are drawn again with it."""
    shared: bool = False
    """A whole table has one value."""
    distinct: bool = False
    """Whoever else at the table has a value that is asked for gives it up."""
    table: ContentTable[Any] | None = None
    """What it is dealt from, so that packs can change that."""
    uses_locale: bool = False

    @property
    def title(self) -> str:
        return self.label or self.key.capitalize()

    def value(self, item: object) -> Any:
        return self.get(item) if self.get else getattr(item, self.key)

    def text(self, item: object) -> str:
        return self.show(self.value(item))

    def change(self, old: object, new: object) -> str:
        was, now = self.text(old) or "none", self.text(new) or "none"
        return f"{was} -> {now}" if was != now else "drawn again"

    def read(self, edit: AnyEdit, typed: str) -> Any:
        if typed == self.text(edit.item):
            return self.value(edit.item)
        if self.parse:
            return self.parse(edit, typed)
        if self.bounds:
            bounds = self.bounds(edit)
            if typed not in map(str, bounds):
                raise UsageError(
                    f"{self.key} takes a number from {bounds[0]} to {bounds[-1]}, not {typed!r}."
                )
            return int(typed)
        return choose(self.key, typed, self.choices) if self.choices else typed


def another(rng: Random, values: Sequence[V], *avoided: Iterable[V]) -> V:
    """One of the values that is in none of the avoided groups, giving up the last group first."""
    for group in map(set, avoided):
        values = [value for value in values if value not in group] or values
    return rng.choice(values)


def another_entry(edit: AnyEdit, table: ContentTable[str], get: Callable[[Any], str]) -> str:
    """One that this seat does not have, nor if possible any other."""
    entries: Sequence[str] = edit.game.entries(table)
    return another(edit.rng, entries, [get(edit.item)], map(get, edit.table))


def table_field(key: str, help: str, table: ContentTable[str], **more: Any) -> Field:
    """Any text. It is dealt from a table, and repeats only when that has run out."""
    return Field(
        key,
        help,
        draw=lambda edit: another_entry(edit, table, attrgetter(key)),
        deal=lambda place: place.game.dealt(table, place.seed, place.number),
        suggestions=lambda game: game.entries(table),
        table=table,
        **more,
    )


def choice_field(key: str, help: str, choices: Sequence[str], **more: Any) -> Field:
    """One of a few fixed words."""
    more.setdefault("deal", lambda place: stream(place.seed, key, place.number).choice(choices))
    return Field(
        key,
        f"{help}: {', '.join(choices)}",
        draw=lambda edit: another(edit.rng, choices, [getattr(edit.item, key)]),
        choices=choices,
        **more,
    )


def seed_field(key: str, **more: Any) -> Field:
    """The seed of a picture."""

    def draw(source: AnyEdit | Place) -> str:
        return f"{source.rng.getrandbits(32):08x}"

    more.setdefault("deal", draw)
    return Field(key, f"any text, which seeds the {key}", draw=draw, **more)


def _parse_picture(edit: AnyEdit, typed: str) -> str:
    try:
        return "" if typed.lower() == "none" else located(typed)
    except GenkitError as error:
        raise UsageError(str(error)) from error


PICTURE = Field(
    "picture",
    "the player's own PNG, JPEG or SVG file, or 'none' for the portrait",
    parse=_parse_picture,
    show=lambda path: path or "none",
    draw=lambda edit: "",
)


def with_tables_of(
    fields: Iterable[Field], others: Iterable[ContentTable[Any]]
) -> tuple[ContentTable[Any], ...]:
    return tuple(dict.fromkeys([*others, *(field.table for field in fields if field.table)]))
