"""Personal emblems: a rosette, a crest or a figure, bare or in a frame."""

import cmath
import math
from functools import cache

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.shapes import Art, Group, Point, Shape, warped
from genkit.games.rwby.art import folders

# Paths are four times the size, so that whole numbers stay true after turning.
_FINE = 4


def emblem(seed: str) -> Art:
    dealer = Dealer(seed, "emblem")
    paths = _motif(dealer)
    if len(paths) > 1 and dealer.rng.random() < 0.36:  # bare figures are few, and would repeat
        return _placed(1, paths)
    frame = dealer.deal(folders.EMBLEM_FRAMES)
    room = float(frame.data["room"])
    field = _copies(frame, scale=1 / room)
    if dealer.rng.random() < 0.5:  # the motif is cut out of a solid badge
        return _placed(room, (field, *paths))
    return _placed(room, (field, _copies(frame, scale=0.91 / room), *paths))


def _motif(dealer: Dealer) -> tuple[str, ...]:
    deal, rng = dealer.deal, dealer.rng
    family = rng.random()
    if family < 0.38:
        arm = deal(folders.EMBLEM_ARMS)
        count = int(rng.choice(arm.data["counts"].split()))
        return _copies(arm, count, phase=rng.choice((0, 0.5))), _copies(deal(folders.EMBLEM_HUBS))
    if family < 0.9:
        supporters = deal(folders.EMBLEM_SUPPORTERS)
        pair = _copies(supporters, phase=rng.choice((0, 0, 0.5)))  # or upside down
        return _copies(deal(folders.EMBLEM_CHARGES)), pair
    return (_copies(deal(folders.EMBLEM_FIGURES)),)


@cache
def _copies(drawing: Drawing, count: int = 1, scale: float = 1, phase: float = 0) -> str:
    """Evenly round the origin. `phase` is a share of the step between them."""
    turns = (cmath.rect(_FINE * scale, (i + phase) * math.tau / count) for i in range(count))
    return " ".join(_turned(drawing.path, turn) for turn in turns)


def _turned(path: str, turn: complex) -> str:
    def move(x: float, y: float) -> Point:
        point = complex(x, y) * turn
        return round(point.real), round(point.imag)

    return warped(path, move)


def _placed(size: float, paths: tuple[str, ...]) -> Art:
    scale = 0.98 * size / _FINE
    # Without a stroke of its own, line art would get a hairline at this scale.
    shape = Shape(" ".join(paths), "current", "current", 2.8)
    return Art((Group((shape,), 50, 50, scale, scale),))
