"""What xGear's pictures and booklet must show, and must never show."""

import pypdfium2
import pytest

from genkit import api
from genkit.art.shapes import lightness
from genkit.core.errors import squash
from genkit.games.xgear.art import folders, portraits, scenes, things
from genkit.games.xgear.content import BOSSES
from genkit.games.xgear.game import GAME


def test_every_location_of_a_boss_has_its_own_ring():
    for boss in GAME().entries(BOSSES):
        points = folders.BOSSES[things.boss_picture(boss.name)].points
        assert set(map(squash, points)) == {squash(place.name) for place in boss.locations}
        ringed = {scenes.weak_spot(f"{boss.name}|{place.name}") for place in boss.locations}
        assert len(ringed - {things.boss(boss.name)}) == len(boss.locations)


def test_every_mystery_has_a_picture_for_its_cover():
    assert [title for title in GAME().story_titles() if not folders.CASES.find(title)] == []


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
    assert len(pages) == 8
