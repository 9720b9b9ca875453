"""`advance`, with every expected number worked out by hand from the rules."""

import json
import shlex

import pytest
from printed import Pdf, genkit, pdf_of

from genkit import api, games


def item(name, slots=1, **aspects):
    return {"name": name, "slots": slots, "aspects": aspects}


def outcast(name):
    return {
        "name": name,
        "id": name,
        "points": {"slots": 3, "hp": 5, "make_rolls": 1},
        "pips": {"weaponry": 2, "luck": 1},
        "gear": [
            item("Old sabre", weaponry="good"),
            item("Bent penny", luck="poor"),
            item("Odd lamp", light_magic="good", utility="poor"),
            item("Dread orb", dark_magic="great"),
        ],
        "sp": 5,
    }


PRIZE = {**item("Gilded ladle", restoration="great"), "flair": "It hums."}


@pytest.fixture
def path(tmp_path):
    session = {"title": "A Test", "rewards": ["Gilded ladle"], "loot": [PRIZE]}
    saved = {"format": 1, "game": "xgear", "characters": [outcast("Ada"), outcast("Bo")]}
    (tmp_path / "party.json").write_text(json.dumps({**saved, "sessions": [session]}))
    return tmp_path / "party.json"


def characters(path):
    return json.loads(path.read_bytes())["characters"]


def advance(path, *answers, code=0):
    result = genkit("advance", path, *(f"--set={answer}" for answer in answers), code=code)
    return result.output if code else characters(path)[0]


def gear(character):
    return {each["name"]: each["aspects"] for each in character["gear"]}


def test_a_level_costs_20_earned_sp_and_its_point_goes_to_hp(path):
    ada = advance(path, "1.sp=+45", "1.level=2")
    assert (ada["sp"], ada["level"], ada["points"]["hp"]) == (10, 2, 7)
    assert characters(path)[1]["sp"] == 5


def test_earnings_add_up_over_sessions_and_gear_takes_starting_money_first(path):
    advance(path, "1.sp=+12", "1.buy=Charm (Poor Dark Magic)")  # 5 sp
    ada = advance(path, "1.sp=+8", "1.level=+1", "1.points=utility:1")
    assert (ada["sp"], ada["pips"]["utility"], ada["points"]["hp"]) == (0, 1, 5)


def test_an_answer_for_all_gives_way_to_one_for_a_character(path):
    advance(path, "sp=+3", "2.sp=0")
    assert [c["sp"] for c in characters(path)] == [8, 0]


def test_wear_lowers_good_destroys_poor_and_spares_great(path):
    assert gear(advance(path, "1.worn=sabre; penny; lamp; orb; orb")) == {
        "Old sabre": {"weaponry": "poor"},
        "Odd lamp": {"light_magic": "poor"},
        "Dread orb": {"dark_magic": "great"},
    }
    ada = advance(path, "1.repair=lamp", "1.worn=sabre; orb; orb; orb")
    assert gear(ada) == {"Odd lamp": {"light_magic": "good", "utility": "poor"}}
    assert ada["sp"] == 0


def test_gear_sells_for_half_the_price_of_its_state(path):
    assert advance(path, "1.sell=sabre")["sp"] == 5 + 10
    advance(path, "2.worn=sabre", "2.sell=sabre; penny")
    assert characters(path)[1]["sp"] == 5 + 1 + 0


def test_loot_is_the_storys_own_a_companions_or_any_item(path):
    advance(path, "1.lost=orb", "2.lost=orb; penny", "2.worn=sabre")
    own = "Father's Sword (Poor Luck and Weaponry, half a slot)"
    ada = advance(path, f"1.loot=gilded ladle; {own}")
    assert ada["gear"][-2]["flair"] == "It hums."
    assert gear(ada)["Father's Sword"] == {"luck": "poor", "weaponry": "poor"}
    assert (ada["gear"][-1]["slots"], ada["sp"]) == (0.5, 5)
    advance(path, "1.lost=ladle", "2.loot=Gilded ladle")
    assert gear(characters(path)[1])["Gilded ladle"] == {"restoration": "great"}


def test_a_gift_is_the_givers_item_even_where_another_has_one_of_that_name(path):
    advance(path, "1.worn=sabre")
    advance(path, "1.lost=sabre", "2.loot=Old sabre")
    sabres = [x["aspects"] for x in characters(path)[1]["gear"] if x["name"] == "Old sabre"]
    assert sabres == [{"weaponry": "good"}, {"weaponry": "poor"}]


def test_a_new_character_may_start_with_their_own_item_at_its_price():
    pin = {"gear": "Father's Sword; Gran's pin (Poor Utility, ½ slot)"}
    (made,) = api.generate("xgear", seed="heir", pins=pin)
    sword, gift = made.gear[:2]
    assert sword.aspects == {"luck": "poor", "weaponry": "poor"}
    assert (gift.name, gift.slots, gift.aspects) == ("Gran's pin", 0.5, {"utility": "poor"})
    assert made.sp <= 40 - 15 - 2


def test_a_lost_point_leaves_hp_unless_another_pool_is_named(path):
    assert advance(path, "1.points_lost=1")["points"]["hp"] == 4
    ada = advance(path, "1.points_lost=+1", "1.points=luck:0")
    assert (ada["points"]["hp"], ada["pips"]) == (4, {"weaponry": 2})


HEAVY = "1.loot=Anvil (Poor Weaponry, 3 slots)"


@pytest.mark.parametrize(
    ("answers", "rule"),
    [
        (["1.level=1"], "A level costs 20 sp"),
        (["1.sp=24", "1.level=1"], "Starting money buys no levels"),
        (["1.sp=-6"], "from 0"),
        (["1.sp=lots"], "whole number"),
        (["1.buy=Axe (Good Weaponry)"], "costs 20 sp, and they have 5"),
        (["1.sp=99", "1.buy=Axe (Great Weaponry)"], "never sold"),
        (["1.sp=99", "1.buy=Pin (Good Weaponry, ½ slot)"], "no such row"),
        (["1.sell=orb"], "the Referee decides"),
        (["1.repair=penny"], "Only Good gear that has worn"),
        (["1.sp=4", "1.worn=sabre", "1.repair=sabre"], "costs 5 sp"),
        (["1.worn=trombone"], "Old sabre; Bent penny"),
        (["1.expertise=10"], "calls for a roll"),
        (["1.expertise=Monster; spades"], "already"),
        (["1.points_lost=12"], "dead at 0 HP"),
        (["1.points=weaponry:3"], "at most 2 Pip points"),
        (["1.points=hp:9"], "add up to 12"),
        ([HEAVY], "slots:4"),
        (["worn=sabre"], "Say whose"),
        (["3.sp=1"], "no character 3"),
        (["1.levle=1"], "Did you mean 'level'"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_the_rule(path, answers, rule):
    before = path.read_bytes()
    assert rule in advance(path, "2.sp=9", *answers, code=2)
    assert [each.read_bytes() for each in path.parent.iterdir()] == [before]


def test_a_new_point_makes_room_for_loot(path):
    assert advance(path, HEAVY, "1.sp=25", "1.level=1")["points"]["slots"] == 4


def test_the_earlier_file_is_kept_and_o_leaves_it_alone(path):
    first = path.read_bytes()
    genkit("advance --set sp=7", path, "-o", path.with_name("other.json"))
    assert path.read_bytes() == first
    assert characters(path.with_name("other.json"))[0]["sp"] == 7
    advance(path, "sp=5")
    assert path.read_bytes() == first
    advance(path, "sp=8")
    assert path.with_name("party-1.json").read_bytes() == first


def test_with_no_terminal_it_says_what_to_type(path):
    said = advance(path, code=2)
    assert all(words in said for words in ("--set", "2. Bo", "points_lost", "Gilded ladle"))


def test_the_dialogue_offers_the_storys_loot_and_asks_again_after_a_refusal(path):
    typed = ["many", "9", "back", "+20", "1", "", "1", "ace", "", "", "", "", "1", "", "done", "y"]
    said = genkit("advance --ask", path, input="\n".join(typed) + "\n").output
    assert "whole number" in said
    ada, bo = characters(path)
    assert (ada["sp"], ada["level"], ada["expertise"], bo["sp"]) == (5, 1, ["A"], 5)
    assert gear(ada)["Old sabre"] == {"weaponry": "poor"} and "Gilded ladle" in gear(ada)


def test_a_dialogue_that_is_stopped_changes_nothing_and_can_be_resumed(path):
    before = path.read_bytes()
    said = genkit("advance --ask", path, input="31\n1\n", code=1).output
    assert path.read_bytes() == before
    _, *words = shlex.split(said.splitlines()[-1])
    genkit(*words, input="done\ndone\n\n")
    assert characters(path)[0]["sp"] == 31 and "Gilded ladle" in gear(characters(path)[0])


def test_the_questions_are_data_that_follow_the_answers(path):
    def asked(**pins):
        result = api.make("advance", saved=path, questions=True, pins=pins)
        return {each["key"]: each for each in json.loads(result.data)}

    assert asked()["1.loot"]["choices"] == ["Gilded ladle"]
    assert "1.level" not in asked() and "1.level" in asked(sp="+20")
    assert api.make("advance", saved=api.load(path), pins={"sp": 9}).party[1].sp == 9


def test_the_sheet_prints_wear_expertise_and_the_worse_roll(path):
    assert "7+" in Pdf(pdf_of("render --only 1", path)).text().split()
    advance(path, "1.worn=sabre", "1.expertise=spades, queen", "1.points_lost=1")
    sheet = Pdf(pdf_of("render --only 1", path))
    assert "7+" not in sheet.text().split() and len(sheet) == 1
    assert all(map(sheet.holds, ["Worn: repair it for 5 sp", "Monster, Q", "1 lost for good"]))


@pytest.mark.parametrize("game", ["kobie", "rwby"])
def test_rewards_and_keepsakes_are_printed_until_they_are_lost(game, tmp_path):
    path = tmp_path / "party.json"
    genkit(f"{game} sheets -n 2 --seed won -o", path)
    advance(path, "rewards=A tin medal", "1.keepsakes=Half a map; a <b>loud</b> sock")
    sheet = Pdf(pdf_of("render --only 1", path))
    assert all(map(sheet.holds, ["A tin medal", "Half a map", "<b>loud</b> sock"]))
    assert "already" in advance(path, "2.keepsakes=a tin medal", code=2)
    advance(path, "1.lost=map")
    assert not Pdf(pdf_of("render --only 1", path)).holds("Half a map")


@pytest.mark.parametrize(
    ("game", "answer", "power"),
    [
        ("rwby", "rewards=the clapper pin", "cancel an ambush"),
        ("kobie", "keepsakes=The Golden Date Stamp", "not due until the next scene"),
    ],
)
def test_what_a_storys_prize_does_is_written_out_on_the_sheet(game, answer, power, tmp_path):
    genkit(f"{game} sheets -n 1 --seed won -o", tmp_path / "party.json")
    advance(tmp_path / "party.json", answer)
    assert Pdf(pdf_of("render", tmp_path / "party.json")).holds(power)


@pytest.mark.parametrize("game", games.KEYS)
def test_the_tracker_collects_what_is_asked(game, tmp_path):
    genkit(f"{game} kit -n 3 --seed asked -o", tmp_path)
    paper = Pdf(tmp_path / "paper.pdf")
    asked = json.loads(genkit("advance --questions", tmp_path / "party.json").stdout)
    (session,) = json.loads((tmp_path / "party.json").read_bytes())["sessions"]
    assert {reward for each in asked for reward in each["choices"]} >= set(session["rewards"])
    for each in asked:
        assert all(paper.holds(each[key], len(paper) - 1) for key in ("label", "character"))
        # How to type an answer is for the terminal.
        assert paper.holds(each["help"].split("slots:4, luck:1. ")[-1], len(paper) - 1)


def test_a_kits_folder_stands_for_its_party_and_a_name_for_a_number(path):
    saved = json.loads(path.read_bytes())
    saved["characters"][1] |= {"player": "Mia Lee"}
    path.write_text(json.dumps(saved))
    genkit("advance", path.parent, "--set", "mia.sp=+4", "--set", "Ada.sp=7")
    assert [each["sp"] for each in characters(path)] == [7, 9]
    assert "1. Ada, 2. Bo" in advance(path, "Cy.sp=1", code=2)
