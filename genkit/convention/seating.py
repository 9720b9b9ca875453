"""Seats a sign-up list, leaving everyone from an earlier run where they are."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from genkit.convention import answers
from genkit.convention.casting import Casting, seat_of
from genkit.convention.game_names import GameFinder
from genkit.convention.labels import (
    in_room,
    is_in_room,
    name_key,
    natural_order,
    slot_key,
    table_key,
)
from genkit.convention.matching import Booking, bookings_in, match, request_of, row_hash
from genkit.convention.model import (
    MOST_AT_A_TABLE,
    Convention,
    Dropped,
    Seat,
    Table,
    digest,
    place_of,
)
from genkit.convention.placing import Arrival, Draft, Hall
from genkit.convention.plan import Departure, Plan, changes_since, flags, stamped, without_a_gm
from genkit.convention.signup import Games, NotSeated, Roster
from genkit.convention.slots import slot_order
from genkit.core.errors import GenkitError, UsageError, suggest
from genkit.core.seeds import new_seed
from genkit.core.words import listed
from genkit.inputs.columns import quoted
from genkit.inputs.spreadsheet import one_line

MOST_TABLES = 5_000
MOST_SEATS = 50_000


class Options(NamedTuple):
    """What is None is taken from the earlier run, or else has its default."""

    seed: str | None = None
    event: str | None = None
    date: str | None = None
    game: str | None = None
    table_size: int | None = None
    spares: int | None = None


def seat(
    roster: Roster,
    games: Games,
    options: Options,
    earlier: Convention | None = None,
    advance: Callable[[int], object] = lambda players: None,
) -> Plan:
    """`advance` is told the number of players at each table as it gets its characters."""
    convention = _with_options(earlier, options, games)
    bookings = bookings_in(convention)
    requests, not_seated, warnings = _requests(roster, bookings, convention, games)
    seating = _Seating(convention, games, requests)
    seating.keep(bookings)
    not_seated += seating.place_newcomers()
    not_seated.sort()
    tables = seating.finish(earlier is not None and earlier.spares != convention.spares, advance)
    if not tables:
        raise _nobody_seated(roster, not_seated, games)
    convention = replace(
        convention,
        tables=tables,
        dropped=tuple(seating.dropped),
        parties_drawn=dict(sorted(seating.casting.parties_drawn.items())),
    )
    rows = defaultdict(list)
    for request in requests:
        rows[request.person.row_hash].append(request.row)
    notices = [*roster.notices, *seating.notices, *seating.casting.notices]
    if earlier and earlier.seed not in ("", convention.seed):
        notices.append("The new seed is for new characters only. To redraw all, use a new folder.")
    warnings = [*without_a_gm(convention, games), *warnings]
    clashes = [str(row) for row in not_seated if row.is_a_clash]
    return Plan(
        convention,
        not_seated,
        [*warnings, *notices, *flags(convention, games)],
        changes_since(earlier, tables, seating.left) if earlier else None,
        dict(rows),
        {key: game.printed_title for key, game in games.items()},
        [*warnings, *clashes],
    )


def _with_options(earlier: Convention | None, options: Options, games: Games) -> Convention:
    given = {key: value for key, value in options._asdict().items() if value is not None}
    for key, least in (("table_size", 1), ("spares", 0)):
        if not least <= given.get(key, least) <= MOST_AT_A_TABLE:
            option = key.replace("_", "-")
            raise UsageError(f"--{option} must be from {least} to {MOST_AT_A_TABLE}.")
    convention = replace(earlier or Convention(tables=()), **given)
    game = GameFinder(games).find(convention.game).key
    if convention.game and not game:
        raise UsageError(f"There is no game {convention.game!r}.{suggest(convention.game, games)}")
    seed = convention.seed or new_seed()
    return replace(
        convention,
        seed=seed,
        salt=convention.salt or digest("salt", seed),
        game=game,
        event=one_line(convention.event),
        date=one_line(convention.date),
    )


def _requests(
    roster: Roster, bookings: Sequence[Booking], convention: Convention, games: Games
) -> tuple[list[Booking], list[NotSeated], list[str]]:
    """Who is to be seated, in an order that does not depend on the list's; who is not; and what
    the front desk should check."""
    seated = {booking.person.row_hash: booking.game for booking in bookings if not booking.dropped}
    signups = answers.with_settled_slots(roster.signups, convention)
    held = {
        signup: game
        for signup in signups
        if not signup.obstacle and (game := seated.get(row_hash(signup, convention.salt)))
    }
    signups, not_seated = answers.standing_answers(signups, held)
    signups, clashes = answers.without_clashes(signups, held)
    requests, coming = [], []
    for signup, game in answers.with_games(signups, held, convention, games):
        if game:
            coming.append(signup)
            party = answers.with_guests(signup)
            requests += [request_of(each, game, convention.salt) for each in party]
        elif not signup.is_mentioned:
            not_seated.append(NotSeated(signup.row, signup.name, answers.no_game_reason(games)))
    # The hashes shuffle people by the seed.
    requests.sort(
        key=lambda r: (
            [r.row] if r.person.walk_in else [],
            r.person.email_hash or r.person.row_hash,
            r.person.row_hash,
            r.slot,
            r.table,
        )
    )
    warnings = [*answers.likely_repeats(coming), *answers.slots_chosen(coming)]
    return requests, list({*roster.not_seated, *not_seated, *clashes}), warnings


def _nobody_seated(roster: Roster, not_seated: Sequence[NotSeated], games: Games) -> GenkitError:
    has_no_games = roster.signups and not any(signup.game for signup in roster.signups)
    if roster.headings and "game" not in roster.columns and has_no_games:
        return GenkitError(
            f"Cannot tell which column holds the game. The columns are {quoted(roster.headings)}. "
            'Say which with --column game="HEADING", or give everyone one game with '
            f"--game {listed(games, 'or')}."
        )
    reasons = [str(row) for row in not_seated[:10]]
    if len(not_seated) > len(reasons):
        reasons.append(f"{len(not_seated):,} rows in all were not seated.")
    return GenkitError("\n  ".join(["Nobody on the list can be seated.", *reasons]))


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


class _Seating:
    """One run's work: `keep`, then `place_newcomers`, then `finish`."""

    def __init__(self, convention: Convention, games: Games, requests: Sequence[Booking]) -> None:
        self.convention, self.games, self.requests = convention, games, requests
        self.hall = Hall(convention, games)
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
                if isinstance(kept := booking.person, Seat):
                    self.dropped.append(
                        Dropped(
                            table=booking.table, slot=booking.slot, game=booking.game, seat=kept
                        )
                    )
        found = set(matched.values())
        self._newcomers += [Arrival(r) for i, r in enumerate(self.requests) if i not in found]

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
                table.groups.add(request.group)

    def _table_of(self, booking: Booking) -> Draft:
        return self.hall.table(booking.slot, booking.game, booking.table)

    def _vacate(self, booking: Booking) -> None:
        if not booking.dropped:
            place = place_of(booking.slot, booking.game, booking.table)
            self.hall.tables[place].lost_a_player |= not booking.is_gm
            self.left.append(Departure(booking.person.player or "", self._earlier_tables[place]))

    def place_newcomers(self) -> Iterator[NotSeated]:
        """Yields the GMs for whom there is no table."""
        sessions: dict[tuple[bool, str, str, str], list[Arrival]] = defaultdict(list)
        for booking, arrival in self._returning:
            table = self._table_of(booking)
            if arrival.request.table or table.size < self.hall.capacity(table.game):
                table.arrivals.append(arrival)
            else:
                self._newcomers.append(arrival)
        for arrival in self._newcomers:
            request = arrival.request
            if not request.table:
                slot, room = slot_key(request.slot), name_key(request.room)
                sessions[request.is_gm, slot, request.game, room].append(arrival)
            elif request.is_gm:
                self._table_of(request).gms.append(request.person)
            else:
                self._table_of(request).arrivals.append(arrival)
                self._table_of(request).groups.add(request.group)
        for (is_gm, _, game, _), arrivals in sorted(sessions.items()):
            slot, room = arrivals[0].request.slot, arrivals[0].request.room
            if not is_gm:
                self.hall.place_players(slot, game, room, arrivals)
            elif not self.hall.place_gms(slot, game, room, [gm.request.person for gm in arrivals]):
                reason = f"is a GM, but nobody plays {self.games[game].title} in that slot"
                for request, _ in arrivals:
                    yield NotSeated(request.row, request.person.player or "", reason)

    def finish(self, recount_spares: bool, advance: Callable[[int], object]) -> tuple[Table, ...]:
        drafts = sorted(
            (draft for draft in self.hall.tables.values() if draft.size or draft.gms),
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
                seats=self.casting.seats(draft, spares),
                gms=tuple(draft.gms),
            )
            tables.append(stamped(table, self.convention))
            advance(draft.size)
        return tuple(tables)
