"""A whole kobie, put together from parts that are known to fit."""

from random import Random

from genkit.core.art import Group
from genkit.games.kobie.art import bodies, faces, heads
from genkit.games.kobie.art.coats import Coat, painted
from genkit.games.kobie.art.hats import BIG_HATS, SMALL_HATS
from genkit.games.kobie.art.pen import Parts, placed
from genkit.games.kobie.art.props import HIGH_PROPS, LOW_PROPS

_SMALL_HATS, _BIG_HATS = tuple(SMALL_HATS.values()), tuple(BIG_HATS.values())
_LOW = tuple((placed(prop, *bodies.HAND),) for prop in LOW_PROPS.values())
_HIGH = tuple((placed(prop, *bodies.HAND, turn=20),) for prop in HIGH_PROPS.values())
_ANY = _LOW + _HIGH


def kobie(rng: Random, coat: Coat, walking: bool = False) -> Group:
    """Standing on the origin and turned to the right: about 180 units tall, and as wide."""
    snout = rng.choice(faces.SNOUTS)
    legs = bodies.WALK if walking else rng.choice(bodies.LEGS)
    outfit = rng.choice(bodies.OUTFITS)
    prop = rng.choice(_LOW if snout.long else _ANY)
    held: Parts
    if rng.random() < 0.08:
        arm, held = rng.choice(bodies.EMPTY_HANDS), ()
    else:
        arm, held = bodies.HOLDING_ARM, prop + bodies.FIST
    body = (
        outfit.back, rng.choice(bodies.TAILS), legs.back, outfit.front, legs.front,
        rng.choice(bodies.FREE_ARMS), arm, outfit.collar,
    )  # fmt: skip
    head = _head(rng, coat, snout)
    return Group((*_layered(coat, *body), head, *painted(held, coat)), y=legs.drop)


def _head(rng: Random, coat: Coat, snout: faces.Snout) -> Group:
    horns: Parts = ()
    hat: Parts = ()
    style = rng.random()
    if style < 0.36:
        hat = rng.choice(_BIG_HATS)
    elif style < 0.64:
        horns, hat = rng.choice(heads.WIDE_HORNS), rng.choice(_SMALL_HATS)
    else:
        horns = rng.choice(heads.HORNS)
    marking = rng.choice(heads.MARKINGS) if horns else ()
    parts = (
        *_layered(coat, rng.choice(heads.EARS), horns, rng.choice(heads.SKULLS), marking),
        Group(rng.choice(faces.EYES), snout.gaze),
        *painted(snout.parts, coat),
        Group(rng.choice(faces.MOUTHS), *snout.mouth),
        *painted(hat, coat),
    )
    tilt = rng.choice((-10, -7, -4, 0, 4, 7))
    return placed(parts, tilt // 2, -99, turn=tilt)


def _layered(coat: Coat, *layers: Parts) -> Parts:
    return tuple([part for layer in layers if layer for part in painted(layer, coat)])
