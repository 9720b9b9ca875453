"""The rules as they are printed, built from their numbers. A dagger marks a house rule."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from genkit.core.errors import squash
from genkit.games.rwby.model import Attribute
from genkit.games.rwby.rules import Rules

ARMOR, AUGMENTED, MOBILITY = "Armor", "Augmented Capacity", "Mobility"
MIXED, ALTERNATE, MARTIAL_ARTS = "Mixed Capacity", "Alternate Form", "Martial Arts"
MIXED_COLOURS = 2


class Dust(NamedTuple):
    """A phial rolls DIS and `attribute`. `color` is the ink to print it in."""

    name: str
    element: str
    color: str
    attribute: Attribute
    crystal: str
    round: str


@lru_cache(maxsize=8)
def modifications(rules: Rules) -> Mapping[str, str]:
    return {
        ARMOR: f"+{rules.armor_health} Health, counted in your track.",
        AUGMENTED: f"+{rules.augmented_capacity} Capacity, counted in your track.",
        MOBILITY: f"Move {rules.mobility_move} ft an action, or {rules.mobility_full_move} ft "
        "in a whole turn.",
        MIXED: "Keep two Dust colours loaded at once.",
        ALTERNATE: "Your weapon has a second melee or ranged variant.",
        MARTIAL_ARTS: "Unarmed attacks roll STR+PER, and their damage is not halved.",
    }


@lru_cache(maxsize=8)
def dusts(rules: Rules) -> Mapping[str, Dust]:
    reach, fiercer = f"{rules.dust_reach} ft†", "+1 on each damage die"
    splash = f"1d{rules.damage_die} to a neighbour of no higher Defense"
    listed = (
        Dust("Red", "Fire", "#c8322b", "END", fiercer, f"pushes the target’s neighbours {reach}"),
        Dust("Orange", "Lightning", "#d9730d", "WIL", splash, "Staggered"),
        Dust("Yellow", "Earth", "#f2c21b", "STR", "Staggered", f"ignores Cover; {splash}"),
        Dust(
            *("Green", "Wind", "#2f8a4c", "AGI"),
            f"throw your weapon {rules.dust_throw} ft†, and it returns",
            "no limit to range",
        ),
        Dust("Blue", "Water", "#2466b8", "AGI", f"melee reaches {reach}", "Confused"),
        Dust(
            *("Violet", "Force", "#7140ad", "STR"),
            f"pushes the target {reach}",
            f"the recoil carries you {reach}",
        ),
        Dust("Brown", "Acid", "#7d5329", "END", "Weakened", fiercer),
        Dust("Pink", "Sonic", "#cf4a8f", "PER", "Confused", "the shot is heard where it lands"),
        Dust("White", "Ice", "#d4ecf7", "WIL", "Held", "its next hit deals 2 less (at least 1)"),
        Dust("Black", "Light", "#23252b", "PER", "Blinded", "you gain Cover"),
    )
    return {f"{dust.name} Dust": dust for dust in listed}


@lru_cache(maxsize=1024)
def official_name(rules: Rules, typed: str) -> str:
    """The rules' name for a modification or Dust, however it was typed; else the name as it is."""
    names = {squash(name): name for name in modifications(rules)} | {"armour": ARMOR}
    for name, dust in dusts(rules).items():
        names |= {squash(word + end): name for word in dust[:2] for end in ("", "dust")}
    return names.get(squash(typed), typed)


def statuses(rules: Rules) -> Mapping[str, str]:
    """They last one turn unless they say otherwise."""
    shift = rules.status_shift
    return {
        "Blinded": f"Attack −{shift}",
        "Confused": f"Special −{shift}",
        "Staggered": "One action fewer",
        "Held": "Cannot move",
        "Stunned": "No actions",
        "Weakened": f"Defense −{shift} until hit",
        "Crippled": f"Attack −{shift} for good",
        "Cleaved": f"Defense −{shift} for good",
        "Cover": f"Defense +{shift} against ranged attacks",
    }


def margins(rules: Rules) -> Mapping[int, str]:
    """What beating a Defense by so much earns."""
    rewards = (
        "Its bonus damage dice, or Staggered, or Confused",
        "Maximum damage, or Crippled",
        "Cleaved or Stunned",
        "Dispatched outright",
    )
    return {rules.threshold_step * step: reward for step, reward in enumerate(rewards, 1)}
