"""A seating as plain data, for a front that shows it or moves people."""

from collections import Counter

from genkit.convention.decisions import Question
from genkit.convention.model import Person, Seat
from genkit.convention.other_games import Games, game_of
from genkit.convention.seating.flags import lacking_a_gm
from genkit.convention.seating.moves import key_of
from genkit.convention.seating.plan import Plan
from genkit.core.records import Record


class PersonView(Record, frozen=True):
    """The option `seats={key: table.name}` moves them to a table of the same slot."""

    name: str
    key: str
    pronouns: str
    character: str


class TableView(Record, frozen=True):
    """`free` seats are for walk-ins, and `spares` are characters that wait for them."""

    slot: str
    name: str
    label: str
    game: str
    title: str
    story: str
    gms: list[PersonView]
    players: list[PersonView]
    free: int
    spares: int
    needs_gm: bool


class WaitingView(Record, frozen=True):
    slot: str
    place: int
    person: PersonView
    wants: list[str]
    reason: str


class NotSeatedView(Record, frozen=True):
    row: str
    name: str
    slot: str
    reason: str


class Overview(Record, frozen=True):
    """While a question stops the run, there are only `questions`."""

    seed: str = ""
    questions: tuple[Question, ...] = ()
    tables: tuple[TableView, ...] = ()
    waiting: tuple[WaitingView, ...] = ()
    not_seated: tuple[NotSeatedView, ...] = ()


def overview_of(plan: Plan, games: Games) -> Overview:
    convention = plan.convention
    everyone = [(t.slot, person) for t in plan.tables for person in (*t.gms, *t.players)]
    everyone += [(waiter.slot, waiter) for waiter in convention.waiting]
    names = Counter((slot, person.identity[0]) for slot, person in everyone)
    lacking = {table.place for table in lacking_a_gm(convention, games)}

    def view(person: Person, slot: str) -> PersonView:
        character = person.character.name if isinstance(person, Seat) and person.character else ""
        key = key_of(person, slot, names[slot, person.identity[0]] > 1)
        return PersonView(person.player or "", key, person.pronouns, character)

    tables = []
    for table in plan.tables:
        capacity = convention.table_size or game_of(games, table.game).party_sizes[-1]
        tables.append(
            TableView(
                slot=table.slot,
                name=table.name,
                label=table.label,
                game=table.game,
                title=plan.game_titles[table.game],
                story=table.story.title if table.story else "",
                gms=[view(gm, table.slot) for gm in table.gms],
                players=[view(seat, table.slot) for seat in table.players],
                free=max(0, capacity - len(table.players)),
                spares=len(table.spares),
                needs_gm=table.place in lacking,
            )
        )
    waiting, places = [], Counter[str]()
    for waiter in convention.waiting:
        slot, wants = waiter.slot, [plan.game_titles[key] for key in waiter.wants]
        places[slot] += 1
        waiting.append(WaitingView(slot, places[slot], view(waiter, slot), wants, waiter.reason))
    rows = (NotSeatedView(str(row.row), row.name, row.slot, row.reason) for row in plan.not_seated)
    return Overview(
        convention.seed, tuple(plan.questions), tuple(tables), tuple(waiting), tuple(rows)
    )
