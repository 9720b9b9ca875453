"""A whole kobie, put together from parts that are known to fit."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from genkit.art.shapes import Group, Shape
from genkit.games.kobie.art import bodies, faces, heads
from genkit.games.kobie.art.coats import Coat, painted
from genkit.games.kobie.art.hats import BIG_HATS, SMALL_HATS
from genkit.games.kobie.art.pen import Parts, placed
from genkit.games.kobie.art.props import HIGH_PROPS, LOW_PROPS

_SMALL_HATS, _BIG_HATS = tuple(SMALL_HATS.values()), tuple(BIG_HATS.values())
# Under a small hat, an inked mark such as the plaster would tangle with the brim.
_FAINT_MARKINGS = tuple(
    marking
    for marking in heads.MARKINGS
    if all(isinstance(part, Shape) and part.shading for part in marking)
)
_LOW = tuple((placed(prop, *bodies.HAND),) for prop in LOW_PROPS.values())
_HIGH = tuple((placed(prop, *bodies.HAND, turn=22),) for prop in HIGH_PROPS.values())
_T = TypeVar("_T")


class Dealer:
    """Deals parts like cards, so that the kobies in one picture do not share a hat."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._left: dict[int, list[int]] = {}

    def deal(self, deck: Sequence[_T]) -> _T:
        """The deck must be a constant, since it is known by its identity."""
        left = self._left.get(id(deck)) or list(range(len(deck)))
        self._left[id(deck)] = left
        return deck[left.pop(self.rng.randrange(len(left)))]


def kobie(dealer: Dealer, coat: Coat, walking: bool = False) -> Group:
    """Standing on the origin and turned to the right: about 180 units tall, and as wide."""
    deal, chance = dealer.deal, dealer.rng.random
    snout, outfit = deal(faces.SNOUTS), deal(bodies.OUTFITS)
    legs = bodies.WALK if walking else deal(bodies.LEGS)
    high = not snout.long and chance() < 0.92
    if high and not walking and chance() < 0.25:
        legs = bodies.KICK  # into the space that a low prop would fill
    arm, held = bodies.HOLDING_ARM, deal(_HIGH if high else _LOW) + bodies.FIST
    if not outfit.winged and chance() < 0.06:
        arm, held = bodies.WAVING_ARM, ()
    body = (
        outfit.back, deal(bodies.TAILS), legs.back, outfit.front, legs.front,
        deal(bodies.LOWERED_ARMS if outfit.winged else bodies.FREE_ARMS), arm, outfit.collar,
    )  # fmt: skip
    head = _head(dealer, coat, snout, high or snout.long)
    return Group((*_layered(coat, *body), head, *painted(held, coat)), y=legs.drop)


def _head(dealer: Dealer, coat: Coat, snout: faces.Snout, crowded: bool) -> Group:
    deal, rng = dealer.deal, dealer.rng
    horns: Parts = ()
    hat: Parts = ()
    style = rng.random()
    if style < 0.36:
        hat = deal(_BIG_HATS)
    elif style < 0.64:
        horns, hat = deal(heads.WIDE_HORNS), deal(_SMALL_HATS)
    else:
        horns = deal(heads.HORNS)
    marking = () if hat else deal(heads.MARKINGS)
    if hat and horns:
        marking = deal(_FAINT_MARKINGS)
    parts = (
        *_layered(coat, deal(heads.EARS), horns, deal(heads.SKULLS), marking),
        *painted(snout.parts, coat),
        Group(deal(faces.EYES), snout.gaze),
        Group(deal(faces.MOUTHS), *snout.mouth),
        *painted(hat, coat),
    )
    # Leaning away keeps the cheek off a raised prop, and a long snout off a low one.
    tilt = rng.choice((-10, -7, -3, 0, 2) if crowded else (-8, 0, 5, 8))
    size = rng.choice((0.95, 1) if hat else (1, 1.05))
    return placed(parts, tilt // 2, -61 - 38 * size, size, tilt)


def _layered(coat: Coat, *layers: Parts) -> Parts:
    return tuple([part for layer in layers if layer for part in painted(layer, coat)])
