"""Any deck gets out: some of its cards, its backs alone, to a print house or a virtual table."""

import json
from pathlib import Path

import pytest
from PIL import Image
from printed import Pdf, genkit, pdf_of


@pytest.fixture
def deck(tmp_path):
    def deck(rows):
        (tmp_path / "deck.csv").write_text(f"Title,Copies,Back\n{rows}")
        return tmp_path / "deck.csv"

    return deck


@pytest.mark.parametrize("options", ["", "--flip short --offset 1mm,2mm --paper a5"])
def test_backs_alone_are_the_backs_of_duplex(deck, options):
    path = deck("".join(f"F{k},1,B{k}\n" for k in range(10)))
    both, backs = (
        Pdf(pdf_of(f"cards --layout {way} {options}", path)) for way in ("duplex", "backs")
    )
    assert len(both) == 2 * len(backs)
    assert backs.picture(1).tobytes() == both.picture(3).tobytes()


def test_cut_marks_can_be_left_off(deck):
    path = deck("One,9,")
    marked, bare = (Pdf(pdf_of(f"cards {flag}", path)) for flag in ("", "--no-cut-marks"))
    corner = (210, 264, 222, 276)
    assert marked.picture().convert("L").crop(corner).getextrema()[0] < 200
    assert bare.picture().convert("L").crop(corner).getextrema()[0] == 255


def test_a5_holds_four_cards(deck):
    pdf = Pdf(pdf_of("cards --paper a5", deck("One,5,")))
    assert len(pdf) == 2 and pdf.size() == pytest.approx((419.53, 595.28), abs=0.01)


def test_a_print_house_gets_bleed_one_back_and_named_copies(deck, tmp_path):
    genkit("cards --layout single --format png", deck("Rope,2,\nNet,1,"), "-o", tmp_path / "out")
    files = sorted((tmp_path / "out").glob("*.png"))
    names = ["001-rope-front.png", "002-rope-front.png", "003-net-front.png", "back.png"]
    assert [file.name for file in files] == names
    assert Image.open(files[0]).size == (825, 1125)


def test_only_picks_from_a_games_deck():
    whole = Pdf(pdf_of("xgear cards events --seed a")).bookmarks()
    pdf = Pdf(pdf_of("xgear cards events --seed a --only 3 --only", whole[9]))
    assert pdf.bookmarks() == [whole[2], whole[9]]


def test_a_saved_object_names_each_card_and_its_sheet(deck, tmp_path):
    folder, host = tmp_path / "out", "https://example.org/deck"
    genkit(f"cards --layout tts --image-url {host}/", deck("Rope,69,\nNet,2,"), "-o", folder)
    (pile,) = json.loads((folder / "saved-object.json").read_text())["ObjectStates"]
    assert pile["DeckIDs"] == [*range(100, 169), 200, 201]
    assert [card["CardID"] for card in pile["ContainedObjects"]] == pile["DeckIDs"]
    assert [card["Nickname"] for card in pile["ContainedObjects"]] == ["Rope"] * 69 + ["Net"] * 2
    first, second = pile["CustomDeck"]["1"], pile["CustomDeck"]["2"]
    assert (first["NumWidth"], first["NumHeight"]) == (10, 7)
    for address in (first["FaceURL"], second["BackURL"]):
        assert max(Image.open(folder / address.removeprefix(f"{host}/")).size) == 4096


def test_a_kits_cards_go_to_tabletop_simulator(tmp_path):
    genkit("kobie kit -n 2 --seed a --layout tts --only Pause -o", tmp_path / "kit")
    (card,) = json.loads((tmp_path / "kit/cards/saved-object.json").read_text())["ObjectStates"]
    address = card["CustomDeck"]["1"]["FaceURL"]
    assert card["Nickname"] == "Pause" and address.startswith("file:///")
    assert (tmp_path / "kit/cards" / Path(address).name).as_posix().endswith(address[8:])
    assert (tmp_path / "kit/paper.pdf").exists()
