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
from genkit.convention.paper.people import Attendee, Stop, in_runs, listed_name
from genkit.convention.paper.press import Likeness, Press, Section, Unit
from genkit.convention.seating.plan import Plan
from genkit.convention.slots import slot_order
from genkit.impose.pages import batches

SEATING = "seating.pdf"
ROWS_A_LIST = 300
"""A long list starts a new page after this many rows, which keeps its layout linear in time."""
_PANELS_A_POSTER = 4
_POSTERS_A_UNIT = 6
_NAMES_IN_A_QUARTER = 7
"""What a panel holds when four share a page."""

Queue = Sequence[tuple[int, str]]


class WallSeat(NamedTuple):
    name: str
    likeness: Likeness | None


class WallTable(NamedTuple):
    """`key` is empty for a game that is not one of ours."""

    label: str
    room: str
    key: str
    game: str
    logotype: str
    gm: str
    seats: Sequence[WallSeat]
    free: int

    @property
    def rows(self) -> int:
        """One for each player, and one for all the free seats."""
        return len(self.seats) + min(self.free, 1)


class Poster(NamedTuple):
    """One page for the wall. Only a long wait list runs on to more."""

    tables: Sequence[WallTable]
    waiting: Queue = ()


class DeskLine(NamedTuple):
    """`initial` is the letter that the name is filed under."""

    name: str
    initial: str
    slot: str
    table: str
    key: str
    game: str
    role: str


class Totals(NamedTuple):
    people: int
    tables: int
    free: int
    waiting: int


def seating_units(
    press: Press, plan: Plan, overview: Overview, people: Sequence[Attendee]
) -> Iterator[Unit]:
    def unit(part: str, make: Any, content: object) -> Unit:
        return Unit(SEATING, "seating", make, content, part, (part,))

    everything: list[Table | Waiter] = [*plan.tables, *plan.convention.waiting]
    slots = {slot_key(each.slot): each.slot for each in reversed(everything)}
    for key, slot in sorted(slots.items(), key=lambda each: (slot_order(each[1]), each[1])):
        tables = [
            _on_the_wall(press, table, view.free)
            for table, view in zip(plan.tables, overview.tables, strict=True)
            if table.place[0] == key
        ]
        waiting = [listed_name(w) for w in plan.convention.waiting if slot_key(w.slot) == key]
        for some in batches(_posters(tables, list(enumerate(waiting, 1))), _POSTERS_A_UNIT):
            yield unit("Wall lists", _wall, (slot, some))
    free = sum(table.free for table in overview.tables)
    totals = Totals(len(people), len(overview.tables), free, len(overview.waiting))
    lists = plan.warnings, overview.tables, overview.waiting
    parts = (batches(each, ROWS_A_LIST) for each in lists)
    for content in zip_longest([totals], *parts, fillvalue=()):
        yield unit("Front desk", _desk, content)
    has_slots = any(slots.values())
    for run in in_runs(_by_name(plan, people)):
        yield unit("Front desk", _names, (run, has_slots))


def _on_the_wall(press: Press, table: Table, free: int) -> WallTable:
    key, place = table.game, table_and_room(table)
    seats = [
        WallSeat(listed_name(seat), press.likeness(key, seat.character) if seat.character else None)
        for seat in table.players
    ]
    return WallTable(
        label=place["label"],
        room=place["room"],
        key=key if key in press.games else "",
        game=game_of(press.games, key).printed_title,
        logotype=press.logotype(key),
        gm=table.gm or "",
        seats=seats,
        free=free,
    )


def _posters(tables: Sequence[WallTable], waiting: Queue) -> list[Poster]:
    """A short wait list is a panel on the last poster, and a long one has pages of its own."""
    is_crowded = any(table.rows > _NAMES_IN_A_QUARTER for table in tables)
    pages = list(batches(tables, _PANELS_A_POSTER // 2 if is_crowded else _PANELS_A_POSTER))
    if is_crowded or not (pages and 0 < len(waiting) <= _NAMES_IN_A_QUARTER):
        queues = batches(waiting, ROWS_A_LIST)
        return [*map(Poster, pages), *(Poster((), queue) for queue in queues)]
    if len(pages[-1]) == _PANELS_A_POSTER:
        pages[-1:] = batches(pages[-1], _PANELS_A_POSTER // 2)
    return [*map(Poster, pages[:-1]), Poster(pages[-1], waiting)]


def _by_name(plan: Plan, people: Sequence[Attendee]) -> list[DeskLine]:
    def line(name: str, stop: Stop) -> DeskLine:
        return DeskLine(name, _initial(name), stop.slot, stop.table, stop.key, stop.game, stop.role)

    lines = [
        line(person.name, stop)
        for person in people
        for stop in person.stops
        if person.name and stop.game
    ]
    for row in plan.not_seated:
        reason = f"No seat (row {row.row}): {row.reason}"
        lines.append(line(row.name or "No name", Stop(row.slot, "", "", "", reason)))
    return sorted(lines, key=lambda line: name_order(line.name))


def _initial(name: str) -> str:
    return name_order(name)[:1].upper()


def _wall(press: Press, content: tuple[str, Sequence[Poster]]) -> Iterator[Section]:
    slot, posters = content
    bookmark = slot or "Seating by table"
    pieces = [
        press.piece("seating-tables", "" if index else bookmark, slot=slot, **poster._asdict())
        for index, poster in enumerate(posters)
    ]
    yield Section(press.one_sided, press.pages("", pieces))


def _desk(press: Press, content: tuple[Any, Any, Any, Any]) -> Iterator[Section]:
    shown = dict(zip(("totals", "warnings", "tables", "waiting"), content, strict=True))
    yield Section(press.one_sided, press.pages("", [press.piece("desk", "Tables", **shown)]))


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
