import pytest
from workbooks import save_workbook

from genkit.core.errors import GenkitError
from genkit.inputs.rows import RowPlace
from genkit.jobs.card_rows import UserCard, read_cards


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
