"""Names in other scripts, as they come out in a convention's PDFs."""

import csv
from itertools import pairwise

import pytest
from printed import Pdf, genkit

from genkit.layout.fonts import bundled, load_font
from genkit.layout.shaping import in_visual_order, shape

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


def test_an_emoji_is_left_out_and_its_row_named(printed):
    notices, pdf = printed
    assert "Row 2 (Sam 🎲 Okafor): no font has 🎲, so it is left out." in notices
    assert "Sam Okafor" in pdf.text(1)


def test_a_name_that_cannot_be_drawn_leaves_a_line_and_its_row_is_named(printed):
    notices, pdf = printed
    assert f"Row 3 (Som {THAI}): no font has {THAI}, so a line is printed" in notices
    assert "Som _____" in pdf.text(1)
    assert "Row 4 (🐉)" in notices
    assert len([word for word in pdf.text(1).split() if set(word) == {"_"}]) == 2


def test_a_given_font_draws_what_the_bundled_ones_cannot(tmp_path):
    # Of the bundled fonts only this one, which is for headings, has the letter.
    assert "no font has Ḫ" in convention(tmp_path, ["Ḫalid"])[0]
    notices, pdf = convention(tmp_path, ["Ḫalid"], "--font", bundled("Baloo2-Regular.ttf"))
    assert "no font has" not in notices
    assert "Ḫalid" in pdf.text(1)


def test_hebrew_runs_from_right_to_left_on_the_page(printed):
    page = printed[1].document[1]
    hebrew = [
        each.get_bounds()[0]
        for each in page.get_objects()
        if each.type == 1 and "Hebrew" in each.get_font().get_base_name()
    ]
    assert len(hebrew) == len(SARAH + COHEN)
    assert all(left < right for left, right in pairwise(hebrew))
    font = load_font(bundled("NotoSansHebrew-Regular.ttf"))
    assert "".join(placed.glyph.meaning for placed in shape(font, SARAH).glyphs) == SARAH[::-1]


@pytest.mark.parametrize(
    ("line", "left_to_right"),
    [
        (f"{SARAH} {COHEN}", f"{COHEN} {SARAH}"),
        (f"{MUHAMMAD} {ALI} (he/him)", f"{ALI} {MUHAMMAD} (he/him)"),
        (f"{SARAH} ({COHEN})", f"({COHEN}) {SARAH}"),
        (f" ({SARAH})", f" ({SARAH})"),
        (f"Played by {SARAH} ({COHEN})", f"Played by ({COHEN}) {SARAH}"),
        (f"Ruth {SARAH} {COHEN} Levi", f"Ruth {COHEN} {SARAH} Levi"),
        (f"{MUHAMMAD} (Mo) 2", f"{MUHAMMAD} (Mo) 2"),
        (f"{SARAH} 10:30", f"10:30 {SARAH}"),
        (f"{MUHAMMAD} {ALI}.", f".{ALI} {MUHAMMAD}"),
        ("שָׂרָה", "שָׂרָה"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_words_are_put_in_order_and_keep_their_marks(line, left_to_right):
    assert "".join(piece for piece, _ in in_visual_order(line)) == left_to_right


def test_arabic_letters_join_unless_a_non_joiner_parts_them():
    path = bundled("NotoSansArabic-Regular.ttf")

    def forms(word):
        return [placed.glyph.code for placed in shape(load_font(path), word).glyphs]

    (alone,) = forms("م")
    assert len({alone, *forms("ممم")}) == len(["alone", "first", "middle", "last"])
    assert forms("م\u200cم").count(alone) == 2
