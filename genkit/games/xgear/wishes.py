"""What a build must have, and whether the rules allow that."""

from collections.abc import Mapping
from typing import NamedTuple

from genkit.core.words import counted
from genkit.games.xgear.model import ASPECTS, Aspect, Item, Outcast, Points
from genkit.games.xgear.rules import Rules, load, problems


class Wishes(NamedTuple):
    """Pinned values. `pools` holds only the pinned ones of slots, hp and make_rolls."""

    signature: Aspect | None = None
    pools: Mapping[str, int] = {}
    pips: Mapping[Aspect, int] | None = None
    gear: tuple[Item, ...] = ()

    def points(self) -> dict[str, int]:
        """The pinned pools, with the Pips as one more."""
        return {**self.pools, **({} if self.pips is None else {"pips": sum(self.pips.values())})}


def broken_rule(rules: Rules, wishes: Wishes, total: int) -> str:
    """Why no legal character can grant these wishes, or nothing if one can."""
    pinned = wishes.points()
    least = Points(
        pinned.get("slots", rules.slot_points(load(wishes.gear))),
        pinned.get("hp", 1),
        pinned.get("make_rolls", 0),
    )
    barest = Outcast("Anyone", least, dict(wishes.pips or {}), wishes.gear, 0, id="anyone")
    for problem in problems(rules, barest):
        if problem.field != "points":
            return problem.rule
    needed = least.slots + least.hp + least.make_rolls + pinned.get("pips", 0)
    if needed > total:
        return (
            f"A character has {counted(total, 'point')}, and these need {needed}. Pins count "
            f"points: each buys {rules.hp_per_point} HP or {rules.slots_per_point} slots."
        )
    room = {"slots": total, "hp": total, "make_rolls": rules.most_make_rolls}
    most = sum((room | {"pips": most_pips(rules, len(ASPECTS))} | pinned).values())
    return f"All {total} points must be spent, and these allow only {most}." if most < total else ""


def most_pips(rules: Rules, aspects: int) -> int:
    """The Pip points that this many Aspects can hold."""
    return min(rules.most_pips, rules.most_pips_per_aspect * aspects)
