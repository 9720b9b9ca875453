"""xGear adventures: a fair whodunit, with its secrets kept from the players."""

import json
from itertools import combinations

import pytest
from printed import Pdf, genkit, pdf_of

from genkit import api, games
from genkit.games.base import Order
from genkit.games.xgear import adventure, content, plot
from genkit.games.xgear.model import DISTRICTS, XGearSettings

GAME = games.load("xgear")
LOCATIONS = dict(zip(DISTRICTS, (3, 3, 4, 4, 5), strict=True))
PARTY = api.generate("xgear", 4, seed="party").items


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(adventure, "_RUNS", 1)


def test_the_clues_single_out_one_suspect_and_each_is_needed():
    culprits = set()
    for seed in range(300):
        case = plot.whodunit(GAME, str(seed))

        def fitting(clues, case=case):
            return [s for s in case.suspects if all(clue.means in s.looks for clue in clues)]

        assert fitting(case.clues) == [case.culprit]
        assert all(len(fitting(some)) > 1 for some in combinations(case.clues, 2))
        assert len({s.name for s in case.suspects}) == len({s.role for s in case.suspects}) == 6
        culprits.add(case.suspects.index(case.culprit))
    assert culprits == set(range(6))


@pytest.mark.parametrize("district", DISTRICTS)
def test_an_adventure_has_all_its_parts(district, quick):
    sizes = set()
    for seed in range(30):
        order = Order(str(seed), XGearSettings(district=district), lambda: PARTY)
        made = adventure.make_adventure(GAME, order)
        spots = made.spots
        sizes.add(len(spots))
        assert [spot.number for spot in spots] == list(range(1, len(spots) + 1))
        assert len({spot.name for spot in spots}) == len(spots) == made.risk.cards
        assert tuple(spot.clue for spot in spots if spot.clue) == made.whodunit.clues
        assert tuple(s for spot in spots for s in spot.suspects) == made.whodunit.suspects
        assert len({spot.riddle for spot in spots if spot.riddle and spot.loot}) == 3
        assert sum(spot.vendor for spot in spots) == 1
        assert made.vendor.district == district
        assert len(made.boss.locations) == LOCATIONS[district]
        assert made.weak_spot in made.boss.locations
        assert set(made.reward.aspects.values()) == {"great"}
        carried = {item.name for member in PARTY for item in member.gear}
        assert not carried & {spot.loot.name for spot in spots if spot.loot}
    assert sizes == {12, 13, 14, 15, 16}


def test_every_riddle_has_an_answer_and_a_luck_fallback():
    riddles = GAME.entries(content.RIDDLES)
    assert len({riddle.answer for riddle in riddles}) == len(riddles) >= 40
    assert all(riddle.hint and riddle.luck for riddle in riddles)


@pytest.mark.parametrize("options", ["--seed 1", "--seed 2 --district legion --paper a4"])
def test_the_secrets_are_on_the_referees_pages_only(options, quick):
    made = json.loads(genkit(f"xgear adventure {options} --format json").stdout)
    pdf, case = Pdf(pdf_of(f"xgear adventure {options}")), made["whodunit"]
    riddles = [spot["riddle"] for spot in made["spots"] if spot["riddle"]]
    secrets = [
        made["mystery"]["motive"],
        made["weak_spot"]["clue"],
        made["reward"]["name"],
        f"It was {case['culprit']['name']}",
        *(clue["text"] for clue in case["clues"]),
        *(riddle[part] for riddle in riddles for part in ("question", "hint")),
    ]
    for secret in secrets:
        assert pdf.holds(secret)
        for players_page in (0, 1, len(pdf) - 1):
            assert not pdf.holds(secret, players_page)
    assert pdf.holds(made["vendor"]["name"], len(pdf) - 1)
    assert all(pdf.holds(spot["name"], 1) for spot in made["spots"])
    assert [pdf.text(1).count(suspect["name"]) for suspect in case["suspects"]] == [1] * 6


def test_the_risk_is_that_of_the_saved_party(tmp_path):
    party = api.generate("xgear", 3, seed="frail", budget=0)
    file = api.save(party, tmp_path / "party.json")
    risk = json.loads(genkit("xgear adventure --format json", file).stdout)["risk"]
    assert [each["name"] for each in risk["characters"]] == [each.name for each in party]
    assert risk["fell"] > 0.15


def test_riddles_pay_for_a_stop_harm_where_there_are_no_sub_bosses():
    def fell(**options):
        return api.run("xgear", "simulate", seed="1", runs=200, cards=20, **options)[0].data["fell"]

    assert fell(riddles=2) < 0.75 * fell()
