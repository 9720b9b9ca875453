"""The lists for the wall and for the front desk, and `seating.csv`."""

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from genkit.convention.labels import name_order, slot_key
from genkit.convention.model import Table, Waiter
from genkit.convention.other_games import game_of
from genkit.convention.overview import Overview
from genkit.convention.paper.packets import table_and_room
from genkit.convention.paper.people import Attendee, in_runs, listed_name
from genkit.convention.paper.press import Likeness, Press, Section, Unit
from genkit.convention.seating.plan import Plan
from genkit.convention.slots import slot_order
from genkit.impose.pages import batches

SEATING = "seating.pdf"
ROWS_A_LIST = 300
"""A long list starts a new page after this many rows, which keeps its layout linear in time."""
_TABLES_A_WALL_LIST = 24


class WallTable(NamedTuple):
    label: str
    room: str
    game: str
    logotype: str
    gm: str
    seats: Sequence[tuple[str, Likeness | None]]


class DeskLine(NamedTuple):
    name: str
    slot: str
    table: str
    game: str
    role: str


def seating_units(
    press: Press, plan: Plan, overview: Overview, people: Sequence[Attendee]
) -> Iterator[Unit]:
    def unit(part: str, make: Any, content: object) -> Unit:
        return Unit(SEATING, "seating", make, content, part, (part,))

    everything: list[Table | Waiter] = [*plan.tables, *plan.convention.waiting]
    slots = {slot_key(each.slot): each.slot for each in reversed(everything)}
    for key, slot in sorted(slots.items(), key=lambda each: (slot_order(each[1]), each[1])):
        tables = [table for table in plan.tables if table.place[0] == key]
        waiting = [listed_name(w) for w in plan.convention.waiting if slot_key(w.slot) == key]
        parts = list(batches(tables, _TABLES_A_WALL_LIST))
        queues = list(batches(enumerate(waiting, 1), ROWS_A_LIST))
        for some, queue in zip_longest(parts, [()] * (len(parts) - 1) + queues, fillvalue=()):
            yield unit("Wall lists", _wall, (slot, [_on_the_wall(press, t) for t in some], queue))
    lists = plan.warnings, overview.tables, overview.waiting
    for content in zip_longest(*(batches(each, ROWS_A_LIST) for each in lists), fillvalue=()):
        yield unit("Front desk", _desk, content)
    has_slots = any(slots.values())
    for run in in_runs(_by_name(plan, people)):
        yield unit("Front desk", _names, (run, has_slots))


def _on_the_wall(press: Press, table: Table) -> WallTable:
    key, place = table.game, table_and_room(table)
    seats = [
        (listed_name(seat), press.likeness(key, seat.character) if seat.character else None)
        for seat in table.players
    ]
    title = game_of(press.games, key).printed_title
    return WallTable(
        place["label"], place["room"], title, press.logotype(key), table.gm or "", seats
    )


def _by_name(plan: Plan, people: Sequence[Attendee]) -> list[DeskLine]:
    lines = [
        DeskLine(person.name, stop.slot, stop.table, stop.game, stop.role)
        for person in people
        for stop in person.stops
        if person.name and stop.game
    ]
    lines += [
        DeskLine(row.name or "No name", row.slot, "", "", f"No seat (row {row.row}): {row.reason}")
        for row in plan.not_seated
    ]
    return sorted(lines, key=lambda line: name_order(line.name))


def _wall(press: Press, content: tuple[str, Any, Any]) -> Iterator[Section]:
    slot, tables, waiting = content
    bookmark = slot or "Seating by table"
    piece = press.piece("seating-tables", bookmark, slot=slot, tables=tables, waiting=waiting)
    yield Section(press.one_sided, press.pages("", [piece]))


def _desk(press: Press, content: tuple[Any, Any, Any]) -> Iterator[Section]:
    warnings, tables, waiting = content
    piece = press.piece("desk", "Tables", warnings=warnings, tables=tables, waiting=waiting)
    yield Section(press.one_sided, press.pages("", [piece]))


def _names(press: Press, content: tuple[Any, bool]) -> Iterator[Section]:
    piece = press.piece("seating-names", "Seating by name", people=content[0], has_slots=content[1])
    yield Section(press.one_sided, press.pages("", [piece]))


def seating_csv(overview: Overview) -> bytes:
    """A row for everyone, with the byte-order mark by which Excel knows UTF-8."""
    headings = ["Slot", "Table", "Game", "Role", "Name", "Pronouns", "Character"]
    rows: list[Sequence[object]] = [[*headings, "Story", "Free seats", "Note"]]
    for table in overview.tables:
        place = table.slot, table.name, table.title
        facts = table.story, table.free, "This table has no GM" if table.needs_gm else ""
        for role, people in (("GM", table.gms), ("Player", table.players)):
            rows += [(*place, role, p.name, p.pronouns, p.character, *facts) for p in people]
    for waiter in overview.waiting:
        who, note = waiter.person, f"No. {waiter.place} in line: {waiter.reason}"
        wants = "; ".join(waiter.wants)
        rows.append((waiter.slot, "", wants, "Waiting", who.name, who.pronouns, "", "", "", note))
    for row in overview.not_seated:
        rows.append(
            (row.slot, "", "", "No seat", row.name, "", "", "", "", f"Row {row.row}: {row.reason}")
        )
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> str:
    return f"'{cell}" if str(cell).lstrip().startswith(tuple("=+-@＝＋－＠")) else str(cell)
