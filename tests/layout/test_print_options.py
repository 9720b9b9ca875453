"""Large print, the ink saver and form fields, on every document that takes them."""

import ctypes
import math
import re
from functools import cache

import pypdfium2.raw as pdfium
import pytest
from PIL import ImageChops, ImageStat
from printed import Pdf, pdf_of

from genkit import api, games
from genkit.games.xgear.art.city.districts import DISTRICTS
from genkit.jobs.samples import sample_jobs

JOBS = {
    f"{key} {name}": job._replace(document=job.document._replace(pieces=[*job.document.pieces][:6]))
    for key in games.KEYS
    for name, job in sample_jobs(games.load(key), "options")
}
ON_PAPER = [name for name, job in JOBS.items() if job.document.form != "card"]


@cache
def printed(name, **options):
    two_sided = {} if name in ON_PAPER else {"layout": "duplex"}
    return Pdf(api.render(JOBS[name], **two_sided, **options))


def letter_sizes(pdf):
    matrix = pdfium.FS_MATRIX()
    for page in pdf.document:
        text = page.get_textpage()
        for index in range(text.count_chars()):
            if not chr(pdfium.FPDFText_GetUnicode(text, index)).isspace():
                pdfium.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
                yield pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)


def words(pdf):
    return set(re.findall(r"[^\W\d_]{4,}", pdf.text().casefold()))


def lost_words(usual, other):
    return {word for word in words(usual) - words(other) if not other.holds(word)}


def ink(pdf):
    """In pages of solid black."""
    shades = (ImageStat.Stat(pdf.picture(page).convert("L")).mean[0] for page in range(len(pdf)))
    return sum(1 - shade / 255 for shade in shades)


@pytest.mark.parametrize(
    "name", [name for name in ON_PAPER if JOBS[name].document.form != "screen"]
)
def test_large_print_is_16_points_and_keeps_the_words(name):
    usual, large = printed(name), printed(name, large_print=True)
    assert min(letter_sizes(large)) >= 15.99
    lost = lost_words(usual, large)
    if name == "xgear adventure":
        # The map's gates play no part in the game, and have no room for large names.
        lost -= {w.lower() for each in DISTRICTS.values() for g in each.gates for w in g.split()}
    # A table too wide for its columns becomes records, each led by its first cell alone.
    assert lost == ({"rank"} if name == "xgear handout-referee" else set())


@pytest.mark.parametrize("name", JOBS)
def test_the_ink_saver_is_black_and_lighter_and_keeps_the_words(name):
    usual, saving = printed(name), printed(name, ink_saver=True)
    assert ink(saving) / ink(usual) <= (0.92 if name in ON_PAPER else 0.5)
    assert lost_words(usual, saving) == set()
    for page in range(len(saving)):
        red, green, blue = saving.picture(page, 36).convert("RGB").split()
        assert ImageChops.difference(red, blue).getbbox() is None
        assert ImageChops.difference(red, green).getbbox() is None


def fields(pdf, page):
    return [each for each in pdf.objects.pages[page].get("/Annots", []) if "/FT" in each]


@pytest.mark.parametrize("more", ["--seed form", "--blank", "--seed form --large-print"])
@pytest.mark.parametrize("game", games.KEYS)
def test_form_fields_have_unique_names_and_lie_apart_on_the_page(game, more):
    command = f"{game} sheets -n 3 {more}"
    pdf = Pdf(pdf_of(f"{command} --fillable"))
    names = [str(field.T) for page in range(len(pdf)) for field in fields(pdf, page)]
    assert len(set(names)) == len(names) == len(pdf.objects.Root.AcroForm.Fields) >= 3
    assert pdf.text() == Pdf(pdf_of(command)).text()
    for page in range(len(pdf)):
        boxes = [[float(edge) for edge in field.Rect] for field in fields(pdf, page)]
        for index, (left, bottom, right, top) in enumerate(boxes):
            assert 0 < left < right < 612 and 0 < bottom < top < 792
            for other in boxes[:index]:
                across = min(right, other[2]) - max(left, other[0])
                assert min(across, min(top, other[3]) - max(bottom, other[1])) < 1


@pytest.mark.parametrize("game", games.KEYS)
def test_the_tab_key_goes_from_the_top_of_a_blank_sheet_to_its_foot(game):
    pdf = Pdf(pdf_of(f"{game} sheets --blank --fillable"))
    heights = [float(field.Rect[3]) for field in fields(pdf, 0)]
    assert heights[0] > 700 and heights[-1] < 300
    quarter = len(heights) // 4
    assert min(heights[:quarter]) > max(heights[-quarter:])
