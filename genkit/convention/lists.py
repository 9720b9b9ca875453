"""What the seating lists and the list of changes say."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from genkit.convention.labels import name_order
from genkit.convention.model import Person, Place, Table
from genkit.convention.plan import Changes
from genkit.convention.signup import WALK_IN, Games
from genkit.core.words import listed
from genkit.impose.pages import batches

ROWS_A_LIST = 600
"""A long list starts a new page after this many rows, which keeps its layout linear in time."""

Data = Mapping[str, object]


class ListedSeat(NamedTuple):
    """A line of the seating by table, or of a table's cover."""

    player: str
    pronouns: str
    character: str
    tagline: str = ""
    is_spare: bool = False


class ListedTable(NamedTuple):
    label: str
    game: str
    gm: str
    seats: tuple[ListedSeat, ...]


class ListedSlot(NamedTuple):
    name: str
    tables: tuple[ListedTable, ...]


class ListedPerson(NamedTuple):
    """`role` is their character's name, or their title as a game master."""

    name: str
    slot: str
    table: str
    game: str
    role: str


class Task(NamedTuple):
    """A sentence, with its verb apart."""

    verb: str
    rest: str


class TableChange(NamedTuple):
    """Its new pages run from `first` to `last`, which is the lower if there are none."""

    label: str
    slot: str
    tasks: Sequence[Task]
    first: int
    last: int


class Section(NamedTuple):
    title: str
    first: int
    last: int


def numbered_sections(lengths: Mapping[str, int], pages_before: int) -> Iterator[Section]:
    for title, length in lengths.items():
        yield Section(title, pages_before + 1, pages_before + length)
        pages_before += length


def _listed_name(person: Person) -> str:
    """A guest's sheet has a line for a name, but the lists must say whose guest it is."""
    name = person.player or ""
    return name if person.walk_in and not name.startswith(WALK_IN) else person.printed_name


def by_table(tables: Sequence[Table], games: Games) -> Iterator[Data]:
    def entry(table: Table) -> ListedTable:
        seats = [ListedSeat(_listed_name(s), s.pronouns, s.character.name) for s in table.players]
        return ListedTable(
            table.label, games[table.game].printed_title, table.gm or "", tuple(seats)
        )

    for some in batches(tables, ROWS_A_LIST // 6):
        slots = groupby(some, lambda table: table.slot)
        yield {"slots": [ListedSlot(slot, tuple(map(entry, together))) for slot, together in slots]}


def by_name(tables: Sequence[Table], games: Games, warnings: Sequence[str]) -> Iterator[Data]:
    people = []
    for table in tables:
        game = games[table.game]
        roles = [(gm, game.gm_title) for gm in table.gms]
        roles += [(seat, seat.character.name) for seat in table.players]
        people += [
            ListedPerson(_listed_name(person), table.slot, table.label, game.printed_title, role)
            for person, role in roles
            if _listed_name(person)
        ]
    people.sort(key=lambda person: name_order(person.name))
    has_slots = any(table.slot for table in tables)
    parts = zip_longest(batches(people, ROWS_A_LIST), batches(warnings, ROWS_A_LIST), fillvalue=())
    return ({"people": some, "warnings": checks, "has_slots": has_slots} for some, checks in parts)


def tasks(changes: Changes, tables: Sequence[Table]) -> Iterator[tuple[Table, list[Task]]]:
    """Each table that changed, with what to do there."""
    to_do: dict[Place, list[Task]] = defaultdict(list)
    for table in changes.new_tables:
        to_do[table.place].append(Task("Set up", "this new table with its whole packet."))
    for table, seats, cover in changes.reprints:
        if cover:
            to_do[table.place].append(Task("Replace", "the cover and the summary."))
        for seat in seats:
            whose = f"{seat.player or 'a spare'} ({seat.character.name})"
            to_do[table.place].append(Task("Put in", f"the sheet and tent for {whose}."))
    leaving = defaultdict(list)
    for name, table in changes.left:
        if name not in (gm.player for gm in table.gms):
            leaving[table.place].append(name)
    for place, names in leaving.items():
        to_do[place].append(Task("Take out", f"the sheet and tent for {listed(names)}."))
    for table in changes.closed_tables:
        to_do[table.place] = [Task("Clear", "this table: nobody plays here now.")]
    for table in (*tables, *changes.closed_tables):
        if table.place in to_do:
            yield table, to_do[table.place]
