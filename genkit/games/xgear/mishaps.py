"""What the two d8 tables and the Referee's harmful extras do to a session."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from genkit.core.dice import Dice
from genkit.games.xgear.play import Player, Session

T = TypeVar("T")
RESULTS = 8
OTHER = "other"
"""The cause of damage that no roll dealt."""


def by_lot(choices: Sequence[T], dice: Dice) -> T:
    return choices[dice(len(choices)) - 1]


def bad_fate(session: Session, player: Player) -> None:
    result, victims = session.dice(RESULTS), [player]
    while result == RESULTS:
        result, victims = session.dice(RESULTS), session.living()
    for victim in victims:
        _suffer(session, victim, result)


def escalate(session: Session) -> None:
    worse = session.rules.escalation
    match session.dice(RESULTS):
        case 1:
            session.damage_die = worse.damage_die
        case 2:
            owed = worse.sp_lost
            for player in session.players:
                paid = min(owed, player.sp)
                player.sp, owed = player.sp - paid, owed - paid
        case 3:
            session.doubled = True
        case 4:
            for player in session.players:
                _break_cheapest(player)
        case 5:
            session.make_roll_cost = worse.make_roll_cost
        case 6:
            session.decline_steps = worse.decline_steps
        case 7:
            session.defmod = worse.defmod
        case _:
            session.shared_pain = True


def decline_gear(session: Session, player: Player) -> None:
    if player.pack:
        player.decline(by_lot(player.pack, session.dice), session.decline_steps)


def setback(session: Session) -> None:
    session.setback = max(session.setback, session.dice(session.rules.setback_die))


def _suffer(session: Session, player: Player, result: int) -> None:
    rules = session.rules
    match result:
        case 1 if player.level:
            player.level -= 1
            hp = max(1, player.points.hp - rules.points_per_level)
            player.points = replace(player.points, hp=hp)
            # Fewer points may no longer cover the damage already taken.
            damage, player.damage = player.damage, 0
            player.hurt(damage)
        case 1:
            player.sp = 0
        case 2 if player.pack:
            gift = by_lot(player.pack, session.dice)
            player.repack([kept for kept in player.pack if kept is not gift])
            if friends := [other for other in session.living() if other is not player]:
                friend = by_lot(friends, session.dice)
                carried = sum(kept.current.slots for kept in (*friend.pack, gift))
                if carried <= rules.slots(friend.points):
                    friend.repack([*friend.pack, gift])
        case 3:
            player.doubled = True
        case 4:
            _break_cheapest(player)
        case 5:
            decline_gear(session, player)
        case 6:
            player.pips = {}
        case 7:
            session.hurt(player, rules.make_roll_drain * player.make_rolls_used, OTHER)


def _break_cheapest(player: Player) -> None:
    """The owner picks, and keeps what cannot be bought again."""
    if player.pack:
        price = player.rules.price
        player.lose(min(player.pack, key=lambda kept: price(kept.current) or float("inf")))
