"""Seats one slot within its limits, as an integer program for HiGHS.

Parties that are alike are counted together, and tables are packed as a flow through their numbers
of free seats. So the program hardly grows with the number of players.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from heapq import heapreplace
from typing import Any, NamedTuple

_MOST_NODES = 300
"""Limits the search by work. A limit in seconds would seat differently on a slower machine."""
_COST_OF_A_MISSING_PLAYER, _COST_OF_AN_EXTRA_PLAYER = 10, 2


class Pool(NamedTuple):
    """The tables of one game. `free` has the free seats of each that is in use already."""

    sizes: range
    usual: int
    free: tuple[int, ...] = ()
    needs_gm: bool = False
    """Each new table takes a GM."""
    lacks_gm: bool = False
    """Its tables should have a GM, and nobody offers."""


class Option(NamedTuple):
    """For how many of a party the pool is the first choice, and the sum of their ranks from 0."""

    pool: int
    firsts: int
    ranks: int = 0
    claim: int = 0
    """What those first choices are owed by the other slots."""


class Party(NamedTuple):
    """People who sit together or not at all. A lower `turn` goes first when all else is equal."""

    size: int
    options: tuple[Option, ...]
    claim: int = 0
    turn: int = 0
    has_waited: bool = False
    misses: int = 0
    """How often its people are on the wait lists of other slots."""


class Solution(NamedTuple):
    places: list[tuple[int, int] | None]
    """Each party's pool, and its table there: those in use are numbered first."""
    gms: list[int | None]
    """The pool in which each GM has a new table."""


def solve(
    pools: Sequence[Pool],
    parties: Sequence[Party],
    gms: Sequence[tuple[int, ...]],
    most_new: int | None,
) -> Solution:
    """`gms` has the pools that each can run. Of equal parties or GMs, the earlier is served."""
    program = _Program(pools, Counter(parties), Counter(gms), most_new)
    program.optimise()
    seated, running = program.counts(program.seated), program.counts(program.running)
    chosen = [_taken(seated, party, [o.pool for o in party.options]) for party in parties]
    places: list[tuple[int, int] | None] = [None] * len(parties)
    steps, opened = program.counts(program.steps), program.counts(program.opened)
    for number, pool in enumerate(pools):
        here = [index for index, choice in enumerate(chosen) if choice == number]
        here.sort(key=lambda index: -parties[index].size)
        sizes = [parties[index].size for index in here]
        free = [*pool.free, *[pool.sizes[-1]] * opened[number]]
        flow = Counter({key[1:]: count for key, count in steps.items() if key[0] == number})
        tables = _evenly(sizes, free) or _by_flow(sizes, free, flow)
        for index, table in zip(here, tables, strict=True):
            places[index] = number, table
    return Solution(places, [_taken(running, offers, offers) for offers in gms])


def _taken(left: Counter[Any], kind: object, pools: Iterable[int]) -> int | None:
    for pool in pools:
        if left[kind, pool]:
            left[kind, pool] -= 1
            return pool
    return None


class _Program:
    def __init__(
        self,
        pools: Sequence[Pool],
        parties: Counter[Party],
        gms: Counter[tuple[int, ...]],
        most_new: int | None,
    ) -> None:
        from highspy import Highs

        self.pools, self.values = pools, list[float]()
        self.highs: Any = Highs()  # type: ignore[no-untyped-call]
        highs = self.highs
        highs.silent()
        for option, value in (("threads", 1), ("mip_rel_gap", 0.0), ("mip_max_nodes", _MOST_NODES)):
            highs.setOptionValue(option, value)
        self.seated = self._shared_out(parties, lambda party: [o.pool for o in party.options])
        self.running = self._shared_out(gms, lambda offers: offers)
        self.opened = {
            number: highs.addIntegral(ub=parties.total()) for number in range(len(pools))
        }
        if most_new is not None:
            highs.addConstr(highs.qsum(self.opened.values()) <= most_new)
        self.steps: dict[tuple[int, int, int], Any] = {}
        """How many tables of a pool, with so many seats free, take a party of some size."""
        self.awkwardness = [term for each in enumerate(pools) for term in self._pack(*each)]

    def _shared_out(self, kinds: Counter[Any], pools_of: Any) -> dict[tuple[Any, int], Any]:
        shares: dict[tuple[Any, int], Any] = {}
        for kind, count in kinds.items():
            own = {(kind, pool): self.highs.addIntegral(ub=count) for pool in pools_of(kind)}
            if len(own) > 1:
                self.highs.addConstr(self.highs.qsum(own.values()) <= count)
            shares |= own
        return shares

    def _pack(self, number: int, pool: Pool) -> list[Any]:
        """Fits the pool's parties to its tables, and gives the costs of their sizes."""
        highs, capacity, opened = self.highs, pool.sizes[-1], self.opened[number]
        by_size, leaving, arriving = defaultdict(list), defaultdict(list), defaultdict(list)
        for (party, where), count in self.seated.items():
            if where == number:
                by_size[party.size].append(count)
        for size, counts in by_size.items():
            steps = {free: highs.addIntegral() for free in range(size, capacity + 1)}
            for free, step in steps.items():
                self.steps[number, free, size] = step
                leaving[free].append(step)
                arriving[free - size].append(step)
            highs.addConstr(highs.qsum(steps.values()) == highs.qsum(counts))
        arriving[capacity].append(opened)
        in_use = Counter(pool.free)
        for free, out in leaving.items():
            highs.addConstr(highs.qsum(out) - highs.qsum(arriving[free]) <= in_use[free])
        runners = [count for (_, where), count in self.running.items() if where == number]
        if pool.needs_gm:
            highs.addConstr(highs.qsum(runners) == opened)
        players = highs.qsum(size * count for size, counts in by_size.items() for count in counts)
        room = sum(max(0, free - capacity + pool.usual) for free in pool.free)
        missing, extra = highs.addIntegral(), highs.addIntegral()
        highs.addConstr(missing + players >= pool.sizes[0] * opened)
        highs.addConstr(extra + pool.usual * opened + room >= players)
        return [_COST_OF_A_MISSING_PLAYER * missing, _COST_OF_AN_EXTRA_PLAYER * extra, opened]

    def optimise(self) -> None:
        """Each aim in turn, giving up nothing of those before it."""
        seats = [
            (party, option, self.seated[party, option.pool])
            for party in dict.fromkeys(party for party, _ in self.seated)
            for option in party.options
        ]
        aims = [
            [party.size * count for party, _, count in seats],
            [party.size * count for party, _, count in seats if party.has_waited],
            [party.misses * count for party, _, count in seats if party.misses],
            [-p.size * count for p, option, count in seats if self.pools[option.pool].lacks_gm],
            [option.firsts * count for _, option, count in seats if option.firsts],
            [(2 * p.claim + o.claim) * count for p, o, count in seats if p.claim or o.claim],
            [-option.ranks * count for _, option, count in seats if option.ranks],
            [-cost for cost in self.awkwardness],
            [-party.turn * party.size * count for party, _, count in seats if party.turn],
        ]
        highs, best = self.highs, None
        self.values = [0] * highs.getNumCol()
        for terms in filter(None, aims):
            aim = highs.qsum(terms)
            highs.setObjective(-aim)
            if best:
                highs.setSolution(best)
            highs.run()
            if (found := highs.getSolution()).value_valid:
                best, self.values = found, list(found.col_value)
            highs.addConstr(aim >= round(aim.evaluate(self.values)))

    def counts(self, variables: dict[Any, Any]) -> Counter[Any]:
        return Counter({key: round(self.values[each.index]) for key, each in variables.items()})


def _evenly(sizes: Sequence[int], free: Sequence[int]) -> list[int]:
    """Each at the emptiest table. Empty if one does not fit there."""
    emptiest, tables = sorted((-seats, table) for table, seats in enumerate(free)), []
    for size in sizes:
        taken, table = emptiest[0]
        if taken + size > 0:
            return []
        heapreplace(emptiest, (taken + size, table))
        tables.append(table)
    return tables


def _by_flow(sizes: Sequence[int], free: Sequence[int], flow: Counter[Any]) -> list[int]:
    """The packing that the program found."""
    with_free, for_size = defaultdict(list), defaultdict(list)
    for table, seats in enumerate(free):
        with_free[seats].append(table)
    for seats, size in sorted(flow.elements(), reverse=True):
        table = with_free[seats].pop()
        for_size[size].append(table)
        with_free[seats - size].append(table)
    return [for_size[size].pop() for size in sizes]
