"""The posters in `seating.pdf` fill their pages, and leave nobody out."""

import re
from itertools import pairwise

import pytest
from printed import Pdf, genkit


def seating(tmp_path, players, options=""):
    """Another game's tables seat six, and need no characters."""
    rows = "".join(f"Player {number:02},Go\n" for number in range(players))
    (tmp_path / "list.csv").write_text(f"Name,Game\n{rows}")
    genkit(f"convention {options}", tmp_path / "list.csv", "-o", tmp_path / "out")
    pdf = Pdf(tmp_path / "out" / "seating.pdf")
    return pdf, [page for page in range(len(pdf)) if pdf.holds("Find your table", page)]


@pytest.mark.parametrize(
    ("tables", "waiting", "pages"),
    [(1, 0, 1), (3, 7, 1), (4, 1, 2), (3, 9, 2)],
)
def test_each_poster_is_full_and_everyone_is_on_one(tmp_path, tables, waiting, pages):
    players = 6 * tables + waiting
    pdf, posters = seating(tmp_path, players, f"--tables {tables}")
    assert len(posters) == pages
    words = " ".join(pdf.text(page) for page in posters)
    assert all(words.count(f"Player {number:02}") == 1 for number in range(players))
    for page in posters:
        lowest = min(box.bottom for box in pdf.find("Player", page) + pdf.find("31.", page))
        assert lowest < pdf.size(page)[1] / 5


def test_a_smaller_table_shows_its_free_seat(tmp_path):
    pdf, (poster,) = seating(tmp_path, 11)
    assert pdf.text(poster).count("1 free seat") == 1


@pytest.mark.parametrize(
    ("players", "options", "free"),
    [(2, "", [4]), (8, "", [2, 2]), (15, "", [1, 1, 1]), (8, "--large-print", [2, 2])],
)
def test_the_wall_and_the_desk_count_the_same_free_seats(tmp_path, players, options, free):
    pdf, posters = seating(tmp_path, players, options)
    wall = " ".join(pdf.text(page) for page in posters)
    assert [int(count) for count in re.findall(r"(\d+) free seat", wall)] == free
    desk = " ".join(pdf.text(max(posters) + 1).split())
    assert f"{sum(free)} free seats" in desk


def test_slips_are_one_height_and_blank_ones_fill_the_page(tmp_path):
    rows = "Ann Lee,Go,Morning\nAnn Lee,Go,Evening\nBo Diaz,Go,Morning\nCy Ito,Go,Morning\n"
    (tmp_path / "list.csv").write_text(f"Name,Game,Slot\n{rows}")
    genkit("convention --event Fair", tmp_path / "list.csv", "-o", tmp_path / "out")
    pdf = Pdf(tmp_path / "out" / "schedules.pdf")
    bands = sorted({round(box.bottom) for box in pdf.find("Fair", 0)})
    steps = [above - below for below, above in pairwise(bands)]
    assert len(pdf) == 1
    assert max(steps) - min(steps) <= 1
    assert bands[0] < pdf.size(0)[1] / 4


@pytest.mark.parametrize(("size", "free"), [(3, 0), (4, 1), (6, 3)])
def test_another_games_cover_has_a_row_for_each_free_seat(tmp_path, size, free):
    (tmp_path / "list.csv").write_text("Name,Game\nAnn Lee,Go\nBo Diaz,Go\nCy Ito,Go\n")
    genkit(
        f"convention --table-size {size} --seed a", tmp_path / "list.csv", "-o", tmp_path / "out"
    )
    (packet,) = (tmp_path / "out" / "tables").iterdir()
    assert Pdf(packet).text(0).count("Walk-in") == free
