"""`rwby roll`: one check, explained."""

from typing import Annotated, get_args

from msgspec import Meta

from genkit.core.dice import Dice, dice_from, percent
from genkit.core.document import Report
from genkit.core.errors import UsageError, choose
from genkit.core.records import Record
from genkit.core.seeds import stream
from genkit.games.base import Order
from genkit.games.rwby import texts
from genkit.games.rwby.content import RwbyGame, RwbySettings
from genkit.games.rwby.model import Hunter
from genkit.games.rwby.rules import NATURAL_DICE, Check, Rules, Strike, next_turn_roc, wounded

STRIKES: tuple[Strike, ...] = get_args(Strike)
KINDS = ("check", *STRIKES, "defence", "semblance", "upkeep")
Pool = Annotated[int, Meta(ge=0, le=500)]
Outcome = tuple[list[str], dict[str, object]]


class RollOptions(Record, frozen=True):
    modifier: Annotated[int, Meta(ge=-40, le=100, description="The two attributes, added.")] = 0
    threshold: Annotated[
        Annotated[int, Meta(ge=0, le=500)] | None,
        Meta(description="The number to meet. Without it, an Average one."),
    ] = None
    roc: Annotated[int, Meta(ge=0, le=30, description="The party's Rule of Cool level.")] = 0
    kind: Annotated[str, Meta(description=f"What is rolled: {', '.join(KINDS)}.")] = KINDS[0]
    cool: Annotated[bool, Meta(description="The QM is impressed: a success earns a level.")] = False
    empower: Annotated[int, Meta(ge=0, le=20, description="Extra dice bought with Aura.")] = 0
    strength: Annotated[int, Meta(ge=0, le=20, description="STR, for an attack's damage.")] = 0
    damage: Annotated[int, Meta(ge=0, le=500, description="What a failed defence lets in.")] = 0
    aura: Annotated[Pool | None, Meta(description="Aura left, for a defence.")] = None
    health: Annotated[Pool | None, Meta(description="Health left, for a defence.")] = None


def roll(game: RwbyGame, order: Order[Hunter, RwbySettings], options: RollOptions) -> Report:
    rules, dice = game.rules, dice_from(stream(order.seed, "rwby roll"))
    kind = choose("kind of roll", options.kind, KINDS)
    if (options.aura is None) != (options.health is None):
        raise UsageError("Give both --aura and --health, or neither.")
    threshold = list(rules.ladder)[1] if options.threshold is None else options.threshold
    extra = options.roc + options.empower
    chance = rules.chance(options.modifier, threshold, extra)
    check = rules.check(options.modifier, threshold, options.roc, dice, options.empower)
    rung = f" ({rules.ladder[threshold]})" if threshold in rules.ladder else ""
    shown = " + ".join(map(str, check.natural)) + " (natural)"
    shown += "".join(f" + {face}" for face in check.extra)
    verdict = "success" if check.success else "failure"
    lines = [
        f"{NATURAL_DICE + extra}d{rules.die}{options.modifier:+} against {threshold}{rung}.",
        f"Chance: {percent(chance, 2)} ({chance}).",
        f"Rolled {shown}, modifier {options.modifier:+}, total {check.total}: {verdict}.",
    ]
    if check.critical:
        lines.append(f"A natural {sum(check.natural)} is always a {verdict}.")
    if check.roc != options.roc:
        lines.append(
            f"The Rule of Cool {'rises' if check.roc else 'drops'} to {check.roc} at once."
        )
    later = next_turn_roc(check, options.cool)
    if later != check.roc:
        lines.append(f"That was cool: the Rule of Cool is {later} from next turn.")
    if options.empower:
        lines.append(f"Empower costs {options.empower * rules.empower_cost} Aura.")
    told, effects = _effects(rules, kind, check, threshold, options, dice)
    data = {
        "seed": order.seed,
        "kind": kind,
        "modifier": options.modifier,
        "threshold": threshold,
        "chance": float(chance),
        **check._asdict(),
        "roc": options.roc,
        "roc_after": check.roc,
        "roc_next_turn": later,
    }
    return Report("\n".join(lines + told), data | effects)


def _effects(
    rules: Rules, kind: str, check: Check, threshold: int, options: RollOptions, dice: Dice
) -> Outcome:
    steps = rules.margin_steps(check.total, threshold) if check.success else 0
    if kind in STRIKES and check.success:
        faces = rules.damage_roll(check.roc, dice)
        dealt = rules.damage(choose("attack", kind, STRIKES), options.strength, sum(faces))
        sums = " + ".join(map(str, faces))
        if kind != "ranged":
            sums += f" + STR {options.strength}"
        if kind == "unarmed":
            sums += ", halved"
        told = [f"Damage: {sums} = {dealt}."]
        rewards = [f"Beat it by {by}: {win}." for by, win in texts.margins(rules).items()]
        told += rewards[:steps][-1:]
        return told, {"damage_dice": faces, "damage": dealt}
    if kind == "defence" and check.success:
        told = ["The attack misses. You may counter-attack." if steps else "The attack misses."]
        return told, {"counter": steps > 0}
    if kind == "defence":
        if options.aura is None or options.health is None:
            return [f"You take {options.damage or 'its'} damage, off Aura first."], {}
        aura, health = wounded(options.aura, options.health, options.damage)
        told = [f"You take {options.damage}, leaving {aura} Aura and {health} Health."]
        if not health:
            told.append("You are unconscious.")
        return told, {"aura": aura, "health": health}
    if kind in ("semblance", "upkeep"):
        cost = 0 if check.success else rules.failed_semblance_cost
        lasts = "The Semblance lasts this turn. Keep it up next turn with WIL+END."
        fails = f"The Semblance {'ends' if kind == 'upkeep' else 'fails'}, and costs {cost} Aura."
        return [lasts if check.success else fails], {"aura_lost": cost}
    return [], {}
