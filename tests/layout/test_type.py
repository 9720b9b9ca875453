"""Symbols, directions, kerning and daggers, as they stand on a printed card."""

import csv
import random
from unicodedata import combining

import pytest
from bidi import get_display
from homemade import sheet_of, sheet_pack
from places import DATA
from printed import Pdf, genkit, pdf_of

from genkit.core.fonts import bundled, load_font
from genkit.layout import direction

CARDS = DATA / "cards"


def card(folder, text, **expected):
    with (folder / "deck.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("Title", "Text"), ("Toll", text)])
    return genkit("cards --layout single -o -", folder / "deck.csv", **expected)


def lines_as_seen(pdf, page=0):
    """Each line's characters from left to right, without spaces."""
    text, lines = pdf.document[page].get_textpage(), {}
    for index in range(text.count_chars()):
        if (character := text.get_text_range(index, 1)).strip():
            baseline = round(text.get_textobj(index).get_matrix().f)
            lines.setdefault(baseline, []).append((text.get_charbox(index)[0], character))
    return ["".join(c for _, c in sorted(lines[y])) for y in sorted(lines, reverse=True)]


def test_every_symbol_of_a_card_file_is_drawn():
    pdf = Pdf(pdf_of("cards", CARDS / "symbols.csv"))
    assert "Pay 2 ♥ or 1 ★ to gain ⚔." in pdf.text()
    assert "Counts as ♠ or ♦." in pdf.text()


@pytest.mark.parametrize("symbol", ["🦖", "∞", "✓", "⚄", "♞", "☠", "①", "👍🏽", "🇳🇿", "1⃣"])
def test_symbols_and_emoji_are_drawn_and_can_be_copied(tmp_path, symbol):
    result = card(tmp_path, f"Roll {symbol} twice")
    assert f"Roll {symbol} twice" in Pdf(result.stdout_bytes).text()
    assert "No font" not in result.stderr


def test_joined_emoji_are_one_picture():
    assert len(load_font(bundled("NotoEmoji-Regular.ttf")).shape("👨\u200d👩\u200d👧").glyphs) == 1


def test_a_character_that_no_font_has_stops_the_deck(tmp_path):
    result = card(tmp_path, "Say ก to pass", code=1)
    assert "The card 'Toll' has ก (U+0E01)" in result.stderr
    assert not result.stdout_bytes


@pytest.mark.parametrize(
    ("number", "from_the_left"),
    [
        (0, ["חרב"[::-1], "לו"[::-1], "ותן"[::-1], "Bob", "אל"[::-1], "לך"[::-1]]),
        (1, ["שלוש"[::-1], "שתיים"[::-1], "אחת"[::-1]]),
        (2, ["للعدو"[::-1], "ضرر"[::-1], "2d6", "تسبب"[::-1]]),
    ],
)
def test_mixed_directions_stand_in_the_order_of_uax_9(number, from_the_left):
    pdf = Pdf(pdf_of("cards --layout single", CARDS / "right-to-left.csv"))
    assert "".join(from_the_left) in lines_as_seen(pdf, number)


def test_a_line_takes_its_direction_from_its_paragraph(tmp_path):
    pack = sheet_pack(tmp_path, '<text w="50" size="12">אבגדהוזח <b>Bob</b> חרב</text>')
    assert lines_as_seen(sheet_of(pack))[:2] == ["אבגדהוזח"[::-1], "חרב"[::-1] + "Bob"]


def test_the_order_of_each_character_agrees_with_the_library():
    words = ["שָׂרָה", "אב", "Bob", "عدو", "12", "2d6", "10:30", "25%", "+1", "١٢", *"()[]  .,\u200f"]
    rng = random.Random(9)

    def letters(text):
        return [c for c in text if not combining(c) and c not in direction.CONTROLS]

    for _ in range(500):
        text = "".join(rng.sample([*rng.choices(words, k=6), "אב"], 7)).strip()
        stretches = direction.stretches(direction.order_of(text), 0, len(text))
        seen = [direction.mirrored(text[a:b]) if back else text[a:b] for a, b, back in stretches]
        assert letters("".join(seen)) == letters(get_display(text)), text


@pytest.mark.parametrize("font", ["Baloo2", "Grenze", "BarlowCondensed"])
@pytest.mark.parametrize("weight", ["Bold", "Regular"])
def test_display_fonts_keep_their_kerning(font, weight):
    assert load_font(bundled(f"{font}-{weight}.ttf")).kerning("A", "V") < -0.01


def test_a_heading_is_kerned_and_still_ends_at_its_margin(tmp_path):
    heading = '<page pad="40"><text font="display" size="50" align="right">AVAVAV</text></page>'
    pdf, font = sheet_of(sheet_pack(tmp_path, heading)), load_font(bundled("Baloo2-Bold.ttf"))
    (box,) = pdf.find("AVAVAV")
    assert box.right - box.left < 50 * sum(map(font.advance, "AVAVAV")) - 8
    assert box.right == pytest.approx(612 - 40, abs=3)


def test_a_dagger_is_small_and_raised_only_after_a_word(tmp_path):
    pdf = sheet_of(sheet_pack(tmp_path, '<text size="40"><b>15 x</b>† and † ours</text>'))
    raised, plain = pdf.find("†")
    assert raised.top - raised.bottom < 0.8 * (plain.top - plain.bottom)
    assert raised.bottom > plain.bottom + 8
    assert "15 x† and † ours" in pdf.text()
