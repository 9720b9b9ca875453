"""`genkit GAME roll`: the sums, the odds and the story agree with the rules."""

import json

import pytest
from printed import genkit

from genkit import api

SEEDS = range(150)


def rolled(typed):
    return json.loads(genkit(f"{typed} --seed 1 --format json").stdout)


def many(game, **options):
    return [api.run(game, "roll", seed=str(seed), **options)[0] for seed in SEEDS]


@pytest.mark.parametrize(
    ("typed", "chance", "words"),
    [
        ("kobie roll --dr 14 --rocks 2 --against 1", 0.45, "= 12.\nChance: 45% (9/20)."),
        ("kobie roll --dr 19 --against 1", 0, "Chance: 0%"),
        ("kobie roll --votes 8,15,11,20", 0.4, "rounded up, is 13"),
        ("xgear roll weaponry --quality good --pips 1", 0.6, "roll 9+"),
        ("xgear roll restoration --quality improvised --doubled", 0.3, "deals 12 damage"),
        ("xgear roll luck --defmod 8", 0.05, "natural 20 always succeeds"),
        ("xgear roll dark --dark-off", 0.3, "Weaponry in place of Dark Magic"),
        ("rwby roll --modifier 5 --threshold 20 --roc 1", 0.648, "3d10+5 against 20 (Challenging)"),
        (
            "rwby roll --modifier 5 --kind semblance --empower 1 --threshold 20",
            0.648,
            "costs 1 Aura",
        ),
        ("rwby roll --modifier 5", 0.64, "against 15 (Average)"),
    ],
)
def test_a_roll_gives_its_odds_and_follows_its_seed(typed, chance, words):
    assert rolled(typed)["chance"] == pytest.approx(chance)
    text = genkit(f"{typed} --seed 1").stdout
    assert words in text
    assert text == genkit(f"{typed} --seed 1").stdout


def test_a_kobie_succeeds_on_the_rating_or_more():
    reports = many("kobie", dr=14, rocks=2, against=1)
    assert {report.data["roll"] for report in reports} == set(range(1, 21))
    for text, data, _ in reports:
        assert data["success"] == (data["roll"] >= 12)
        assert f"shows {data['roll']}: {'success' if data['success'] else 'failure'}" in text


def test_a_kobie_roll_passes_the_rocks_on():
    after = rolled("kobie roll --rocks 2 --against 1 --hands 3,3,1,5 --pot 1")
    assert (after["hands"], after["pot"]) == ([1, 2, 5, 5], 0)
    after = rolled("kobie roll --rocks 1 --against 1 --hands 3,3")
    assert (after["hands"], after["pot"]) == ([2, 2], 2)


def test_weaponry_is_rolled_until_it_succeeds_and_wears_once():
    reports = many("xgear", aspect="weaponry", quality="good")
    for _, data, _ in reports:
        *misses, last = data["rolls"]
        assert last["success"] and not any(miss["success"] for miss in misses)
        assert data["damage"] == len(misses)
        assert sum(miss["wears"] for miss in misses) == any(m["natural"] == 1 for m in misses)
    assert any("drops to Poor" in report.text for report in reports)


def test_a_make_roll_needs_no_die_and_still_pays():
    (roll,) = rolled("xgear roll utility --make-roll")["rolls"]
    assert (roll["natural"], roll["success"], roll["sp"]) == (None, True, 1)


@pytest.mark.parametrize(("kind", "strength"), [("melee", 3), ("ranged", 0), ("unarmed", 3)])
def test_a_hit_deals_a_die_for_each_level_of_cool(kind, strength):
    reports = many("rwby", kind=kind, modifier=6, threshold=22, roc=1, strength=3)
    assert {report.data["success"] for report in reports} == {True, False}
    for text, data, _ in reports:
        assert data["total"] == sum(data["natural"]) + sum(data["extra"]) + 6
        assert ("damage" in data) == data["success"]
        if data["success"]:
            assert len(data["damage_dice"]) == 1 + data["roc_after"]
            full = sum(data["damage_dice"]) + strength
            assert data["damage"] == (full // 2 if kind == "unarmed" else full)
            assert ("Beat it by 5:" in text) == (27 <= data["total"] < 32)


def test_a_defence_counters_or_takes_the_damage():
    for text, data, _ in many("rwby", kind="defence", modifier=4, damage=5, aura=2, health=3):
        if data["success"]:
            assert data["counter"] == ("counter-attack" in text) == (data["total"] >= 20)
        else:
            assert (data["aura"], data["health"]) == (0, 0)
            assert "unconscious" in text


def test_a_failed_defence_invents_no_pools():
    text = genkit("rwby roll --kind defence --threshold 40 --seed 1").stdout
    assert text.endswith("You take its damage, off Aura first.\n")


def test_a_failed_semblance_costs_aura_and_earns_no_cool():
    for _, data, _ in many("rwby", kind="semblance", modifier=4, cool=True):
        assert data["aura_lost"] == (not data["success"])
        assert data["roc_next_turn"] == data["roc_after"] + data["success"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("kobie roll --dr 10 --votes 8,9", "not both"),
        ("kobie roll --votes eight", "a number for each player"),
        ("kobie roll --rocks 4 --hands 3,3", "More rocks are spent"),
        ("kobie roll --against 1 --hands 3", "More rocks are spent"),
        ("kobie roll --pot 2", "needs --hands"),
        ("xgear roll wepons", "Did you mean 'weaponry'?"),
        ("xgear roll luck --pips 3", "at most 2 Pip points"),
        ("xgear roll luck --defmod 9", "at most 4"),
        ("rwby roll --kind magic", "no kind of roll"),
        ("rwby roll --kind defence --aura 3", "both --aura and --health"),
    ],
)
def test_a_bad_roll_says_what_is_wrong(typed, message):
    assert message in genkit(typed, code=2).output
