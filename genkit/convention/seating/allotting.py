"""Gives newcomers a game and a table in each slot, within the limits of tables and GMs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from genkit.convention.labels import is_in_room, name_key, slot_key
from genkit.convention.model import Convention
from genkit.convention.other_games import Games, game_of
from genkit.convention.seating import solver
from genkit.convention.seating.fairness import even_out
from genkit.convention.seating.matching import Booking
from genkit.convention.seating.parties import Company, companies
from genkit.convention.seating.placing import Arrival, Draft, Hall
from genkit.convention.slots import slot_order

_TURNS = 10
"""The solver tells only so many parts of a queue apart. Like parties keep their exact order."""
NO_TABLE, NO_GM = "every table is in use", "a further table has no GM"


class Limits(NamedTuple):
    """The most tables in one slot, and whether a new table must have a GM."""

    tables: int | None = None
    gms: bool = True


class Unseated(NamedTuple):
    arrival: Arrival
    reason: str


class Allotment:
    """Seats people at the hall's tables. Those left are in `waiting` and `spare_gms`."""

    def __init__(self, hall: Hall, convention: Convention, games: Games, limits: Limits) -> None:
        self.hall, self.games, self.limits = hall, games, limits
        self._left_out: list[tuple[Company, str]] = []
        self._solved: dict[Draft, list[Company]] = defaultdict(list)
        """The parties that the solver seated, but for those who had waited since an earlier run."""
        self.spare_gms: list[Booking] = []
        self._offered = set(convention.run_by_gms)
        self._queue = {
            (slot_key(waiter.slot), waiter.identity[0]): place
            for place, waiter in reversed(list(enumerate(convention.waiting)))
        }
        # What each person is owed by other slots: 2 for a miss, -2 for a win, -1 for a chance.
        self._owed_seats: Counter[object] = Counter()
        self._owed_firsts: Counter[object] = Counter()
        self._misses: Counter[object] = Counter()

    def allot(self, arrivals: Sequence[Arrival], seated: Iterable[Booking]) -> None:
        """`seated` are the players who have their seats already."""
        by_slot = defaultdict(list)
        for arrival in arrivals:
            by_slot[slot_key(arrival.request.slot)].append(arrival)
        for request in seated:
            self._note(request, request.game)
        limited = []
        for here in sorted(by_slot.values(), key=lambda here: slot_order(here[0].request.slot)):
            slot = here[0].request.slot
            gms = [arrival.request for arrival in here if arrival.request.is_gm]
            gms.sort(key=lambda gm: len(gm.ranks))
            players = [arrival for arrival in here if not arrival.request.is_gm]
            parties = list(companies(players, self.hall.capacity))
            parties = [party for party in parties if not self._rejoins_its_family(slot, party)]
            if self._may_bind(slot, parties):
                limited.append((slot, parties, gms))
                self._count_chances(parties, -1)
            else:
                self._seat_freely(slot, parties)
                self.spare_gms += self.hall.place_gms(slot, gms)
        for slot, parties, gms in limited:
            self._count_chances(parties, +1)
            gms = self.hall.place_gms(slot, gms)
            parties.sort(key=self._turn)
            parties = [party for party in parties if not self._is_promoted(slot, party)]
            if parties:
                gms = self._solve(slot, parties, gms)
            self.spare_gms += self.hall.place_gms(slot, gms)
        left_out = [party for party, _ in self._left_out]
        for party, giving_way in even_out(self.hall, left_out, self._solved):
            place = next(n for n, (each, _) in enumerate(self._left_out) if each is party)
            reason = self._left_out[place][1]
            self._left_out[place : place + 1] = [(other, reason) for other in giving_way]

    @property
    def waiting(self) -> list[Unseated]:
        """In order."""
        return [Unseated(each, why) for party, why in self._left_out for each in party.members]

    def takes_a_gm(self, game: str) -> bool:
        """A game that nobody has offered to run is left to be arranged some other way."""
        can_do_without = game in self.games and not self.games[game].needs_gm
        return self.limits.gms and game in self._offered and not can_do_without

    def _lacks_a_gm(self, game: str) -> bool:
        is_unoffered = bool(self._offered) and game not in self._offered
        return self.limits.gms and is_unoffered and game_of(self.games, game).needs_gm

    def _note(self, request: Booking, game: str | None) -> None:
        person = request.person.identity
        self._owed_seats[person] += -2 if game else 2
        self._owed_firsts[person] += -2 if request.ranks.get(game or "") == 0 else 2

    def _count_chances(self, parties: Sequence[Company], change: int) -> None:
        for person in (m.request.person.identity for party in parties for m in party.members):
            self._owed_seats[person] += change
            self._owed_firsts[person] += change

    def _sit(self, party: Company, table: Draft) -> None:
        table.arrivals += party.playing(table.game)
        table.groups.add(party.first.group)
        for member in party.members:
            self._note(member.request, table.game)

    def _rejoins_its_family(self, slot: str, party: Company) -> bool:
        """Even at a full table, since a child is not left to sit apart."""
        group = party.first.group
        if not (party.has_a_child or (slot_key(slot), group) in self.hall.families):
            return False
        homes = (t for t in self.hall.in_use(slot) if group in t.groups and t.game in party.games)
        if home := next(homes, None):
            self._sit(party, home)
        return home is not None

    def _may_bind(self, slot: str, parties: Sequence[Company]) -> bool:
        for party in parties:
            best = party.games[0]
            if self.takes_a_gm(best) or (self._lacks_a_gm(best) and len(party.games) > 1):
                return True
        if self.limits.tables is None or not parties:
            return False
        sizes = defaultdict(list)
        for party in parties:
            sizes[party.games[0], name_key(party.first.room)].append(len(party.members))
        needed = sum(self.hall.tables_for(game, each) for (game, _), each in sizes.items())
        return len(self.hall.in_use(slot)) + needed > self.limits.tables

    def _seat_freely(self, slot: str, parties: Sequence[Company]) -> None:
        sessions: dict[tuple[str, str], list[Arrival]] = defaultdict(list)
        for party in parties:
            sessions[party.games[0], name_key(party.first.room)] += party.playing(party.games[0])
        for (game, _), arrivals in sorted(sessions.items()):
            self.hall.place_players(slot, game, arrivals[0].request.room, arrivals)
            for arrival in arrivals:
                self._note(arrival.request, game)

    def _place_in_queue(self, party: Company) -> float:
        requests = (member.request for member in party.members)
        return min(self._queue.get((slot_key(each.slot), each.name), inf) for each in requests)

    def _turn(self, party: Company) -> tuple[float, ...]:
        """Those who wait already, then those with the fewest other seats, then the earliest."""
        requests = [member.request for member in party.members]
        owed = max(self._owed_seats[request.person.identity] for request in requests)
        earliest = min(request.signed_up or inf for request in requests)
        return self._place_in_queue(party), -owed, earliest

    def _is_promoted(self, slot: str, party: Company) -> bool:
        """Freed seats go down the wait list in order, whatever would fill them better."""
        if self._place_in_queue(party) == inf:
            return False
        for game in party.games:
            most = self.hall.capacity(game) - len(party.members)
            tables = self.hall.tables_of(slot, game, party.first.room)
            if free := [table for table in tables if table.is_in_use and table.size <= most]:
                self._sit(party, min(free, key=lambda table: (not table.gms, table.size)))
                return True
        return False

    def _solve(self, slot: str, parties: Sequence[Company], gms: list[Booking]) -> list[Booking]:
        """Gives back the GMs who got no table."""
        hall, most = self.hall, self.limits.tables
        places = sorted({(game, party.first.room) for party in parties for game in party.games})
        numbers = {place: number for number, place in enumerate(places)}
        tables: list[list[Draft]] = [[] for _ in places]
        for table in hall.in_use(slot):
            rooms = [room for _, room in places if room and is_in_room(table.name, room)]
            keys = ((table.game, room) for room in (*rooms, ""))
            if key := next((key for key in keys if key in numbers), None):
                tables[numbers[key]].append(table)
        pools = [self._pool(game, each) for (game, _), each in zip(places, tables, strict=True)]
        offers = [
            tuple(
                number
                for (game, room), number in numbers.items()
                if pools[number].needs_gm and game in gm.ranks and gm.room in ("", room or gm.room)
            )
            for gm in gms
        ]
        most_new = None if most is None else max(0, most - len(hall.in_use(slot)))
        solution = solver.solve(pools, list(self._as_numbers(parties, numbers)), offers, most_new)

        known = [len(each) for each in tables]
        for pool, index in sorted(set(filter(None, solution.places))):
            while len(tables[pool]) <= index:
                tables[pool].append(hall.open_table(slot, *places[pool]))
        for party, place in zip(parties, solution.places, strict=True):
            if place:
                self._sit(party, table := tables[place[0]][place[1]])
                if self._place_in_queue(party) == inf:
                    self._solved[table].append(party)
        spare = [gm for gm, pool in zip(gms, solution.gms, strict=True) if pool is None]
        for number, each in enumerate(tables):
            own = [gm for gm, pool in zip(gms, solution.gms, strict=True) if pool == number]
            spare += hall.place_gms(slot, own, each[known[number] :])
        is_full = most is not None and len(hall.in_use(slot)) >= most
        for party, place in zip(parties, solution.places, strict=True):
            if place:
                continue
            self._left_out.append((party, NO_TABLE if is_full else NO_GM))
            for member in party.members:
                self._note(member.request, None)
                self._misses[member.request.person.identity] += 1
        return spare

    def _pool(self, game: str, in_use: Sequence[Draft]) -> solver.Pool:
        capacity = self.hall.capacity(game)
        least = min(game_of(self.games, game).party_sizes.start, capacity)
        return solver.Pool(
            sizes=range(least, capacity + 1),
            usual=self.hall.usual_size(game),
            free=tuple(max(0, capacity - table.size) for table in in_use),
            needs_gm=self.takes_a_gm(game),
            lacks_gm=self._lacks_a_gm(game),
        )

    def _as_numbers(
        self, parties: Sequence[Company], pools: dict[tuple[str, str], int]
    ) -> Iterator[solver.Party]:
        for turn, party in enumerate(parties):
            requests = [member.request for member in party.members]
            options = []
            for game in party.games:
                firsts = [each.person.identity for each in requests if each.ranks.get(game) == 0]
                ranks = sum(each.ranks.get(game, len(each.ranks)) for each in requests)
                claim = sum(self._owed_firsts[person] for person in firsts)
                pool = pools[game, party.first.room]
                options.append(solver.Option(pool, len(firsts), ranks, claim))
            yield solver.Party(
                size=len(requests),
                options=tuple(options),
                claim=sum(self._owed_seats[each.person.identity] for each in requests),
                turn=turn * _TURNS // len(parties),
                has_waited=self._place_in_queue(party) < inf,
                misses=sum(self._misses[each.person.identity] for each in requests),
            )
