"""Pages that are folded: booklets and name tents."""

import json
import re
from functools import partial

import pytest
from places import DATA
from printed import Pdf, genkit, letters, pdf_of

from genkit import games
from genkit.core.document import Document, Piece
from genkit.core.print_options import Execution, PrintOptions
from genkit.jobs.job import Job
from genkit.jobs.rendering import GameInfo, print_job
from genkit.layout.templates import OWN_TEMPLATE
from genkit.layout.typesetter import Design

ONE_WORD = partial(Design, "shared", {}, {"game": GameInfo()}, (), DATA / "one-word.xml")


def booklet(count, paper):
    """Page 3 says P3."""
    pieces = [Piece(OWN_TEMPLATE, {"words": f"P{k}"}) for k in range(1, count + 1)]
    job = Job("booklet", Document("Booklet", "page", pieces), designer=ONE_WORD)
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
    piece = Piece(OWN_TEMPLATE, {"words": "Front"})
    tent = piece._replace(back=piece._replace(data={"words": "Rear"}))
    job = Job("tents", Document("Tents", "tent", [tent]), designer=ONE_WORD)
    pdf = Pdf(print_job(job, PrintOptions(), Execution()).pdf())
    (first,), (last,) = pdf.find("F"), pdf.find("t")
    assert first.left < last.left and 396 < first.bottom < 594
    (first,), (last,) = pdf.find("R"), pdf.find("a")
    assert first.left > last.left and first.bottom > 594


GAMES = ["kobie", "xgear", "rwby"]


def read_in_order(pdf):
    """The text of each page of the folded booklet."""
    pages = {}
    for side in range(len(pdf)):
        width, height = pdf.size(side)
        text = pdf.document[side].get_textpage()
        low, high = side, 2 * len(pdf) - 1 - side
        for number, left in zip(
            (low, high) if side % 2 else (high, low), (0, width / 2), strict=True
        ):
            pages[number] = " ".join(
                text.get_text_bounded(left, 0, left + width / 2, height).split()
            )
    return [pages[number] for number in sorted(pages)]


@pytest.mark.parametrize(
    "options", ["", "--large-print", "--large-print --paper a4", "--ink-saver"]
)
@pytest.mark.parametrize("game", GAMES)
def test_a_booklet_is_one_book(game, options):
    pdf = Pdf(pdf_of(f"{game} handout all --layout booklet --seed fold {options}"))
    pages = [letters(page) for page in read_in_order(pdf)]
    assert pages[0].startswith("rulesandhandouts") and "contents" in pages[1]
    assert pages[-1].startswith("quickrules") and "continued" not in pages[-1]
    assert all(page.endswith(str(number)) for number, page in enumerate(pages[1:-1], 2))
    assert sum(page.startswith("notes") for page in pages) <= 1
    handouts = games.load(game).handouts.values()
    for title in (letters(handout.title) for handout in handouts if handout.form == "page"):
        listed = int(re.search(rf"{title}\D*(\d+)", pages[1] + pages[2])[1])
        assert title in pages[listed - 1][:50] and "continued" not in pages[listed - 1][:50]


@pytest.mark.parametrize("game", GAMES)
def test_all_handouts_on_full_pages_are_numbered_through(game):
    pdf = Pdf(pdf_of(f"{game} handout all --seed fold"))
    assert [pdf.text(page).split()[-1] for page in range(len(pdf))] == [
        str(page + 1) for page in range(len(pdf))
    ]


def test_an_adventure_has_its_title_on_a_cover():
    title = json.loads(genkit("xgear adventure --seed fold --format json").stdout)["mystery"][
        "title"
    ]
    pdf = Pdf(pdf_of("xgear adventure --seed fold"))
    assert pdf.holds(title, 0) and len(pdf.text(0)) < 200
    assert pdf.text(1).split()[-1] == "2"


@pytest.mark.parametrize("game", GAMES)
def test_a_packs_title_takes_the_logotypes_place(game, tmp_path):
    (tmp_path / "pack.toml").write_text(f'[{game}]\ntitle = "Moles of the Deep"')
    command = f"{game} handout rules --layout booklet --seed fold"
    assert "Moles of the Deep" in read_in_order(Pdf(pdf_of(command, "--pack", tmp_path)))[0]
    assert read_in_order(Pdf(pdf_of(command)))[0].lower().startswith("how to play")


def test_the_contents_list_a_good_table_at_its_page():
    pdf = Pdf(pdf_of("kobie handout all --layout booklet --seed round3"))
    pages = [" ".join(pdf.text(side).split()) for side in range(len(pdf))]
    (contents,) = [text for text in pages if "Contents" in text]
    (manners,) = [text for text in pages if "Share the limelight" in text]
    listed = re.search(r"A good table [^0-9]*([0-9]+)", contents)
    assert listed[1] in manners.split()
