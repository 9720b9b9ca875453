"""Changing one field of a saved character, and as little else as will keep it playable."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from genkit.core.errors import UsageError, choose
from genkit.games.people import fresh_name
from genkit.games.xgear.builds import gear_faults, point_faults, spend, spend_wildly
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.content import HOOKS, TRADES, Stock, without
from genkit.games.xgear.generate import CORE, SUPPORT, TRIES, errand_for, playable_build
from genkit.games.xgear.model import POOLS, Item, Outcast
from genkit.games.xgear.pins import FIELDS, Wishes, broken_rule
from genkit.games.xgear.rules import Rules
from genkit.games.xgear.shopping import shop


def reroll(
    game: XGearGame, table: Sequence[Outcast], seat: int, field: str, rng: Random
) -> list[Outcast]:
    field, party, old = choose("field", field, FIELDS), list(table), table[seat]
    if field == "name":
        party[seat] = replace(old, name=fresh_name(game.locale, rng, [c.name for c in table]))
    elif field in ("trade", "hook"):
        entries = game.entries(TRADES if field == "trade" else HOOKS)
        taken = {getattr(member, field) for member in table}
        unused = [entry for entry in entries if entry not in taken]
        others = unused or [entry for entry in entries if entry != getattr(old, field)]
        party[seat] = replace(old, **{field: rng.choice(others)})
    elif field == "signature":
        _new_signature(game, party, seat, rng)
    else:
        party[seat] = _new_build(game, party, old, field, rng)
    return party


def _new_signature(game: XGearGame, party: list[Outcast], seat: int, rng: Random) -> None:
    """Take a signature that nobody has, or trade with a seat of the same half of the table."""
    rules, old, in_core = game.rules, party[seat], seat < len(CORE)
    held = {member.signature for member in party}
    free = [aspect for aspect in (CORE if in_core else CORE + SUPPORT) if aspect not in held]
    partners = [
        other
        for other, member in enumerate(party)
        if (other < len(CORE)) == in_core and member.signature not in (None, old.signature)
    ]
    if free or not partners:
        others = free or [aspect for aspect in CORE + SUPPORT if aspect != old.signature]
        drafts = {seat: replace(old, signature=rng.choice(others))}
    else:
        partner = party[other := rng.choice(partners)]
        drafts = {
            seat: replace(old, signature=partner.signature, healer=partner.healer),
            other: replace(partner, signature=old.signature, healer=old.healer),
        }
    for place, draft in drafts.items():
        wishes = Wishes(signature=draft.signature, gear=_found(rules, draft))
        if broken_rule(rules, wishes, _total(rules, draft)):
            # Edited past what the rules can rebuild: the label is all that can change.
            party[place] = draft
        else:
            stock = _stock(game, party)
            party[place] = playable_build(rules, _refunded(rules, draft), wishes, stock, rng, rng)


def _new_build(
    game: XGearGame, party: Sequence[Outcast], old: Outcast, field: str, rng: Random
) -> Outcast:
    """Of many builds in which the field differs, the most playable that changes least."""
    rules, stock = game.rules, _stock(game, party)
    if field == "gear":
        builds = _packs(rules, old, stock, rng)
    elif field == "pips":
        builds = _pip_layouts(rules, old, rng)
    else:
        builds = _pool_sizes(rules, old, field, stock, rng)
    fresh = [new for new in builds if _value(new, field) != _value(old, field)]
    if not fresh:
        lack = "coins or slots" if field == "gear" else "points"
        raise UsageError(f"{old.name} has too few {lack} for any other {field}.")
    rng.shuffle(fresh)
    return min(
        fresh,
        key=lambda new: (
            field not in ("gear", "slots") and new.gear != old.gear,
            gear_faults(rules, new) + point_faults(new),
            new.gear != old.gear,
            new.pips != old.pips,
            sum(getattr(new.points, pool) != getattr(old.points, pool) for pool in POOLS),
        ),
    )


def _packs(rules: Rules, old: Outcast, stock: Stock, rng: Random) -> Iterator[Outcast]:
    """Other ways to spend the same coins. Found gear stays."""
    found = _found(rules, old)
    wishes = Wishes(pips=old.pips, gear=found)
    errand = errand_for(rules, _refunded(rules, old), wishes, rules.slots(old.points))
    for _ in range(4 * TRIES):
        gear, sp = shop(rules, errand, stock, rng)
        yield replace(old, gear=gear, sp=sp)


def _pip_layouts(rules: Rules, old: Outcast, rng: Random) -> Iterator[Outcast]:
    total = _total(rules, old)
    pools: dict[str, int] = {pool: getattr(old.points, pool) for pool in POOLS}
    # From keeping every pool, to giving up even on a pack that no points could carry.
    for wishes in (
        Wishes(pools=pools, gear=old.gear),
        Wishes(gear=old.gear),
        Wishes(pools={"slots": min(pools["slots"], total // 2)}),
    ):
        if broken_rule(rules, wishes, total):
            continue
        for _ in range(TRIES):
            for points, pips in (
                spend(rules, total, wishes, old.gear, old.signature, rng),
                spend_wildly(rules, total, wishes, rng),
            ):
                yield replace(old, points=points, pips=pips)
        if not wishes.pools:
            return


def _pool_sizes(
    rules: Rules, old: Outcast, pool: str, stock: Stock, rng: Random
) -> Iterator[Outcast]:
    total = _total(rules, old)
    for size in range(1, total + 1):
        for pips in (old.pips, None):
            wishes = Wishes(signature=old.signature, pools={pool: size}, pips=pips, gear=old.gear)
            if not broken_rule(rules, wishes, total):
                points, spread = spend(rules, total, wishes, old.gear, old.signature, rng)
                yield replace(old, points=points, pips=spread)
                continue
            wishes = wishes._replace(gear=_found(rules, old))
            if not broken_rule(rules, wishes, total):
                yield playable_build(rules, _refunded(rules, old), wishes, stock, rng, rng)


def _value(character: Outcast, field: str) -> object:
    if field == "pips":
        return {aspect: count for aspect, count in character.pips.items() if count}
    return getattr(character.points if field in POOLS else character, field)


def _total(rules: Rules, character: Outcast) -> int:
    return rules.total_points(character.level, character.points_lost)


def _found(rules: Rules, character: Outcast) -> tuple[Item, ...]:
    """Gear that no shop could replace."""
    return tuple(item for item in character.gear if item.flair or rules.price(item) is None)


def _refunded(rules: Rules, character: Outcast) -> Outcast:
    spent = sum(rules.price(item) or 0 for item in character.gear)
    return replace(character, sp=character.sp + spent)


def _stock(game: XGearGame, party: Sequence[Outcast]) -> Stock:
    return without(game.stock, [item for member in party for item in member.gear])
