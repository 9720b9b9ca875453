"""A character with every number worked out, as hashable values for templates and text."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from genkit.art.shapes import darkened
from genkit.core.words import sentence_case
from genkit.games.rwby import texts
from genkit.games.rwby.model import ATTRIBUTES, MELEE, Hunter, Modification
from genkit.games.rwby.rules import (
    ACCURACY,
    DEFENCES,
    NATURAL_DICE,
    PAIRS,
    UPKEEP,
    Pair,
    Rules,
    modifier,
)
from genkit.games.rwby.texts import Dust

Ranks = tuple[int, ...]
"""The attributes in the order of `ATTRIBUTES`; empty on a blank sheet."""


class Roll(NamedTuple):
    """`bonus` reads `+8`, `dice` reads `2d10+8`, and both are empty on a blank sheet."""

    name: str
    parts: str
    bonus: str
    dice: str


class Strike(NamedTuple):
    kind: str
    form: str
    roll: Roll
    damage: str
    reach: str


class Mod(NamedTuple):
    name: str
    text: str
    dust: Dust | None = None
    phial: Roll | None = None


class Sheet(NamedTuple):
    ranks: Ranks
    accent: str
    health: int
    aura: int
    capacity: int
    move: int
    strikes: tuple[Strike, ...]
    semblance: Roll
    upkeep: Roll
    mods: tuple[Mod, ...]
    has_dust: bool


@lru_cache(maxsize=2048)
def _roll(rules: Rules, name: str, pair: Pair, total: int | None) -> Roll:
    bonus = "" if total is None else f"+{total}"
    return Roll(name, "+".join(pair), bonus, bonus and f"{NATURAL_DICE}d{rules.die}{bonus}")


def roll(rules: Rules, ranks: Ranks, name: str, pair: Pair) -> Roll:
    total = modifier(dict(zip(ATTRIBUTES, ranks, strict=True)), pair) if ranks else None
    return _roll(rules, name, pair, total)


def matrix(rules: Rules, ranks: Ranks) -> list[list[Roll]]:
    """The pairs, a row for each first attribute."""
    return [
        [roll(rules, ranks, name, pair) for name, pair in PAIRS.items() if pair[0] == first]
        for first in ATTRIBUTES[:-1]
    ]


def defences(rules: Rules, ranks: Ranks) -> list[Roll]:
    return [roll(rules, ranks, name, pair) for name, pair in DEFENCES.items()]


def strike(rules: Rules, ranks: Ranks, variant: str, form: str) -> Strike:
    accuracy = roll(rules, ranks, variant.title(), ACCURACY[variant])
    dice = f"{rules.damage_dice}d{rules.damage_die}"
    with_strength = dice + (f"+{ranks[0]}" if ranks[0] else "") if ranks else f"{dice}+STR"
    if variant == "unarmed":
        return Strike("Unarmed", form, accuracy, f"half of {with_strength}", "adjacent")
    if variant == "martial arts":
        return Strike("Unarmed", form, accuracy, with_strength, "adjacent")
    if variant in MELEE:
        return Strike("Melee", form, accuracy, with_strength, "adjacent")
    return Strike("Ranged", form, accuracy, dice, f"{rules.range} ft")


def sheet(rules: Rules, hunter: Hunter) -> Sheet:
    of, weapon = hunter.attributes, hunter.weapon
    ranks = tuple([of.get(name, 0) for name in ATTRIBUTES])
    mods = tuple([_mod(rules, ranks, mod) for mod in hunter.modifications])
    names = [mod.name for mod in mods]
    strikes = (
        strike(rules, ranks, weapon.melee, sentence_case(weapon.melee_form)),
        strike(rules, ranks, weapon.ranged, sentence_case(weapon.ranged_form)),
        strike(rules, ranks, "martial arts" if texts.MARTIAL_ARTS in names else "unarmed", ""),
    )
    return Sheet(
        ranks,
        darkened(hunter.color),
        rules.health(of.get("END", 0), texts.ARMOR in names),
        rules.aura(of.get("PER", 0)),
        rules.capacity(of.get("DIS", 0), texts.AUGMENTED in names),
        rules.mobility_move if texts.MOBILITY in names else rules.move,
        strikes,
        roll(rules, ranks, hunter.semblance.name, ("WIL", hunter.semblance.attribute)),
        roll(rules, ranks, "Upkeep", UPKEEP),
        mods,
        any(mod.dust for mod in mods),
    )


def _mod(rules: Rules, ranks: Ranks, mod: Modification) -> Mod:
    name = texts.official_name(rules, mod.name)
    if dust := texts.dusts(rules).get(name):
        return Mod(name, mod.text, dust, roll(rules, ranks, "Phial", ("DIS", dust.attribute)))
    if mod.variant and not mod.text:
        kind, _, to_hit, damage, reach = strike(rules, ranks, mod.variant, "")
        return Mod(
            name,
            f"A second {kind.lower()} form, {to_hit.name}: {to_hit.dice} ({to_hit.parts}) to hit, "
            f"{damage} damage, {reach}.",
        )
    return Mod(name, mod.text or texts.modifications(rules).get(name, ""))


def turn_order(seats: Iterable[tuple[Hunter, str]]) -> list[tuple[Hunter, str]]:
    return sorted(seats, key=lambda seat: -seat[0].attributes.get("WIL", 0))


def origin(hunter: Hunter) -> str:
    """`Faunus (fox ears) from Vale`."""
    kind = f"Faunus ({hunter.faunus})" if hunter.faunus else "Human"
    return f"{kind} from {hunter.kingdom}" if hunter.kingdom else kind


def describe(rules: Rules, hunter: Hunter) -> str:
    view = sheet(rules, hunter)
    team = f"Team {hunter.team}" + (f" ({hunter.team_word})" if hunter.team_word else "")
    about = [team, origin(hunter), hunter.academy and f"{hunter.academy} Academy"]
    lines = [
        hunter.name,
        hunter.meaning and f"Name: {hunter.meaning}.",
        ". ".join(filter(None, about)) + ".",
        hunter.drive,
        "  "
        + "  ".join(f"{name} {rank}" for name, rank in zip(ATTRIBUTES, view.ranks, strict=True)),
        f"  Health {view.health}  Aura {view.aura}  Capacity {view.capacity}",
        "  " + "  ".join(f"{d.name} {d.bonus}" for d in defences(rules, view.ranks)),
        f"Weapon: {hunter.weapon.name}",
        *(
            f"  {s.kind:<8}{s.roll.dice} to hit, {s.damage} damage, {s.reach}. {s.form}".rstrip()
            for s in view.strikes
        ),
        f"Semblance: {hunter.semblance.name}, {view.semblance.dice} ({view.semblance.parts})",
        hunter.semblance.text and f"  {hunter.semblance.text}",
        "Modifications:" if view.mods else "",
    ]
    for name, text, dust, phial in view.mods:
        if dust and phial:
            name += f" ({dust.element})"
            text = f"Crystal: {dust.crystal}. Round: {dust.round}. Phial: {phial.dice}."
        lines.append(f"  {name}. {text}")
    return "\n".join(filter(None, lines))
