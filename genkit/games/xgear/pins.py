"""What `--set` asks of one character, read and checked against the rules."""

import re
from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from genkit.core.errors import UsageError, choose, squash
from genkit.core.words import counted
from genkit.games.base import Pins
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.content import ITEMS
from genkit.games.xgear.model import ASPECTS, POOLS, Aspect, Item, Outcast, Points, Quality
from genkit.games.xgear.rules import Rules, load, problems
from genkit.games.xgear.texts import profile_words, size_words

FIELDS: Mapping[str, str] = {
    "name": "any name",
    "trade": "what the character does for a living",
    "hook": "a debt, secret or want",
    "signature": "the Aspect that the character is best at",
    "hp": "points spent on HP",
    "slots": "points spent on gear slots",
    "make_rolls": "points spent on Make-Rolls",
    "pips": "points for each Aspect, as in weaponry:2,luck:1",
    "gear": "names from the items table with ; between, each Poor unless it starts with Good",
}
_SHORT: Mapping[str, Aspect] = {"dark": "dark_magic", "light": "light_magic", "morale": "luck"}


class Wishes(NamedTuple):
    """Pinned values. `pools` holds only the pinned ones of slots, hp and make_rolls."""

    texts: Mapping[str, str] = {}
    signature: Aspect | None = None
    pools: Mapping[str, int] = {}
    pips: Mapping[Aspect, int] | None = None
    gear: tuple[Item, ...] = ()

    def points(self) -> dict[str, int]:
        """The pinned pools, with the Pips as one more."""
        return {**self.pools, **({} if self.pips is None else {"pips": sum(self.pips.values())})}


def aspect_named(typed: str) -> Aspect:
    return _SHORT.get(squash(typed)) or ASPECTS[ASPECTS.index(choose("Aspect", typed, ASPECTS))]


def text_pin(field: str, typed: str) -> str:
    if not typed.strip():
        raise UsageError(f"The {field} cannot be empty.")
    return " ".join(typed.split())


def read_wishes(game: XGearGame, typed: Pins, total: int, budget: int) -> Wishes:
    pins = {choose("field", field, FIELDS): value for field, value in typed.items()}
    wishes = Wishes(
        {key: text_pin(key, pins[key]) for key in ("name", "trade", "hook") if key in pins},
        aspect_named(pins["signature"]) if "signature" in pins else None,
        {pool: _count(pool, pins[pool]) for pool in POOLS if pool in pins},
        _pips(pins["pips"]) if "pips" in pins else None,
        _gear(game, pins["gear"], budget) if "gear" in pins else (),
    )
    if conflict := broken_rule(game.rules, wishes, total):
        raise UsageError(f"Those pins break a rule. {conflict}")
    return wishes


def broken_rule(rules: Rules, wishes: Wishes, total: int) -> str:
    """Why no legal character can grant these wishes, or nothing if one can."""
    pinned = wishes.points()
    least = Points(
        pinned.get("slots", ceil(load(wishes.gear) / rules.slots_per_point)),
        pinned.get("hp", 1),
        pinned.get("make_rolls", 0),
    )
    barest = Outcast("Anyone", least, dict(wishes.pips or {}), wishes.gear, 0)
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


def _count(field: str, typed: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", typed.strip()):
        raise UsageError(f"{field} takes a whole number of points, not {typed!r}.")
    return int(typed)


def _pips(typed: str) -> dict[Aspect, int]:
    pips: dict[Aspect, int] = {}
    if squash(typed) in ("none", "0"):
        return pips
    for part in re.split("[,;]", typed):
        if not (found := re.fullmatch(r"([^\d:=+]+)[:=]?\s*([0-9]{1,3})?", part.strip())):
            raise UsageError(f"pips takes {FIELDS['pips']}, or none; not {typed!r}.")
        aspect = aspect_named(found[1])
        pips[aspect] = pips.get(aspect, 0) + int(found[2] or 1)
    return {aspect: pips[aspect] for aspect in ASPECTS if pips.get(aspect)}


def _gear(game: XGearGame, typed: str, budget: int) -> tuple[Item, ...]:
    entries = {entry.name: entry for entry in game.entries(ITEMS)}
    gear, cost = [], 0
    for part in typed.split(";"):
        word, _, rest = part.strip().partition(" ")
        graded = word.lower() in ("poor", "good", "great") and not any(
            squash(name) == squash(part) for name in entries
        )
        if graded and word.lower() == "great":
            raise UsageError("Great gear is never sold: it can only be found or awarded.")
        quality: Quality = "good" if graded and word.lower() == "good" else "poor"
        entry = entries[choose("item", rest if graded else part.strip(), entries)]
        item = Item(
            entry.name, entry.slots, dict.fromkeys(sorted(entry.aspects), quality), entry.line
        )
        if (price := game.rules.price(item)) is None:
            raise UsageError(
                f"No vendor sells {item.name} as {profile_words(item.profile)} of "
                f"{size_words(item.slots)}: the price table has no such row."
            )
        gear.append(item)
        cost += price
    if cost > budget:
        raise UsageError(f"That gear costs {cost} sp, over the budget of {budget}. Raise --budget.")
    return tuple(gear)
