import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from genkit.core import lengths
from genkit.core.errors import UsageError
from genkit.core.print_options import PrintOptions

MM = 72 / 25.4
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)
FRAGMENTS = [*'0159.,/+-−x×* "”e\n٣²', "mm", "in", "cm", "pt", "inches", "nan", "inf", "poker"]


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("0", 0),
        ("9pt", 9),
        ("0.125in", 9),
        ("1/8in", 9),
        ('.125"', 9),
        ("1/8”", 9),
        ("2 inches", 144),
        (" 25.4 MM ", 72),
        ("2,54cm", 72),
        ("−1in", -72),
    ],
)
def test_lengths(text, points):
    assert lengths.length(text) == pytest.approx(points)


@pytest.mark.parametrize("text", ["", "3", "mm", "3px", "1/0in", "1e3mm", "nanmm", "51in"])
def test_what_is_not_a_length_is_quoted(text):
    with pytest.raises(UsageError, match=repr(text)):
        lengths.length(text)


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("Tarot", (198, 342)),
        ("63x88mm", (63 * MM, 88 * MM)),
        ("63 mm × 88 mm", (63 * MM, 88 * MM)),
        ("6,3*8,8cm", (63 * MM, 88 * MM)),
        ("2.5 x 3.5 inches", (180, 252)),
        ("5inx76.2mm", (360, 216)),
        ("38.1x38.1mm", (108, 108)),
    ],
)
def test_card_sizes(text, size):
    assert lengths.card_size(text) == pytest.approx(size)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": "tarrot"}, "Did you mean 'tarot'"),
        ({"size": "indx"}, "Did you mean 'index'"),
        ({"size": "63x88"}, "needs a unit"),
        ({"size": "63mm"}, "63x88mm"),
        ({"size": "1x3in"}, "too small"),
        ({"size": "-63x88mm"}, "too small"),
        ({"size": "40x40in"}, "too large"),
        ({"bleed": "-1mm"}, "from 0 to 0.5in"),
        ({"bleed": "3in"}, "from 0 to 0.5in"),
        ({"offset": "2mm"}, "1.5mm,-1mm"),
        ({"offset": "1,5mm,2mm"}, "1.5mm,-1mm"),
        ({"offset": "0,-13mm"}, "at most"),
    ],
)
def test_a_wrong_choice_says_what_is_right(options, message):
    with pytest.raises(UsageError, match=message):
        PrintOptions(**options)


def test_one_unit_serves_both_halves_of_an_offset():
    assert lengths.offset("1.5, -1mm") == pytest.approx((1.5 * MM, -MM))


@seeded
@given(st.text(max_size=12) | st.lists(st.sampled_from(FRAGMENTS), max_size=8).map("".join))
def test_any_text_gives_sane_numbers_or_a_usage_error(text):
    for read in (lambda text: [lengths.length(text)], lengths.offset, lengths.card_size):
        try:
            numbers = read(text)
        except UsageError:
            continue
        assert all(math.isfinite(number) and abs(number) <= 3600 for number in numbers)
