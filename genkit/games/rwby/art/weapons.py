"""Each form of a weapon, side on and pointing right, with `currentColor` as its accent.

A file draws one weapon and marks its `grip`. On its root, `data-pair` says how to lay out two,
`data-size` is its scale in a figure's hand, `data-pose` is the one arm that suits it, and
`data-hold` says that it is `worn` on the hand or on the `feet`. A figure steps aside for one with
`data-heft`, and holds a long haft `data-slide` further up.
"""

from functools import lru_cache
from pathlib import Path

from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group

WIDTH, HEIGHT = 240, 100

MELEE = ArtSet(Path(__file__).parent / "weapons" / "melee")
RANGED = ArtSet(Path(__file__).parent / "weapons" / "ranged")

_PLAINEST = {
    "aggressive": "war-hammer",
    "precise": "rapier",
    "elegant": "longsword",
    "heavy": "shoulder-cannon",
    "accurate": "marksmans-rifle",
    "energy": "arc-caster",
}
_OTHER_WORDS = {
    "longsword": "sword greatsword broadsword claymore blade",
    "cavalry-sabre": "saber katana cutlass",
    "war-hammer": "hammer mallet sledgehammer",
    "double-headed-axe": "axe ax battleaxe hatchet",
    "studded-war-club": "mace bat cudgel",
    "piston-fists": "gauntlet knuckle",
    "daggers": "knife knive kunai",
    "needle-tipped-spear": "pike javelin",
    "bannered-glaive": "halberd poleaxe",
    "quarterstaff": "staff stick pole",
    "tower-shield": "shield",
    "three-section-staff": "nunchaku nunchuck",
    "ring-blades": "chakram",
    "longbow": "bow",
    "siege-crossbow": "crossbow ballista",
    "revolver": "handgun",
    "scoped-carbine": "gun",
    "marksmans-rifle": "rifle sniper",
    "rotary-gun": "minigun gatling",
    "shoulder-cannon": "cannon bazooka",
    "prism-beam": "laser",
    "plasma-sling": "slingshot catapult",
}


@lru_cache(maxsize=256)
def drawing_of(form: str, variant: str) -> Drawing:
    """A form from a pack gets the drawing nearest in words, or else the plainest of its variant."""
    plainest = _PLAINEST.get(variant)
    sets = [each for each in (MELEE, RANGED) if plainest is None or plainest in each]
    if own := next(filter(None, (each.find(form) for each in sets)), None):
        return own
    if like := next(filter(None, (likeliest(each, form, _kin(each)) for each in sets)), None):
        return like
    return sets[0][plainest or _PLAINEST["elegant"]]


def _kin(forms: ArtSet) -> dict[str, str]:
    return {word: name for name in forms for word in _OTHER_WORDS.get(name, "").split()}


@lru_cache(maxsize=256)
def weapon(of: str) -> Art:
    """Takes a form and, after a bar, its variant: `war hammer|aggressive`."""
    form, _, variant = of.rpartition("|") if "|" in of else (of, "", "")
    drawing = drawing_of(form, variant)
    one, middle = (drawing.part(),), HEIGHT / 2
    match drawing.data.get("pair"):
        case "beside":
            parts = [Group(one, 0, middle), Group(one, WIDTH / 2, middle)]
        case "above":
            parts = [Group(one, 0, 28, 0.8, 0.8), Group(one, 48, 72, 0.8, -0.8)]
        case _:
            parts = [Group(one, 0, middle)]
    return Art(tuple(parts), WIDTH, HEIGHT)
