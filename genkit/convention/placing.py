"""Decides who sits at which table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heapify, heapreplace
from itertools import count
from math import ceil
from typing import Any, NamedTuple

from genkit.convention.labels import natural_order, slot_key, table_key
from genkit.convention.matching import Booking
from genkit.convention.model import Convention, Person, Place, Seat, place_of
from genkit.convention.signup import Games

# Fewer latecomers than this would rather squeeze in than play by themselves.
_SMALLEST_LATE_TABLE = 3


class Arrival(NamedTuple):
    """Someone new to a table, with the character that they bring from an earlier one, if any."""

    request: Booking
    character: Any = None


@dataclass
class Draft:
    """A table while people are still being placed."""

    name: str
    slot: str
    game: str
    is_new: bool = True
    lost_a_player: bool = False
    staying: list[Seat] = field(default_factory=list)
    arrivals: list[Arrival] = field(default_factory=list)
    spares: list[Seat] = field(default_factory=list)
    gms: list[Person] = field(default_factory=list)

    @property
    def size(self) -> int:
        return len(self.staying) + len(self.arrivals)

    @property
    def free_spares(self) -> int:
        return max(0, len(self.spares) - sum(new.character is None for new in self.arrivals))


class Hall:
    """Every table, beginning with the earlier run's, from which all the players have got up."""

    def __init__(self, convention: Convention, games: Games) -> None:
        self._games, self._table_size = games, convention.table_size
        self.tables: dict[Place, Draft] = {}
        self._sessions: dict[tuple[str, str], list[Draft]] = defaultdict(list)
        self._slot_spellings: dict[str, str] = {}
        self._numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
        # The names of closed tables stay reserved for those who may return to them.
        self._names = {(slot_key(kept.slot), table_key(kept.table)) for kept in convention.dropped}
        for table in convention.tables:
            draft = self.table(table.slot, table.game, table.name)
            draft.is_new, draft.spares = False, table.spares

    def table(self, slot: str, game: str, name: str) -> Draft:
        place = place_of(slot, game, name)
        if place not in self.tables:
            slot = self._slot_spellings.setdefault(place[0], slot)
            self.tables[place] = Draft(name, slot, game)
            self._sessions[place[:2]].append(self.tables[place])
            self._names.add((place[0], place[2]))
        return self.tables[place]

    def capacity(self, game: str) -> int:
        return self._table_size or self._games[game].table_size

    def place_players(self, slot: str, game: str, arrivals: Sequence[Arrival]) -> None:
        """Seats those who asked for no particular table."""
        tables = self._tables_of(slot, game)
        in_use = [table for table in tables if table.size or not table.is_new]
        smallest = self._games[game].party_sizes.start
        places = self._free_seats(in_use, self.capacity(game))
        is_rerun = any(not table.is_new for table in tables)
        # At first, given tables stay as given, unless the rest are too few to play alone.
        if not is_rerun and not len(arrivals) <= min(smallest - 1, len(places)):
            places = []
        for table, arrival in zip(places, arrivals, strict=False):
            table.arrivals.append(arrival)
        rest = arrivals[len(places) :]
        empty = [table for table in tables if table.is_new and not table.size]
        places = [table for table in in_use for _ in range(table.free_spares)]
        if empty or len(rest) > min(len(places), max(smallest, _SMALLEST_LATE_TABLE) - 1):
            places = self._even_tables(slot, game, len(rest), empty)
        for table, arrival in zip(places, rest, strict=False):
            table.arrivals.append(arrival)

    def place_gms(self, slot: str, game: str, gms: Sequence[Person]) -> bool:
        """Gives each GM the table with the fewest. False if there is no table to run."""
        tables = [table for table in self._tables_of(slot, game) if table.size]
        if not tables:
            return False
        queue = [(len(table.gms), index) for index, table in enumerate(tables)]
        heapify(queue)
        for gm in gms:
            had, index = queue[0]
            tables[index].gms.append(gm)
            heapreplace(queue, (had + 1, index))
        return True

    def _tables_of(self, slot: str, game: str) -> list[Draft]:
        return sorted(self._sessions[slot_key(slot), game], key=lambda t: natural_order(t.name))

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

    def _even_tables(self, slot: str, game: str, players: int, empty: list[Draft]) -> list[Draft]:
        """A table for each player. `empty` are those that so far have only a GM."""
        sizes, capacity = self._games[game].party_sizes, self.capacity(game)
        if len(sizes) == 1 and players % sizes.start == 0:
            capacity = min(capacity, sizes.start)
        needed = max(ceil(players / capacity), min(len(empty), players // sizes.start))
        tables = empty[:needed]
        while len(tables) < needed:
            name = str(next(self._numbers[slot_key(slot)]))
            if (slot_key(slot), name) not in self._names:
                tables.append(self.table(slot, game, name))
        return [
            table
            for index, table in enumerate(tables)
            for _ in range(players // needed + (index < players % needed))
        ]
