"""How simulated players get through a card: sensibly, but with no foresight."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from genkit.games.xgear import mishaps
from genkit.games.xgear.events import Card, boss_rounds, fate_length
from genkit.games.xgear.model import HEALING, QUALITIES, Aspect, Item
from genkit.games.xgear.play import Player, Session, Snapshot
from genkit.games.xgear.rolls import Check, attempt, made, mean_damage, passes_on
from genkit.games.xgear.shopping import ESSENTIALS

_cost = lru_cache(maxsize=4096)(mean_damage)


class Step(NamedTuple):
    """A roll that a card calls for: its mean damage, the Expertise at stake, and the check."""

    cost: float
    expertise: str
    check: Check


def play_card(session: Session, card: Card, district: str, is_sub_boss: bool | None = None) -> None:
    """A finale says whether this is a sub boss. Otherwise the card does."""
    if is_sub_boss is None:
        is_sub_boss = district in card.sub_boss
    rules = session.rules
    if card.is_fate:
        session.end_card()
        aspect = min(ESSENTIALS, key=lambda aspect: session.fated.get(aspect, 0))
        length = fate_length(rules, session.dice)
        session.fated[aspect] = max(length, session.fated.get(aspect, 0))
        return
    standing = len(session.living())
    before = Snapshot(session) if session.lore >= rules.lore.stop_harm else None
    if is_sub_boss:
        _fight_sub_boss(session, card, district)
    else:
        _play_round(session, card, first=True)
    if before and len(session.living()) < standing:
        session.lore -= rules.lore.stop_harm
        session.stop_harm(before)
    session.end_card()
    _revive(session)


def play_extra(session: Session) -> None:
    """The Referee springs Decline Gear, a Setback or Peril."""
    player = mishaps.by_lot(session.living(), session.dice)
    match session.dice(3):
        case 1:
            mishaps.decline_gear(session, player)
        case 2:
            mishaps.setback(session)
        case _:
            die, check = session.rules.peril_die, session.check(player, "restoration")
            if _cost(session.rules, check) < (die + 1) / 2:
                _roll(session, player, check)
            else:
                _brace(player, die)
                session.hurt(player, session.dice(die), mishaps.OTHER)


def hand_over(session: Session, item: Item) -> bool:
    """Give it to the first who has room and would roll better with it, if anyone would."""

    def rank(item: Item | None, aspect: Aspect) -> int:
        return QUALITIES.index(item.aspects[aspect]) if item else -1

    for player in session.living():
        is_better = any(rank(item, a) > rank(player.best.get(a), a) for a in item.aspects)
        if is_better and player.has_room_for(item):
            player.gain(item)
            return True
    return False


def go_shopping(session: Session, wares: Iterable[tuple[int, Item]]) -> None:
    """Pool the coins, and buy one of each of these priced wares that somebody could use."""
    for price, ware in wares:
        can_pay = price <= sum(player.sp for player in session.players)
        if can_pay and ware not in session.bought and hand_over(session, ware):
            session.spend(price)
            session.bought.append(ware)


def _fight_sub_boss(session: Session, card: Card, district: str) -> None:
    rounds, cursed = boss_rounds(session.rules, district, session.dice), False
    for guess in range(1, rounds + 1):
        if not session.living():
            return
        missed = _play_round(session, card, first=guess == 1)
        if missed and guess < rounds and not cursed:
            mishaps.bad_fate(session, missed[0])
            cursed = True
    session.lore += session.rules.lore.gain


def _play_round(session: Session, card: Card, first: bool) -> list[Player]:
    """Those who missed a roll."""
    rollers = session.living()
    if card.who == "random":
        rollers = [mishaps.by_lot(rollers, session.dice)]
    elif card.who == "volunteer":
        rollers = [min(rollers, key=lambda p: _risk(p, _plan(session, p, card)))]
    missed = []
    for player in rollers:
        for step in _plan(session, player, card):
            if not player.hp:
                break
            # An earlier roll of this card may have worn the item.
            check = session.check(player, step.check.aspect, step.check.forced_dark)
            if not _roll(session, player, check, step.expertise if first else ""):
                missed.append(player)
                if passes_on(check.aspect) and card.who != "everyone":
                    missed += _pass_luck_on(session, player, step.expertise)
    return missed


def _pass_luck_on(session: Session, failed: Player, expertise: str) -> list[Player]:
    others = [player for player in session.living() if player is not failed]
    if any(session.passes(player, "luck", expertise) for player in others):
        return []
    others.sort(key=lambda p: _cost(session.rules, session.check(p, "luck")) / p.hp)
    missed = []
    for player in others:
        if player.hp and _roll(session, player, session.check(player, "luck")):
            break
        missed.append(player)
    return missed


def _plan(session: Session, player: Player, card: Card) -> list[Step]:
    """The rolls of the alternative that costs least, with Dark Magic in place of a worse roll."""
    alternatives = card.alternatives
    if player.dark_off:
        alternatives = tuple(a for a in alternatives if "dark_magic" not in a) or alternatives
    plans = [_steps(session, player, card, aspects) for aspects in alternatives]
    return min(plans, key=lambda steps: sum([step.cost for step in steps]))


def _steps(session: Session, player: Player, card: Card, aspects: tuple[Aspect, ...]) -> list[Step]:
    rules, steps = session.rules, []
    for aspect in aspects:
        if not session.passes(player, aspect, expertise := card.expertise(aspect)):
            forced = aspect == "dark_magic" and player.dark_off
            check = session.check(player, "weaponry" if forced else aspect, forced)
            steps.append(Step(_cost(rules, check), expertise, check))
    if steps and not player.dark_off and "dark_magic" not in aspects:
        dark, worst = session.check(player, "dark_magic"), max(steps, key=lambda step: step.cost)
        if (cost := _cost(rules, dark)) < worst.cost:
            steps[steps.index(worst)] = Step(cost, worst.expertise, dark)
    return steps


def _risk(player: Player, steps: list[Step]) -> float:
    return sum([step.cost for step in steps]) / player.hp


def _roll(session: Session, player: Player, check: Check, expertise: str = "") -> bool:
    """Make a test, repeats and all. True if it succeeded at the first try."""
    rules, first = session.rules, True
    while True:
        worst = _worst_damage(session, check)
        if _wants_make_roll(session, player, check, worst):
            outcome = made(rules, check.aspect)
        else:
            for exposed in session.living() if session.shared_pain else [player]:
                _brace(exposed, worst)
            outcome = attempt(rules, check, session.dice)
        if outcome.success:
            player.sp += outcome.sp
            if outcome.healing:
                min(session.players, key=lambda p: (not p.damage, p.hp)).heal(outcome.healing)
            if outcome.expertise and first and expertise:
                player.expertise.add(expertise)
            return first
        for victim in session.living() if session.shared_pain else [player]:
            session.hurt(victim, outcome.damage, check.aspect)
        player.dark_off |= outcome.dark_off
        if outcome.wears:
            player.wear(check.aspect, session.decline_steps)
            check = session.check(player, check.aspect, check.forced_dark)
        if not outcome.repeats or not player.hp:
            return False
        first = False


def _worst_damage(session: Session, check: Check) -> int:
    return session.rules.miss_damage(
        check.aspect, not check.quality, check.doubled, check.forced_dark, check.damage_die
    )


def _wants_make_roll(session: Session, player: Player, check: Check, worst: int) -> bool:
    """Burn one if a miss could kill, or the test would cost more HP than the points are worth."""
    while player.hp <= worst and player.move_point("slots", "hp"):
        pass
    worth = session.rules.hp_per_point * session.make_roll_cost
    wanted = player.hp <= worst or _cost(session.rules, check) > worth
    return wanted and player.burn_make_roll(session.make_roll_cost)


def _brace(player: Player, damage: int) -> None:
    """Turn spare points into HP until this much damage would not kill."""
    while player.hp <= damage and (
        player.move_point("slots", "hp") or player.move_point("make_rolls", "hp")
    ):
        pass


def _revive(session: Session) -> None:
    """Healing costs more than it gives, so try it only for the dead, and only when safe."""
    for healer in session.players:
        if all(player.hp for player in session.players):
            return
        risk = sum(_worst_damage(session, session.check(healer, aspect)) for aspect in HEALING)
        if healer.hp > risk:
            for aspect in HEALING:
                if healer.hp:
                    _roll(session, healer, session.check(healer, aspect))
