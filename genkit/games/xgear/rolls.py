"""One roll of the die, and all that follows from it."""

from typing import NamedTuple

from genkit.core.dice import Dice
from genkit.games.xgear.model import Aspect, Quality
from genkit.games.xgear.rules import Rules


class Check(NamedTuple):
    """A test of one Aspect. No quality means improvised; `pips` counts points.

    `forced_dark` marks Weaponry rolled because Dark Magic was called for and is off.
    `damage_die` is the die that Escalate puts under the damage of a miss.
    """

    aspect: Aspect
    quality: Quality | None
    pips: int = 0
    defmod: int = 0
    doubled: bool = False
    forced_dark: bool = False
    damage_die: int = 0


class Outcome(NamedTuple):
    """`natural` is None where no die was rolled."""

    natural: int | None
    success: bool
    damage: int = 0
    healing: int = 0
    sp: int = 0
    expertise: bool = False
    wears: bool = False
    dark_off: bool = False
    repeats: bool = False


def attempt(rules: Rules, check: Check, dice: Dice) -> Outcome:
    natural, aspect = dice(rules.die), check.aspect
    if natural >= rules.target(check.quality, check.pips, check.defmod):
        return made(rules, aspect, natural)
    improvised = check.quality is None
    at_least = dice(check.damage_die) if check.damage_die else 0
    return Outcome(
        natural,
        success=False,
        damage=rules.miss_damage(aspect, improvised, check.doubled, check.forced_dark, at_least),
        wears=natural <= rules.wear_on and not improvised,
        dark_off=aspect == "dark_magic",
        repeats=repeats(rules, aspect),
    )


def made(rules: Rules, aspect: Aspect, natural: int | None = None) -> Outcome:
    """A success. Without a die it is a Make-Roll, which never earns Expertise."""
    return Outcome(
        natural,
        success=True,
        healing=rules.light_healing if aspect == "light_magic" else 0,
        sp=rules.utility_sp if aspect == "utility" else 0,
        expertise=natural == rules.die,
    )


def repeats(rules: Rules, aspect: Aspect) -> bool:
    return aspect == "weaponry" and rules.weaponry_repeats


def passes_on(aspect: Aspect) -> bool:
    """Whether a companion must try after a miss, unless everyone was rolling anyway."""
    return aspect == "luck"


def mean_damage(rules: Rules, check: Check) -> float:
    """What the test costs its roller on average, repeats included, if the gear holds up."""
    misses = rules.target(check.quality, check.pips, check.defmod) - 1
    faces = range(1, check.damage_die + 1) or range(1)
    damage = sum(
        rules.miss_damage(check.aspect, not check.quality, check.doubled, check.forced_dark, face)
        for face in faces
    )
    out_of = rules.die - misses if repeats(rules, check.aspect) else rules.die
    return damage / len(faces) * misses / out_of
