"""Pages that are folded: booklets and name tents."""

import pytest
from printed import Pdf, pdf_of

from genkit.core.document import Document, Piece
from genkit.core.print_options import Execution, PrintOptions
from genkit.jobs.job import Job
from genkit.jobs.printouts import print_job


def booklet(count, paper):
    """Page 3 says P3."""
    pieces = [Piece("shared/user-back.xml", {"words": f"P{k}"}) for k in range(1, count + 1)]
    job = Job("booklet", Document("Booklet", "page", pieces))
    return Pdf(print_job(job, PrintOptions(paper=paper, layout="booklet"), Execution()).pdf())


def halves(pdf, side):
    width, height = pdf.size(side)
    text = pdf.document[side].get_textpage()
    bounds = (0, 0, width / 2, height), (width / 2, 0, width, height)
    return tuple(text.get_text_bounded(*half).split()[0].title() for half in bounds)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("count", "sides"),
    [
        (1, [("Notes", "P1"), ("Notes", "Notes")]),
        (4, [("P4", "P1"), ("P2", "P3")]),
        (6, [("Notes", "P1"), ("P2", "Notes"), ("P6", "P3"), ("P4", "P5")]),
        (8, [("P8", "P1"), ("P2", "P7"), ("P6", "P3"), ("P4", "P5")]),
    ],
)
def test_the_folded_stack_reads_in_order(paper, count, sides):
    pdf = booklet(count, paper)
    assert [halves(pdf, side) for side in range(len(pdf))] == sides


@pytest.mark.parametrize("game", ["kobie", "xgear", "rwby"])
def test_a_booklet_is_whole_landscape_sheets_that_flip_on_the_short_edge(game):
    pdf = Pdf(pdf_of(f"{game} handout rules --layout booklet --seed fold"))
    assert len(pdf) % 2 == 0
    assert {pdf.size(side) for side in range(len(pdf))} == {(792, 612)}
    assert pdf.objects.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"


def test_a_tents_upper_face_is_upside_down():
    piece = Piece("shared/user-back.xml", {"words": "Front"})
    tent = piece._replace(back=piece._replace(data={"words": "Rear"}))
    job = Job("tents", Document("Tents", "tent", [tent]))
    pdf = Pdf(print_job(job, PrintOptions(), Execution()).pdf())
    (first,), (last,) = pdf.find("F"), pdf.find("t")
    assert first.left < last.left and 396 < first.bottom < 594
    (first,), (last,) = pdf.find("R"), pdf.find("a")
    assert first.left > last.left and first.bottom > 594
