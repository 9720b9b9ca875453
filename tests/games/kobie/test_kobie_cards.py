"""Kobie Quest's decks: one card an entry at every size, with a picture that keeps its room."""

import pytest
from printed import Pdf, pdf_of

from genkit import api
from genkit.games.kobie.art import ART

DECKS = {"quests -n 12": 12, "skills -n 12": 12, "characters -n 6": 6, "reference": 5}


@pytest.mark.parametrize("size", ["mini", "bridge", "index"])
@pytest.mark.parametrize("deck", DECKS)
def test_each_entry_is_one_card(deck, size):
    pdf = Pdf(pdf_of(f"kobie cards {deck} --seed fit --size {size} --layout single"))
    assert len(pdf) == DECKS[deck] + (DECKS[deck] if "characters" in deck else 1)  # With backs.


def band_top(picture):
    """How far down the left edge the dark title band starts, found from below."""
    edge = [picture.convert("L").getpixel((0, y)) for y in range(picture.height)]
    bottom = max(y for y, grey in enumerate(edge) if grey < 150)
    return min(y for y in range(bottom - 40, bottom) if set(edge[y:bottom]) == {edge[bottom - 1]})


@pytest.mark.parametrize("deck", DECKS)
def test_the_picture_takes_about_half_of_every_card_and_fills_the_bleed(deck):
    pdf = Pdf(pdf_of(f"kobie cards {deck} --seed fit --layout single --bleed 1/8in"))
    step = 2 if "characters" in deck else 1  # Other decks share one back, at the end.
    fronts = [pdf.picture(step * card) for card in range(DECKS[deck])]
    tops = [band_top(front) - 9 for front in fronts]
    assert max(tops) - min(tops) <= 1 and 0.45 <= min(tops) / 252 <= 0.55
    for front in fronts:
        edge = [front.convert("RGB").getpixel((x, 0)) for x in range(front.width)]
        assert edge.count((255, 255, 255)) < len(edge) / 2


@pytest.mark.parametrize("seed", "abcd")
def test_nine_kobies_stand_in_nine_places(seed):
    outings = [ART["outing"](kobie.portrait) for kobie in api.generate("kobie", 9, seed=seed).items]
    assert len({outing.parts[0].parts[0] for outing in outings}) == 9
