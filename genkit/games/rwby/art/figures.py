"""Chooses the parts and the pose of a half-figure, from the drawings in `faces/`."""

from functools import lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet
from genkit.games.rwby.art import weapons
from genkit.games.rwby.art.colors import Colors, colors_for, greyed
from genkit.games.rwby.model import Hunter

_FACES = Path(__file__).parent / "faces"
HEADS, EYES, BROWS, NOSES, MOUTHS, MARKS, HAIR, GEAR, OUTFITS, ARMS, GROUNDS, TRAITS = (
    ArtSet(_FACES / folder)
    for folder in (
        "heads", "eyes", "brows", "noses", "mouths", "marks",
        "hair", "gear", "outfits", "arms", "grounds", "traits",
    )
)  # fmt: skip

_PLAINEST_TRAITS = {
    "fox-ears": "ear",
    "wolf-tail": "tail",
    "rams-horns": "horn",
    "swan-wings": "wing feather",
    "shark-teeth": "fang tooth",
    "goat-hooves": "hoof leg feet",
    "bear-claws": "paw",
    "gills": "fin",
}


class Figure(NamedTuple):
    """The parts of one figure, by name."""

    head: str
    eyes: str
    brows: str
    nose: str
    mouth: str
    marks: str
    hair: str
    gear: str
    outfit: str
    ground: str
    trait: str
    weapon: Drawing
    weapon_arm: str
    free_arm: str
    colors: Colors
    lean: int
    tilt: int
    faces_left: bool


def portrait_of(hunter: Hunter) -> str:
    """What `portrait` and `head` take to draw this character."""
    weapon = hunter.weapon
    forms = (weapon.melee_form, weapon.melee, weapon.ranged_form, weapon.ranged)
    facts = (hunter.portrait, hunter.color, hunter.faunus, *forms)
    return "|".join(fact.replace("|", " ") for fact in facts)


@lru_cache(maxsize=128)
def trait_named(words: str) -> str:
    """The nearest drawing to a Faunus trait, or none if no drawing shares a word with it."""
    choices = [(name, word) for name, words in _PLAINEST_TRAITS.items() for word in words.split()]
    return weapons.nearest(words, [*choices, *((name, name) for name in TRAITS)])


@lru_cache(maxsize=256)
def figure(of: str) -> Figure:
    """Other text than `portrait_of` gives is a seed, and draws a human with any weapon."""
    seed, color, faunus, melee_form, melee, ranged_form, ranged = (of.split("|") + [""] * 6)[:7]
    dealer = Dealer(seed, "rwby portrait")
    rng = dealer.rng
    colors = colors_for(rng, color)
    head, eyes, brows, nose, mouth, marks, hair, gear, outfit, ground = (
        dealer.deal(parts).name
        for parts in (HEADS, EYES, BROWS, NOSES, MOUTHS, MARKS, HAIR, GEAR, OUTFITS, GROUNDS)
    )
    marks = marks if rng.random() < 0.5 else ""
    if marks and "age" in MARKS[marks].data:
        colors = greyed(colors)
    gear = gear if rng.random() < 0.35 else ""
    lean = rng.choice((-8, -5, 5, 7))
    tilt, faces_left = rng.randint(-6, 6) - lean, rng.random() < 0.35

    # The trait and the weapon come last, so that changing one leaves the face alone.
    trait = trait_named(faunus)
    layers = set(TRAITS[trait].groups) if trait else set()
    if layers & {"crown", "cheeks", "eyes"}:
        marks = gear = ""
    while HAIR[hair].data.get("hides") in layers:
        hair = dealer.deal(HAIR).name
    if layers & {"back", "leg"}:
        lean = 0  # Wings and tails reach the edge of the field.
    weapon = weapons.drawing_of(melee_form if color else dealer.deal(weapons.MELEE).name, melee)
    if weapon.data.get("hold") == "feet":
        weapon = weapons.drawing_of(ranged_form, ranged or "accurate")
    weapon_arm, free_arm = _pose(rng, weapon, layers)
    return Figure(
        head, eyes, brows, nose, mouth, marks, hair, gear, outfit, ground,
        trait, weapon, weapon_arm, free_arm, colors, lean, tilt, faces_left,
    )  # fmt: skip


def _pose(rng: Random, weapon: Drawing, trait_layers: set[str]) -> tuple[str, str]:
    """The weapon's arm and the free one. Neither may hide a Faunus trait."""
    poses = [("upright", "on-hip"), ("upright", "at-side"), ("upright", "clenched")]
    if weapon.data.get("hold") == "worn":
        poses = [("raised", "upright" if "pair" in weapon.data else "on-hip")]
    elif "pair" in weapon.data:
        poses = [("raised", "lowered"), ("raised", "upright"), ("upright", "shouldered")]
    elif "pose" in weapon.data:
        poses = [(weapon.data["pose"], "on-hip")]
    elif weapon.name in weapons.RANGED:
        poses = [("lowered", "on-hip"), ("shouldered", "on-hip")]
    else:
        poses += [("lowered", "on-hip"), ("shouldered", "on-hip"), ("shouldered", "at-side")]
    weapon_arm, free_arm = rng.choice(poses)
    if not trait_layers & {"hand", "arm", "back", "leg"}:
        return weapon_arm, free_arm
    free_arm = "open" if trait_layers & {"hand", "arm"} else "at-side"
    return "shouldered" if weapon_arm == "lowered" else weapon_arm, free_arm
