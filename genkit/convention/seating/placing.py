"""Decides who sits at which table."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from math import ceil
from typing import Any, NamedTuple

from genkit.convention.labels import in_room, is_in_room, natural_order, slot_key, table_key
from genkit.convention.model import Convention, Person, Place, Seat, TableStory, place_of
from genkit.convention.other_games import Games, game_of, is_other
from genkit.convention.seating.groups import share_out
from genkit.convention.seating.matching import Booking

# Fewer latecomers than this would rather squeeze in than play by themselves.
_SMALLEST_LATE_TABLE = 3


class Arrival(NamedTuple):
    """Someone new to a table, with the character that they bring from an earlier one, if any."""

    request: Booking
    character: Any = None


_Group = list[Arrival]


@dataclass(eq=False)
class Draft:
    """A table while people are still being placed."""

    name: str
    slot: str
    game: str
    is_new: bool = True
    lost_a_player: bool = False
    story: TableStory | None = None
    staying: list[Seat] = field(default_factory=list)
    arrivals: list[Arrival] = field(default_factory=list)
    spares: list[Seat] = field(default_factory=list)
    gms: list[Person] = field(default_factory=list)
    groups: set[str] = field(default_factory=set)
    """Those of the people who are staying, or who asked for this table."""

    @property
    def size(self) -> int:
        return len(self.staying) + len(self.arrivals)

    @property
    def is_in_use(self) -> bool:
        return bool(self.size or self.gms)

    @property
    def free_spares(self) -> int:
        return max(0, len(self.spares) - sum(new.character is None for new in self.arrivals))


class Hall:
    """Every table, beginning with the earlier run's, from which all the players have got up."""

    def __init__(self, convention: Convention, games: Games, is_limited: bool) -> None:
        """Where tables are limited they are real ones, so a closed table's number is used again."""
        self._games, self._table_size = games, convention.table_size
        self._is_limited = is_limited
        self.families: set[tuple[str, str]] = set()
        """The slot and group of each child who has a seat."""
        self._slots: dict[str, list[Draft]] = defaultdict(list)
        self.tables: dict[Place, Draft] = {}
        self._sessions: dict[tuple[str, str], list[Draft]] = defaultdict(list)
        self._slot_spellings: dict[str, str] = {}
        self._numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
        # The names of closed tables stay reserved for those who may return to them.
        self._names = {(slot_key(kept.slot), table_key(kept.table)) for kept in convention.dropped}
        for table in convention.tables:
            draft = self.table(table.slot, table.game, table.name)
            draft.is_new, draft.spares, draft.story = False, table.spares, table.story

    def table(self, slot: str, game: str, name: str) -> Draft:
        place = place_of(slot, game, name)
        if place not in self.tables:
            slot = self._slot_spellings.setdefault(place[0], slot)
            self.tables[place] = Draft(name, slot, game)
            self._sessions[place[:2]].append(self.tables[place])
            self._slots[place[0]].append(self.tables[place])
            self._names.add((place[0], place[2]))
        return self.tables[place]

    def in_use(self, slot: str) -> list[Draft]:
        return [table for table in self._slots[slot_key(slot)] if table.is_in_use]

    def open_table(self, slot: str, game: str, room: str) -> Draft:
        key = slot_key(slot)
        taken = {table_key(table.name) for table in self.in_use(slot)} if self._is_limited else None
        while True:
            name = in_room(str(next(self._numbers[key])), room)
            if (key, table_key(name)) not in self._names:
                return self.table(slot, game, name)
            if taken is not None and table_key(name) not in taken:
                return self.table(slot, game, name)

    def capacity(self, game: str) -> int:
        return self._table_size or game_of(self._games, game).party_sizes[-1]

    def usual_size(self, game: str) -> int:
        """Less than the capacity for a game with teams, which grow only to spare a small table."""
        about = game_of(self._games, game)
        has_teams = about.table_size < about.party_sizes[-1]
        return min(about.table_size, self.capacity(game)) if has_teams else self.capacity(game)

    def _shares(self, game: str, groups: Sequence[int], at_least: int = 0) -> list[list[int]]:
        players, capacity = sum(groups), self.capacity(game)
        needed = max(ceil(players / capacity), players // self.usual_size(game), at_least)
        return share_out(groups, needed, capacity)

    def tables_for(self, game: str, groups: Sequence[int]) -> int:
        return 1 + max(table for share in self._shares(game, groups) for table in share)

    def place_players(self, slot: str, game: str, room: str, arrivals: Sequence[Arrival]) -> None:
        """Seats those who asked for no particular table, at as many tables as it takes."""
        tables = self.tables_of(slot, game, room)
        if self._is_limited:
            tables = [table for table in tables if table.is_in_use]
        in_use = [table for table in tables if table.size or not table.is_new]
        smallest = game_of(self._games, game).party_sizes.start
        places = self._free_seats(in_use, self.usual_size(game))
        is_rerun = any(not table.is_new for table in tables)
        groups = in_groups(arrivals)
        # At first, given tables stay as given, unless the rest are too few to play alone.
        if is_rerun or len(arrivals) <= min(smallest - 1, len(places)):
            groups = _sit(groups, _fitted(groups, places))
        empty = [table for table in tables if table.is_new and not table.size]
        are_few = sum(map(len, groups)) < max(smallest, _SMALLEST_LATE_TABLE)
        if are_few and not empty:
            spares = [table for table in in_use for _ in range(table.free_spares)]
            for squeezed in (self._free_seats(in_use, self.capacity(game)), spares):
                if all(fitted := _fitted(groups, squeezed)):
                    groups = _sit(groups, fitted)
        if groups:
            self._sit_at_new_tables(slot, game, room, groups, empty)

    def place_gms(
        self, slot: str, gms: Sequence[Booking], among: Sequence[Draft] | None = None
    ) -> list[Booking]:
        """Gives each a table that has none, their own group's if it can. The rest come back."""
        lacking: dict[str, list[Draft]] = defaultdict(list)
        for table in self.in_use(slot) if among is None else among:
            if not table.gms:
                lacking[table.game].append(table)
        seated = {
            id(t): {*t.groups, *(a.request.group for a in t.arrivals)}
            for each in lacking.values()
            for t in each
        }
        groups = set[str]().union(*seated.values()) - {""}
        spare = []
        for gm in sorted(gms, key=lambda gm: gm.group not in groups):
            tables = [
                table
                for game in sorted(gm.ranks, key=gm.ranks.__getitem__)
                for table in lacking[game]
            ]
            if among is None and gm.room:
                tables = [table for table in tables if is_in_room(table.name, gm.room)]
            if not tables:
                spare.append(gm)
                continue
            own = (
                table for table in tables if gm.group in groups and gm.group in seated[id(table)]
            )
            needy = (table for table in tables if self._needs_a_gm(table))
            table = next(own, None) or next(needy, tables[0])
            table.gms.append(gm.person)
            lacking[table.game].remove(table)
        return spare

    def _needs_a_gm(self, table: Draft) -> bool:
        return is_other(table.game) or self._games[table.game].needs_gm

    def tables_of(self, slot: str, game: str, room: str) -> list[Draft]:
        tables = self._sessions[slot_key(slot), game]
        in_reach = (table for table in tables if not room or is_in_room(table.name, room))
        return sorted(in_reach, key=lambda table: natural_order(table.name))

    def with_room(self, table: Draft, room: str, people: int) -> list[Draft]:
        """The tables that could take them in its place, the emptiest first.

        Those who have squeezed in at a full table may as well take the spares of another.
        """
        capacity = self.capacity(table.game)

        def fits(other: Draft) -> bool:
            has_spares = table.size > capacity and other.free_spares >= people
            return has_spares or other.size + people <= capacity

        others = [
            other
            for other in self.tables_of(table.slot, table.game, room)
            if other is not table and other.size and (other.gms or not table.gms) and fits(other)
        ]
        return sorted(others, key=lambda other: other.size)

    @staticmethod
    def _free_seats(tables: Sequence[Draft], capacity: int) -> list[Draft]:
        """A table for each free seat: first where a spare is waiting, then the emptiest.

        A table that everyone has left comes last, so that nobody is sent to sit alone.
        """
        seats = [
            (not table.size, size - table.size >= spares, size if table.size else index, index)
            for index, table in enumerate(tables)
            for spares in [table.free_spares]
            for size in range(table.size, capacity)
        ]
        return [tables[seat[-1]] for seat in sorted(seats)]

    def _sit_at_new_tables(
        self, slot: str, game: str, room: str, groups: Sequence[_Group], empty: list[Draft]
    ) -> None:
        """`empty` are the tables that so far have only a GM."""
        sizes = [len(group) for group in groups]
        playable = sum(sizes) // game_of(self._games, game).party_sizes.start
        shares = self._shares(game, sizes, min(len(empty), playable))
        tables = list(empty)
        for group, indexes in zip(groups, shares, strict=True):
            for arrival, index in zip(group, indexes, strict=True):
                while len(tables) <= index:
                    tables.append(self.open_table(slot, game, room))
                tables[index].arrivals.append(arrival)


def in_groups(arrivals: Sequence[Arrival]) -> list[_Group]:
    groups: dict[object, _Group] = defaultdict(list)
    for index, arrival in enumerate(arrivals):
        groups[arrival.request.group or index].append(arrival)
    return list(groups.values())


def _fitted(groups: Sequence[_Group], places: Sequence[Draft]) -> list[Draft | None]:
    """For each group, a table with places for all of it: its own people's, or else the first."""
    free = Counter(places)
    homes = {group: table for table in free for group in table.groups}
    queue = deque(places)
    tables: list[Draft | None] = [None] * len(groups)

    def home(index: int) -> Draft | None:
        return homes.get(groups[index][0].request.group)

    too_many = len(places) + 1
    for index in sorted(range(len(groups)), key=lambda i: (not home(i), -len(groups[i]))):
        size, table = len(groups[index]), home(index)
        if not table or free[table] < size:
            if size >= too_many:
                continue
            table = next((table for table in queue if free[table] >= size), None)
        if table:
            tables[index] = table
            free[table] -= size
            if queue[0] is table:
                queue.popleft()
        else:
            too_many = size
        while queue and not free[queue[0]]:
            queue.popleft()
    return tables


def _sit(groups: Sequence[_Group], tables: Sequence[Draft | None]) -> list[_Group]:
    """Gives back the groups that have no table."""
    for group, table in zip(groups, tables, strict=True):
        if table:
            table.arrivals += group
    return [group for group, table in zip(groups, tables, strict=True) if not table]
