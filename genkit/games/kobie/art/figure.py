"""A whole kobie, put together from parts that are known to fit."""

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.shapes import Group, Shape, ellipse, placed
from genkit.games.kobie.art import folders
from genkit.games.kobie.art.coats import Coat

FLOOR_SHADOW = Shape(ellipse(0, 0, 42, 7), "#4f3a48", shading=True)


def kobie(
    dealer: Dealer, coat: Coat, walking: bool = False, hat: str = "", holding: str = ""
) -> Group:
    """Standing on the origin and turned to the right: about 180 units tall, and as wide."""
    deal, chance, colors = dealer.deal, dealer.rng.random, coat._asdict()
    snout, outfit = deal(folders.SNOUTS), deal(folders.OUTFITS)
    while holding in folders.HIGH_PROPS and "long" in snout.data:
        snout = deal(folders.SNOUTS)
    is_long, is_winged = "long" in snout.data, "winged" in outfit.data
    legs = folders.LEGS["walk"] if walking else deal(folders.LEGS)
    is_high = not is_long and chance() < 0.92  # A long snout reaches where a raised prop would be.
    if is_given := holding in folders.HIGH_PROPS or holding in folders.LOW_PROPS:
        is_high = holding in folders.HIGH_PROPS
    if is_high and not walking and chance() < 0.25:
        legs = folders.POSES["kick"]  # into the space that a low prop would fill
    props = folders.HIGH_PROPS if is_high else folders.LOW_PROPS
    prop = props[holding] if is_given else deal(props)
    pose = folders.POSES["holding"]
    held = [
        placed(prop.part(**colors), *pose.points["hand"], turn=22 if is_high else 0),
        pose.part("fist", **colors),
    ]
    if not (is_winged or is_given) and chance() < 0.06:  # A raised arm would hide a wing.
        pose, held = folders.POSES["waving"], []
    tail = deal(folders.TAILS)
    arm = (
        deal(folders.LOWERED_ARMS) if is_winged else deal(folders.LOWERED_ARMS, folders.RAISED_ARMS)
    )
    layers = (
        (outfit, "back"), (tail, ""), (legs, "back"), (outfit, "front"), (legs, "front"),
        (arm, ""), (pose, "arm"), (outfit, "collar"),
    )  # fmt: skip
    body = [drawing.part(name, **colors) for drawing, name in layers if drawing.has(name)]
    head = _head(dealer, colors, snout, hat, is_crowded=is_high or is_long)
    return Group((*body, head, *held), y=float(legs.data.get("drop", 0)))


def _head(
    dealer: Dealer, colors: dict[str, str], snout: Drawing, wished: str, is_crowded: bool
) -> Group:
    deal, rng = dealer.deal, dealer.rng
    horns = hat = marking = None
    style = rng.random()
    if wished in folders.BIG_HATS:
        hat = folders.BIG_HATS[wished]
    elif wished in folders.SMALL_HATS:
        horns, hat = deal(folders.WIDE_HORNS), folders.SMALL_HATS[wished]
    elif style < 0.36:
        hat = deal(folders.BIG_HATS)
    elif style < 0.64:
        horns, hat = deal(folders.WIDE_HORNS), deal(folders.SMALL_HATS)
        marking = deal(folders.MARKINGS)  # An inked one would tangle with the brim.
    else:
        horns = deal(folders.WIDE_HORNS, folders.HORNS)
        marking = deal(folders.MARKINGS, folders.INKED_MARKINGS)
    layers = (deal(folders.EARS), horns, deal(folders.SKULLS), marking, snout)
    parts = [layer.part(**colors) for layer in layers if layer]
    parts.append(placed(deal(folders.EYES).part(**colors), x=float(snout.data.get("gaze", 0))))
    parts.append(placed(deal(folders.MOUTHS).part(**colors), *snout.points["mouth"]))
    if hat:
        parts.append(hat.part(**colors))
    # Leaning away keeps the cheek off a raised prop, and a long snout off a low one.
    tilt = rng.choice((-10, -7, -3, 0, 2) if is_crowded else (-8, 0, 5, 8))
    size = rng.choice((0.95, 1) if hat else (1, 1.05))
    return Group(tuple(parts), tilt // 2, -61 - 38 * size, size, size, tilt)
