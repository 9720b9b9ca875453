"""The game's dice as tables of odds, so that a whole check costs one random number."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, chain, repeat
from math import log, sqrt
from random import Random

from genkit.core.dice import ways_to_total
from genkit.games.rwby.rules import NATURAL_DICE

_STRIDES = tuple(sqrt(prime) % 1 for prime in (2, 3, 7))


class Totals(dict[int, list[float]]):
    """For so many dice, the chance of each total or less: bisect it with a random number.

    With `natural`, the dice join a natural pair that is neither two 1s nor the best.
    """

    def __init__(self, sides: int, natural: bool) -> None:
        self.sides, self.natural = sides, natural

    def __missing__(self, count: int) -> list[float]:
        pairs = {0: 1}
        if self.natural:
            every = ways_to_total(NATURAL_DICE, self.sides)
            pairs = {n: ways for n, ways in every.items() if min(every) < n < max(every)}
        ways = [0] * (max(pairs) + count * self.sides + 1)
        for total, some in ways_to_total(count, self.sides).items():
            for pair, others in pairs.items():
                ways[total + pair] += some * others
        outcomes = sum(ways)
        self[count] = [so_far / outcomes for so_far in accumulate(ways)]
        return self[count]


@lru_cache(maxsize=16)
def totals(sides: int, natural: bool = False) -> Totals:
    return Totals(sides, natural)


def fumble_gaps(rng: Random, sides: int, runs: int) -> Iterator[Iterator[int]]:
    """For each run, how many checks pass from one natural 2 to the next.

    Losing Cool decides more fights than anything else, so the runs share out early and late
    fumbles evenly. Each run's are still fair, and fewer runs give the same certainty.
    """
    steady = log(1 - sides**-NATURAL_DICE)
    starts = [rng.random() for _ in range(len(_STRIDES) + 1)]
    for run in range(runs):
        strides = zip(starts, (1 / runs, *_STRIDES), strict=True)
        spread = [(start + run * stride) % 1 for start, stride in strides]
        lucks = chain(spread, (rng.random() for _ in repeat(None)))
        yield (1 + int(log(1 - luck) / steady) for luck in lucks)
