"""xGear's rules against figures worked out from the game's text."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import msgspec
import pytest
from msgspec.structs import replace
from places import DATA

from genkit.core.errors import GenkitError, UsageError
from genkit.games.base import Order
from genkit.games.xgear import texts
from genkit.games.xgear.content import FLAIR
from genkit.games.xgear.events import DECK, card, fate_length
from genkit.games.xgear.game import XGear
from genkit.games.xgear.model import ASPECTS, DISTRICTS, Item, Outcast, Points, XGearSettings
from genkit.games.xgear.one_roll import RollOptions, roll
from genkit.games.xgear.prices import price_list
from genkit.games.xgear.rolls import Check, attempt, made, mean_damage
from genkit.games.xgear.rules import Rules, declined, problems
from genkit.games.xgear.view import sheet
from genkit.inputs.packs import Pack

RULES = Rules()
FIGURES = json.loads((DATA / "xgear-tables.json").read_text("utf-8"))
SWORD = Item("Sword", 1, {"weaponry": "good"})
BRUISER = Outcast("Bo", Points(3, 5, 1), {"weaponry": 2, "restoration": 1}, (SWORD,), 20)


def loaded(*faces):
    queue = iter(faces)
    return lambda sides: next(queue)


def rolled(seed="a", **options):
    return roll(XGear(), Order(seed, XGearSettings(), list), RollOptions(**options))


def test_the_deck_matches_the_figures():
    assert len(DECK) == len(FIGURES["deck"]) == 52
    for ours, theirs in zip(DECK, FIGURES["deck"], strict=True):
        assert (ours.rank, ours.suit, ours.who) == (theirs["rank"], theirs["suit"], theirs["who"])
        assert sorted(map(sorted, ours.alternatives)) == sorted(map(sorted, theirs["alternatives"]))
        assert {name.lower().replace(" ", "_") for name in ours.sub_boss} == {
            name.lower().replace(" ", "_") for name in theirs["sub_boss"]
        }


def test_sub_bosses_by_district():
    assert [sum(name in one.sub_boss for one in DECK) for name in DISTRICTS] == [0, 4, 8, 8, 12]
    assert [RULES.boss_locations(name) for name in DISTRICTS[1:]] == [3, 4, 4, 5]


def test_expertise_is_in_the_suit_or_the_rank():
    assert card("5", "clubs").expertise("utility") == "Obstacle"
    assert card("5", "clubs").expertise("luck") == "5"


def test_fate_lasts_two_dice():
    assert fate_length(RULES, lambda sides: sides) == 8


def test_prices_match_the_figures():
    for row in FIGURES["prices"]:
        assert RULES.price(Item("It", row["slots"], row["aspects"])) == row["sp"]
    assert len(price_list(RULES.prices)) == 147
    assert len(texts.price_lines(RULES)) == 31


@pytest.mark.parametrize(
    ("slots", "aspects"),
    [(0.5, {"weaponry": "good"}), (1, {"luck": "great"}), (2, {"luck": "poor"}), (1, {})],
)
def test_what_no_row_covers_has_no_price(slots, aspects):
    assert RULES.price(Item("It", slots, aspects)) is None


def test_resale_repair_and_advancement():
    assert [RULES.resale(price) for price in (1, 7, 20, None)] == [0, 3, 10, None]
    orb = Item("Orb", 1, {"luck": "great"})
    assert RULES.repair_bill(SWORD, declined(SWORD)) == 5
    assert RULES.repair_bill(SWORD, SWORD) == RULES.repair_bill(orb, declined(orb)) == 0
    assert [RULES.advances(sp) for sp in (-5, 19, 20, 41)] == [0, 0, 1, 2]


def test_the_whole_item_declines():
    combo = Item("Hat", 1, {"luck": "good", "utility": "poor"})
    assert declined(combo).aspects == {"luck": "poor"}
    assert declined(combo, 2) is None


def test_targets_and_odds():
    grid = [[RULES.target(q, pips) for pips in range(3)] for q in (None, "poor", "good", "great")]
    assert grid == [[15, 13, 11], [15, 13, 11], [11, 9, 7], [8, 6, 4]]
    assert RULES.target("good", 1, defmod=3) == 12
    assert RULES.chance(RULES.target("poor", defmod=8)) == Fraction(1, 20)
    assert mean_damage(RULES, Check("weaponry", None)) == pytest.approx(14 / 3)
    assert mean_damage(RULES, Check("restoration", "poor")) == pytest.approx(2.1)


def test_damage_stacks_to_twelve_or_sixteen():
    assert [RULES.miss_damage(aspect) for aspect in ASPECTS] == [1, 1, 1, 3, 1, 1]
    assert RULES.miss_damage("weaponry", forced_dark=True) == 2
    worst = Check("restoration", None, doubled=True)
    assert attempt(RULES, worst, loaded(5)).damage == 12
    assert attempt(RULES, worst._replace(damage_die=4), loaded(5, 4)).damage == 16
    assert attempt(RULES, worst._replace(damage_die=4), loaded(5, 1)).damage == 12


def test_each_aspects_effect():
    hit = {aspect: attempt(RULES, Check(aspect, "poor"), loaded(15)) for aspect in ASPECTS}
    miss = {aspect: attempt(RULES, Check(aspect, "poor"), loaded(14)) for aspect in ASPECTS}
    assert [(a, o.healing) for a, o in hit.items() if o.healing] == [("light_magic", 1)]
    assert [(a, o.sp) for a, o in hit.items() if o.sp] == [("utility", 1)]
    assert [a for a, o in miss.items() if o.dark_off] == ["dark_magic"]
    assert [a for a, o in miss.items() if o.repeats] == ["weaponry"]


def test_naturals_and_make_rolls():
    assert attempt(RULES, Check("luck", "great", 2), loaded(1)).wears
    assert not attempt(RULES, Check("luck", "poor"), loaded(2)).wears
    assert not attempt(RULES, Check("luck", None), loaded(1)).wears
    assert attempt(RULES, Check("luck", "poor", defmod=8), loaded(20)).expertise
    assert made(RULES, "utility").sp == 1
    assert not made(RULES, "utility").expertise


def test_healing_is_for_those_below_half():
    assert [RULES.heal_at(hp) for hp in (0, 3, 12, 15)] == [0, 1, 5, 7]


def test_moving_points():
    points = Points(2, 2, 5)
    assert RULES.moved(points, "slots", "hp", 0, 2) == Points(1, 3, 5)
    assert RULES.moved(points, "slots", "hp", 0, 2.5) is None
    assert RULES.moved(points, "hp", "slots", 3, 0) is None
    assert RULES.moved(points, "hp", "make_rolls", 0, 0) is None


def test_there_are_273_legal_splits():
    legal = 0
    for slots, hp, make_rolls in product(range(13), repeat=3):
        if 0 <= (left := 12 - slots - hp - make_rolls) <= 12:
            pips = Counter(ASPECTS[n % 6] for n in range(left))
            build = Outcast("Bo", Points(slots, hp, make_rolls), pips, (), 0)
            legal += not list(problems(RULES, build))
    assert legal == 273


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"points": Points(3, 6, 1)}, "points"),
        ({"level": 1}, "points"),
        ({"points": Points(8, 0, 1)}, "points.hp"),
        ({"points": Points(1, 2, 6)}, "points.make_rolls"),
        ({"pips": {"luck": 3}}, "pips.luck"),
        ({"gear": (SWORD,) * 7}, "gear"),
        ({"gear": (replace(SWORD, slots=0.7),)}, "gear"),
    ],
)
def test_a_broken_rule_names_its_field_and_still_has_a_sheet(changes, field):
    broken = replace(BRUISER, **changes)
    assert [problem.field for problem in problems(RULES, broken)] == [field]
    assert hash(sheet(RULES, broken))
    assert XGear().characters.describe(broken).startswith("Bo\n")


def test_absurd_saved_numbers_are_refused():
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"slots": 10**9, "hp": 1, "make_rolls": 0}, Points)


def test_the_sheet_works_out_every_number():
    view = sheet(RULES, BRUISER)
    assert [row.target for row in view.aspects] == [15, 15, 15, 13, 15, 7]
    assert [row.damage for row in view.aspects] == [2, 2, 2, 6, 2, 1]
    assert view.aspects[5][2:5] == ("Sword", "good", 4)
    assert (view.max_hp, view.heal_at, view.slots, view.load) == (15, 7, 6, 1)
    assert (view.gear[0].price, view.gear[0].resale) == (20, 10)


def test_printed_texts_are_complete_and_short():
    assert max(map(len, texts.effects(RULES).values())) <= 75
    assert [len(f(RULES)) for f in (texts.extras, texts.bad_fate, texts.escalate)] == [5, 8, 8]
    assert sum(map(len, texts.BARE_ESSENTIALS.values())) == 19
    assert [len(entry.text) <= 60 for entry in XGear().entries(FLAIR)] == [True] * 8


def test_a_pack_changes_one_number_everywhere(tmp_path):
    manifest = tmp_path / "pack.toml"
    manifest.write_text("[xgear.rules]\nrestoration_damage = 4\nprices.good_weaponry = 21\n")
    rules = XGear([Pack(tmp_path, ["xgear"])]).rules
    assert (rules.price(SWORD), rules.prices.good_pair) == (21, 35)
    assert "4 damage" in texts.effects(rules)["restoration"]
    assert sheet(rules, BRUISER).aspects[3].damage == 8
    manifest.write_text("[xgear.rules]\nhp_per_point = 0\n")
    with pytest.raises(GenkitError, match="hp_per_point"):
        XGear([Pack(tmp_path, ["xgear"])])


def test_roll_explains_and_gives_odds():
    report = rolled(aspect="Weaponry", quality="good", pips=1)
    assert "roll 9+" in report.text
    assert (report.data["odds"], report.data["success"]) == ("3/5", True)
    assert rolled(aspect="dark", quality="improvised", dark_off=True).data["miss_damage"] == 4


def test_an_item_wears_once_in_a_fight():
    fights = [rolled(str(n), aspect="weaponry", quality="good", defmod=8) for n in range(40)]
    assert {sum(one["wears"] for one in fight.data["rolls"]) for fight in fights} == {0, 1}


@pytest.mark.parametrize("bad", [{"aspect": "x"}, {"quality": "x"}, {"pips": 3}, {"defmod": 9}])
def test_roll_refuses_what_the_rules_do(bad):
    with pytest.raises(UsageError):
        rolled(**{"aspect": "luck"} | bad)
