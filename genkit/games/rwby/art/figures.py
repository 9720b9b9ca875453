"""Chooses the parts and the pose of a half-figure, from the drawings in `faces/`."""

from functools import lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.sets import ArtSet
from genkit.art.shapes import subject_of
from genkit.games.rwby.art import weapons
from genkit.games.rwby.art.colors import Colors, cloth, colors_for, complexion
from genkit.games.rwby.art.costumes import COSTUMES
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
    "snake-tail": "tongue",
    "bison-horns": "tusk",
    "goat-hooves": "hoof leg feet",
    "bear-claws": "paw",
    "koi-tail": "fin gill",
}
"""No trait is drawn on the face, where it could read as a caricature of a real people."""


class Build(NamedTuple):
    """The breadth of the shoulders and of the waist, and the size of the head."""

    shoulders: float
    waist: float
    head: float


_SLIGHT, _LITHE, _STURDY = Build(0.84, 0.88, 0.72), Build(0.98, 0.95, 0.67), Build(1.08, 1.2, 0.7)
_PLUMP, _BURLY, _MIGHTY = Build(1.14, 1.6, 0.73), Build(1.3, 1.55, 0.68), Build(1.36, 1.1, 0.65)
_BUILDS = {
    "slim": (_SLIGHT, _LITHE),
    "oval": (_SLIGHT, _STURDY),
    "sharp": (_LITHE, _MIGHTY),
    "round": (_PLUMP, _PLUMP, _SLIGHT),
    "square": (_STURDY, _MIGHTY),
    "broad": (_BURLY, _PLUMP),
}
"""The builds that suit each head."""


class Stance(NamedTuple):
    """How the figure leans, and how far it steps back and aside to make room for its weapon."""

    lean: int
    size: float = 1
    aside: int = 0


UNARMED = "unarmed"
"""In place of a melee form, draws someone with no weapon. A costume's name may follow it."""
_PILED_HIGH = ("buns", "cloud", "ponytail", "topknot")
"""Hair that no hat would sit on."""
_EMPTY_HANDED = (
    ("on-hip", "cheering"),
    ("on-hip", "on-hip"),
    ("on-hip", "casting"),
    ("at-side", "clenched"),
)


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
    build: Build
    face_width: float
    eye_drop: int
    weapon: Drawing
    weapon_arm: str
    free_arm: str
    colors: Colors
    stance: Stance
    tilt: int
    faces_left: bool
    costume: str = ""


def portrait_of(hunter: Hunter) -> str:
    """What `portrait` and `head` take to draw this character."""
    weapon = hunter.weapon
    forms = (weapon.melee_form, weapon.melee, weapon.ranged_form, weapon.ranged)
    facts = (hunter.portrait, hunter.color, hunter.faunus, *forms)
    return subject_of(facts)


@lru_cache(maxsize=128)
def trait_named(words: str) -> str:
    """The nearest drawing to a Faunus trait, or none if no drawing shares a word with it."""
    kin = {word: name for name, nouns in _PLAINEST_TRAITS.items() for word in nouns.split()}
    drawing = likeliest(TRAITS, words, kin)
    return drawing.name if drawing else ""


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
    gear = gear if rng.random() < 0.35 else ""
    build = rng.choice(_BUILDS[head])
    face_width, eye_drop = rng.choice((0.92, 1, 1.08)), rng.choice((-2, 0, 2))
    lean, tilt, faces_left = rng.choice((-9, -5, 5, 8)), rng.randint(-6, 6), rng.random() < 0.35

    # The trait and the weapon come last, so that changing one leaves the face alone.
    trait = trait_named(faunus)
    layers = set(TRAITS[trait].groups) if trait else set()
    if "crown" in layers:
        gear = ""
    while HAIR[hair].data.get("hides") in layers:
        hair = dealer.deal(HAIR).name
    weapon = weapons.drawing_of(melee_form if color else dealer.deal(weapons.MELEE).name, melee)
    if weapon.data.get("hold") == "feet":
        weapon = weapons.drawing_of(ranged_form, ranged or "accurate")
    weapon_arm, free_arm = _pose(rng, weapon, layers)
    stance = _stance(lean, weapon, weapon_arm, layers)
    if melee_form == UNARMED:
        (weapon_arm, free_arm), stance = rng.choice(_EMPTY_HANDED), Stance(lean // 2, 0.96)
    who = Figure(
        head, eyes, brows, nose, mouth, marks, hair, gear, outfit, ground, trait,
        build, face_width, eye_drop, weapon, weapon_arm, free_arm, colors,
        stance, tilt - stance.lean // 2, faces_left,
    )  # fmt: skip
    return _at_work(who, melee, rng) if melee_form == UNARMED and melee in COSTUMES else who


def outlaw(name: str) -> Figure:
    """A human enemy, whose costume settles everything."""
    costume = COSTUMES[name]
    data = costume.data
    head, eyes, brows, mouth, hair, skin, hair_color = data["look"].split()
    shoulders, waist = map(float, data["broad"].split())
    who = _dressed(figure(f"{name}|{data['color']}"), name)
    dark = cloth(legs="#3a3646", boots="#4a3226") | {"streak": hair_color}
    return who._replace(
        head=head, eyes=eyes, brows=brows, mouth=mouth, hair=hair, marks="", face_width=1,
        eye_drop=0, build=Build(shoulders, waist, 0.72),
        weapon=weapons.drawing_of(data["weapon"], "") if "weapon" in data else costume,
        colors=who.colors | complexion(skin, hair_color) | dark,
    )  # fmt: skip


def _dressed(who: Figure, costume: str) -> Figure:
    data = COSTUMES[costume].data
    coat, under, trim = data["cloth"].split()
    colors = who.colors | cloth(coat=coat, under=under, trim=trim)
    hair = "bob" if "brim" in data and who.hair in _PILED_HIGH else who.hair
    return who._replace(costume=costume, outfit=data["outfit"], hair=hair, gear="", colors=colors)


def _at_work(who: Figure, costume: str, rng: Random) -> Figure:
    """With a tool of the trade in one hand."""
    return _dressed(who, costume)._replace(
        weapon_arm=rng.choice(("raised", "upright")),
        free_arm=rng.choice(("on-hip", "at-side", "clenched", "open")),
        stance=Stance(who.stance.lean // 2, 0.9, 6),
    )


def _pose(rng: Random, weapon: Drawing, trait_layers: set[str]) -> tuple[str, str]:
    """The weapon's arm and the free one. Neither may hide a Faunus trait."""
    gesture = rng.choice(("on-hip", "clenched", "casting", "cheering"))
    if weapon.data.get("hold") == "worn":
        poses = [("jab", "guard")] if "pair" in weapon.data else [("raised", gesture)]
    elif "hangs" in weapon.data:
        poses = [("raised", gesture)]
    elif "pair" in weapon.data:
        poses = [("raised", "lowered"), ("raised", "upright"), ("brandishing", "lowered")]
    elif "heft" in weapon.data:
        poses = [("upright", "clenched"), ("upright", "on-hip")]
    elif "pose" in weapon.data:
        poses = [(weapon.data["pose"], "on-hip")]
    elif weapon.name in weapons.RANGED:
        poses = [("lowered", "on-hip"), ("shouldered", gesture)]
    elif "slide" in weapon.data:
        poses = [("upright", gesture)]
    elif "size" in weapon.data:
        poses = [("raised", gesture), ("upright", gesture), ("brandishing", "clenched")]
    else:
        poses = [("upright", gesture), ("lowered", "cheering"), ("shouldered", gesture)]
        poses += [("overhead", "casting"), ("overhead", "clenched")]
    weapon_arm, free_arm = rng.choice(poses)
    if "crown" in trait_layers and weapon_arm == "overhead":
        weapon_arm = "upright"
    if not trait_layers & {"hand", "arm", "back", "leg"}:
        return weapon_arm, free_arm
    free_arm = "open" if trait_layers & {"hand", "arm"} else "at-side"
    return "shouldered" if weapon_arm == "lowered" else weapon_arm, free_arm


def _stance(lean: int, weapon: Drawing, weapon_arm: str, trait_layers: set[str]) -> Stance:
    needs_room = "heft" in weapon.data or weapon_arm in ("overhead", "brandishing", "jab")
    if trait_layers & {"back", "leg", "hand", "arm"}:  # These reach the edge of the field.
        return Stance(0, 0.86, 12) if needs_room else Stance(0, 0.96)
    if "heft" in weapon.data:
        return Stance(-3, 0.88, 20)
    return Stance(-abs(lean), 0.88, -2) if needs_room else Stance(lean // 2, 0.96)
