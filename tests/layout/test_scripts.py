"""Names in other scripts, as they come out in a convention's PDFs."""

import csv

import pytest
from printed import Pdf, genkit

from genkit.core.fonts import bundled, load_font

AS_TYPED = [
    "Nguyễn Thị Hà",
    "Łucja Woźniak",
    "Αλέξανδρος",
    "Мария Їжак",
    "李雷",
    "やまだ太郎",
    "김민준",
]
SARAH, COHEN, MUHAMMAD, ALI = "שרה", "כהן", "محمد", "علي"
THAI = "กขค"


def convention(folder, names, *options):
    with (folder / "list.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["Name"], *([name] for name in names)])
    result = genkit("convention --game kobie", folder / "list.csv", "-o", folder / "out", *options)
    return result.stderr, Pdf(folder / "out" / "all.pdf")


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    names = ["Sam 🎲 Okafor", f"Som {THAI}", "🐉", f"{SARAH} {COHEN}", *AS_TYPED]
    return convention(tmp_path_factory.mktemp("scripts"), names)


@pytest.mark.parametrize("name", AS_TYPED)
def test_a_name_prints_as_typed_wherever_it_stands(printed, name):
    notices, pdf = printed
    # On its tent it stands upside down, where a reader may give its letters in another order.
    assert pdf.text().count(name) >= len(["by table", "by name", "cover", "summary", "sheet"])
    assert name not in notices


def test_an_emoji_is_drawn(printed):
    notices, pdf = printed
    assert "Sam 🎲 Okafor" in pdf.text(1)
    assert "🎲" not in notices


def test_a_name_that_cannot_be_drawn_leaves_a_line_and_its_row_is_named(printed):
    notices, pdf = printed
    assert f"Row 3 (Som {THAI}): no font has {THAI}, so a line is printed" in notices
    assert "Som _____" in pdf.text(1)
    assert len([word for word in pdf.text(1).split() if set(word) == {"_"}]) >= 1


def test_a_given_font_draws_what_the_bundled_ones_cannot(tmp_path):
    # Of the bundled fonts only this one, which is for headings, has the letter.
    assert "no font has Ḫ" in convention(tmp_path, ["Ḫalid"])[0]
    notices, pdf = convention(tmp_path, ["Ḫalid"], "--font", bundled("Baloo2-Regular.ttf"))
    assert "no font has" not in notices
    assert "Ḫalid" in pdf.text(1)


def test_arabic_letters_join_unless_a_non_joiner_parts_them():
    def forms(word):
        font = load_font(bundled("NotoSansArabic-Regular.ttf"))
        return [glyph.number for glyph in font.shape(word).glyphs]

    (alone,) = forms("م")
    assert len({alone, *forms("ممم")}) == len(["alone", "first", "middle", "last"])
    assert forms("م\u200cم").count(alone) == 2


def test_an_empty_line_among_right_to_left_ones_prints(tmp_path):
    (tmp_path / "cards.csv").write_text("Title\nOwl", "utf-8")
    words = "--back", f"Owls\n\n{SARAH}", "-o", tmp_path / "cards.pdf"
    genkit("cards --layout duplex", tmp_path / "cards.csv", *words)
    assert Pdf(tmp_path / "cards.pdf").holds("Owls", 1)
