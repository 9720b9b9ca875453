"""A character with every number worked out, as hashable values for templates."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from genkit.art.shapes import darkened
from genkit.core.words import sentence_case
from genkit.games.rwby import texts
from genkit.games.rwby.art.figures import portrait_of
from genkit.games.rwby.model import (
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    MELEE,
    NEUTRAL,
    Hunter,
    Modification,
)
from genkit.games.rwby.rules import (
    ACCURACY,
    DEFENCES,
    NATURAL_DICE,
    PAIRS,
    RANKS,
    UPKEEP,
    Pair,
    Rules,
    modifier,
)
from genkit.games.rwby.texts import Dust
from genkit.games.tracks import Track

Ranks = tuple[int, ...]
"""The attributes in the order of `ATTRIBUTES`; empty on a blank sheet."""
_MOST_INITIALS = 8
_BEST_CHECKS = 3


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
    picture: str = ""
    """What the art `weapon` takes."""

    @property
    def is_halved(self) -> bool:
        return self.roll.name == "Unarmed"


class Mod(NamedTuple):
    name: str
    text: str
    dust: Dust | None = None
    phial: Roll | None = None


class Score(NamedTuple):
    """An attribute: `STR`, `Strength`, and a rank that is empty on a blank sheet."""

    name: str
    full_name: str
    rank: str


class Check(NamedTuple):
    roll: Roll
    is_best: bool


class Defence(NamedTuple):
    roll: Roll
    note: str
    is_best: bool
    """Whether it is the highest of those that they can use."""


class Pool(NamedTuple):
    """`size` is 0 on a blank sheet, whose track has a spare box for the most there can be."""

    name: str
    size: int
    formula: str
    at_zero: str
    track: Track
    share: int
    """Of a row that holds all three: its most boxes, and four more for its name."""


class Initial(NamedTuple):
    """A letter of the team's name."""

    letter: str
    is_own: bool


class Sheet(NamedTuple):
    """The defaults are those of a blank sheet."""

    scores: tuple[Score, ...]
    checks: tuple[Check, ...]
    """The pairs, in the order of their names."""
    defences: tuple[Defence, ...]
    pools: tuple[Pool, ...]
    strikes: tuple[Strike, ...]
    semblance: Roll
    upkeep: Roll
    move: int
    ranks: Ranks = ()
    accent: str = "accent"
    name: str = ""
    color: str = NEUTRAL
    """Their own colour, which may be too pale for type."""
    emblem: str = ""
    portrait: str = ""
    picture: str = ""
    origin: str = ""
    drive: str = ""
    initials: tuple[Initial, ...] = ()
    team_note: str = ""
    """`Team “Amber” · Leader · Beacon Academy`."""
    weapon: str = ""
    semblance_text: str = ""
    health: int = 0
    aura: int = 0
    capacity: int = 0
    mods: tuple[Mod, ...] = ()
    has_dust: bool = False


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


@lru_cache(maxsize=1024)
def _scores(ranks: Ranks) -> tuple[Score, ...]:
    return tuple(
        Score(name, ATTRIBUTE_NAMES[name], str(ranks[place]) if ranks else "")
        for place, name in enumerate(ATTRIBUTES)
    )


@lru_cache(maxsize=1024)
def _checks(rules: Rules, ranks: Ranks) -> tuple[Check, ...]:
    rolls = [roll(rules, ranks, name, PAIRS[name]) for name in sorted(PAIRS)]
    best = _best(rolls, _BEST_CHECKS)
    return tuple(Check(each, each.bonus in best) for each in rolls)


def _best(rolls: Iterable[Roll], count: int) -> list[str]:
    """The highest bonuses; none on a blank sheet."""
    return sorted((each.bonus for each in rolls if each.bonus), key=int)[-count:]


@lru_cache(maxsize=2048)
def _defences(rules: Rules, ranks: Ranks, has_dust: bool) -> tuple[Defence, ...]:
    notes = {
        "Parry": "melee only",
        "Semblance": "needs 1 Aura",
        "Dust": f"{rules.dust_cost} Capacity" if has_dust else "needs Dust†",
    }
    rolls = defences(rules, ranks)
    usable = [each for each in rolls if has_dust or each.name != "Dust"]
    best = [each for each in usable if each.bonus in _best(usable, 1)]
    return tuple(Defence(each, notes.get(each.name, "any attack"), each in best) for each in rolls)


@lru_cache(maxsize=1024)
def _pools(
    rules: Rules, aura: int, health: int, capacity: int, armored: bool, augmented: bool
) -> tuple[Pool, ...]:
    def pool(name: str, size: int, most: int, formula: str, at_zero: str) -> Pool:
        return Pool(name, size, formula, at_zero, Track(size, 0 if size else most), most + 4)

    top = RANKS[-1]
    no_aura = "no Semblance, and no PER on defenses."
    no_health = "unconscious."
    no_capacity = "no shots or Dust until you reload."
    most_health, most_capacity = rules.health(top, True), rules.capacity(top, True)
    health_sum = f"END + {rules.health(0, armored)}" + (", with Armor" if armored else "")
    capacity_sum = f"DIS + {rules.capacity(0, augmented)}" + (", Augmented" if augmented else "")
    return (
        pool("Aura", aura, rules.aura(top), f"PER + {rules.aura_base}", no_aura),
        pool("Health", health, most_health, health_sum, no_health),
        pool("Capacity", capacity, most_capacity, capacity_sum, no_capacity),
    )


def strike(rules: Rules, ranks: Ranks, variant: str, form: str) -> Strike:
    accuracy = roll(rules, ranks, variant.title(), ACCURACY[variant])
    dice = f"{rules.damage_dice}d{rules.damage_die}"
    with_strength = dice + (f"+{ranks[0]}" if ranks[0] else "") if ranks else f"{dice}+STR"
    if variant == "unarmed":
        return Strike("Unarmed", form, accuracy, f"half of {with_strength}", "adjacent")
    if variant == "martial arts":
        return Strike("Unarmed", form, accuracy, with_strength, "adjacent")
    if variant in MELEE:
        return Strike("Melee", form, accuracy, with_strength, "adjacent", f"{form}|{variant}")
    return Strike("Ranged", form, accuracy, dice, f"{rules.range} ft", f"{form}|{variant}")


def sheet(rules: Rules, hunter: Hunter | None) -> Sheet:
    if hunter is None:
        return _blank_sheet(rules)
    of, weapon = hunter.attributes, hunter.weapon
    ranks = tuple([of.get(name, 0) for name in ATTRIBUTES])
    mods = tuple([_mod(rules, ranks, mod) for mod in hunter.modifications])
    names = [mod.name for mod in mods]
    strikes = (
        strike(rules, ranks, weapon.melee, sentence_case(weapon.melee_form)),
        strike(rules, ranks, weapon.ranged, sentence_case(weapon.ranged_form)),
        strike(rules, ranks, "martial arts" if texts.MARTIAL_ARTS in names else "unarmed", ""),
    )
    has_dust = any(mod.dust for mod in mods)
    aura = rules.aura(of.get("PER", 0))
    armored, augmented = texts.ARMOR in names, texts.AUGMENTED in names
    health = rules.health(of.get("END", 0), armored)
    capacity = rules.capacity(of.get("DIS", 0), augmented)
    letters = enumerate(hunter.team[:_MOST_INITIALS], 1)
    return Sheet(
        scores=_scores(ranks),
        checks=_checks(rules, ranks),
        defences=_defences(rules, ranks, has_dust),
        pools=_pools(rules, aura, health, capacity, armored, augmented),
        strikes=strikes,
        semblance=roll(rules, ranks, hunter.semblance.name, ("WIL", hunter.semblance.attribute)),
        upkeep=roll(rules, ranks, "Upkeep", UPKEEP),
        move=rules.mobility_move if texts.MOBILITY in names else rules.move,
        ranks=ranks,
        accent=darkened(hunter.color),
        name=hunter.name,
        emblem=hunter.emblem or hunter.name,
        color=hunter.color,
        portrait=portrait_of(hunter),
        picture=hunter.picture,
        origin=origin(hunter),
        drive=hunter.drive,
        initials=tuple([Initial(letter, place == hunter.place) for place, letter in letters]),
        team_note=_team_note(hunter),
        weapon=weapon.name,
        semblance_text=hunter.semblance.text,
        health=health,
        aura=aura,
        capacity=capacity,
        mods=mods,
        has_dust=has_dust,
    )


def _blank_sheet(rules: Rules) -> Sheet:
    reaches = {"Melee": "adjacent", "Ranged": f"{rules.range} ft", "Unarmed": "adjacent"}
    no_roll = Roll("", "", "", "")
    return Sheet(
        scores=_scores(()),
        checks=_checks(rules, ()),
        defences=_defences(rules, (), False),
        pools=_pools(rules, 0, 0, 0, False, False),
        strikes=tuple(Strike(kind, "", no_roll, "", reach) for kind, reach in reaches.items()),
        semblance=no_roll._replace(parts="WIL + another"),
        upkeep=roll(rules, (), "Upkeep", UPKEEP),
        move=rules.move,
    )


def _team_note(hunter: Hunter) -> str:
    notes = [
        f"Team “{hunter.team_word}”" if hunter.team_word else f"Team {hunter.team}",
        "Leader" if hunter.place == 1 else "",
        hunter.academy and f"{hunter.academy} Academy",
    ]
    return " · ".join(filter(None, notes))


def _mod(rules: Rules, ranks: Ranks, mod: Modification) -> Mod:
    name = texts.official_name(rules, mod.name)
    if dust := texts.dusts(rules).get(name):
        return Mod(name, mod.text, dust, roll(rules, ranks, "Phial", ("DIS", dust.attribute)))
    if mod.variant and not mod.text:
        kind, _, to_hit, damage, reach, _ = strike(rules, ranks, mod.variant, "")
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
