"""A user's deck has one structure, and a picture where it has none."""

import pytest
from PIL import Image
from printed import Pdf, pdf_of

from genkit.decks.emblems import EMBLEMS, suggested
from genkit.jobs.own_deck import SAMPLE

WIDTH, HEIGHT = 180, 252


def cards(path, options=""):
    return Pdf(pdf_of(f"cards --layout single --bleed 0 {options}", path))


def boxes(pdf, words):
    return [box for page in range(len(pdf)) for box in pdf.find(words, page)]


@pytest.mark.parametrize("style", ["spell", "item", "creature", "illustrated", "plain", "prompt"])
def test_a_fact_keeps_its_side_and_no_drawing_costs_a_second_card(style):
    pdf = cards(SAMPLE, f"--style {style}")
    times, ranges = boxes(pdf, "Casting"), boxes(pdf, "Range")
    assert len(times) == 9 and len({round(box.left) for box in times}) == 1
    assert len(ranges) == 6 and all(box.left > WIDTH / 2 for box in ranges)
    assert not pdf.holds("1/2")


def test_titles_stand_at_one_height_whatever_the_text_or_picture():
    pdf = cards(SAMPLE)
    kinds = boxes(pdf, "Charm") + boxes(pdf, "Hex") + boxes(pdf, "Ward")
    heights = [box.bottom for box in kinds]
    assert len(heights) == 7 and max(heights) - min(heights) < 3


def test_a_rare_fact_does_not_stand_between_usual_ones(tmp_path):
    rows = ["Name,Weight,Curse,Source,Text", "Rope,2,Knots,Shop,Long."]
    rows += [f"Nail {number},1,,Smith,Sharp." for number in range(4)]
    (tmp_path / "gear.csv").write_text("\n".join(rows))
    pdf = cards(tmp_path / "gear.csv", "--column facts=Weight,Curse,Source")
    assert [box.left > WIDTH / 2 for box in boxes(pdf, "Source")] == [True] * 5


def test_a_card_that_suggests_no_drawing_shows_its_initial(tmp_path):
    (tmp_path / "gear.csv").write_text("Name,Weight\nThe Zither,2\nZany sword,3\n")
    pdf = cards(tmp_path / "gear.csv")
    large = [[box for box in pdf.find("Z", page) if box.top - box.bottom > 25] for page in (0, 1)]
    assert [len(found) for found in large] == [1, 0]


def test_a_yellow_frame_shows_in_grey(tmp_path):
    (tmp_path / "cards.csv").write_text("Name,Colour\nLemon,yellow\n")
    grey = cards(tmp_path / "cards.csv", "--style plain").picture(0, 288).convert("L")
    assert grey.crop((0, 2 * HEIGHT, 44, 2 * HEIGHT + 1)).getextrema()[0] < 175


@pytest.mark.parametrize(
    ("phrases", "name"),
    [(["Ancient Red Dragon"], "dragon"), (["Zzz", "Necromancy"], "skull"), (["Zzz", ""], "")],
)
def test_the_first_telling_phrase_picks_the_drawing(phrases, name):
    assert suggested(phrases) == name


def test_no_word_belongs_to_two_drawings():
    words = [word for name in EMBLEMS for word in (name, *EMBLEMS[name].data["words"].split())]
    assert len(words) == len(set(words))


def test_a_picture_takes_the_room_that_a_deck_of_few_words_leaves(tmp_path):
    Image.new("RGB", (100, 200), "red").save(tmp_path / "fool.png")
    (tmp_path / "tarot.csv").write_text("Name,Art,Arcana\nFool,fool.png,Major\n")
    card = cards(tmp_path / "tarot.csv").picture(0).convert("RGB")
    assert card.getpixel((WIDTH // 2, HEIGHT * 2 // 3)) == (255, 0, 0)
