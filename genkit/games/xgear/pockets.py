"""Lays a character's gear into the rows of pockets that the sheet shows."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from genkit.games.xgear.view import GearRow

ACROSS = 4
_FEWEST = 8


class Pocket(NamedTuple):
    """One slot, or two for a big item. It holds one item, one or two halves, or nothing."""

    items: tuple[GearRow, ...] = ()
    span: int = 1
    is_bought: bool = True
    """False for a slot that no point has paid for yet."""


def pocket_rows(gear: Sequence[GearRow], slots: int) -> list[list[Pocket]]:
    """Big items go first, so that none straddles two rows. There is always room to write one in."""
    halves = [item for item in gear if item.slots <= 0.5]
    pockets = [Pocket((item,), span=2) for item in gear if item.slots > 1]
    pockets += [Pocket((item,)) for item in gear if 0.5 < item.slots <= 1]
    pockets += [Pocket(tuple(halves[at : at + 2])) for at in range(0, len(halves), 2)]
    filled, free = sum(pocket.span for pocket in pockets), slots - ceil(sum(i.slots for i in gear))
    shown = max(_FEWEST, ceil((filled + min(max(free, 0), 1)) / ACROSS) * ACROSS)
    pockets += [Pocket(is_bought=place < free) for place in range(shown - filled)]
    rows: list[list[Pocket]] = [[]]
    for pocket in pockets:
        if sum(other.span for other in rows[-1]) == ACROSS:
            rows.append([])
        rows[-1].append(pocket)
    return rows
