"""Kobie Quest's dice tables keep to their pages, and its kit's cover is one picture."""

import pytest
from printed import Pdf, pdf_of

HEADINGS = ("Who were you?", "What can you do?", "Kobies could quest to")


@pytest.mark.parametrize(("seed", "paper"), [("a", "letter"), ("b", "a4"), ("c", "letter")])
def test_each_table_has_its_page_and_reaches_the_foot(seed, paper):
    pdf = Pdf(pdf_of(f"kobie handout tables --seed {seed} --paper {paper}"))
    assert len(pdf) == len(HEADINGS)
    for page, heading in enumerate(HEADINGS):
        assert pdf.holds(heading, page)
        assert min(box.bottom for box in pdf.find("20", page)) < 60


def test_a_pictured_skill_is_in_the_table_below_it():
    pdf = Pdf(pdf_of("kobie handout tables --seed a"))
    captions, table = pdf.text(1).partition("No swapping!")[2].split("d20", 1)
    assert len(captions.split()) >= 3 and all(word in table for word in captions.split())


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_booklet_is_four_sheets(paper):
    assert len(Pdf(pdf_of(f"kobie handout all --layout booklet --seed a --paper {paper}"))) == 8


def test_a_storm_has_a_dark_cover():
    cover = Pdf(pdf_of("kobie quest --story 'One Damp Match'")).picture(0).convert("L")
    assert cover.getpixel((60, 60)) < 100
