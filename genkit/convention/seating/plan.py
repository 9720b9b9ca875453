"""The outcome of seating: the tables, what to tell the organiser, and what to print anew."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from genkit.convention.decisions import Question
from genkit.convention.model import Convention, Person, Seat, Table, digest
from genkit.convention.signup import NotSeated
from genkit.inputs.rows import RowPlace


class Reprint(NamedTuple):
    """What has changed at a table. `cover` stands for all that depends on the party."""

    table: Table
    seats: Sequence[Seat]
    cover: bool


class Departure(NamedTuple):
    """Someone who is no longer at the table that they had."""

    name: str
    table: Table


class Changes(NamedTuple):
    new_tables: Sequence[Table]
    reprints: Sequence[Reprint]
    closed_tables: Sequence[Table]
    left: Sequence[Departure]


class Plan(NamedTuple):
    """`changes` is None on a first run. `rows` gives the list's row numbers by `row_hash`.

    `questions` are printed for the front desk. Each is also in `notices` or `not_seated`.
    `unused_moves` are the keys of `--seat` that fit nobody.
    """

    convention: Convention
    not_seated: Sequence[NotSeated]
    notices: Sequence[str]
    changes: Changes | None
    rows: Mapping[str, Sequence[RowPlace]]
    game_titles: Mapping[str, str]
    questions: Sequence[Question] = ()
    unused_moves: Sequence[str] = ()

    @property
    def warnings(self) -> list[str]:
        return [question.text for question in self.questions]

    @property
    def tables(self) -> Sequence[Table]:
        return self.convention.tables

    def rows_of(self, person: Person) -> Sequence[RowPlace]:
        """More than one only where rows are alike in every way."""
        return self.rows.get(person.row_hash, ())


def stamped(table: Table, convention: Convention) -> Table:
    """The table with hashes of what it prints, by which a later run sees edits to the file."""
    heading = convention.event, convention.date, table.slot, table.name
    seats = tuple(
        replace(s, printed=digest(heading, s.player, s.pronouns, s.large_print, s.character))
        for s in table.seats
    )
    gms = [(gm.player, gm.pronouns, gm.large_print) for gm in table.gms]
    story = [table.story] if table.story else []
    printed = digest(heading, gms, [seat.printed for seat in seats], *story)
    return replace(table, seats=seats, printed=printed)


def changes_since(
    earlier: Convention, tables: Sequence[Table], left: Sequence[Departure]
) -> Changes:
    before = {table.place: table for table in earlier.tables}
    new_tables, reprints = [], []
    for table in tables:
        old = before.pop(table.place, None)
        if old is None:
            new_tables.append(table)
            continue
        # Where a hash was deleted, the file is taken to show what was printed.
        assumed = stamped(old, earlier)
        printed = {a.printed or b.printed for a, b in zip(old.seats, assumed.seats, strict=True)}
        seats = [seat for seat in table.seats if seat.printed not in printed]
        cover = table.printed != (old.printed or assumed.printed)
        if seats or cover:
            reprints.append(Reprint(table, seats, cover))
    return Changes(new_tables, reprints, list(before.values()), left)
