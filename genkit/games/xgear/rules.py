"""Every number of xGear Quest, and the arithmetic of points, targets, damage and coins."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import ceil
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from genkit.core.records import Record
from genkit.core.words import counted
from genkit.games.subject import Problem
from genkit.games.xgear.model import (
    LABELS,
    QUALITIES,
    Aspect,
    Coins,
    Item,
    Outcast,
    Points,
    Pool,
    Quality,
)
from genkit.games.xgear.prices import Kind, Prices, Sp, price_list

Amount = Annotated[int, Meta(ge=0, le=20)]
Positive = Annotated[int, Meta(ge=1, le=20)]
Rate = Annotated[int, Meta(ge=1, le=6)]
Face = Annotated[int, Meta(ge=2, le=100)]
Places = Annotated[int, Meta(ge=2, le=5)]


class Targets(Record, frozen=True):
    poor: Face = 15
    good: Face = 11
    great: Face = 8


class Lore(Record, frozen=True):
    """The Lorekeeper's points: at the start, for each discovery, and what each use costs."""

    start: Amount = 1
    gain: Amount = 1
    question: Positive = 1
    solve: Positive = 2
    stop_harm: Positive = 2
    expertise: Positive = 3


class Locations(Record, frozen=True):
    """How many places a sub boss has. No card makes one in Wine Sot; an adventure may."""

    wine_sot: Places = 3
    rain_edge: Places = 3
    darksoul: Places = 4
    legion: Places = 4
    chancellery: Places = 5


class Escalation(Record, frozen=True):
    damage_die: Face = 4
    sp_lost: Sp = 20
    make_roll_cost: Rate = 3
    decline_steps: Rate = 2
    defmod: Amount = 4


class Rules(Record, frozen=True, cache_hash=True):
    points: Annotated[int, Meta(ge=1, le=30)] = 12
    points_per_level: Annotated[int, Meta(ge=0, le=2)] = 1
    level_cost: Sp = 20
    budget: Coins = 40
    slots_per_point: Rate = 2
    hp_per_point: Positive = 3
    most_make_rolls: Amount = 5
    pip_bonus: Rate = 2
    most_pips: Amount = 6
    most_pips_per_aspect: Amount = 2

    die: Face = 20
    targets: Targets = Targets()
    wear_on: Amount = 1
    """A natural roll of this or less misses, and wears the item."""
    most_defmod: Amount = 4
    damage: Positive = 1
    restoration_damage: Positive = 3
    forced_dark_damage: Positive = 2
    improvised_multiplier: Rate = 2
    doubled_multiplier: Rate = 2
    light_healing: Amount = 1
    utility_sp: Amount = 1
    weaponry_repeats: bool = True
    heal_below_percent: Annotated[int, Meta(ge=1, le=100)] = 50

    prices: Prices = Prices()
    repair_cost: Sp = 5
    resale_percent: Annotated[int, Meta(ge=0, le=100)] = 50

    fate_dice: Rate = 2
    fate_die: Face = 4
    setback_die: Face = 4
    peril_die: Face = 4
    make_roll_drain: Amount = 3
    lore: Lore = Lore()
    locations: Locations = Locations()
    escalation: Escalation = Escalation()

    def total_points(self, level: int = 0, lost: int = 0) -> int:
        return self.points + self.points_per_level * level - lost

    def max_hp(self, points: Points) -> int:
        return self.hp_per_point * points.hp

    def slots(self, points: Points) -> int:
        return self.slots_per_point * points.slots

    def slot_points(self, slots: float) -> int:
        """The fewest points that buy so many slots."""
        return ceil(slots / self.slots_per_point)

    def heal_at(self, max_hp: int) -> int:
        """The most HP at which the party may try healing."""
        return max(0, (max_hp * self.heal_below_percent - 1) // 100)

    def moved(
        self, points: Points, source: Pool, to: Pool, damage: int, carried: float
    ) -> Points | None:
        """The pools after one point moves, or None if the move is not allowed."""
        left = getattr(points, source) - 1
        after = replace(points, **{source: left, to: getattr(points, to) + 1})
        refused = (
            left < 0
            or (source == "hp" and self.max_hp(after) <= damage)
            or (source == "slots" and self.slots(after) < carried)
            or (to == "make_rolls" and after.make_rolls > self.most_make_rolls)
        )
        return None if refused else after

    def target(self, quality: Quality | None, pips: int = 0, defmod: int = 0) -> int:
        """The least die that succeeds. No quality means improvised; `pips` counts points."""
        base: int = getattr(self.targets, quality or "poor")
        needed = base - self.pip_bonus * pips + defmod
        # The top face always succeeds and a wearing roll never does.
        return min(self.die, max(self.wear_on + 1, needed))

    def chance(self, target: int) -> Fraction:
        return Fraction(self.die - target + 1, self.die)

    def miss_damage(
        self,
        aspect: Aspect,
        improvised: bool = False,
        doubled: bool = False,
        forced_dark: bool = False,
        at_least: int = 0,
    ) -> int:
        """`forced_dark` is Weaponry standing in for Dark Magic that has gone off."""
        base = self.restoration_damage if aspect == "restoration" else self.damage
        base = max(self.forced_dark_damage if forced_dark else base, at_least)
        if improvised:
            base *= self.improvised_multiplier
        return base * self.doubled_multiplier if doubled else base

    def price(self, item: Item) -> int | None:
        """What a vendor asks, or None for what no vendor sells."""
        return price_list(self.prices).get(Kind(item.profile, item.slots))

    def cost(self, gear: Iterable[Item]) -> int:
        """What no vendor sells counts for nothing."""
        return sum(self.price(item) or 0 for item in gear)

    def resale(self, price: int | None) -> int | None:
        return None if price is None else price * self.resale_percent // 100

    def repair_bill(self, original: Item, current: Item) -> int:
        """Sp to mend wear. Great gear mends itself between sessions."""
        if current.aspects == original.aspects:
            return 0
        return 0 if "great" in original.aspects.values() else self.repair_cost

    def advances(self, earned: int) -> int:
        """Levels that these coins buy. Starting money does not count."""
        return max(0, earned) // self.level_cost

    def boss_locations(self, district: str) -> int:
        count: int = getattr(self.locations, district.lower().replace(" ", "_"))
        return count


def load(gear: Iterable[Item]) -> float:
    return sum([item.slots for item in gear])


def best_items(gear: Iterable[Item]) -> dict[Aspect, Item]:
    """For each Aspect that the gear covers, the first item of the highest quality."""
    best: dict[Aspect, Item] = {}
    for item in gear:
        for aspect, quality in item.aspects.items():
            held = best.get(aspect)
            if held is None or QUALITIES.index(quality) > QUALITIES.index(held.aspects[aspect]):
                best[aspect] = item
    return best


def declined(item: Item, steps: int = 1) -> Item | None:
    """The whole item, lower in quality, or None once nothing is left of it."""
    left = {
        aspect: QUALITIES[rank]
        for aspect, quality in item.aspects.items()
        if (rank := QUALITIES.index(quality) - steps) >= 0
    }
    return replace(item, aspects=left) if left else None


def problems(rules: Rules, character: Outcast) -> Iterator[Problem]:
    points, pips = character.points, sum(character.pips.values())
    if not character.name.strip():
        yield Problem("name", "A character needs a name.")
    spent = points.slots + points.hp + points.make_rolls + pips
    total = rules.total_points(character.level, character.points_lost)
    if spent != total:
        yield Problem(
            "points",
            f"Slots, HP, Make-Rolls and Pips must add up to {counted(total, 'point')}, "
            f"but {spent} are spent.",
        )
    if points.hp < 1:
        yield Problem("points.hp", "HP needs at least 1 point: a character is dead at 0 HP.")
    if points.make_rolls > rules.most_make_rolls:
        yield Problem(
            "points.make_rolls",
            f"Make-Rolls take at most {rules.most_make_rolls} points, not {points.make_rolls}.",
        )
    if pips > rules.most_pips:
        yield Problem("pips", f"Pips take at most {rules.most_pips} points in all, not {pips}.")
    for aspect, count in character.pips.items():
        if count > (most := rules.most_pips_per_aspect):
            yield Problem(
                f"pips.{aspect}",
                f"One Aspect takes at most {counted(most, 'Pip point')} "
                f"(+{most * rules.pip_bonus}), but {LABELS[aspect]} has {count}.",
            )
    if (carried := load(character.gear)) > (room := rules.slots(points)):
        yield Problem(
            "gear",
            f"The pack is overloaded: the gear takes {counted(carried, 'slot')}, "
            f"and the points give {room}.",
        )
    for number, item in enumerate(character.gear, 1):
        if not item.name.strip():
            yield Problem("gear", f"Item {number} needs a name.")
        if item.worn_from and declined(replace(item, aspects=item.worn_from)) != item:
            yield Problem("gear", f"Worn gear is one step below its worn_from; {item.name} is not.")
        if item.slots != 0.5 and item.slots % 1:
            yield Problem(
                "gear",
                f"An item takes half a slot or whole slots, but {item.name} takes {item.slots:g}.",
            )
