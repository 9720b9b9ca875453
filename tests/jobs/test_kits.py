import json
import re

import pytest
from homemade import write_pack
from printed import Pdf, genkit, pdf_of

GAMES = ["kobie", "xgear", "rwby"]


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kits")
    for game in GAMES:
        genkit(f"{game} kit --players 5 --seed kit -o", folder / game)
    return folder


def party(kits, game):
    return json.loads((kits / game / "party.json").read_bytes())["characters"]


@pytest.mark.parametrize("game", GAMES)
def test_the_party_is_the_same_on_sheets_tents_and_the_summary(kits, game):
    paper, tents = (Pdf(kits / game / f"{name}.pdf") for name in ("paper", "tents-and-tokens"))
    names = [c["name"] for c in party(kits, game)]
    assert len(names) == 5
    for name in names:
        assert name in paper.bookmarks()
        assert tents.holds(name)
        assert paper.holds(name, len(paper) - 1)


@pytest.mark.parametrize("game", GAMES)
def test_the_first_page_says_what_to_print_on_what(kits, game):
    first = Pdf(kits / game / "paper.pdf").text(0)
    for name, stock in [("paper", "paper"), ("tents-and-tokens", "card"), ("cards", "card")]:
        pages = len(Pdf(kits / game / f"{name}.pdf"))
        assert re.search(rf"{name}\.pdf Letter {stock}\D*one-sided\D*{pages}\b", first, re.I), first


@pytest.mark.parametrize("game", GAMES)
def test_the_cover_shows_the_party_and_the_next_page_finds_the_sheets(kits, game):
    paper = Pdf(kits / game / "paper.pdf")
    assert all(paper.holds(c["name"], 0) for c in party(kits, game))
    first = int(re.search(r"(\d+)–\d+ Sheets", paper.text(1))[1])
    assert first == 3 and paper.holds(party(kits, game)[0]["name"], first - 1)


def test_a_cover_names_its_hunters_in_the_order_that_they_stand(kits):
    paper, names = Pdf(kits / "rwby" / "paper.pdf"), [c["name"] for c in party(kits, "rwby")]
    lefts = [paper.find(name.split()[0])[0].left for name in names]
    assert lefts == sorted(lefts)


def test_a_kobie_kits_last_page_says_what_each_keepsake_does(tmp_path):
    genkit("kobie kit --story 'The Overdue Dragon' -o", tmp_path)
    paper = Pdf(tmp_path / "paper.pdf")
    assert paper.holds("The Golden Date Stamp. Stamp any problem", len(paper) - 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_can_replace_what_the_start_page_asks_for_and_its_steps(game, tmp_path):
    page = f"""{{% extends "builtin/{game}/start.xml" %}}
    {{% block needs %}}a kazoo{{% endblock %}}
    {{% block steps %}}<text>Sing first.</text>{{% endblock %}}"""
    write_pack(tmp_path / "pack", {f"templates/{game}/start.xml": page})
    genkit(f"{game} kit --seed kit --pack", tmp_path / "pack", "-o", tmp_path / "kit")
    paper = Pdf(tmp_path / "kit" / "paper.pdf")
    assert paper.holds("an eraser and a kazoo.", 1) and paper.holds("Sing first.", 1)


def test_the_gear_cards_are_the_gear_on_the_sheets(kits):
    cards, paper = (Pdf(kits / "xgear" / f"{name}.pdf") for name in ("cards", "paper"))
    for item in (item for c in party(kits, "xgear") for item in c["gear"]):
        assert cards.holds(item["name"]) and paper.holds(item["name"])


@pytest.mark.parametrize("game", GAMES)
def test_the_saved_party_makes_the_same_kit(kits, game, tmp_path):
    genkit(f"{game} kit", kits / game / "party.json", "-o", tmp_path)
    for name in ("paper.pdf", "cards.pdf", "party.json"):
        assert (tmp_path / name).read_bytes() == (kits / game / name).read_bytes()


@pytest.mark.parametrize("game", ["xgear", "rwby"])
def test_a_tracker_is_filled_only_from_a_saved_party(kits, game):
    filled = Pdf(pdf_of(f"{game} handout tracker", kits / game / "party.json"))
    empty = Pdf(pdf_of(f"{game} handout tracker --seed kit"))
    for c in party(kits, game):
        assert filled.holds(c["name"]) and not empty.holds(c["name"])


def test_a_kobie_tent_has_champion_and_failure_on_both_sides(kits):
    tents = Pdf(pdf_of("render --as tents --only 1", kits / "kobie" / "party.json"))
    kobie = party(kits, "kobie")[0]
    for key in ("name", "champion", "failure"):
        assert tents.text().count(kobie[key]) == 2


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_kobie_rules_take_one_page(paper):
    assert len(Pdf(pdf_of(f"kobie handout rules --paper {paper}"))) == 1


def test_a_vendors_page_holds_the_whole_stock():
    command = "xgear vendors -n 3 --seed shop"
    vendors = json.loads(genkit(f"{command} --format json").stdout)["vendors"]
    pdf = Pdf(pdf_of(command))
    assert len(pdf) == 3
    for page, vendor in enumerate(vendors):
        named = [vendor["name"], vendor["keeper"], *(ware["name"] for ware in vendor["stock"])]
        assert all(pdf.holds(words, page) for words in named)


def test_an_edited_kit_is_made_again_in_place_and_keeps_its_district(tmp_path):
    def district():
        return re.search(r"players’ map of ([\w ]+)\.", Pdf(tmp_path / "paper.pdf").text())[1]

    genkit("xgear kit -n 3 --seed again --district legion -o", tmp_path)
    path = tmp_path / "party.json"
    saved = json.loads(path.read_bytes())
    saved["characters"][1]["name"] = "Wat Tyler"
    path.write_text(json.dumps(saved))
    genkit("xgear kit", path, "-o", tmp_path)
    assert Pdf(tmp_path / "paper.pdf").holds("Wat Tyler")
    assert json.loads(path.read_bytes()) == saved
    assert district() == "Legion"
    genkit("xgear kit --district 'Wine Sot'", path, "-o", tmp_path)
    assert district() == "Wine Sot"


@pytest.mark.parametrize("game", GAMES)
def test_players_names_are_printed_and_saved_with_their_characters(game, tmp_path):
    names = ["Mia Quist", "Leo Varga", "Zoë Abara"]
    given = " ".join(f"--for '{name}'" for name in names)
    genkit(f"{game} kit {given} --seed who -o", tmp_path)
    paper, tents = Pdf(tmp_path / "paper.pdf"), Pdf(tmp_path / "tents-and-tokens.pdf")
    assert all(paper.holds(name, len(paper) - 1) and tents.holds(name) for name in names)
    saved = tmp_path / "party.json"
    assert [c["player"] for c in json.loads(saved.read_bytes())["characters"]] == names
    assert pdf_of("render", saved) == pdf_of(f"{game} sheets {given} --seed who")
    second = Pdf(pdf_of("render --only 2", saved))
    assert [second.holds(name) for name in names] == [False, True, False]
    assert Pdf(pdf_of(f"{game} sheets --blank {given}")).holds(names[2])


@pytest.mark.parametrize(
    ("game", "share", "pages"), [("kobie", "each", 6), ("rwby", "between two", 8)]
)
def test_five_players_share_rules_of_two_pages_and_keep_rules_of_one(kits, game, share, pages):
    start = " ".join(Pdf(kits / game / "paper.pdf").text(1).split())
    first, last = re.search(rf"(\d+)–(\d+) How to play One {share}, and one", start).groups()
    assert int(last) - int(first) + 1 == pages
