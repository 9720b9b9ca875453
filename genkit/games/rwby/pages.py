"""What the templates of Champion Quest see: ready views of its cards and handouts."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from math import ceil
from typing import NamedTuple

from genkit.art.shapes import darkened
from genkit.core.words import sentence_case
from genkit.games.rwby import texts, view
from genkit.games.rwby.art.enemies import picture_for
from genkit.games.rwby.art.figures import portrait_of
from genkit.games.rwby.art.posters import scene_of, showdown_of
from genkit.games.rwby.content import Enemy
from genkit.games.rwby.model import ATTRIBUTE_NAMES, Hunter
from genkit.games.rwby.rules import ACCURACY, DEFENCES, NATURAL_DICE, PAIRS, RANKS, Rules
from genkit.inputs.packs import PICTURE_ENDINGS

_EXAMPLE_BONUS = 7
_MOST_HEALTH_BOXES = 17


class Seat(NamedTuple):
    """A line of the tracker. `about` holds the player and the Semblance."""

    sheet: view.Sheet
    about: str


class Party(NamedTuple):
    """`team` is empty on a blank tracker. The seats are in turn order."""

    team: str
    seats: tuple[Seat, ...]


class Rung(NamedTuple):
    """A threshold. `weight` is the points of the rule under it, which thickens as they rise."""

    threshold: int
    name: str
    weight: float


class CoolLevel(NamedTuple):
    """`check` reads `3d10`, and `damage` `2d6`."""

    level: int
    check: str
    damage: str


class EnemyNumbers(NamedTuple):
    """`bonus` reads `2d6`. Its Health is so many `boxes`, each worth `box`.

    `picture` is for the art `enemy` or `encounter`, unless a pack names a `file` for an `<image>`.
    """

    picture: str
    file: str
    bonus: str
    boxes: int
    box: int


class Effect(NamedTuple):
    """What Dust does: `name`, and `meaning` if that is a status."""

    name: str
    meaning: str


class Odds(NamedTuple):
    """`band` is `likely`, `even`, `plain` or `slim`."""

    chance: Fraction
    band: str


class OddsRow(NamedTuple):
    """One modifier against each threshold."""

    bonus: int
    odds: tuple[Odds, ...]


class Example(NamedTuple):
    """A check at Rule of Cool 0, and then at 1."""

    bonus: int
    threshold: int
    chance: Fraction
    cool_chance: Fraction


def _seated(rules: Rules, seats: Sequence[tuple[Hunter, str]], places: int) -> Party:
    """The team, or else so many blank lines."""
    if not seats:
        return Party("", (Seat(view.sheet(rules, None), ""),) * places)
    lines = [_seat(view.sheet(rules, hunter), player) for hunter, player in view.turn_order(seats)]
    first, _ = seats[0]
    return Party(first.team, tuple(lines))


def _seat(sheet: view.Sheet, player: str) -> Seat:
    semblance = f"{sheet.semblance.name} {sheet.semblance.bonus}"
    return Seat(sheet, f"{player} · {semblance}" if player else semblance)


def _rungs(rules: Rules) -> tuple[Rung, ...]:
    return tuple(
        Rung(threshold, name, round(0.4 + 0.35 * place, 2))
        for place, (threshold, name) in enumerate(rules.ladder.items())
    )


def _cool_levels(rules: Rules) -> tuple[CoolLevel, ...]:
    """Up to one past the soft cap, which only the QM can award."""
    return tuple(
        CoolLevel(
            level,
            f"{NATURAL_DICE + level}d{rules.die}",
            f"{rules.damage_dice + level}d{rules.damage_die}",
        )
        for level in range(rules.soft_cap + 2)
    )


def _enemy_numbers(rules: Rules, enemy: Enemy) -> EnemyNumbers:
    box = next((size for size in (1, 2, 5, 10) if enemy.health <= size * _MOST_HEALTH_BOXES), 20)
    bonus = f"{enemy.bonus}d{rules.damage_die}"
    file = enemy.art if enemy.art.lower().endswith(PICTURE_ENDINGS) else ""
    picture = picture_for(enemy.art, enemy.name, enemy.kind)
    return EnemyNumbers(picture, file, bonus, ceil(enemy.health / box), box)


def _dust_effect(rules: Rules, dust: texts.Dust, form: str) -> Effect:
    """A phial has none: it does what its user describes."""
    effect = {"crystal": dust.crystal, "round": dust.round}.get(form, "")
    return Effect(sentence_case(effect), texts.statuses(rules).get(effect, ""))


def _odds_table(rules: Rules, level: int) -> list[OddsRow]:
    return [
        OddsRow(bonus, tuple(_odds(rules.chance(bonus, needed, level)) for needed in rules.ladder))
        for bonus in range(RANKS[-1] + RANKS[-2] + 1)
    ]


def _odds(chance: Fraction) -> Odds:
    bands = {"likely": Fraction(3, 4), "even": Fraction(1, 2), "plain": Fraction(1, 10)}
    return Odds(chance, next((band for band, least in bands.items() if chance >= least), "slim"))


def _example(rules: Rules) -> Example:
    threshold = list(rules.ladder)[2]
    chance = partial(rules.chance, _EXAMPLE_BONUS, threshold)
    return Example(_EXAMPLE_BONUS, threshold, chance(0), chance(1))


def template_values(rules: Rules) -> Mapping[str, object]:
    return {
        "sheet": partial(view.sheet, rules),
        "matrix": partial(view.matrix, rules),
        "defences": partial(view.defences, rules),
        "seated": partial(_seated, rules),
        "enemy_numbers": partial(_enemy_numbers, rules),
        "dust_effect": partial(_dust_effect, rules),
        "odds_table": partial(_odds_table, rules),
        "example": partial(_example, rules),
        "rungs": _rungs(rules),
        "cool_levels": _cool_levels(rules),
        "portrait_of": portrait_of,
        "scene_of": scene_of,
        "showdown_of": showdown_of,
        "darkened": darkened,
        "origin": view.origin,
        "turn_order": view.turn_order,
        "attributes": ATTRIBUTE_NAMES,
        "pairs": PAIRS,
        "accuracy": ACCURACY,
        "defence_pairs": DEFENCES,
        "modifications": texts.modifications(rules),
        "dusts": tuple(texts.dusts(rules).values()),
        "ranks": RANKS,
        "check_dice": f"{NATURAL_DICE}d{rules.die}",
        "natural_dice": NATURAL_DICE,
        "natural_best": NATURAL_DICE * rules.die,
        "statuses": texts.statuses(rules),
        "margins": texts.margins(rules),
    }
