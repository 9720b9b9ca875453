"""Spending a character's points around the gear, and judging how playable the result is."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from random import Random

from genkit.games.xgear.model import ASPECTS, POOLS, Aspect, Item, Outcast, Points
from genkit.games.xgear.rules import Rules, best_items, load
from genkit.games.xgear.shopping import ESSENTIALS, FREE_SLOTS
from genkit.games.xgear.wishes import Wishes, most_pips

Spending = tuple[Points, dict[Aspect, int]]

BANDS: Mapping[str, tuple[int, int]] = {
    "hp": (4, 7),
    "slots": (2, 4),
    "make_rolls": (1, 2),
    "pips": (2, 4),
}
"""The least and most points that a playable starting character has in each pool."""
# Repeats are weights. Slots follow from the gear, so they draw no spare points.
_SPARE_POOLS = ("hp", "hp", "pips", "pips", "pips", "make_rolls")
_PIP_ASPECTS: tuple[Aspect, ...] = (*ASPECTS, "weaponry", "weaponry", "utility", "luck")


def most_slots(rules: Rules, total: int, wishes: Wishes) -> int:
    """The biggest pack that leaves the other pools a playable share of the points."""
    pinned = wishes.points()
    if "slots" in pinned:
        return rules.slots_per_point * pinned["slots"]
    spare = total - sum(pinned.values())
    others = sum(BANDS[pool][0] for pool in BANDS if pool != "slots" and pool not in pinned)
    fewest, most = BANDS["slots"]
    owed_to_hp = 0 if "hp" in pinned else 1
    points = max(min(most, spare - others), min(fewest, spare - owed_to_hp))
    return rules.slots_per_point * max(points, rules.slot_points(load(wishes.gear)))


def signature_pips(rules: Rules, item: Item | None, signature: Aspect) -> int:
    """The fewest Pip points that make the signature roll as easy as Good gear makes it."""
    gap = rules.target(item.aspects[signature] if item else None) - rules.target("good")
    return max(0, ceil(gap / rules.pip_bonus))


def spend(
    rules: Rules,
    total: int,
    wishes: Wishes,
    gear: Sequence[Item],
    signature: Aspect | None,
    rng: Random,
) -> Spending:
    """All the points, as playably as the wishes allow. They must be possible with this gear."""
    pinned, best, carried = wishes.points(), best_items(gear), load(gear)
    pools = dict.fromkeys(BANDS, 0) | pinned
    spare = total - sum(pinned.values())
    pip_room = most_pips(rules, len(best))
    caps = {"hp": total, "slots": total, "make_rolls": rules.most_make_rolls, "pips": pip_room}

    def fill(pool: str, goal: int) -> None:
        nonlocal spare
        if (
            pool not in pinned
            and (step := min(goal, caps[pool], pools[pool] + spare)) > pools[pool]
        ):
            spare -= step - pools[pool]
            pools[pool] = step

    needed = signature_pips(rules, best.get(signature), signature) if signature else 0
    fill("hp", 1)
    fill("slots", rules.slot_points(carried))
    fill("hp", BANDS["hp"][0])
    fill("pips", needed)
    fill("slots", rules.slot_points(carried + FREE_SLOTS))
    for pool in ("make_rolls", "pips", "slots"):
        fill(pool, BANDS[pool][0])
    # Levels outgrow the bands: first fill them, then stretch them.
    for stretch in (0, 1, 2):
        while spare and (
            wanting := [
                pool
                for pool in _SPARE_POOLS
                if pool not in pinned and pools[pool] < min(caps[pool], BANDS[pool][1] + stretch)
            ]
        ):
            pools[wanting[int(rng.random() * len(wanting))]] += 1
            spare -= 1
    caps["pips"] = most_pips(rules, len(ASPECTS))
    for pool in ("hp", "make_rolls", "slots", "pips") if spare else ():
        fill(pool, total)

    points = Points(pools["slots"], pools["hp"], pools["make_rolls"])
    if wishes.pips is not None:
        return points, dict(wishes.pips)
    return points, _spread(rules, pools["pips"], best, signature, needed, rng)


def spend_wildly(rules: Rules, total: int, wishes: Wishes, rng: Random) -> Spending:
    """Any legal build that has a slot, each as likely as the next."""
    pinned, fewest_slots = wishes.pools, max(1, rules.slot_points(load(wishes.gear)))
    for _ in range(200):
        drawn = {aspect: rng.randint(0, rules.most_pips_per_aspect) for aspect in ASPECTS}
        pips = {a: n for a, n in (drawn if wishes.pips is None else wishes.pips).items() if n}
        make_rolls = pinned.get("make_rolls", rng.randint(0, rules.most_make_rolls))
        left = total - make_rolls - sum(pips.values())
        if "hp" in pinned:
            hp, slots = pinned["hp"], pinned.get("slots", left - pinned["hp"])
        else:
            slots = pinned.get("slots", rng.randint(1, total))
            hp = left - slots
        roomy = "slots" in pinned or slots >= fewest_slots
        if roomy and hp >= 1 and hp + slots == left and sum(pips.values()) <= rules.most_pips:
            return Points(slots, hp, make_rolls), pips
    # The pins leave so few builds that luck found none.
    return spend(rules, total, wishes, wishes.gear, None, rng)


def gear_faults(rules: Rules, character: Outcast) -> int:
    """How far the pack is from playable: 0 if it passes every check."""
    best, signature = best_items(character.gear), character.signature
    faults = sum(3 if aspect in ESSENTIALS else 1 for aspect in ASPECTS if aspect not in best)
    faults += sum(aspect not in best for aspect, count in character.pips.items() if count)
    if load(character.gear) + FREE_SLOTS > rules.slots(character.points):
        faults += 1
    if signature:
        needed = signature_pips(rules, best.get(signature), signature)
        if character.pips.get(signature, 0) < needed:
            faults += 2
    return faults


def point_faults(character: Outcast, pinned: Collection[str] = ()) -> int:
    """How many points lie outside the bands, in pools that were left to us."""
    pools: dict[str, int] = {pool: getattr(character.points, pool) for pool in POOLS}
    pools["pips"] = sum(character.pips.values())
    return sum(
        max(0, low - pools[pool], pools[pool] - high)
        for pool, (low, high) in BANDS.items()
        if pool not in pinned
    )


def _spread(
    rules: Rules,
    count: int,
    geared: Mapping[Aspect, Item],
    signature: Aspect | None,
    needed: int,
    rng: Random,
) -> dict[Aspect, int]:
    """Pips for the signature first, and then for the Aspects that the deck asks for most."""
    pips, most = dict.fromkeys(ASPECTS, 0), rules.most_pips_per_aspect
    if signature and signature in geared:
        pips[signature] = min(count, most, max(needed, 2 if rng.random() < 0.4 else 1))
        count -= pips[signature]
    for _ in range(count):
        room = [aspect for aspect in _PIP_ASPECTS if pips[aspect] < most]
        room = [aspect for aspect in room if aspect in geared] or room
        pips[room[int(rng.random() * len(room))]] += 1
    return {aspect: points for aspect, points in pips.items() if points}
