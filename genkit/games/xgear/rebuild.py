"""Changing a character's points or gear, and as little else as will keep it playable."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations
from typing import Any

from msgspec.structs import replace

from genkit.core.errors import UsageError
from genkit.games.fields import Edit
from genkit.games.xgear.builds import gear_faults, most_slots, point_faults, spend, spend_wildly
from genkit.games.xgear.catalogue import XGearGame, repeats, whole_stock
from genkit.games.xgear.content import ITEMS, Stock, without
from genkit.games.xgear.generate import errand_for, with_earned_roles
from genkit.games.xgear.model import ASPECTS, POOLS, Item, Outcast
from genkit.games.xgear.prices import Kind
from genkit.games.xgear.rules import Rules, best_items, load
from genkit.games.xgear.shopping import shop
from genkit.games.xgear.wishes import Wishes, broken_rule

XGearEdit = Edit[XGearGame, Outcast]
BUILD_KEYS = (*POOLS, "pips", "gear")
_TRIES = 12


def build_value(key: str, character: Outcast) -> Any:
    if key == "pips":
        return {aspect: character.pips[aspect] for aspect in ASPECTS if character.pips.get(aspect)}
    return getattr(character.points if key in POOLS else character, key)


def total_points(edit: XGearEdit) -> int:
    return edit.game.rules.total_points(edit.item.level, edit.item.points_lost)


def fit_build(edit: XGearEdit) -> None:
    if "gear" not in edit.wishes:
        _give_up_claimed_gear(edit)
    is_asked = not edit.asked.keys().isdisjoint(BUILD_KEYS)
    if not is_asked and edit.item.signature == edit.old.signature:
        return
    rules, wishes = edit.game.rules, _wishes(edit)
    budget = _refunded(rules, edit.item).sp
    if (cost := rules.cost(wishes.gear)) > budget:
        raise UsageError(
            f"That gear costs {cost} sp, over the budget of {budget}. "
            "Choose cheaper gear, or raise --budget."
        )
    conflict = broken_rule(rules, wishes, total_points(edit))
    if not conflict and (new := _rebuilt(edit, wishes, edit.asked)):
        if new.gear != edit.item.gear:
            new = with_earned_roles(new, keeps_signature="signature" in edit.wishes)
        edit.table[edit.seat] = new
    elif is_asked:
        raise UsageError(
            f"That would break a rule. {conflict or 'The gear does not fit the pack.'}"
        )
    # Otherwise it was edited past what the rules can rebuild, and only its signature changes.


def draw_build_value(key: str, edit: XGearEdit) -> Any:
    """Of many builds in which the field differs, that of the most playable that changes least."""
    rules, old = edit.game.rules, edit.item
    if key == "gear":
        wishes = Wishes(pips=old.pips, gear=_found(edit.game, old))
        builds = _shopped(edit, wishes, [rules.slots(old.points)] * 4 * _TRIES)
    else:
        builds = _pip_layouts(edit) if key == "pips" else _pool_sizes(edit, key)
    kept = [each for each in BUILD_KEYS if each in edit.locked and each != key]
    fresh = [
        new
        for new in builds
        if build_value(key, new) != build_value(key, old)
        and all(build_value(each, new) == build_value(each, old) for each in kept)
    ]
    if not fresh:
        points = "unlocked points" if kept else "points"
        lack = "coins or slots" if key == "gear" else points
        raise UsageError(f"{old.name} has too few {lack} for any other {key}.")
    edit.rng.shuffle(fresh)

    def cost(new: Outcast) -> tuple[bool, int, bool, int]:
        needs_new_gear = key not in ("gear", "slots") and new.gear != old.gear
        changes = sum(build_value(each, new) != build_value(each, old) for each in BUILD_KEYS)
        return needs_new_gear, _faults(rules, new), new.gear != old.gear, changes

    return build_value(key, min(fresh, key=cost))


def _wishes(edit: XGearEdit) -> Wishes:
    """Gear that no shop could replace is kept, unless the gear itself is set."""
    wished = edit.wishes
    is_new_signature = edit.item.signature != edit.old.signature
    return Wishes(
        signature=edit.item.signature if is_new_signature or "signature" in wished else None,
        pools={pool: wished[pool] for pool in POOLS if pool in wished},
        pips=wished.get("pips"),
        gear=wished.get("gear", _found(edit.game, edit.item)),
    )


def _rebuilt(edit: XGearEdit, wishes: Wishes, asked: Collection[str]) -> Outcast | None:
    """The first build that is as playable as the old one, or else the most playable."""
    rules, pinned = edit.game.rules, wishes.points().keys()
    good_enough = _faults(rules, edit.old, pinned)
    tried: list[tuple[int, Outcast]] = []
    for build in _builds(edit, wishes, asked):
        faults = _faults(rules, build, pinned)
        if edit.wild or faults <= good_enough:
            return build
        tried.append((faults, build))
    return min(tried, key=lambda each: each[0])[1] if tried else None


def _builds(edit: XGearEdit, wishes: Wishes, asked: Collection[str]) -> Iterator[Outcast]:
    """Legal builds that grant the wishes, from the least change to the most."""
    rules, old = edit.game.rules, edit.item
    free = [key for key in ("pips", "slots", "make_rolls", "hp") if key not in wishes.points()]
    is_new_signature = old.signature != edit.old.signature
    keeps = [kept for size in range(len(free), -1, -1) for kept in combinations(free, size)]
    if is_new_signature:
        keeps = [()]
    is_whole_pack = "gear" in edit.wishes and len(best_items(wishes.gear)) == len(ASPECTS)
    if "gear" in edit.locked or is_whole_pack:
        change = _refunded(rules, old).sp - rules.cost(wishes.gear)
        yield from _respent(edit, replace(old, gear=wishes.gear, sp=change), wishes, keeps)
        return
    if "gear" not in asked and not is_new_signature:
        is_possible = False
        for build in _respent(edit, old, wishes, keeps):
            is_possible = True
            yield build
        if is_possible and "slots" not in asked and "pips" not in asked:
            return
    rooms = [most_slots(rules, total_points(edit), wishes)] * (_TRIES // 2)
    if "slots" in free and not is_new_signature and load(wishes.gear) <= rules.slots(old.points):
        rooms.insert(0, rules.slots(old.points))
    for shopper in _shopped(edit, wishes, rooms):
        yield from _respent(edit, shopper, wishes, list(dict.fromkeys([keeps[0], ()])))


def _respent(
    edit: XGearEdit, old: Outcast, wishes: Wishes, keeps: Iterable[Sequence[str]]
) -> Iterator[Outcast]:
    """With this gear, the points spent again: once for each set of pools that can be kept."""
    rules, total = edit.game.rules, total_points(edit)
    for kept in keeps:
        pools = {pool: build_value(pool, old) for pool in kept if pool != "pips"}
        pips = old.pips if "pips" in kept else wishes.pips
        tighter = Wishes(wishes.signature, {**pools, **wishes.pools}, pips, old.gear)
        if not broken_rule(rules, tighter, total):
            points, spread = spend(rules, total, tighter, old.gear, old.signature, edit.rng)
            yield replace(old, points=points, pips=spread)


def _shopped(edit: XGearEdit, wishes: Wishes, rooms: Iterable[int]) -> Iterator[Outcast]:
    """Other ways to spend the same coins, one for each number of slots."""
    rules, stock = edit.game.rules, _stock(edit, wishes.gear)
    draft = _refunded(rules, edit.item)
    for slots in rooms:
        gear, sp = shop(rules, errand_for(rules, draft, wishes, slots), stock, edit.rng)
        yield replace(draft, gear=gear, sp=sp)


def _pip_layouts(edit: XGearEdit) -> Iterator[Outcast]:
    rules, old, total = edit.game.rules, edit.item, total_points(edit)
    pools: dict[str, int] = {pool: build_value(pool, old) for pool in POOLS}
    # From keeping every pool, to giving up even on a pack that no points could carry.
    for wishes in (
        Wishes(pools=pools, gear=old.gear),
        Wishes(gear=old.gear),
        Wishes(pools={"slots": min(pools["slots"], total // 2)}),
    ):
        if broken_rule(rules, wishes, total):
            continue
        for _ in range(_TRIES):
            for points, pips in (
                spend(rules, total, wishes, old.gear, old.signature, edit.rng),
                spend_wildly(rules, total, wishes, edit.rng),
            ):
                yield replace(old, points=points, pips=pips)
        if not wishes.pools:
            return


def _pool_sizes(edit: XGearEdit, pool: str) -> Iterator[Outcast]:
    locked, total = _wishes(edit), total_points(edit)
    for size in range(1, total + 1):
        wishes = locked._replace(pools={**locked.pools, pool: size})
        if not broken_rule(edit.game.rules, wishes, total) and (
            build := _rebuilt(edit, wishes, [pool])
        ):
            yield build


def _give_up_claimed_gear(edit: XGearEdit) -> None:
    """An item that another seat has asked for is swapped for one of the same kind."""
    claimed = {
        item.name
        for seat, asked in enumerate(edit.all_asked)
        for item in asked.get("gear", ())
        if item not in edit.before[seat].gear
    }
    gear = list(edit.item.gear)
    for place, item in enumerate(gear):
        if item.name in claimed and item not in _found(edit.game, edit.item):
            kind = Kind(item.profile, item.slots)
            if entries := _stock(edit, gear)(kind):
                gear[place] = edit.rng.choice(entries).as_item(kind)
                edit.put(gear=tuple(gear))


def _stock(edit: XGearEdit, beside: Iterable[Item]) -> Stock:
    """What nobody at the table has or has asked for."""
    packs = [beside, *edit.asked_by_others("gear"), *(member.gear for member in edit.table)]
    unowned = without(whole_stock(edit.game), [item for pack in packs for item in pack])
    return lambda kind: unowned(kind) or repeats(edit.game, kind)


def _faults(rules: Rules, character: Outcast, pinned: Collection[str] = ()) -> int:
    return gear_faults(rules, character) + point_faults(character, pinned)


def _found(game: XGearGame, character: Outcast) -> tuple[Item, ...]:
    """Gear that no shop could replace. A player's own item has no line, and is in no table."""

    def is_own(item: Item) -> bool:
        return not item.line and all(entry.name != item.name for entry in game.entries(ITEMS))

    return tuple(
        item
        for item in character.gear
        if item.flair or game.rules.price(item) is None or is_own(item)
    )


def _refunded(rules: Rules, character: Outcast) -> Outcast:
    return replace(character, sp=character.sp + rules.cost(character.gear))
