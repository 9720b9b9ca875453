"""What a game makes: dealt by the table, then changed a field at a time.

A pin is an edit of what the seed dealt, and a reroll is an edit to a drawn value. So all three
change the same things, and only those.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from genkit.core.document import Medium, Piece
from genkit.core.errors import UsageError, choose
from genkit.core.words import listed
from genkit.games.fields import AnyEdit, Edit, Field, Place, Values, identifier

Pins = Mapping[str, str]
"""The keys of fields, and their values as they were typed."""
Locks = Sequence[Collection[str]]
"""For each seat, the keys of the fields that must not change."""


class Problem(NamedTuple):
    """A broken rule: the saved file's key that breaks it, and the rule in a sentence."""

    field: str
    rule: str


class Control(NamedTuple):
    """One field of one character, with all that a form needs to offer it."""

    key: str
    label: str
    help: str
    text: str
    choices: Sequence[str]
    suggestions: Sequence[str]
    bounds: range | None
    depends_on: Sequence[str]
    shared: bool


class Deal(NamedTuple):
    """Table `number` of a seed, counted from 0, with `size` seats."""

    subject: "Subject"
    seed: str
    number: int
    size: int
    settings: Any

    def place(self, seat: int) -> int:
        return self.number * self.subject.group_size + seat

    def values(self, seat: int, rng: Random) -> dict[str, Any]:
        """The seat's id, and its value of each field that deals itself."""
        subject = self.subject
        place = Place(subject.game, self.seed, self.place(seat), rng)
        values = {key: deal(place) for key, deal in subject.dealers}
        if "id" in subject.record.__struct_fields__:
            values["id"] = identifier(f"{self.seed} {subject.game.key} {self.number} {seat}")
        return values


@dataclass(frozen=True, kw_only=True)
class Subject:
    """A kind of thing that is dealt in groups, saved, edited and printed again.

    `key` names the list in a saved file, and `command` the command that makes it.
    """

    game: Any
    record: type[Any]
    declared: Sequence[Field]
    deal: Callable[[Any, Deal], Sequence[Any]]
    """From the game, a group with no pins."""
    problems: Callable[[Any], Iterator[Problem]]
    describe: Callable[[Any], str]
    """As plain text, with the name on the first line."""
    piece: Callable[[Any], Piece]
    group_size: int
    """So many in a row complement each other."""
    largest_group: int = 0
    """A batch of up to so many is one group, though that is over `group_size`."""
    form: Medium = "page"
    settings: tuple[str, ...] = ("wild",)
    """The fields of the game's settings that matter to it."""
    key: str = "characters"
    noun: str = "character"
    command: str = "sheets"
    about: str = "Make character sheets."

    @cached_property
    def fields(self) -> Mapping[str, Field]:
        return {field.key: field for field in self.declared}

    @cached_property
    def dealers(self) -> Sequence[tuple[str, Callable[[Place], Any]]]:
        return [(field.key, field.deal) for field in self.declared if field.deal]

    @property
    def help(self) -> Mapping[str, str]:
        return {field.key: field.help for field in self.declared}

    @property
    def uses_locale(self) -> bool:
        return any(field.uses_locale for field in self.declared)

    def field(self, typed: str) -> Field:
        return self.fields.get(typed) or self.fields[choose("field", typed, self.fields)]

    def size_for(self, count: int) -> int:
        """The size of the groups in a new batch of so many."""
        return count if self.group_size < count <= self.largest_group else self.group_size

    def groups(self, items: Sequence[Any]) -> list[range]:
        """The places of those who sit together."""
        size = self.size_for(len(items))
        shared = [field for field in self.declared if field.shared]
        if size > self.group_size and any(len(set(map(f.text, items))) > 1 for f in shared):
            size = self.group_size
        return [range(len(items))[start : start + size] for start in range(0, len(items), size)]

    def dealt(
        self, seed: str, number: int, settings: Any, pins: Sequence[Pins] = (), size: int = 0
    ) -> list[Any]:
        """Group `number` of the seed, counted from 0. `pins` are those of the first seats."""
        group = list(
            self.deal(self.game, Deal(self, seed, number, size or self.group_size, settings))
        )
        if not any(pins):
            return group
        return self.edited(group, pins, f"{seed} pins {number}", wild=settings.wild)

    def edited(
        self,
        group: Sequence[Any],
        pins: Sequence[Pins],
        seed: str,
        locks: Locks = (),
        wild: bool = False,
    ) -> list[Any]:
        """The group with the typed values, and with what depends on them changed to suit."""
        edit = self._begin(group, seed, locks, wild)
        wanted: list[dict[str, Any]] = [{} for _ in group]
        for seat, typed in enumerate(pins):
            for key, text in typed.items():
                field = self.field(key)
                _want(wanted, seat, field, field.read(edit.at(seat, field.key), text))
        return self._granted(edit, wanted)

    def rerolled(
        self, group: Sequence[Any], seat: int, key: str, seed: str, locks: Locks = ()
    ) -> list[Any]:
        edit, first = self._begin(group, seed, locks), self.field(key)
        others = [self.fields[key] for key in first.rerolls if key not in edit.all_locked[seat]]
        wanted: list[dict[str, Any]] = [{} for _ in group]
        for field in (first, *others):
            _want(wanted, seat, field, field.draw(edit.at(seat, f"draw {field.key}")))
        return self._granted(edit, wanted)

    def controls(self, group: Sequence[Any], seat: int) -> list[Control]:
        edit = self._begin(group, "", ()).at(seat)
        return [
            Control(
                key=field.key,
                label=field.title,
                help=field.help,
                text=field.text(edit.item),
                choices=field.choices,
                suggestions=list(field.suggestions(self.game)) if field.suggestions else (),
                bounds=field.bounds(edit) if field.bounds else None,
                depends_on=field.depends_on,
                shared=field.shared,
            )
            for field in self.declared
        ]

    def differences(self, old: Any, new: Any) -> list[Field]:
        """The fields that differ. A part goes without saying, beside its whole."""
        fields = [field for field in self.declared if field.value(old) != field.value(new)]
        return [field for field in fields if not field.part_of]

    def _begin(self, group: Sequence[Any], seed: str, locks: Locks, wild: bool = False) -> AnyEdit:
        locked: list[dict[str, Any]] = [{} for _ in group]
        for seat, keys in enumerate(locks):
            for field in map(self.field, keys):
                _want(locked, seat, field, field.value(group[seat]))
        return Edit(self.game, group, list(group), [{} for _ in group], locked, seed, wild)

    def _granted(self, edit: AnyEdit, wanted: Sequence[Values]) -> list[Any]:
        locks = edit.all_locked
        edit.all_asked, edit.all_locked = [], []
        for item, values, locked in zip(edit.before, wanted, locks, strict=True):
            # To ask for what is there already is to keep it.
            kept = {key: v for key, v in values.items() if v == self.fields[key].value(item)}
            edit.all_asked.append({key: v for key, v in values.items() if key not in kept})
            edit.all_locked.append({**locked, **kept})
        self._fit(edit)
        for old, new, locked in zip(edit.before, edit.table, locks, strict=True):
            if new is not old:
                self._check(old, new, locked)
        return edit.table

    def _fit(self, edit: AnyEdit) -> None:
        seats = range(len(edit.table))
        asked = {key for values in edit.all_asked for key in values}
        stirred = set(asked)
        fitted: set[tuple[object, int]] = set()
        for field in self.declared:
            if field.key not in asked and stirred.isdisjoint(field.depends_on):
                continue
            stirred.add(field.key)
            for seat in seats:
                if not field.fit:
                    if field.key in edit.all_asked[seat]:
                        edit.at(seat).put(**{field.key: edit.all_asked[seat][field.key]})
                    continue
                turn = (field.fit, 0 if field.shared else seat)
                is_asked = field.key in (asked if field.distinct else edit.all_asked[seat])
                if turn not in fitted and (is_asked or self._is_stirred(edit, seat, field)):
                    fitted.add(turn)
                    field.fit(edit.at(seat, field.key))

    def _is_stirred(self, edit: AnyEdit, seat: int, field: Field) -> bool:
        """Whether anything that the field depends on has changed, or is about to."""
        if not edit.all_asked[seat].keys().isdisjoint(field.depends_on):
            return True
        old, new = edit.before[seat], edit.table[seat]
        causes = (self.fields[key] for key in field.depends_on)
        return new is not old and any(cause.value(old) != cause.value(new) for cause in causes)

    def _check(self, old: Any, new: Any, locked: Values) -> None:
        if moved := [key for key, value in locked.items() if self.fields[key].value(new) != value]:
            raise UsageError(f"That would change {old.name}’s {listed(moved)}. Unlock it first.")
        for key, rule in self.problems(new):
            # A rule that a referee had waived is no reason to refuse another change.
            if all(key != waived.field for waived in self.problems(old)):
                raise UsageError(f"That would break a rule. {new.name}, {key}: {rule}")


def _want(wanted: Sequence[dict[str, Any]], seat: int, field: Field, value: object) -> None:
    for values in wanted if field.shared else [wanted[seat]]:
        if (other := values.setdefault(field.key, value)) != value:
            raise UsageError(
                f"A table has one {field.key}, not both {field.show(other)} and "
                f"{field.show(value)}."
            )
