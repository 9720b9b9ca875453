"""The folding screen, and the guide that goes with blank sheets."""

import pytest
from printed import Pdf, genkit, pdf_of

GAMES = ("xgear", "rwby")


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("game", "table"), [("xgear", "Bad Fate"), ("rwby", "STAGGERED")])
def test_a_screen_is_three_sheets_with_every_word_below_the_fold(game, table, paper):
    pdf = Pdf(pdf_of(f"{game} handout screen --paper {paper}"))
    assert len(pdf) == 3
    (box, *_) = pdf.find(table, 2)
    assert box.top < pdf.size()[1] / 2
    for page, panel in enumerate(("left", "middle", "right")):
        assert pdf.holds(f"The {panel} panel", page)


def test_a_screen_comes_with_advice_on_card_stock_and_folding(tmp_path):
    said = genkit("xgear handout screen -o", str(tmp_path / "screen.pdf")).output
    assert "card stock" in said
    assert "Fold each sheet" in said


def test_a_kit_has_the_screen_on_card_and_the_guide_on_paper(tmp_path):
    genkit("rwby kit --seed a -o", str(tmp_path))
    assert Pdf(tmp_path / "tents-and-tokens.pdf").holds("The middle panel")
    assert Pdf(tmp_path / "paper.pdf").holds("Rank your attributes")


@pytest.mark.parametrize(
    ("game", "rules", "expected"),
    [
        ("xgear", "", ["Spend 12 points", "3 HP a point", "with 40 sp", "Good 11+ 9+ 7+"]),
        ("xgear", "points = 15\npip_bonus = 1", ["Spend 15 points", "Good 11+ 10+ 9+"]),
        ("rwby", "", ["0, 1, 2, 3, 4 and 5", "END + 1 Health", "PER + 10", "Elegant STR+DIS"]),
        ("rwby", "aura_base = 14", ["PER + 14"]),
    ],
)
def test_the_guide_is_one_sheet_of_the_rules_numbers(game, rules, expected, tmp_path):
    (tmp_path / "pack.toml").write_text(f'name = "Club"\n[{game}.rules]\n{rules}\n')
    pdf = Pdf(pdf_of(f"{game} handout make-your-own --pack", str(tmp_path)))
    assert len(pdf) == (2 if game == "rwby" else 1)
    assert [words for words in expected if not pdf.holds(words)] == []


@pytest.mark.parametrize("game", GAMES)
def test_blank_sheets_come_alone_and_say_where_the_guide_is(game, tmp_path):
    path = tmp_path / "blank.pdf"
    said = genkit(f"{game} sheets --blank -n 3 -o", str(path)).output
    assert len(Pdf(path)) == 3
    assert f"genkit {game} handout make-your-own" in said
