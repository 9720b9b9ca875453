"""The posters in `seating.pdf` fill their pages, and leave nobody out."""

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
    assert pdf.text(poster).count("Free seat") == 1
