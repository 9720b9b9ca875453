from pathlib import Path

import pytest
from printed import Pdf, pdf_of
from workbooks import save_workbook

from genkit.core.errors import GenkitError
from genkit.inputs.rows import RowPlace
from genkit.jobs.card_rows import UserCard, read_cards

CARDS = Path(__file__).parent / "data" / "cards"


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "cards.csv").write_text(text, "utf-8")
        return read_cards(tmp_path / "cards.csv", **options)

    return read


def test_only_a_title_is_required(read):
    assert read("Title\nRope") == ([UserCard(RowPlace(0, 2), "Rope", "", "", "", None, 1, "")], [])


@pytest.mark.parametrize("name", ["cards.xlsx", "cards.ods"])
def test_every_column_under_other_headings(tmp_path, name):
    rows = [
        ["Name", "Category", "Description", "Footer", "Color", "Qty", "Card back"],
        ["Rope", "Gear", "**Long**\nand *thin*", 12, "Dark Red", 3.0, "Loot"],
    ]
    assert read_cards(save_workbook(tmp_path / name, Deck=rows)).cards == [
        UserCard(RowPlace(0, 2), "Rope", "Gear", "**Long**\nand *thin*", "12", "#8b0000", 3, "Loot")
    ]


@pytest.mark.parametrize("typed", ["#FF0000", "ff0000", "#f00", "RED"])
def test_colours(read, typed):
    assert read(f"title,colour\nRope,{typed}").cards[0].colour == "#ff0000"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (",red,1", "row 3: has no title"),
        ("Net,purpel,1", "row 3: .*Did you mean 'purple'"),
        ("Net,,-1", "row 3: copies"),
        ("Net,,1.5", "row 3: copies"),
        ("Net,,1.000", "row 3: copies"),
        ("Net,,20000", "20,001 cards.*Row 3"),
    ],
)
def test_a_bad_row_is_named(read, row, message):
    with pytest.raises(GenkitError, match=message):
        read(f"title,colour,copies\nRope,,\n{row}")


def test_what_is_left_out_is_reported(read):
    cards, notices = read("title,copies,Cost\nRope,x2,5\nNet,0,6\nTotal,2,11")
    assert [(card.title, card.copies) for card in cards] == [("Rope", 2)]
    assert "row 4" in notices[0] and "row 3" in notices[1] and "Cost" in notices[2]
    assert read("title,Cost\nRope,5", columns={"footer": "cost"}).cards[0].footer == "5"


def test_cells_print_as_the_spreadsheet_shows_them():
    facts = "--column facts=Chance,Price,Bonus,No"
    text = Pdf(pdf_of(f"cards {facts}", CARDS / "formats.xlsx")).text()
    assert all(fact in text for fact in ("Chance: 25%", "Price: $2.50", "Bonus: +1", "No: 007"))


def test_a_space_inside_quotes_is_kept():
    assert read_cards(CARDS / "quoted-space.csv").cards[0].text == 'He said "hi" , ok'


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("formula.xlsx", "cell B2 is a formula with no stored result"),
        ("stray-comma.csv", "row 2 has more cells than there are headings"),
    ],
)
def test_a_cell_that_cannot_be_trusted_stops_the_deck(name, message):
    with pytest.raises(GenkitError, match=message):
        read_cards(CARDS / name)


def test_long_text_takes_the_fewest_cards_and_loses_nothing():
    text = Pdf(pdf_of("cards", CARDS / "long-text.csv")).text()
    assert text.count("Long Crossing") == 3 and "3/3" in text
    assert text.count("heron") == (CARDS / "long-text.csv").read_text().count("heron")


def test_every_named_sheet_is_a_deck_with_its_own_back(tmp_path):
    decks = {"Loot": [["Title"], ["Rope"]], "Foes": [["Name", "Qty"], ["Rat", 2]]}
    cards = read_cards(save_workbook(tmp_path / "cards.xlsx", **decks), list(decks)).cards
    assert [(c.title, c.copies, c.back) for c in cards] == [("Rope", 1, "Loot"), ("Rat", 2, "Foes")]
