"""Keeps people in the seats that they had, and has the newcomers placed round them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import asdict

from genkit.convention.labels import (
    in_room,
    is_in_room,
    natural_order,
    slot_key,
    table_key,
)
from genkit.convention.model import (
    Convention,
    Dropped,
    Seat,
    Table,
    TableStory,
    Waiter,
    place_of,
)
from genkit.convention.other_games import Games, game_of
from genkit.convention.seating.allotting import Allotment, Limits
from genkit.convention.seating.casting import Casting, seat_of
from genkit.convention.seating.latecomers import avoid_known_stories
from genkit.convention.seating.matching import Booking, match
from genkit.convention.seating.placing import Arrival, Draft, Hall
from genkit.convention.seating.plan import Departure
from genkit.convention.seating.stories import Library
from genkit.convention.signup import NotSeated
from genkit.convention.slots import slot_order
from genkit.core.errors import GenkitError
from genkit.core.words import listed

MOST_TABLES = 5_000
MOST_SEATS = 50_000


def _at_its_old_table(request: Booking, booking: Booking) -> Booking:
    """A table stays together when its slot is renamed, or when it is first given a room."""
    gains_a_room = request.room and "," not in booking.table
    if request.table or not (gains_a_room or request.session != booking.session):
        return request
    return request._replace(table=in_room(booking.table, request.room))


def _check_size(tables: Sequence[Draft], spares: int) -> None:
    seats = sum(table.size + spares for table in tables)
    if len(tables) > MOST_TABLES or seats > MOST_SEATS:
        raise GenkitError(
            f"That makes {len(tables):,} tables with {seats:,} seats, counting spares. The limits "
            f"are {MOST_TABLES:,} and {MOST_SEATS:,}. Give a larger --table-size or fewer --spares."
        )


class Seating:
    """One run's work: `keep`, then `place_newcomers`, then `finish`."""

    def __init__(
        self, convention: Convention, games: Games, requests: Sequence[Booking], limits: Limits
    ) -> None:
        self.convention, self.games, self.requests = convention, games, requests
        self.hall = Hall(convention, games, is_limited=limits.tables is not None)
        self.allotment = Allotment(self.hall, convention, games, limits)
        self.library = Library(games, convention.seed)
        self.waiting: list[Waiter] = []
        self._seated: list[Booking] = []
        self._came_from: dict[str, Booking] = {}
        """By row hash, the earlier place of each who is now to be placed anew."""
        self.casting = Casting(convention, games, (request.wish for request in requests))
        self.dropped: list[Dropped] = []
        self.left: list[Departure] = []
        self.notices: list[str] = []
        self._newcomers: list[Arrival] = []
        self._returning: list[tuple[Booking, Arrival]] = []
        self._earlier_tables = {table.place: table for table in convention.tables}

    def keep(self, bookings: Sequence[Booking]) -> None:
        """Puts people back in their seats, and sets aside the characters of those who left."""
        matched = match(self.requests, bookings)
        new_rows = Counter(request.person.row_hash for request in self.requests)
        new_rows -= Counter(booking.person.row_hash for booking in bookings)
        former_slots = defaultdict(set)
        for index, answer in matched.items():
            former_slots[self.requests[answer].session[0]].add(bookings[index].session[0])
        for index, booking in enumerate(bookings):
            if index in matched:
                request = self.requests[matched[index]]
                if len(former_slots[request.session[0]]) == 1:
                    request = _at_its_old_table(request, booking)
                row = request.person.row_hash
                self._keep_one(booking, request, row != booking.person.row_hash and row in new_rows)
            elif booking.is_gm and not booking.person.row_hash:
                # Written into the saved file by hand, so the list cannot take them away.
                self._table_of(booking).gms.append(booking.person)
            else:
                self._vacate(booking)
                self._set_aside(booking)
        found = set(matched.values())
        self._newcomers += [Arrival(r) for i, r in enumerate(self.requests) if i not in found]

    def _set_aside(self, booking: Booking) -> None:
        if isinstance(kept := booking.person, Seat) and kept.character:
            slot, game = booking.slot, booking.game
            self.dropped.append(Dropped(table=booking.table, slot=slot, game=game, seat=kept))

    def _keep_one(self, booking: Booking, request: Booking, edited: bool) -> None:
        character = booking.person.character if isinstance(booking.person, Seat) else None
        if character is not None and edited and request.wish and booking.person.row_hash:
            renamed = self.casting.renamed(booking.game, character, request.wish)
            if renamed is None:
                self.notices.append(
                    f"Row {request.row} keeps {character.name}: the game's rules do not allow "
                    f"the name '{request.wish}' for that character."
                )
            character = renamed or character
        if booking.name != request.name and booking.listed_name != request.listed_name:
            self.notices.append(
                f"Row {request.row} ({request.person.player}) has the place that was "
                f"{booking.person.player}'s."
            )
        if request.table:
            is_elsewhere = table_key(request.table) != table_key(booking.table)
        else:
            is_elsewhere = bool(request.room) and not is_in_room(booking.table, request.room)
        self._came_from[request.person.row_hash] = booking
        if edited and (is_elsewhere or request.session != booking.session):
            self._vacate(booking)
            self._newcomers.append(Arrival(request, character))
        elif booking.dropped:
            self._returning.append((booking, Arrival(request, character)))
        else:
            table = self._table_of(booking)
            if booking.is_gm:
                table.gms.append(request.person)
            else:
                table.staying.append(seat_of(request.person, character))
                self._note_seated(request, table)

    def _note_seated(self, request: Booking, table: Draft) -> None:
        table.groups.add(request.group)
        self._seated.append(request)
        if request.is_child:
            self.hall.families.add((slot_key(table.slot), request.group))

    def _table_of(self, booking: Booking) -> Draft:
        return self.hall.table(booking.slot, booking.game, booking.table)

    def _vacate(self, booking: Booking) -> None:
        if not booking.dropped:
            place = place_of(booking.slot, booking.game, booking.table)
            self.hall.tables[place].lost_a_player |= not booking.is_gm
            self.left.append(Departure(booking.person.player or "", self._earlier_tables[place]))

    def place_newcomers(self) -> Iterator[NotSeated]:
        """Yields the GMs for whom there is no table."""
        queueing = {slot_key(waiter.slot) for waiter in self.convention.waiting}
        for booking, arrival in self._returning:
            table = self._table_of(booking)
            is_limited = self.allotment.limits.tables or self.allotment.takes_a_gm(table.game)
            is_open = (table.is_in_use or not is_limited) and slot_key(table.slot) not in queueing
            if arrival.request.table or (is_open and table.size < self.hall.capacity(table.game)):
                table.arrivals.append(arrival)
                self._note_seated(arrival.request, table)
            else:
                self._newcomers.append(arrival)
        for arrival in self._newcomers:
            if (request := arrival.request).table and request.is_gm:
                self._table_of(request).gms.append(request.person)
            elif request.table:
                self._table_of(request).arrivals.append(arrival)
                self._note_seated(request, self._table_of(request))
        unplaced = [new for new in self._newcomers if not new.request.table]
        settled = {(table, group) for table in self.hall.tables.values() for group in table.groups}
        self.allotment.allot(unplaced, self._seated)
        avoid_known_stories(self.hall, self.library, unplaced, settled)
        for (request, character), reason in self.allotment.waiting:
            wants = tuple(sorted(request.ranks, key=request.ranks.__getitem__))
            person = asdict(request.person)
            self.waiting.append(Waiter(**person, slot=request.slot, wants=wants, reason=reason))
            if character:
                self._set_aside(self._came_from[request.person.row_hash])
        for gm in self.allotment.spare_gms:
            titles = listed((game_of(self.games, game).title for game in gm.ranks), "or")
            reason = f"is a spare GM for {titles}"
            name = gm.person.player or ""
            yield NotSeated(gm.row, name, reason, is_coming=True, slot=gm.slot, is_a_gm=True)

    def _story_of(self, draft: Draft) -> TableStory | None:
        """A party that moves whole, as when its slot is renamed, takes its story along."""
        origins = [self._came_from.get(new.request.person.row_hash) for new in draft.arrivals]
        places = {place_of(b.slot, b.game, b.table) for b in origins if b and not b.dropped}
        if draft.is_new and len(places) == 1:
            before = self.hall.tables[places.pop()]
            if not before.is_in_use and before.game == draft.game:
                return before.story
        return draft.story

    def finish(self, recount_spares: bool, advance: Callable[[int], object]) -> list[Table]:
        drafts = sorted(
            (draft for draft in self.hall.tables.values() if draft.is_in_use),
            key=lambda d: (slot_order(d.slot), d.slot, natural_order(table_key(d.name)), d.game),
        )
        _check_size(drafts, self.convention.spares)
        tables = []
        for draft in drafts:
            # Spares that were taken are not replaced: that would be more to print on the day.
            spares = self.convention.spares if draft.is_new or recount_spares else None
            table = Table(
                name=draft.name,
                slot=draft.slot,
                game=draft.game,
                gm=listed(gm.player for gm in draft.gms) or None,
                story=self._story_of(draft),
                seats=self.casting.seats(draft, spares),
                gms=tuple(draft.gms),
            )
            tables.append(table)
            advance(draft.size)
        return tables
