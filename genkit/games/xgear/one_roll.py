"""One test, rolled and explained."""

from typing import Annotated

from msgspec import Meta

from genkit.core.dice import Dice, dice_from, percent
from genkit.core.document import Report
from genkit.core.errors import UsageError, choose
from genkit.core.records import Record
from genkit.core.seeds import stream
from genkit.core.words import counted
from genkit.games.base import Order
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.model import (
    ASPECTS,
    LABELS,
    QUALITIES,
    Item,
    Outcast,
    XGearSettings,
)
from genkit.games.xgear.rolls import Check, Outcome, attempt, made, mean_damage, passes_on
from genkit.games.xgear.rules import Rules, declined
from genkit.games.xgear.typed_gear import aspect_named


class RollOptions(Record, frozen=True):
    aspect: Annotated[str, Meta(description=f"What is tested: {', '.join(ASPECTS)}.")]
    quality: Annotated[
        str, Meta(description="The gear used: poor, good, great, or improvised for none.")
    ] = "poor"
    pips: Annotated[int, Meta(ge=0, le=20, description="Pip points in this Aspect.")] = 0
    defmod: Annotated[int, Meta(ge=0, le=40, description="The Referee's penalty to the die.")] = 0
    doubled: Annotated[bool, Meta(description="A Setback or the like doubles damage.")] = False
    dark_off: Annotated[
        bool, Meta(description="Dark Magic is off, so a forced test of it uses Weaponry gear.")
    ] = False
    make_roll: Annotated[bool, Meta(description="Spend a Make-Roll in place of the die.")] = False


def roll(game: XGearGame, order: Order[Outcast, XGearSettings], options: RollOptions) -> Report:
    rules = game.rules
    check = _check(rules, options)
    target = rules.target(check.quality, check.pips, check.defmod)
    chance, mean = rules.chance(target), mean_damage(rules, check)
    damage = rules.miss_damage(check.aspect, not check.quality, check.doubled, check.forced_dark)
    if options.make_roll:
        tries = [(check, made(rules, check.aspect))]
    else:
        tries = _tries(rules, check, dice_from(stream(order.seed, "xgear roll")))
    lines = [
        _sum(rules, check, target),
        f"Chance: {percent(chance)} ({chance}). A miss deals {damage} damage; "
        f"on average the test costs {mean:.2f} HP.",
        *(_told(rules, *one) for one in tries),
    ]
    total = sum(outcome.damage for _, outcome in tries)
    if len(tries) > 1:
        lines.append(f"In all: {total} damage. Stop sooner at 0 HP, or by spending a Make-Roll.")
    data = {
        "seed": order.seed,
        "aspect": check.aspect,
        "quality": check.quality or "improvised",
        "pips": check.pips,
        "defmod": check.defmod,
        "target": target,
        "chance": float(chance),
        "odds": str(chance),
        "miss_damage": damage,
        "mean_damage": round(mean, 4),
        "rolls": [outcome._asdict() for _, outcome in tries],
        "success": tries[-1][1].success,
        "damage": total,
    }
    return Report("\n".join(lines), data)


def _check(rules: Rules, options: RollOptions) -> Check:
    aspect = aspect_named(options.aspect)
    typed = choose("quality", options.quality, (*QUALITIES, "improvised"))
    quality = next((quality for quality in QUALITIES if quality == typed), None)
    if options.pips > (most := rules.most_pips_per_aspect):
        raise UsageError(
            f"One Aspect takes at most {counted(most, 'Pip point')}, each worth +{rules.pip_bonus}."
        )
    if options.defmod > rules.most_defmod + rules.escalation.defmod:
        raise UsageError(
            f"DefMod is at most {rules.most_defmod}, "
            f"or {rules.most_defmod + rules.escalation.defmod} after Escalate."
        )
    forced = options.dark_off and aspect == "dark_magic"
    rolled = "weaponry" if forced else aspect
    return Check(rolled, quality, options.pips, options.defmod, options.doubled, forced)


def _tries(rules: Rules, check: Check, dice: Dice) -> list[tuple[Check, Outcome]]:
    """Each roll of the test. An item wears only once, and only the first roll earns Expertise."""
    tries: list[tuple[Check, Outcome]] = []
    worn = False
    while not tries or tries[-1][1].repeats:
        outcome = attempt(rules, check, dice)
        outcome = outcome._replace(
            wears=outcome.wears and not worn, expertise=outcome.expertise and not tries
        )
        tries.append((check, outcome))
        if outcome.wears:
            check, worn = _after_wear(check), True
    return tries


def _after_wear(check: Check) -> Check:
    left = check.quality and declined(Item("", 1, {check.aspect: check.quality}))
    return check._replace(quality=left.aspects[check.aspect] if left else None)


def _sum(rules: Rules, check: Check, target: int) -> str:
    base = getattr(rules.targets, check.quality or "poor")
    parts = f"{check.quality.title() if check.quality else 'improvised'} {base}"
    if check.pips:
        parts += f" - {check.pips * rules.pip_bonus} for Pips"
    if check.defmod:
        parts += f" + {check.defmod} for DefMod"
    if (plain := base - check.pips * rules.pip_bonus + check.defmod) != target:
        parts += (
            f"; a natural {rules.die} always succeeds, by our house rule"
            if plain > target
            else f"; a natural {rules.wear_on} always misses"
        )
    instead = " in place of Dark Magic" if check.forced_dark else ""
    return f"{LABELS[check.aspect]}{instead}: roll {target}+ on a d{rules.die} ({parts})."


def _told(rules: Rules, check: Check, outcome: Outcome) -> str:
    opening = "Make-Roll" if outcome.natural is None else f"Rolled {outcome.natural}"
    said = [f"{opening}: {'success' if outcome.success else 'miss'}."]
    if outcome.damage:
        said.append(f"Take {outcome.damage} damage.")
    if outcome.healing:
        said.append(f"Heal anyone {outcome.healing} HP.")
    if outcome.sp:
        said.append(f"Gain {outcome.sp} sp.")
    if outcome.expertise:
        said.append("On an event card, this earns Expertise.")
    if outcome.wears:
        left = _after_wear(check).quality
        fate = f"drops to {left.title()}" if left else "is destroyed"
        said.append(f"The item {fate}, unless it has already worn this session.")
    if outcome.dark_off:
        said.append("Your Dark Magic is off for the session.")
    if not outcome.success and passes_on(check.aspect):
        said.append("A companion must try, unless everyone is rolling anyway.")
    if outcome.repeats:
        after = _after_wear(check) if outcome.wears else check
        said.append(f"Roll again for {rules.target(after.quality, after.pips, after.defmod)}+.")
    return " ".join(said)
