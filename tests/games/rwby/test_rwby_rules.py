"""The rules of Champion Quest, against its published figures and an independent dice library."""

from fractions import Fraction
from itertools import combinations, product

import icepool
import pytest
from msgspec.structs import replace

from genkit.games.rwby import view
from genkit.games.rwby.legality import problems
from genkit.games.rwby.model import ATTRIBUTES, Hunter, Modification, Semblance, Weapon
from genkit.games.rwby.rules import PAIRS, Rules, next_turn_roc, wounded

RULES = Rules()
ASH = Hunter(
    "Ash Grove",
    "AMBR",
    {"STR": 5, "AGI": 4, "END": 3, "PER": 1, "WIL": 0, "DIS": 2},
    Weapon("Thud", "aggressive", "accurate"),
    Semblance("Blink", "AGI"),
    (Modification("Red Dust"), Modification("Mobility")),
)


def mods(*names):
    return tuple(map(Modification, names))


def check(faces, modifier=0, threshold=15, roc=0, empower=0):
    """A check that must use exactly these dice."""
    queue = list(faces)
    result = RULES.check(modifier, threshold, roc, lambda sides: queue.pop(0), empower)
    assert queue == []
    return result


@pytest.mark.parametrize(
    ("modifier", "threshold", "roc", "percent"),
    [
        (5, 15, 0, "64"),
        (9, 10, 0, "99"),
        (9, 10, 3, "99"),
        (9, 30, 0, "1"),
        (1, 20, 0, "3"),
        (5, 20, 1, "64.8"),
        (7, 30, 2, "46.66"),
        (9, 40, 3, "32.61"),
    ],
)
def test_known_odds(modifier, threshold, roc, percent):
    assert round(RULES.chance(modifier, threshold, roc) * 100, 2) == Fraction(percent)


@pytest.mark.parametrize("roc", range(5))
def test_odds_match_icepool(roc):
    forced = {2: -1000, 20: 1000}
    total = (2 @ icepool.d10).map(lambda natural: forced.get(natural, natural)) + roc @ icepool.d10
    for modifier, threshold in product(range(1, 10), range(10, 45, 5)):
        assert RULES.chance(modifier, threshold, roc) == total.probability(
            ">=", threshold - modifier
        )


def test_the_odds_are_those_of_the_check():
    rolls = product(range(1, 11), repeat=3)
    earned_die = {(10, 10): (1,)}
    checks = [check(faces + earned_die.get(faces[:2], ()), 5, 20, roc=1) for faces in rolls]
    assert sum(each.success for each in checks) == 648


def test_meeting_the_threshold_succeeds():
    assert check([4, 6], modifier=5).success
    assert not check([4, 5], modifier=5).success


def test_a_natural_twenty_always_succeeds_and_its_die_joins_the_roll():
    result = check([10, 10, 4], modifier=1, threshold=40)
    assert (result.success, result.critical, result.total, result.roc) == (True, True, 25, 1)


def test_a_natural_twenty_earns_nothing_at_the_soft_cap():
    assert check([10, 10, 1, 1, 1], roc=2).roc == 3
    assert check([10, 10, 1, 1, 1], roc=3).roc == 3


def test_a_natural_two_always_fails_and_ends_the_rule_of_cool():
    result = check([1, 1, 10, 10], modifier=9, threshold=10, roc=2)
    assert (result.success, result.critical, result.roc) == (False, True, 0)


def test_only_the_first_two_dice_are_natural():
    assert not check([3, 10, 10], roc=1).critical
    assert not check([3, 1, 1], roc=1).critical


def test_empower_adds_dice_but_no_cool():
    result = check([2, 3, 5, 5], empower=2)
    assert (result.total, result.roc) == (15, 0)


def test_the_qm_awards_cool_for_a_success_even_past_the_cap():
    assert next_turn_roc(check([9, 9, 1, 1, 1], roc=3), cool=True) == 4
    assert next_turn_roc(check([9, 9]), cool=False) == 0
    assert next_turn_roc(check([2, 2]), cool=True) == 0


def test_damage():
    assert RULES.damage_roll(2, lambda sides: sides) == (6, 6, 6)
    assert [RULES.damage(kind, 4, 5) for kind in ("melee", "ranged", "unarmed")] == [9, 5, 4]


@pytest.mark.parametrize(("damage", "left"), [(2, (1, 4)), (3, (0, 4)), (5, (0, 2)), (99, (0, 0))])
def test_damage_comes_off_aura_first(damage, left):
    assert wounded(3, 4, damage) == left


def test_the_ladder_and_the_pairs():
    assert list(RULES.ladder) == [10, 15, 20, 25, 30, 35, 40]
    assert (RULES.ladder[10], RULES.ladder[40]) == ("Simple", "Impossible")
    assert sorted(PAIRS.values()) == sorted(combinations(ATTRIBUTES, 2))


def test_a_sheet_works_out_every_number():
    sheet = view.sheet(RULES, ASH)
    assert (sheet.health, sheet.aura, sheet.capacity, sheet.move) == (4, 11, 3, 20)
    assert [(strike.roll.dice, strike.damage) for strike in sheet.strikes] == [
        ("2d10+8", "1d6+5"),
        ("2d10+6", "1d6"),
        ("2d10+8", "half of 1d6+5"),
    ]
    assert (sheet.semblance.bonus, sheet.upkeep.bonus) == ("+4", "+3")
    assert sheet.mods[0].phial.bonus == "+5"
    defences = {roll.name: roll.bonus for roll in view.defences(RULES, sheet.ranks)}
    assert defences == {
        "Parry": "+6",
        "Dodge": "+5",
        "Resist": "+4",
        "Semblance": "+1",
        "Dust": "+3",
    }


def test_modifications_change_the_sheet():
    sheet = view.sheet(RULES, replace(ASH, modifications=mods("armour", "Augmented Capacity")))
    assert (sheet.health, sheet.capacity, sheet.move) == (5, 8, 15)
    unarmed = view.sheet(RULES, replace(ASH, modifications=mods("Martial Arts"))).strikes[2]
    assert (unarmed.roll.dice, unarmed.damage) == ("2d10+6", "1d6+5")


@pytest.mark.parametrize(
    ("edit", "fields"),
    [
        ({}, []),
        ({"team": "AUBERGINE"}, ["team"]),
        ({"attributes": ASH.attributes | {"AGI": 5}}, ["attributes"]),
        ({"semblance": Semblance("Blink", "WIL")}, ["semblance.attribute"]),
        ({"modifications": mods("Armor")}, ["modifications"]),
        ({"modifications": mods("Red Dust", "fire")}, ["modifications"]),
        ({"modifications": mods("Red Dust", "Mixed Capacity")}, ["modifications"]),
        ({"modifications": mods("Armor", "Jetpack")}, ["modifications"]),
        ({"modifications": (*mods("Armor"), Modification("Jetpack", "Fly."))}, []),
        (
            {"modifications": (*mods("Armor"), Modification("Alternate Form", "", "accurate"))},
            ["modifications"],
        ),
    ],
)
def test_a_broken_rule_names_its_field(edit, fields):
    assert [problem.field for problem in problems(RULES, replace(ASH, **edit))] == fields
