"""The rules of Champion Quest: checks, the Rule of Cool, pools, attacks and defences."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from genkit.core.dice import Dice, ways_at_least, ways_to_total
from genkit.core.records import Record
from genkit.games.rwby.model import Attribute

Pair = tuple[Attribute, Attribute]
Small = Annotated[int, Meta(ge=0, le=40)]
Positive = Annotated[int, Meta(ge=1, le=20)]
Feet = Annotated[int, Meta(ge=1, le=1000)]
Strike = Literal["melee", "ranged", "unarmed"]

NATURAL_DICE = 2
RANKS = tuple(range(6))
PAIRS: Mapping[str, Pair] = {
    "Jump": ("STR", "AGI"),
    "Lift": ("STR", "END"),
    "Grapple": ("STR", "PER"),
    "Intimidate": ("STR", "WIL"),
    "Break": ("STR", "DIS"),
    "Climb": ("AGI", "END"),
    "Dodge": ("AGI", "PER"),
    "Sleight of Hand": ("AGI", "WIL"),
    "Stealth": ("AGI", "DIS"),
    "Resist": ("END", "PER"),
    "Perform": ("END", "WIL"),
    "Resolve": ("END", "DIS"),
    "Influence": ("PER", "WIL"),
    "Detection": ("PER", "DIS"),
    "Hack": ("WIL", "DIS"),
}
ACCURACY: Mapping[str, Pair] = {
    "aggressive": ("STR", "END"),
    "precise": ("STR", "AGI"),
    "elegant": ("STR", "DIS"),
    "heavy": ("AGI", "END"),
    "accurate": ("AGI", "DIS"),
    "energy": ("AGI", "WIL"),
    "unarmed": ("STR", "END"),
    "martial arts": ("STR", "PER"),
}
DEFENCES: Mapping[str, Pair] = {
    "Parry": ("STR", "PER"),
    "Dodge": ("AGI", "PER"),
    "Resist": ("END", "PER"),
    "Semblance": ("WIL", "PER"),
    "Dust": ("DIS", "PER"),
}
UPKEEP: Pair = ("WIL", "END")
THRESHOLD_NAMES = (
    *("Simple", "Average", "Challenging", "Amazing"),
    *("Superhuman", "Legendary", "Impossible"),
)


class Check(NamedTuple):
    """`extra` holds the dice of the Rule of Cool and Empower. `roc` is the level afterwards."""

    natural: tuple[int, ...]
    extra: tuple[int, ...]
    total: int
    success: bool
    critical: bool
    roc: int


class Rules(Record, frozen=True, cache_hash=True):
    die: Annotated[int, Meta(ge=4, le=20)] = 10
    damage_die: Annotated[int, Meta(ge=2, le=20)] = 6
    damage_dice: Positive = 1
    soft_cap: Annotated[int, Meta(ge=1, le=6)] = 3
    first_threshold: Small = 10
    threshold_step: Positive = 5
    health_base: Positive = 1
    aura_base: Small = 10
    capacity_base: Small = 1
    range: Feet = 100
    move: Feet = 15
    full_move: Feet = 50
    actions: Positive = 3
    attacks: Positive = 2
    shot_cost: Small = 1
    boost: Positive = 1
    empower_cost: Positive = 1
    failed_semblance_cost: Small = 1
    dust_cost: Small = 1
    phial_cost: Small = 2
    dust_reach: Feet = 15
    dust_throw: Feet = 50
    status_shift: Positive = 5
    armor_health: Small = 1
    augmented_capacity: Small = 5
    mobility_move: Feet = 20
    mobility_full_move: Feet = 75

    @property
    def ladder(self) -> dict[int, str]:
        first, step = self.first_threshold, self.threshold_step
        return {first + step * rung: name for rung, name in enumerate(THRESHOLD_NAMES)}

    def check(self, modifier: int, threshold: int, roc: int, dice: Dice, empower: int = 0) -> Check:
        natural = tuple(dice(self.die) for _ in range(NATURAL_DICE))
        best, worst = min(natural) == self.die, max(natural) == 1
        # The level that a natural best earns joins this very roll.
        level = roc + 1 if best and roc < self.soft_cap else roc
        extra = tuple(dice(self.die) for _ in range(level + empower))
        total = sum(natural) + sum(extra) + modifier
        success = best or (total >= threshold and not worst)
        return Check(natural, extra, total, success, best or worst, 0 if worst else level)

    def chance(self, modifier: int, threshold: int, extra_dice: int = 0) -> Fraction:
        best = NATURAL_DICE * self.die
        wins = sum(
            ways * ways_at_least(threshold - modifier - natural, extra_dice, self.die)
            for natural, ways in ways_to_total(NATURAL_DICE, self.die).items()
            if NATURAL_DICE < natural < best
        )
        always_won = self.die**extra_dice  # The best natural roll, whatever the other dice show.
        return Fraction(wins + always_won, self.die ** (NATURAL_DICE + extra_dice))

    def damage(self, strike: Strike, strength: int, rolled: int) -> int:
        """`unarmed` stands for anything but the signature weapon."""
        total = rolled + (0 if strike == "ranged" else strength)
        return total // 2 if strike == "unarmed" else total

    def damage_roll(self, roc: int, dice: Dice) -> tuple[int, ...]:
        return tuple(dice(self.damage_die) for _ in range(self.damage_dice + roc))

    def margin_steps(self, total: int, threshold: int) -> int:
        """By how many whole steps a roll beat its threshold."""
        return max(total - threshold, 0) // self.threshold_step

    def health(self, endurance: int, armored: bool) -> int:
        return endurance + self.health_base + (self.armor_health if armored else 0)

    def aura(self, perception: int) -> int:
        return perception + self.aura_base

    def capacity(self, discipline: int, augmented: bool) -> int:
        return discipline + self.capacity_base + (self.augmented_capacity if augmented else 0)


def modifier(attributes: Mapping[Attribute, int], pair: Pair) -> int:
    return attributes.get(pair[0], 0) + attributes.get(pair[1], 0)


def next_turn_roc(check: Check, cool: bool) -> int:
    """The QM's award for a cool idea needs a success, waits a turn, and has no cap."""
    return check.roc + 1 if cool and check.success else check.roc


def wounded(aura: int, health: int, damage: int) -> tuple[int, int]:
    """Aura and Health after a hit, which comes off Aura first."""
    return max(aura - damage, 0), max(health - max(damage - aura, 0), 0)
