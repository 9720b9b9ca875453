"""How a user's own cards look, and which of them are printed."""

import csv
import re

import pytest
from own_decks import (
    CARDS,
    YELLOW,
    colours,
    deck_of,
    fronts,
    meanings,
    single,
    stopped,
)
from PIL import Image
from places import ROOT
from printed import Pdf, genkit, pdf_of

from genkit import catalogue
from genkit.core.print_options import Execution
from genkit.decks.meanings import MEANINGS
from genkit.decks.prose import blocks
from genkit.decks.styles import STYLES
from genkit.jobs.own_deck import SAMPLE
from genkit.jobs.rendering import renderer_of
from genkit.pdf.writer import Hints, write_pdf


def test_a_card_number_is_small_and_in_a_corner():
    pdf = single(CARDS / "card-number-as-title.csv")
    (number,), (title,) = pdf.find("17"), pdf.find("Ferry Hand")
    assert pdf.bookmarks() == ["Ferry Hand"]
    assert number.top - number.bottom < 6 < title.top - title.bottom
    assert number.right < 30 and number.top < 30


def test_each_faction_has_a_colour():
    pdf = single(CARDS / "colour-faction.csv")
    assert (0, 0, 255) in colours(pdf, 0) and (0, 0, 255) not in colours(pdf, 1)


@pytest.mark.parametrize("named", [True, False])
def test_each_sheet_is_a_deck_with_its_own_back(named):
    names = [table.name for table in deck_of(CARDS / "two-sheets.xlsx").tables]
    options = " ".join(f'--sheet "{name}"' for name in names) if named else ""
    pdf = Pdf(pdf_of(f"cards --layout duplex {options}", CARDS / "two-sheets.xlsx"))
    assert len(names) == 2 and all(pdf.holds(name, 1) for name in names)


def test_long_text_loses_nothing_and_is_reported(tmp_path):
    said = genkit("cards", CARDS / "long-text.csv", "-o", tmp_path / "a.pdf").stderr
    assert "Long Crossing (2)" in said
    herons = (CARDS / "long-text.csv").read_text().count("heron")
    assert Pdf(tmp_path / "a.pdf").text().count("heron") == herons


@pytest.mark.parametrize("typed", ["#FFFF00", "ffff00", "#ff0", "YELLOW"])
def test_yellow_is_yellow_under_dark_words(file, typed):
    pdf = single(file(f"title,text,colour\nHHH,Shine.,{typed}"))
    (box,) = pdf.find("HHH")
    title = (
        pdf.picture().convert("RGB").crop((box.left, 252 - box.top, box.right, 252 - box.bottom))
    )
    assert YELLOW in colours(pdf) and title.convert("L").getextrema()[0] < 60


@pytest.mark.parametrize(
    "typed",
    [
        "2*3*4", "2 * 3 * 4", "Bob <the Brave>", "<b>Bob", "{{ x }}", "{% if %}", "D&D", "+ 1 luck",
        "- 1 luck", "Bring ____ and (____).", "> 5 damage", "20.", "<script>x()</script>", "[rare]",
        "➪*BB,B➪** §",
    ],
)  # fmt: skip
def test_what_is_not_markup_prints_as_typed(typed):
    assert [(block.kind, block.text.unescape()) for block in blocks(typed)] == [
        ("paragraph", typed)
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "## Use\n- **one**\n- *two*\n| d6 | Find |\n|---|---|\n| 1 | Sock |\nEnd",
        "<h3>Use</h3><ul><li><b>one</b></li><li><em>two</em></li></ul><table><tr><th>d6</th>"
        "<th>Find</th></tr><tr><td>1</td><td>Sock</td></tr></table>End",
    ],
)
def test_markdown_and_html_make_the_same_blocks(typed):
    assert [(block.kind, block.text or block.rows) for block in blocks(typed)] == [
        ("heading", "Use"),
        ("item", "<b>one</b>"),
        ("item", "<i>two</i>"),
        ("table", (("d6", "Find"), ("1", "Sock"))),
        ("paragraph", "End"),
    ]


@pytest.mark.parametrize(
    ("back", "words", "colour"),
    [("type", "Hex", (255, 0, 0)), ("teal", "Cards", (0, 128, 128)), ("b.png", "", YELLOW)],
)
def test_backs_by_type_colour_or_picture(file, tmp_path, back, words, colour):
    Image.new("RGB", (9, 9), YELLOW).save(tmp_path / "b.png")
    pdf = single(file("Name,Type,Colour\nSneeze,Hex,red"), f"--back {back}")
    assert pdf.text(1) == words and pdf.picture(1).convert("RGB").getpixel((2, 2)) == colour


@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "5x3in"])
@pytest.mark.parametrize("style", STYLES)
def test_every_style_prints_every_column(style, size):
    pdf = Pdf(pdf_of(f"cards --style {style} --size {size}", SAMPLE))
    for row in csv.DictReader(SAMPLE.read_text("utf-8").splitlines(keepends=True)):
        assert all(pdf.holds(row[key]) for key in ("Title", "Classes", "casting_time", "Footer"))
    assert pdf.holds("Another aunt") and pdf.text().count("Noisy") == 2


@pytest.mark.parametrize(
    ("text", "style"),
    [
        ("Name,School\nZap,Evocation", "spell"),
        ("Name,Rarity\nRope,Common", "item"),
        ("Name,HP\nRat,2", "creature"),
        ("Text\nName a fruit.", "prompt"),
        ("Name,Art\nRat,rat.png", "illustrated"),
        ("Name\nRat", "plain"),
    ],
)
def test_the_style_suits_the_data(file, text, style):
    assert deck_of(file(text)).style == style


def test_the_manuals_template_sees_every_column(file):
    manual = (ROOT / "docs" / "cards.md").read_text("utf-8")
    template = file(re.search(r"```xml\n(.*?)```", manual, re.DOTALL)[1], "mine.xml")
    pdf = Pdf(pdf_of("cards --template", template, SAMPLE))
    assert pdf.holds("Stern Letter") and pdf.holds("Takes 1 action, for Wizard")
    file("<page>\n<text>{{ casting_tim }}</text></page>", "mine.xml")
    said = stopped(SAMPLE, f"--template '{template}'")
    assert "mine.xml, line 2" in said and "casting_time" in said


@pytest.mark.parametrize(
    ("options", "first_words"),
    [
        (
            {"where": ["class=wizard", "level<=2"], "sort": "-level,title"},
            "Stern Borrowed Sock Umbrella",
        ),
        ({"where": "noisy"}, "Summon Mind"),
        ({"where": ["type!=hex,ward", "text~door"]}, "Door"),
        ({"only": ["umbrella, sock thief", "1"]}, "Borrowed Sock Umbrella"),
    ],
)
def test_choosing(options, first_words):
    assert [title.split()[0] for title in deck_of(SAMPLE, **options).titles] == first_words.split()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--only Umbrela", "Did you mean 'Umbrella'"),
        ("--only 9", "from 1 to 8"),
        ("--where levle=1", "Did you mean 'Level'"),
        ("--where classes=wizzard", "Did you mean 'Wizard'"),
        ("--back red", "prints no backs"),
    ],
)
def test_a_wrong_choice_is_explained(options, message):
    assert message in stopped(SAMPLE, options, code=2)


def test_a_replacement_card_is_the_same_as_the_one_it_replaces():
    assert single(SAMPLE, "--only 4").picture(0).tobytes() == single(SAMPLE).picture(4).tobytes()


def test_a_preview_lays_out_only_the_first_page(file):
    rows = "".join(f"Card {k},1,Fine.\n" for k in range(299))
    path = file(f"Name,Mana,Text\n{rows}Last,1,![](missing.png)")
    request = catalogue.find("cards").request({"file": path})
    assert meanings(request.deck) == ["title", "cost", "text"]
    job = request.product().job
    page = next(renderer_of(job, request.printing, Execution()).each_page(job.document))
    pdf = Pdf(write_pdf([page], Hints("")))
    assert pdf.holds("Card 8") and not pdf.holds("Card 9")
    assert "missing.png" in stopped(path, "--only Last")
    assert set(meanings(deck_of(SAMPLE))) <= {*MEANINGS}


def test_a_full_spell_card_leads_with_what_casting_needs(file):
    row = f"Fog,Wizard,1 hour,Self,1 action,{'Mist rolls in. ' * 50}"
    card, *_ = fronts(file(f"Name,Classes,Duration,Range,Casting time,Text\n{row}\n"))
    assert card.startswith("Fog Casting time: 1 action Range: Self Duration: 1 hour Classes:")


def test_cards_of_numbers_alone_are_not_prompts(file):
    assert deck_of(file("Level,Ruby,Onyx\n1,2,3\n2,4,5\n")).style == "item"


def test_a_table_whose_head_is_taller_than_a_card_prints_as_paragraphs(file):
    cards = fronts(file(f'Title,Text\nLore,"|{"word " * 600}|b|\n|-|-|\n|one|two|"'))
    assert " ".join(cards).count("word") == 600
    assert "one two" in cards[-1]


def test_a_long_cell_is_no_card_number(file):
    assert "".join(fronts(file(f"Card #,Name\n{'9' * 5000},Owl"))).count("9") >= 5000
