"""What xGear's pictures and booklet must show, and must never show."""

import pypdfium2
import pytest
from PIL import Image, ImageChops
from printed import Pdf, pdf_of

from genkit import api
from genkit.art.shapes import lightness, points_of, shapes_in
from genkit.core.errors import squash
from genkit.games.xgear.art import covers, folders, portraits, scenes, things
from genkit.games.xgear.content import BOSSES
from genkit.games.xgear.game import GAME
from genkit.games.xgear.model import DISTRICTS


def test_every_location_of_a_boss_has_its_own_ring():
    for boss in GAME().entries(BOSSES):
        points = folders.BOSSES[things.boss_picture(boss.name)].points
        places = (*boss.locations, *boss.more_locations)
        assert set(map(squash, points)) == {squash(place.name) for place in places}
        ringed = {scenes.weak_spot(f"{boss.name}|{place.name}") for place in places}
        assert len(ringed - {things.boss(boss.name)}) == len(places)


def test_every_mystery_has_a_picture_for_its_cover():
    assert [title for title in GAME().story_titles() if not folders.CASES.find(title)] == []


@pytest.mark.parametrize("draw", [covers.case, covers.cover])
def test_no_two_mysteries_or_districts_share_a_cover(draw):
    titles = [*GAME().story_titles(), "The Lost Crowbar", "The Stolen Frying Pan"]
    drawn = {draw(f"{title}|{district}") for title in titles for district in DISTRICTS}
    assert len(drawn) == 22 * 5


def test_a_character_card_names_each_role_and_its_damage_track():
    pdf = Pdf(pdf_of("xgear cards characters -n 4 --seed round3"))
    for words in ("Healer", "Lorekeeper", "DAMAGE"):
        assert words in pdf.text()


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["prices", "rules"])
def test_a_handout_keeps_to_one_page(name, paper):
    assert len(Pdf(pdf_of(f"xgear handout {name} --paper {paper}"))) == 1


def test_nobody_is_dressed_as_a_stereotype():
    sitters = [portraits.sitter(f"sitter {number}") for number in range(300)]
    dark = [who for who in sitters if lightness(who.skin) < 0.6]
    assert len(dark) > 50
    assert not [who for who in dark if who.clothes == "apron" or who.hat == "kerchief"]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_booklet_keeps_its_tables(paper, tmp_path):
    data = tmp_path / "booklet.pdf"
    api.make("xgear handout", name="all", layout="booklet", paper=paper, output=data)
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data)]
    words = " ".join(pages).casefold()
    # A table that has lost its columns repeats each heading, with a colon, in every row.
    for heading in ("who rolls", "locations", "sub boss on", "1 slot"):
        assert heading in words
        assert f"{heading}:" not in words
    assert len(pages) == 10


def ring_on(picture):
    """The box round all that is the ring's gold."""
    gaps = ImageChops.difference(picture, Image.new("RGB", picture.size, "#ffd24a"))
    red, green, blue = gaps.split()
    furthest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return furthest.point(lambda gap: 255 if gap < 8 else 0).getbbox()


def test_no_ring_comes_near_the_edge_of_its_picture():
    for boss in GAME().entries(BOSSES):
        for place in boss.locations:
            picture = scenes.weak_spot(f"{boss.name}|{place.name}")
            for x, y in points_of(picture.parts[-1].path):
                assert 10 < x < picture.width - 10, (boss.name, place.name)
                assert 10 < y < picture.height - 10, (boss.name, place.name)


@pytest.mark.parametrize("size", ["poker", "tarot"])
def test_each_answer_card_shows_its_whole_ring(size):
    pdf = Pdf(pdf_of(f"xgear cards bosses --seed s21 --layout single --size {size}"))
    answers = [page for page in range(len(pdf)) if pdf.holds("only if earned", page)]
    assert len(answers) == 18
    for page in answers:
        left, top, right, bottom = ring_on(pdf.picture(page, 100).convert("RGB"))
        assert right - left > 35
        assert abs((right - left) - (bottom - top)) <= 2


@pytest.mark.parametrize(("deck", "count"), [("reference", 9), ("extras", 8)])
def test_a_picture_takes_half_of_each_card_and_the_titles_are_one_size(deck, count):
    pdf = Pdf(pdf_of(f"xgear cards {deck} --layout single"))
    fronts = [page for page in range(len(pdf)) if len(pdf.text(page)) > 60]
    assert len(fronts) == 9
    feet = set()
    for page in fronts[:count]:
        picture = pdf.picture(page, 144).convert("L")
        edge = [picture.getpixel((2, y)) for y in range(picture.height)]
        feet.add(max(y for y, shade in enumerate(edge) if shade < 128) / picture.height)
    (foot,) = feet
    assert 0.55 < foot < 0.6


@pytest.mark.parametrize("story", ["Brass Balls", "Great Agnes", "Foundling", "Birthday Cake"])
def test_each_of_the_referees_pages_fits_its_sheet(story):
    pdf = Pdf(pdf_of("xgear adventure --seed fit --district chancellery --story", story))
    assert len(pdf) == 10
    assert not pdf.holds("continued")


@pytest.mark.parametrize("size", ["mini", "bridge", "index", "5x3in"])
@pytest.mark.parametrize("deck", ["reference", "extras"])
def test_no_rule_runs_on_to_a_second_card(deck, size):
    assert not Pdf(pdf_of(f"xgear cards {deck} --size {size}")).holds("continued")


@pytest.mark.parametrize("draw", [covers.case, covers.cover])
def test_a_cover_shows_the_same_thing_as_its_story(draw):
    for title in GAME().story_titles():
        thing = set(shapes_in(folders.CASES.find(title).part(current="ink")))
        assert thing <= set(shapes_in(*draw(f"{title}|Legion").parts))
        assert thing <= set(shapes_in(*scenes.crime(title).parts))
