"""What a session leaves on a character, and what their coins buy before the next."""

import re
from collections.abc import Callable

from msgspec import structs

from genkit.core.errors import UsageError, squash
from genkit.core.words import counted, listed
from genkit.games.questions import Question, names_in, total
from genkit.games.xgear import belongings, rules
from genkit.games.xgear.belongings import XGearLedger
from genkit.games.xgear.events import RANKS, SUITS
from genkit.games.xgear.model import (
    ASPECTS,
    EXPERTISE,
    LABELS,
    MOST_LEVEL,
    MOST_POINTS,
    POOLS,
    Outcast,
    Points,
)
from genkit.games.xgear.typed_gear import aspect_named

Recorder = Callable[[XGearLedger, str], None]
_EXPERTISE_NAMES = {
    **{squash(name): name for name in EXPERTISE},
    **{name: suit.tag for name, suit in SUITS.items() if suit.tag},
    "ace": "A",
    "jack": "J",
    "queen": "Q",
    "king": "K",
}
_POOL_LABELS: dict[str, str] = {"slots": "Slots", "hp": "HP", "make_rolls": "Make-Rolls"}
_POOL_LABELS |= {aspect: f"{LABELS[aspect]} Pips" for aspect in ASPECTS}


def _expertise(ledger: XGearLedger, typed: str) -> None:
    earned = []
    for words in names_in(typed.replace(",", ";")):
        if not (name := _EXPERTISE_NAMES.get(squash(words).removeprefix("rank"))):
            raise UsageError(
                f"Expertise is in a part of a card that calls for a roll, and {words!r} is none. "
                f"Choose from {', '.join(EXPERTISE)}."
            )
        if name in ledger.character.expertise:
            raise UsageError(f"They have Expertise in {name} already, and it lasts for good.")
        ledger.put(expertise=(*ledger.character.expertise, name))
        earned.append(f"rank {name}" if name in RANKS else name)
    ledger.told.append(f"earned Expertise in {listed(earned)}")


def _points_lost(ledger: XGearLedger, typed: str) -> None:
    c = ledger.character
    lost = total(typed, c.points_lost, MOST_POINTS)
    if lost < c.points_lost and not ledger.house_rules:
        raise UsageError(f"Points are lost for good, and {c.points_lost} are gone already.")
    if ledger.game.rules.total_points(c.level, lost) < 1:
        raise UsageError("That leaves no point for HP, and a character is dead at 0 HP.")
    ledger.put(points_lost=lost)
    if lost > c.points_lost:
        ledger.told.append(f"lost {counted(lost - c.points_lost, 'point')} for good")


def _sp_for_levels(ledger: XGearLedger) -> int:
    c = ledger.character
    return c.sp if ledger.house_rules else min(c.sp, c.sp_earned)


def _level(ledger: XGearLedger, typed: str) -> None:
    c, cost = ledger.character, ledger.game.rules.level_cost
    level = total(typed, c.level, max(MOST_LEVEL, c.level))
    bill = cost * (level - c.level)
    if bill < 0:
        raise UsageError(f"They are level {c.level}. An advance that is lost goes in points_lost.")
    if bill > c.sp:
        raise UsageError(f"A level costs {cost} sp, so that is {bill} sp, and they have {c.sp}.")
    if bill > (earned := _sp_for_levels(ledger)):
        raise UsageError(
            f"Starting money buys no levels, by our house rule. That is {bill} sp, and they "
            f"earned {earned} of their {c.sp}. To allow it, add --house-rules."
        )
    if bill:
        ledger.put(level=level, sp=c.sp - bill, sp_earned=max(0, c.sp_earned - bill))
        ledger.told.append(f"paid {bill} sp to reach level {level}")


def _placed(c: Outcast) -> dict[str, int]:
    return {**structs.asdict(c.points), **{aspect: c.pips.get(aspect, 0) for aspect in ASPECTS}}


def _points_of(ledger: XGearLedger) -> int:
    return ledger.game.rules.total_points(ledger.character.level, ledger.character.points_lost)


def _slots_needed(ledger: XGearLedger) -> int:
    return ledger.game.rules.slot_points(rules.load(ledger.character.gear))


def _pools_typed(typed: str, now: dict[str, int]) -> dict[str, int]:
    pools = {squash(pool): pool for pool in POOLS}
    asked: dict[str, int] = {}
    for part in names_in(typed.replace(",", ";")):
        if not (found := re.fullmatch(r"([^\d:=+]+?)[:= ]*([-+]?[0-9]{1,3})", part)):
            raise UsageError(f"Write points as in slots:4, weaponry:2; not {part!r}.")
        pool = pools.get(squash(found[1])) or aspect_named(found[1])
        asked[pool] = total(found[2], now[pool], MOST_POINTS)
    return asked


def _points(ledger: XGearLedger, typed: str) -> None:
    """A new point goes to the pack if that is too small. HP takes or gives the rest."""
    before, points = _placed(ledger.character), _points_of(ledger)
    asked = _pools_typed(typed, before)
    placed, needed = before | asked, _slots_needed(ledger)
    if "slots" not in asked:
        placed["slots"] += max(0, min(points - sum(placed.values()), needed - placed["slots"]))
    if "hp" not in asked:
        placed["hp"] = min(max(0, placed["hp"] + points - sum(placed.values())), MOST_POINTS)
    if placed != before:
        pips = {aspect: placed[aspect] for aspect in ASPECTS if placed[aspect]}
        ledger.put(points=Points(*(placed[pool] for pool in POOLS)), pips=pips)
        moved = (
            f"{counted(count, 'point')} in {_POOL_LABELS[pool]}"
            for pool, count in placed.items()
            if count != before[pool]
        )
        ledger.told.append(f"now has {listed(moved)}")
    if ledger.house_rules:
        return
    for field, rule in rules.problems(ledger.game.rules, ledger.character):
        remedy = f" Place points as slots:{needed}, or part with something."
        raise UsageError(rule + remedy if field == "gear" else rule)


def _points_offered(ledger: XGearLedger) -> str:
    placed = _placed(ledger.character)
    placed["slots"] = max(placed["slots"], _slots_needed(ledger))
    return ", ".join(f"{pool}:{count}" for pool, count in placed.items() if count and pool != "hp")


def _gear_question(key: str, label: str, help: str, record: Recorder, stage: str = "") -> Question:
    return Question(
        key,
        label,
        help,
        "names",
        record,
        stage,
        choices=belongings.gear_names,
        is_open=lambda ledger: bool(ledger.character.gear),
        for_all=False,
    )


QUESTIONS = (
    Question(
        "sp",
        "Sp in the purse",
        "As the game ends, after anything paid at the table.",
        "number",
        belongings.count_coins,
        stage="What the session left",
        default=lambda ledger: str(ledger.character.sp),
    ),
    Question(
        "loot",
        "Gear gained",
        "Found, given or already paid for.",
        "names",
        belongings.gain,
        choices=belongings.unclaimed,
        for_all=False,
    ),
    _gear_question(
        "lost", "Gear gone", "Lost, broken, given away or already sold.", belongings.lose
    ),
    _gear_question(
        "worn",
        "Gear worn",
        "Once for each step down. Poor is destroyed; Great recovers.",
        belongings.wear,
    ),
    Question(
        "expertise",
        "Expertise earned",
        "The card’s rank, or Morale, Obstacle or Monster.",
        "words",
        _expertise,
        choices=lambda ledger: [x for x in EXPERTISE if x not in ledger.character.expertise],
    ),
    Question(
        "points_lost",
        "Points lost for good",
        "In all, to Bad Fate or the Referee.",
        "number",
        _points_lost,
        default=lambda ledger: str(ledger.character.points_lost),
    ),
    _gear_question(
        "sell",
        "Gear to sell",
        "For {rules.resale_percent}% of its price.",
        belongings.sell,
        stage="Before the next",
    ),
    Question(
        "repair",
        "Gear to repair",
        "Worn gear is Good again for {rules.repair_cost} sp.",
        "names",
        belongings.repair,
        choices=belongings.worn_names,
        is_open=lambda ledger: bool(belongings.worn_names(ledger)),
        for_all=False,
    ),
    Question(
        "buy",
        "Gear to buy",
        "At its listed price. Say Good before the name, or it is Poor.",
        "names",
        belongings.buy,
        is_open=lambda ledger: ledger.character.sp > 0,
    ),
    Question(
        "level",
        "Level to reach",
        "{rules.level_cost} sp each, from coins earned in play, by our house rule.",
        "number",
        _level,
        default=lambda ledger: str(ledger.character.level),
        is_open=lambda ledger: ledger.game.rules.advances(_sp_for_levels(ledger)) > 0,
    ),
    Question(
        "points",
        "Points placed",
        "Slots, Make-Rolls and Pips, as in slots:4, luck:1. HP has the rest.",
        "words",
        _points,
        default=_points_offered,
        closes=True,
    ),
)
