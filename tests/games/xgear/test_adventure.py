"""xGear adventures: a fair whodunit, with its secrets kept from the players."""

import json
import re
from collections import Counter

import pytest
from msgspec.structs import replace
from printed import Pdf, genkit, pdf_of

from genkit import api, games
from genkit.core.errors import GenkitError, UsageError
from genkit.games.base import Order
from genkit.games.xgear import content, tools
from genkit.games.xgear.adventure.build import make_adventure
from genkit.games.xgear.adventure.case import Fact, whodunit
from genkit.games.xgear.adventure.proof import UnfairCase, prove
from genkit.games.xgear.adventure.shapes import Find
from genkit.games.xgear.model import DISTRICTS, XGearSettings

GAME = games.load("xgear")
MYSTERIES = GAME.entries(content.MYSTERIES)
LOCATIONS = dict(zip(DISTRICTS, (3, 3, 4, 4, 5), strict=True))
PARTY = api.generate("xgear", 4, seed="party").items
each_mystery = pytest.mark.parametrize("mystery", MYSTERIES, ids=lambda mystery: mystery.title)


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(tools, "_ADVENTURE_RUNS", 1)


def order(seed, district="Wine Sot", **more):
    return Order(str(seed), XGearSettings(district=district), lambda: PARTY, **more)


def solved_from_the_words(case, crime):
    """As a player would: by the clue cards' words, and what is on each suspect's card."""
    cards = {clue.topic: clue for clue in case.clues}
    sides = [side for trait in GAME.entries(content.TRAITS) for side in trait.sides]
    (art,) = (art for art, mark in crime.trace.marks.items() if mark in cards["trace"].text)
    (look,) = (side.looks for side in sides if side.art == art)
    numbers = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
    slot = re.search(r"\{(\w+)\}", crime.hour.text)
    number = 2 + numbers.index(re.match(r"\w+", cards["hour"].text[slot.start() :])[0])
    hour = {"hour": number, "since": number - 2, "left": 6 - number, "later": number - 6}[slot[1]]
    elsewhere = dict(cards["record"].rows)[f"At {numbers[hour - 2]}"]
    tests = [
        lambda suspect: look in suspect.looks,
        lambda suspect: suspect.notice in crime.knack.can,
        lambda suspect: suspect.name not in elsewhere,
    ]
    for skipped in tests:
        assert sum(all(t(s) for t in tests if t is not skipped) for s in case.suspects) > 1
    return [suspect for suspect in case.suspects if all(test(suspect) for test in tests)]


@each_mystery
def test_the_cards_name_one_culprit_and_catch_one_lie(mystery):
    for seed in range(6):
        made = make_adventure(GAME, order(seed, story=mystery.title))
        case = made.whodunit
        assert solved_from_the_words(case, mystery.crime) == [case.culprit]
        assert made.proof.culprit == case.culprit.name
        assert [s.name for s in case.suspects if s.excuse == mystery.crime.lie] == [case.liar]
        for key in ("name", "role", "looks", "motive", "secret", "tells", "notice"):
            assert len({getattr(suspect, key) for suspect in case.suspects}) == 6
        assert not any(s.name in s.tells or "{" in s.tells for s in case.suspects)
        assert all("{" not in clue.text for clue in case.clues)
        kinds = {needed.fact.kind for needed in made.proof.needed}
        assert kinds == {"look", "knack", "hour", "check", "unable", "alibi"}
        assert made.boss.name == mystery.boss


def test_there_are_twenty_crimes_in_five_shapes_with_clues_of_their_own():
    assert sorted(Counter(mystery.shape for mystery in MYSTERIES).values()) == [4] * 5
    cases = [whodunit(GAME, mystery, "trail", "1") for mystery in MYSTERIES]
    assert len({clue.name for case in cases for clue in case.clues}) == 120
    titles = {mystery.title for mystery in MYSTERIES}
    assert all(titles.issuperset(role.not_in) for role in GAME.entries(content.SUSPECTS))


def scores_of(line_up):
    shared = {s.name: [len(set(s.looks) & set(other.looks)) for other in line_up] for s in line_up}
    return {
        "typical": lambda s: sum(shared[s.name]),
        "near twins": lambda s: shared[s.name].count(2),
        "opposites": lambda s: shared[s.name].count(0),
        "like the first": lambda s: shared[s.name][0],
        "alphabet": lambda s: s.looks,
        "name": lambda s: s.name,
        "wordy": lambda s: len("".join(s.looks)),
    }


def test_no_guess_from_the_line_up_beats_one_in_four():
    wins, runs = Counter(), 2000
    for seed in range(runs):
        mystery = MYSTERIES[seed % len(MYSTERIES)]
        case = whodunit(GAME, mystery, mystery.shape, str(seed))
        line_up = case.suspects
        scores = scores_of(line_up)
        guesses = dict(enumerate(line_up))
        for name, score in scores.items():
            guesses |= {f"most {name}": max(line_up, key=score), name: min(line_up, key=score)}
        wins.update(name for name, guess in guesses.items() if guess == case.culprit)
    assert len(wins) == 20
    assert max(wins.values()) < 0.21 * runs


LOOKS = {"Ann": ["Hair: Red"], "Bo": ["Hair: Red"], "Cy": ["Hair: Black"]}
RED, LIE = Fact("look", "Hair: Red"), Fact("lie", who="Cy")
HOUR, ALIBI = Fact("hour", "two"), Fact("alibi", "two", "Bo")
FAIR = [
    Find("tuft", 1, (RED, LIE)),
    Find("clock", 2, (HOUR, ALIBI)),
    Find("witness", 3, (RED, HOUR, ALIBI)),
]


def test_the_checker_shows_its_working():
    proof = prove(LOOKS, FAIR)
    assert (proof.culprit, proof.cleared) == ("Ann", {"Bo": ("alibi",), "Cy": ("look",)})
    assert [visit.spot for visit in proof.route] == [1, 2, 3]


@pytest.mark.parametrize(
    ("finds", "fault"),
    [
        (FAIR[:1], "leaves 2 suspects"),
        (FAIR[:2], "Only tuft"),
        (FAIR[1:], "0 statements"),
        ([*FAIR[:2], replace(FAIR[2], after="clock")], "Without clock"),
        ([*FAIR[:2], replace(FAIR[2], opens=13)], "in time"),
        ([*FAIR[:2], replace(FAIR[2], closes=1)], "in time"),
    ],
)
def test_the_checker_refuses_an_unfair_case(finds, fault):
    with pytest.raises(UnfairCase, match=fault):
        prove(LOOKS, finds)


@pytest.mark.parametrize("district", DISTRICTS)
def test_an_adventure_has_all_its_parts(district):
    sizes = set()
    for seed in range(30):
        made = make_adventure(GAME, order(seed, district))
        spots = made.spots
        sizes.add(len(spots))
        assert len({spot.name for spot in spots}) == len(spots)
        assert {spot.clue for spot in spots if spot.clue} == set(made.whodunit.clues)
        assert {s for spot in spots for s in spot.suspects} == set(made.whodunit.suspects)
        assert len({spot.riddle for spot in spots if spot.riddle and spot.loot}) == 3
        assert len(made.boss.locations) == LOCATIONS[district]
        assert made.weak_spot in made.boss.locations
        assert set(made.reward.aspects.values()) == {"great"}
        good = [ware for ware in made.vendor.stock if "good" in ware.aspects.values()]
        assert min(map(GAME.rules.price, good)) <= 20
    assert sizes == {12, 13, 14, 15, 16}


def test_each_shape_is_played_differently():
    made = {m.shape: make_adventure(GAME, order(1, story=m.title)) for m in MYSTERIES}
    homes = {shape: [s.number for s in made[shape].spots if s.suspects] for shape in made}
    assert homes["gathering"] == [1]
    assert homes["trial"] == [len(made["trial"].spots)]
    assert sum(bool(spot.leads_to) for spot in made["trail"].spots) == 8
    assert sum(bool(find.after) for find in made["inquiry"].finds.values()) == 5
    assert sum(len(visit.cards) for visit in made["race"].proof.route) == 11


@pytest.mark.parametrize("district", ["Wine Sot", "Chancellery"])
def test_ten_sessions_repeat_nothing(district):
    for seed in range(3):
        earlier = []
        for _ in range(10):
            story = GAME.story(order(seed, district, earlier=tuple(earlier)))
            earlier.append(story.session)
        spares = {boss.question for boss in GAME.entries(content.BOSSES)}
        names = [n for each in earlier for n in (each.title, *each.used) if n not in spares]
        assert len(names) == len(set(names)) == 10 * (1 + 3 + 6 + 1 + 4)


@pytest.mark.parametrize("district", DISTRICTS[1:])
def test_four_kits_deal_sixteen_different_sub_bosses(district):
    for seed in range(3):
        earlier, met = [], []
        for number in range(4):
            story = GAME.story(order(f"{seed}-{number}", district, earlier=tuple(earlier)))
            earlier.append(story.session)
            met += [card.data["boss"] for card in story.cards[0].pieces if card.data["answer"]]
        assert len({boss.name for boss in met}) == len(met) == 16
        assert {len(boss.locations) for boss in met} == {LOCATIONS[district]}


def test_a_story_is_chosen_by_name():
    assert GAME.story(order(1, story="the marrow murder")).title == "The Marrow Murder"
    with pytest.raises(UsageError, match="The Marrow Murder"):
        GAME.story(order(1, story="The Marow Murder"))


def test_every_riddle_has_an_answer_and_a_luck_fallback():
    riddles = GAME.entries(content.RIDDLES)
    assert len({riddle.answer for riddle in riddles}) == len(riddles) >= 40
    assert all(riddle.hint and riddle.luck for riddle in riddles)


@pytest.mark.parametrize("options", ["--seed 1", "--seed 2 --district legion --paper a4"])
def test_the_secrets_are_on_the_referees_pages_only(options):
    made = json.loads(genkit(f"xgear adventure {options} --format json").stdout)
    pdf, case = Pdf(pdf_of(f"xgear adventure {options}")), made["whodunit"]
    assert len(pdf) == 10
    referees, players = (1, 2, 3, 4, 5), (0, 6, 7, 8, 9)
    assert all(pdf.holds("REFEREE ONLY", page) for page in referees)
    secrets = [
        case["method"],
        made["mystery"]["confession"],
        made["weak_spot"]["clue"],
        made["reward"]["name"],
        f"It was {case['culprit']['name']}",
        *(suspect["secret"] for suspect in case["suspects"]),
        *(spot["riddle"]["hint"] for spot in made["spots"] if spot["riddle"]),
    ]
    for secret in secrets:
        assert pdf.holds(secret)
        assert not any(pdf.holds(secret, page) for page in players)
    assert all(pdf.holds(suspect["tells"], 8) for suspect in case["suspects"])
    assert all(pdf.holds(clue["text"], 9) for clue in case["clues"])
    assert pdf.holds(f"Lorekeeper’s question: {made['weak_spot']['clue']}", 5)


OLD_PACK = {
    "mysteries": 'replace = [{ title = "The Lost Pig", hook = "A pig {is} gone.", question = "Who?"'
    ', motive = "For the bacon.", ending = "Oink.", failure = "No oink." }]',
    "suspects": 'replace = ["cook", "maid", "groom", "monk", "bard", "page"]',
    "traits": "replace = ["
    + "".join(
        f'{{ name = "{name}", sides = [{{ looks = "Big", clue = "A big {name} mark." }}, '
        f'{{ looks = "Small", clue = "A small {name} mark." }}] }},'
        for name in ("Foot", "Hand", "Nose")
    )
    + "]",
    "riddles": "replace = ["
    + "".join(f'{{ question = "What is {n}?", answer = "{n}" }},' for n in "ABC")
    + "]",
    "bosses": """replace = [{ name = "Boar", text = "Big.", question = "Where?", locations = [
        { name = "Snout", clue = "Sniff." }, { name = "Tail", clue = "Wag." }] }]""",
}


@pytest.mark.parametrize("tables", [list(OLD_PACK), ["traits"], ["mysteries"], ["bosses"]])
def test_a_pack_with_only_the_first_releases_keys_gives_a_solvable_adventure(tables, tmp_path):
    (tmp_path / "xgear").mkdir()
    for table in tables:
        (tmp_path / "xgear" / f"{table}.toml").write_text(OLD_PACK[table], "utf-8")
    for seed in range(8):
        made = api.run("xgear", "adventure", seed=str(seed), packs=[tmp_path])[0].data
        case = made["whodunit"]
        assert made["proof"]["culprit"] == case["culprit"]["name"]
        if "traits" in tables:
            (trace,) = (clue["text"] for clue in case["clues"] if clue["topic"] == "trace")
            _, size, trait, _ = trace.split()
            assert case["culprit"]["looks"][case["traits"].index(trait)].lower() == size
    if len(tables) > 1:
        pdf = Pdf(pdf_of(f"xgear adventure --seed 1 --pack {tmp_path}"))
        assert all(map(pdf.holds, ("A pig {is} gone.", "For the bacon.", "No oink.", "What is B?")))


def test_a_pack_with_two_clues_of_one_name_is_refused(tmp_path):
    ours = GAME.source(content.MYSTERIES).read_text("utf-8").replace("[entries", "[add")
    (tmp_path / "xgear").mkdir()
    twins = ours.replace("The tin of grease", "The washing line")
    (tmp_path / "xgear" / "mysteries.toml").write_text(twins, "utf-8")
    with pytest.raises(GenkitError, match=r"Brass Balls.*a name of its own"):
        api.run("xgear", "adventure", packs=[tmp_path])


def test_a_reroll_keeps_a_players_own_item(tmp_path):
    batch = api.generate("xgear", 1, seed="own", pins={"gear": "Lucky spade (luck, utility)"})
    file = api.save(batch, tmp_path / "party.json")
    rerolled = genkit("render --reroll gear --format json -o -", file).stdout
    assert "Lucky spade" in rerolled
    assert json.loads(rerolled) != json.loads(file.read_text("utf-8"))


def test_the_risk_is_that_of_the_saved_party(tmp_path):
    party = api.generate("xgear", 3, seed="frail", budget=0)
    file = api.save(party, tmp_path / "party.json")
    risk = json.loads(genkit("xgear adventure --format json", file).stdout)["risk"]
    assert [each["name"] for each in risk["characters"]] == [each.name for each in party]


@pytest.mark.parametrize("players", [3, 6])
def test_the_simulator_plays_the_seeds_story_and_buys_good_gear_by_midgame(players):
    for seed in "abcde":
        data = api.run("xgear", "simulate", seed=seed, runs=20, players=players)[0].data
        assert data["story"] == GAME.story(order(seed)).title
        assert data["good_by_midgame"] > 0.7
        assert data["spent"] >= 18


def test_riddles_pay_for_a_stop_harm_where_there_are_no_sub_bosses():
    def fell(**options):
        return api.run("xgear", "simulate", seed="1", runs=200, cards=20, **options)[0].data["fell"]

    assert fell(riddles=2) < 0.75 * fell()


def test_no_two_suspects_sound_alike():
    case = make_adventure(GAME, order("p10")).whodunit
    names = {suspect.name.split()[0] for suspect in case.suspects}
    assert len(names) == 6
    assert len(names & {"Gemma", "Jemma"}) == 1
