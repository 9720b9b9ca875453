"""`changes.pdf`: what to do at each table after a rerun, and only the pages that are new."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from genkit.convention.model import Convention, Place, Table
from genkit.convention.other_games import is_other
from genkit.convention.paper import people
from genkit.convention.paper.listings import ROWS_A_LIST
from genkit.convention.paper.packets import Packed, some_seats
from genkit.convention.paper.press import Press, Section, Unit
from genkit.convention.paper.shared_sets import sets_needed
from genkit.convention.paper.workshop import Made, Workshop, hints_for
from genkit.convention.seating.plan import Changes, Plan
from genkit.core.manifest import hash_of_file, read_manifest
from genkit.core.words import counted, listed
from genkit.impose.pages import batches
from genkit.pdf.joining import Leaf, join, page_texts

CHANGES = "changes.pdf"


class Task(NamedTuple):
    """A sentence, with its verb apart."""

    verb: str
    rest: str


class Change(NamedTuple):
    """Its new pages run from `first` to `last`, which is the lower if there are none."""

    label: str
    slot: str
    tasks: Sequence[Task]
    first: int
    last: int


def changes_pdf(workshop: Workshop, plan: Plan, earlier: Convention, made: Sequence[Made]) -> bytes:
    changes, press = plan.changes, workshop.press
    assert changes
    packets = {m.unit.content.table.place: m for m in made if isinstance(m.unit.content, Packed)}
    to_do, pages = _at_tables(workshop, changes, packets)
    rows = [
        (table.label, table.slot, to_do[table.place], pages[table.place])
        for table in (*plan.tables, *changes.closed_tables)
        if table.place in to_do
    ]
    rows += _at_the_desk(workshop, plan, earlier)
    more = sets_needed(plan.tables) - sets_needed(earlier.tables)
    decks = [
        (each.unit.file, more[key])
        for each in made
        for key in more
        if each.unit.file.startswith((f"decks/{key}-", f"handouts/{key}"))
    ]
    length = press.sides
    while True:
        numbered, last = [], length
        for label, slot, tasks, leaves in rows:
            numbered.append(Change(label, slot, tasks, last + 1, last + len(leaves)))
            last += len(leaves)
        (overview,) = workshop.make([Unit("", "changes", _overview, (numbered, decks), "")])
        if len(overview.notes) <= length:
            break
        length = len(overview.notes)
    leaves = [*overview.leaves(), *(leaf for *_, own in rows for leaf in own)]
    return join(leaves, *hints_for(press, "changes", press.flip))


def _at_tables(
    workshop: Workshop, changes: Changes, packets: Mapping[Place, Made]
) -> tuple[dict[Place, list[Task]], dict[Place, list[Leaf]]]:
    to_do: dict[Place, list[Task]] = defaultdict(list)
    pages: dict[Place, list[Leaf]] = defaultdict(list)
    for table in changes.new_tables:
        to_do[table.place].append(Task("Set up", "this new table with its whole packet."))
        pages[table.place] = packets[table.place].leaves(None, *packets[table.place].unit.path)
    wanted = {table.place: (table, seats) for table, seats, _ in changes.reprints if seats}
    units = [Unit("", "seats", some_seats, each, "") for each in wanted.values()]
    seats_made = dict(zip(wanted, workshop.make(units), strict=True))
    manifest = read_manifest(workshop.folder)
    for table, seats, cover in changes.reprints:
        packet, tasks = packets[table.place], to_do[table.place]
        if cover:
            numbers = [n for n, note in enumerate(packet.notes) if note.kind == "cover"]
            tasks.append(
                Task(
                    "Replace",
                    "the cover." if is_other(table.game) else "the cover and the summary.",
                )
            )
            others = _new_pages(workshop, packet, manifest.files if manifest else {})
            if others:
                tasks.append(Task("Swap in", f"{counted(len(others), 'more page')} of its kit."))
            pages[table.place] += packet.leaves([*numbers, *others], *packet.unit.path)
        for seat in seats:
            whose = (
                f"{seat.player or 'a spare'}{f' ({seat.character.name})' if seat.character else ''}"
            )
            tasks.append(Task("Put in", f"the {_belongings(table)} for {whose}."))
        if seats:
            pages[table.place] += seats_made[table.place].leaves(None, *packet.unit.path)
    leaving = defaultdict(list)
    for name, table in changes.left:
        if name not in (gm.player for gm in table.gms):
            leaving[table.place].append((name, table))
    for place, gone in leaving.items():
        names = listed(name for name, _ in gone)
        to_do[place].append(Task("Take out", f"the {_belongings(gone[0][1])} for {names}."))
    for table in changes.closed_tables:
        to_do[table.place] = [Task("Clear", "this table: nobody plays here now.")]
    return to_do, pages


def _belongings(table: Table) -> str:
    return "tent" if is_other(table.game) else "sheet and tent"


def _new_pages(workshop: Workshop, packet: Made, written: Mapping[str, str]) -> list[int]:
    """A story is built for its party, so some of its pages change. Both sides are taken."""
    path = workshop.folder / packet.unit.file
    is_intact = hash_of_file(path) == written.get(packet.unit.file)
    before = set(page_texts(path)) if is_intact else set()
    texts, sides = page_texts(packet.path), workshop.press.sides
    others = [number for number, note in enumerate(packet.notes) if note.kind == "other"]
    sheets = {number // sides for number in others if texts[packet.start + number] not in before}
    return [number for number in others if number // sides in sheets]


def _at_the_desk(workshop: Workshop, plan: Plan, earlier: Convention) -> Iterator[Any]:
    press = workshop.press

    def day(person: people.Attendee) -> object:
        # Moving up the wait list needs no new slip.
        stops = (stop[:5] if stop.table else stop.slot for stop in person.stops)
        return person.name, person.pronouns, tuple(stops)

    before = set(map(day, people.attendees(press, earlier)))
    now = people.attendees(press, plan.convention)
    if changed := [person for person in now if person.name and day(person) not in before]:
        units = [Unit("", "desk", _desk_pages, run, "") for run in people.in_runs(changed)]
        leaves = [leaf for each in workshop.make(units) for leaf in each.leaves()]
        names = [person.name for person in changed]
        who = listed(names) if len(names) <= 12 else f"{len(names):,} people"
        yield "Front desk", "", [Task("Hand out", f"a new badge and schedule to {who}.")], leaves


def _desk_pages(press: Press, changed: Sequence[people.Attendee]) -> Iterator[Section]:
    for section in (*people.badges_on_card(press, changed), *people.schedules(press, changed)):
        for page in section.pages:
            yield section._replace(pages=press.even("", [page]))


def _overview(press: Press, content: tuple[Sequence[Change], Any]) -> Iterator[Section]:
    rows, decks = content
    pieces = [
        press.piece("changes", "What changed", changes=some, decks=[] if number else decks)
        for number, some in enumerate(list(batches(rows, ROWS_A_LIST // 3)) or [[]])
    ]
    yield Section("paper", press.even("", press.pages("", pieces)))
