from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from genkit.core.lengths import CARDS, PAPERS
from genkit.impose.imposition import best_grid, booklet_order, tabletop_grid

seeded = settings(derandomize=True, deadline=None, database=None)
papers, bleeds = (
    st.sampled_from([size for name, size in PAPERS.items() if name != "a5"]),
    st.floats(0, 36),
)
sizes = st.tuples(st.floats(108, 480), st.floats(108, 480))


@pytest.mark.parametrize(
    ("paper", "size", "bleed", "cards", "is_landscape"),
    [
        *((paper, "poker", 0, 9, False) for paper in ("letter", "a4")),
        *((paper, "bridge", 0, 9, False) for paper in ("letter", "a4")),
        *((paper, "tarot", 0, 4, False) for paper in ("letter", "a4")),
        *((paper, "index", 0, 4, False) for paper in ("letter", "a4")),
        *((paper, "mini", 0, 18, True) for paper in ("letter", "a4")),
        ("letter", "poker", 9, 6, True),
        ("a4", "poker", 9, 8, True),
        ("legal", "poker", 0, 10, True),
        ("tabloid", "poker", 0, 18, True),
        ("a3", "poker", 0, 18, True),
    ],
)
def test_cards_on_a_sheet(paper, size, bleed, cards, is_landscape):
    grid = best_grid(PAPERS[paper], CARDS[size], bleed)
    assert (grid.capacity, grid.page[0] > grid.page[1]) == (cards, is_landscape)


@seeded
@given(papers, sizes, bleeds)
def test_cards_and_their_bleed_lie_apart_and_where_a_printer_reaches(paper, card, bleed):
    grid = best_grid(paper, card, bleed)
    cells = [grid.cell(index) for index in range(grid.capacity)]
    assert sorted(grid.page) == sorted(paper)
    for axis, count in enumerate((grid.columns, grid.rows)):
        assert min(cell[axis] for cell in cells) - bleed >= 17.99
        assert max(cell[axis] for cell in cells) + card[axis] + bleed <= grid.page[axis] - 17.99
        assert (count + 1) * (card[axis] + 2 * bleed) > grid.page[axis] - 36
    for one, other in combinations(cells, 2):
        assert any(abs(one[k] - other[k]) >= card[k] + 2 * bleed - 1e-6 for k in (0, 1))


@seeded
@given(papers, sizes, bleeds, st.sampled_from(["long", "short"]))
def test_backs_follow_the_table_of_flips(paper, card, bleed, flip):
    grid = best_grid(paper, card, bleed)
    way = "portrait" if grid.page[0] < grid.page[1] else "landscape"
    is_upright = (way, flip) in (("portrait", "long"), ("landscape", "short"))
    for index in range(grid.capacity):
        row, column = divmod(index, grid.columns)
        if is_upright:
            column = grid.columns - 1 - column
        else:
            row = grid.rows - 1 - row
        x, y, _ = grid.cell(row * grid.columns + column)
        assert grid.behind(index, flip) == pytest.approx((x, y, not is_upright))
        assert grid.behind(index, flip, (2, 3))[:2] == pytest.approx((x + 2, y - 3))


def test_booklet_order():
    assert booklet_order(8) == [(7, 0), (1, 6), (5, 2), (3, 4)]


@pytest.mark.parametrize("card", [CARDS["poker"], (360, 108)])
def test_a_tabletop_sheet_is_within_the_games_limits(card):
    for count in range(1, 70):
        grid = tabletop_grid(count, card)
        assert 2 <= grid.columns <= 10 and 2 <= grid.rows <= 7 and grid.capacity > count
        assert grid.margins == (0, 0)
