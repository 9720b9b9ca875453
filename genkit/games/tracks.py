"""Rows of boxes to tick, as the games' views give them to templates."""

from typing import NamedTuple


class Track(NamedTuple):
    """So many boxes, the first `marked` with a dot, and then `spare` dashed ones."""

    boxes: int
    spare: int = 0
    marked: int = 0


def padded_track(boxes: int, length: int) -> Track:
    """With spare boxes up to that length, for what may grow or is not yet known."""
    return Track(boxes, max(length - boxes, 0))
