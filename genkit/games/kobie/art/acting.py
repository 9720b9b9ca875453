"""Kobies doing things. A drawing holds the props, and its `data-` attributes direct the kobie."""

from collections.abc import Iterable, Mapping

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.sets import ArtSet
from genkit.art.shapes import (
    Art,
    Group,
    Shape,
    circle,
    mix,
    placed,
    points_of,
    rectangle,
    shapes_in,
)
from genkit.games.kobie.art import folders
from genkit.games.kobie.art.coats import COATS, Coat

_PLAIN_OUTFITS = ("bare", "neckerchief", "tunic", "stripes", "dungarees", "waistcoat", "smock")
_SHORT_SNOUTS = ("pale", "button")
_TRIMMED = 20
"""The backdrop that a card's cut takes from each side."""
Player = tuple[Dealer, Coat]
"""What deals a kobie's body, and its colours."""


def skill(text: str) -> Art:
    """`NAME|ART`. The last names a drawing, or else the words choose one."""
    name, _, picture = text.partition("|")
    if picture:
        props = folders.SKILLS.choose("picture", picture)
    else:
        props = likeliest(folders.SKILLS, name) or folders.SPOTS["medal"]
    return staged(props, *player(ascii(name), "skill"))


def stage(name: str) -> Art:
    """A spot drawing before a backdrop, to fill a window."""
    props = folders.SPOTS.choose("spot drawing", name)
    return staged(props, *player(props.name, "spot"))


def player(seed: str, purpose: str) -> Player:
    dealer = Dealer(seed, purpose)
    return dealer, dealer.rng.choice(COATS)


def staged(props: Drawing, dealer: Dealer, coat: Coat) -> Art:
    margin = 0 if _has_scenery(props) else _TRIMMED
    left, top = props.left - margin, props.top - margin
    width, height = props.width + 2 * margin, props.height + 1.4 * margin
    ground, frame = rectangle(left, -8, width, height), rectangle(left, top, width, height)
    parts: tuple[Shape | Group, ...] = (
        Shape(frame, mix(coat.cloth, "#ffffff", 0.74), shading=True),
        Shape(circle(0, -70, 132), mix(coat.cloth, "#ffffff", 0.88), shading=True),
        Shape(ground, mix(coat.cloth, "#ffffff", 0.52), shading=True),
        *_acted(props, dealer, coat),
    )
    return Art((Group(parts, -left, -top, clip=frame),), width, height)


def _has_scenery(props: Drawing) -> bool:
    """Whether a sea or a night sky runs from edge to edge, and would end in a margin."""
    spans = ([x for x, _ in points_of(shape.path)] for shape in shapes_in(props.part()))
    return any(max(xs) - min(xs) >= props.width for xs in spans)


def spot(name: str) -> Art:
    """A small drawing for the rules, with no ground behind it."""
    props = folders.SPOTS.choose("spot drawing", name)
    parts = _acted(props, *player(props.name, "spot"))
    return Art((Group(parts, -props.left, -props.top),), props.width, props.height)


def gathering(name: str) -> Art:
    scene = folders.GATHERINGS.choose("gathering", name)
    dealer = Dealer(scene.name, "gathering")
    coats = COATS[int(scene.data.get("first-coat", 0)) :]
    return peopled(scene, ((dealer, coat) for coat in coats))


def peopled(scene: Drawing, cast: Iterable[Player]) -> Art:
    """A whole scene: its `back`, a kobie for each point, and its `front`.

    `data-kobie-N` is a size, negative to face left, and then a pose. `data-turn-kobie-N` leans it
    clockwise, in degrees.
    """
    figures = list[Group]()
    for point, (dealer, coat) in zip(scene.points, cast, strict=False):
        size, legs, left, right, *face = scene.data[point].split()
        pose = {"legs": legs, "arms": f"{left} {right}"}
        pose.update(zip(("eyes", "mouth", "hat"), face, strict=False))
        kobie, turn = actor(pose, dealer, coat._asdict()), float(scene.data.get(f"turn-{point}", 0))
        figures.append(Group((kobie,), *scene.points[point], float(size), abs(float(size)), turn))
    parts = (scene.part("back"), *figures, scene.part("front"))
    frame = rectangle(scene.left, scene.top, scene.width, scene.height)
    return Art((Group(parts, -scene.left, -scene.top, clip=frame),), scene.width, scene.height)


def _acted(props: Drawing, dealer: Dealer, coat: Coat) -> tuple[Group, ...]:
    colors = coat._asdict()
    size, turn = float(props.data.get("size", 1)), float(props.data.get("turn", 0))
    kobie = placed(actor(props.data, dealer, colors), *props.points["kobie"], size, turn)
    return props.part("back", **colors), kobie, props.part("front", **colors)


def actor(directions: Mapping[str, str], dealer: Dealer, colors: dict[str, str]) -> Group:
    """A kobie with the `legs`, `arms`, `eyes`, `mouth` and perhaps `hat` that are named."""

    def named(name: str, *sets: ArtSet) -> Drawing:
        return next((folder for folder in sets if name in folder), sets[0])[name]

    outfit = folders.OUTFITS[dealer.rng.choice(_PLAIN_OUTFITS)]
    legs = named(directions["legs"], folders.LEGS, folders.POSES)
    left, right = (
        named(name, folders.LOWERED_ARMS, folders.RAISED_ARMS, folders.ACTED_ARMS).part(**colors)
        for name in directions["arms"].split()
    )
    snout = folders.SNOUTS[dealer.rng.choice(_SHORT_SNOUTS)]
    eyes = named(directions["eyes"], folders.EYES, folders.ACTED_EYES)
    mouth = named(directions["mouth"], folders.MOUTHS, folders.ACTED_MOUTHS)
    layers = [dealer.deal(folders.EARS), dealer.deal(folders.SKULLS), snout, eyes]
    # Dealt under a hat too, so that putting one on leaves the same kobie.
    horns = dealer.deal(folders.WIDE_HORNS)
    if "hat" in directions:
        layers.append(folders.BIG_HATS[directions["hat"]])
    else:
        layers.insert(0, horns)
    head = (
        *(layer.part(**colors) for layer in layers),
        placed(mouth.part(), *snout.points["mouth"]),
    )
    body = (
        dealer.deal(folders.TAILS).part(**colors),
        legs.part("back", **colors),
        outfit.part("front", **colors),
        legs.part("front", **colors),
        left,
        Group((right,), scale_x=-1),
        outfit.part("collar", **colors),
    )
    return Group((*body, Group(head, y=-99)), y=float(legs.data.get("drop", 0)))
