"""Each person's day, and the badge and slip that show it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from genkit.convention.labels import name_key, name_order
from genkit.convention.model import Convention, Person, digest
from genkit.convention.other_games import game_of
from genkit.convention.paper.press import Likeness, Press, Section
from genkit.convention.signup import WALK_IN, NotSeated
from genkit.convention.slots import slot_order
from genkit.impose import labels
from genkit.impose.pages import sides
from genkit.jobs.printouts import bookmarked
from genkit.layout.paginate import Area

_MOST_IN_ONE_RUN = 200
_USUAL_RUN = 80
_LONGEST_ON_A_BADGE = 48


class Stop(NamedTuple):
    """One slot of a person's day. Without a `table`, `role` says why."""

    slot: str
    table: str
    key: str
    game: str
    role: str
    character: Any = None


class Attendee(NamedTuple):
    """`name` is for lists, and is empty for a walk-in. `printed` is empty for a guest too."""

    name: str
    printed: str
    pronouns: str
    large_print: bool
    stops: Sequence[Stop]


class ShownStop(NamedTuple):
    """A stop as a badge or a slip shows it. `label` is empty without a table."""

    slot: str
    label: str
    room: str
    key: str
    game: str
    logotype: str
    role: str
    likeness: Likeness | None


class Slip(NamedTuple):
    name: str
    lines: Sequence[ShownStop]


def listed_name(person: Person) -> str:
    """A guest's sheet has a line for a name, but the lists must say whose guest it is."""
    name = person.player or ""
    return name if person.walk_in and not name.startswith(WALK_IN) else person.printed_name


def attendees(
    press: Press, convention: Convention, not_seated: Sequence[NotSeated] = ()
) -> list[Attendee]:
    """Everyone who is coming, by name."""
    found: list[tuple[Person, Stop]] = []
    for table in convention.tables:
        game = game_of(press.games, table.game)
        stop = Stop(table.slot, table.label, table.game, game.printed_title, game.gm_title)
        found += [(gm, stop) for gm in table.gms]
        for seat in table.players:
            role = seat.character.name if seat.character else ""
            found.append((seat, stop._replace(role=role, character=seat.character)))
    places: Counter[str] = Counter()
    for waiter in convention.waiting:
        places[waiter.slot] += 1
        wanted = game_of(press.games, waiter.wants[0]).printed_title if waiter.wants else ""
        found.append(
            (waiter, Stop(waiter.slot, "", "", wanted, f"Wait list, no. {places[waiter.slot]}"))
        )
    by_name = {person.identity[0]: person for person, _ in found}
    for row in not_seated:
        if row.is_coming and row.name:
            person = by_name.get(name_key(row.name)) or Person(player=row.name)
            role = "Spare GM" if row.is_a_gm else "No seat: ask at the desk"
            found.append((person, Stop(row.slot, "", "", "", role)))
    days: dict[object, list[tuple[Person, Stop]]] = defaultdict(list)
    namesakes: Counter[object] = Counter()
    for person, stop in found:
        namesakes[person.identity, stop.slot] += 1
        days[person.identity, namesakes[person.identity, stop.slot]].append((person, stop))
    everyone = [
        Attendee(
            listed_name(day[0][0]),
            day[0][0].printed_name,
            next((person.pronouns for person, _ in day if person.pronouns), ""),
            any(person.large_print for person, _ in day),
            sorted((stop for _, stop in day), key=lambda stop: slot_order(stop.slot)),
        )
        for day in days.values()
    ]
    return sorted(everyone, key=lambda person: (not person.name, name_order(person.name)))


def in_runs(people: Sequence[Any]) -> Iterator[Sequence[Any]]:
    """Parts of a long list. They break at certain names, so that a late row changes only one."""
    start = 0
    for index, person in enumerate(people if len(people) > _MOST_IN_ONE_RUN else ()):
        is_a_break = int(digest(person.name), 16) % _USUAL_RUN == 0 and index - start > 8
        if is_a_break or index - start == _MOST_IN_ONE_RUN:
            yield people[start:index]
            start = index
    if people:
        yield people[start:]


def badges(press: Press, people: Sequence[Attendee]) -> Iterator[Section]:
    """Blank ones, for walk-ins, fill the last sheet."""
    sheet = labels.AVERY.get(press.setup.badges)
    yield Section("labels" if sheet else "card", _badge_pages(press, people, sheet))


def badges_on_card(press: Press, people: Sequence[Attendee]) -> Iterator[Section]:
    yield Section("card", _badge_pages(press, people, None))


def _badge_pages(
    press: Press, people: Sequence[Attendee], sheet: labels.LabelSheet | None
) -> list[Any]:
    sheet = sheet or labels.plain_card(press.setup.printing.paper_size)
    blanks = [Attendee("", "", "", False, ())] * (-len(people) % sheet.capacity)
    typesetter, laid = press.renderer("", large=False).typesetter("card"), []
    for person in (*people, *blanks):
        seats = [stop for stop in person.stops if stop.table]
        stop = max(seats, key=lambda s: (bool(s.character), s.key in press.games), default=None)
        name = person.printed
        if len(name) > _LONGEST_ON_A_BADGE:
            name = f"{name[:_LONGEST_ON_A_BADGE]}…"
        piece = press.piece(
            "badge",
            name=name,
            note=person.pronouns if name else person.name[:_LONGEST_ON_A_BADGE],
            seat=stop and _shown(press, stop),
            also=list(dict.fromkeys(s.game for s in seats if stop and s.game != stop.game)),
        )
        badge = typesetter.lay(piece, Area(sheet.label), press.setup.seed)
        laid.append(badge._replace(fronts=badge.fronts[:1]))
    return bookmarked(list(sheet.pages(sides(laid))), _span("Badges", people))


def schedules(press: Press, people: Sequence[Attendee]) -> Iterator[Section]:
    for large, alike in press.by_size(people):
        bookmark = _span("Schedules in large print" if large else "Schedules", alike)
        slips = [Slip(each.name, [_shown(press, stop) for stop in each.stops]) for each in alike]
        piece = press.piece("schedules", bookmark, slips=slips)
        yield Section(press.one_sided, press.pages("", [piece], large))


def _shown(press: Press, stop: Stop) -> ShownStop:
    label, _, room = stop.table.partition(", ")
    likeness = press.likeness(stop.key, stop.character) if stop.character else None
    logotype = press.logotype(stop.key)
    return ShownStop(stop.slot, label, room, stop.key, stop.game, logotype, stop.role, likeness)


def _span(title: str, people: Sequence[Attendee]) -> str:
    return f"{title}, from {people[0].name}" if people[0].name else title
