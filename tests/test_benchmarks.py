"""The benchmarks compare like with like, and the savings that they found hold. None is timed."""

import io
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from places import ROOT
from reportlab.pdfgen.canvas import Canvas

sys.path.insert(0, str(ROOT))

from benchmarks import ink, peers, report, timing
from benchmarks.__main__ import IN_THE_MANUAL, PAGE
from genkit import api, games
from genkit.core.fonts import bundled
from genkit.core.print_options import Execution, PrintOptions
from genkit.jobs.job import batch_job
from genkit.jobs.rendering import renderer_for
from genkit.layout.style import Style, Width
from genkit.layout.text import Span, Text
from genkit.layout.typeface import Typeface


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    pytest.importorskip("typst")
    folder = tmp_path_factory.mktemp("peers")
    peers.prepare(folder, 6)
    for command in peers.WAYS.values():
        timing.run(command, folder)
    return folder


def test_every_way_prints_the_same_words(printed):
    assert len(peers.words_by_page(printed / "genkit.pdf")) == 6
    assert peers.differences(printed) == []


def test_a_way_that_prints_less_is_caught(printed, tmp_path):
    folder = shutil.copytree(printed, tmp_path / "copy")
    shutil.copy(folder / "blank.pdf", folder / "Platypus.pdf")
    source = folder / "stamped.typ"
    source.write_text(source.read_text("utf-8").replace("#bold[Level]", ""), "utf-8")
    timing.run(peers.WAYS[peers.STAMPED], folder)
    found = peers.differences(folder)
    assert found[0].startswith("Typst stamped, page 1, lacks") and "Level" in found[0]
    assert found[-1] == "Platypus has 1 pages, not 6."


def test_a_failed_command_gives_no_figure(tmp_path):
    pytest.importorskip("psutil")
    with pytest.raises(subprocess.CalledProcessError):
        timing.measure(timing.genkit("xgear sheets -n none"), tmp_path)


def test_writing_a_section_leaves_the_rest_of_the_page(tmp_path):
    page = Path(shutil.copy(PAGE, tmp_path))
    for name in IN_THE_MANUAL:
        report.rewrite(page, name, f"old {name}")
    before = page.read_text("utf-8")
    report.rewrite(page, "peers", r"new \1")
    assert "<!-- peers -->\nold peers\n<!-- /peers -->" in before
    assert page.read_text("utf-8") == before.replace("old peers", r"new \1")


def test_a_target_is_judged_before_rounding():
    assert report.at_most("", 2, 2)[-1] == report.at_least("", 4, 4)[-1] == "met"
    assert report.at_most("", 2.001, 2)[-1] == report.at_least("", 3.999, 4)[-1] == "**missed**"


def test_coverage_is_the_share_of_the_paper_inked():
    file = io.BytesIO()
    canvas = Canvas(file, (144, 144))
    canvas.rect(0, 0, 72, 72, stroke=0, fill=1)
    canvas.save()
    assert ink.coverage(file.getvalue()) == pytest.approx(0.25, abs=0.005)


@pytest.mark.parametrize("line", ["--help", "kobie roll", "xgear roll luck", "rwby roll"])
def test_quick_commands_load_no_heavy_library(line):
    command = [sys.executable, "-X", "importtime", "-m", "genkit", *line.split()]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "click" in imports
    assert "reportlab" not in imports and "faker" not in imports


@pytest.mark.parametrize("game", games.KEYS)
def test_a_sheet_printed_again_makes_no_new_part(game, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))  # No templates compiled earlier.
    batch = api.generate(game, seed="parts")
    printer = renderer_for(batch.game, PrintOptions(), Execution())
    printer.pages(batch_job(batch).document)
    made = len(printer.typesetter("page").markup.parts)
    printer.pages(batch_job(batch).document)
    assert len(printer.typesetter("page").markup.parts) == made > 0


def test_a_line_break_loads_no_fallback_font():
    typeface = Typeface((bundled("FiraSans-Regular.ttf"), "absent.ttf"))
    spans = [Span(text, typeface, "#000000") for text in ("one", "\n", "two")]
    assert Text(Style(size=10, leading=1), Width(share=1), spans).height(100, 1) == 20
