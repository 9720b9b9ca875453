"""The outcome of seating: the tables, what to tell the organiser, and what to print anew."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from genkit.convention.model import Convention, Person, Seat, Table, digest
from genkit.convention.signup import Games, NotSeated
from genkit.core.words import counted, listed
from genkit.inputs.rows import RowPlace


class Reprint(NamedTuple):
    """What has changed at a table. `cover` stands for the GM's summary too."""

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

    `warnings` are printed for the front desk. Each is also in `notices` or `not_seated`.
    """

    convention: Convention
    not_seated: Sequence[NotSeated]
    notices: Sequence[str]
    changes: Changes | None
    rows: Mapping[str, Sequence[RowPlace]]
    game_titles: Mapping[str, str]
    warnings: Sequence[str] = ()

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
    return replace(table, seats=seats, printed=digest(heading, gms, [s.printed for s in seats]))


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


def without_a_gm(convention: Convention, games: Games) -> Iterator[str]:
    """A list that names no GM at all leaves them to be arranged some other way."""
    if any(table.gms for table in convention.tables):
        for table in convention.tables:
            if not table.gms:
                yield f"{table.full_label} has no GM for {games[table.game].printed_title}."


def flags(convention: Convention, games: Games) -> Iterator[str]:
    """What the organiser may want to put right."""
    sharing = defaultdict(list)
    for table in convention.tables:
        game, size = games[table.game], len(table.players)
        sharing[table.place[0], table.place[2]].append(table)
        has = f"{table.full_label} has {counted(size, 'player')}"
        if size not in game.party_sizes:
            sizes = " to ".join(map(str, sorted({game.party_sizes[0], game.party_sizes[-1]})))
            yield f"{has}; {game.title} is made for {sizes}."
        elif size > (convention.table_size or size):
            yield f"{has}, over the table size of {convention.table_size}."
        if len(table.gms) > 1:
            yield f"{table.full_label} has {len(table.gms)} GMs: {table.gm}."
    for tables in sharing.values():
        if len(tables) > 1:
            titles = listed(games[table.game].title for table in tables)
            yield f"{tables[0].full_label} is given for {titles}. Each has its own packet."
    names = Counter(seat.character.name for table in convention.tables for seat in table.seats)
    if repeated := [name for name, uses in names.items() if uses > 1]:
        shown = repeated if len(repeated) <= 6 else [*repeated[:5], f"{len(repeated) - 5:,} more"]
        yield f"Character names used more than once: {listed(shown)}."


def seating_csv(plan: Plan) -> bytes:
    """A row for each GM and player, with the byte-order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(["Slot", "Table", "Game", "Role", "Name", "Pronouns", "Character"])
    for table in plan.tables:
        people = [("GM", gm.player, gm.pronouns, "") for gm in table.gms]
        people += [("Player", s.player, s.pronouns, s.character.name) for s in table.players]
        for person in people:
            cells = table.slot, table.name, plan.game_titles[table.game], *person
            writer.writerow(_as_text(cell or "") for cell in cells)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@＝＋－＠")) else cell
