"""Dice as an argument, and exact odds."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from random import Random

Dice = Callable[[int], int]
"""Rolls one die with that many sides."""


def dice_from(rng: Random) -> Dice:
    draw = rng.random
    return lambda sides: int(draw() * sides) + 1


@cache
def ways_to_total(count: int, sides: int) -> Mapping[int, int]:
    """For each total of `count` dice, how many rolls make it."""
    if count == 0:
        return {0: 1}
    ways: Counter[int] = Counter()
    for total, rolls in ways_to_total(count - 1, sides).items():
        for face in range(1, sides + 1):
            ways[total + face] += rolls
    return ways


@lru_cache(maxsize=1024)
def ways_at_least(target: int, count: int, sides: int) -> int:
    return sum(rolls for total, rolls in ways_to_total(count, sides).items() if total >= target)


def chance_at_least(target: int, count: int = 1, sides: int = 20) -> Fraction:
    return Fraction(ways_at_least(target, count, sides), sides**count)


def percent(chance: Fraction | float, places: int = 0) -> str:
    """A chance for print. Only what is impossible or certain reads 0% or 100%."""
    step = 10**-places
    value = float(chance * 100)
    if 0 < value < step / 2:
        return f"<{step:g}%"
    if 100 - step / 2 <= value < 100:
        return f">{100 - step:g}%"
    return f"{round(value + 1e-9, places):g}%"
