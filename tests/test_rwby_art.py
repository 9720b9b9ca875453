import re

import pytest

from genkit.core.errors import UsageError
from genkit.games.rwby.art import ART, dust, enemies, icons, motifs
from genkit.layout.vector import Palette, drawn

PALETTE = Palette(frozenset({"ink": "#111111", "paper": "#ffffff", "current": "#7a1f1f"}.items()))
NAMED = {
    "icon": list(icons.ICONS),
    "dust": [*dust.ELEMENTS, *(f"fire {form}" for form in dust.FORMS)],
    "enemy": list(enemies.ENEMIES),
}


def frame_of(art, palette=PALETTE):
    return drawn(art.parts, palette)


def points(path):
    return [(float(x), float(y)) for x, y in re.findall(r"(-?[\d.]+) (-?[\d.]+)", path)]


@pytest.mark.parametrize("kind", NAMED)
def test_each_name_has_its_own_picture_in_colour_and_as_line_art(kind):
    for palette in PALETTE, PALETTE._replace(outline=True):
        assert len({frame_of(ART[kind](name), palette) for name in NAMED[kind]}) == len(NAMED[kind])


def test_misspelt_icons_and_forms_get_a_suggestion():
    with pytest.raises(UsageError, match="Did you mean 'melee'"):
        ART["icon"]("mellee")
    with pytest.raises(UsageError, match="Did you mean 'phial'"):
        ART["dust"]("fire vial")


def test_a_pack_may_invent_elements_and_enemies():
    assert ART["dust"]("gravity") == ART["dust"]("hard light") == ART["dust"]("fire crystal")
    assert ART["enemy"]("kraken") != ART["enemy"]("golem")


def test_enemies_stay_inside_their_box():
    for name in [*enemies.ENEMIES, *"abcdefgh"]:
        for layer in ART["enemy"](name).parts:
            for x, y in points(" ".join(shape.path for shape in layer.parts)):
                assert 0 < x + layer.x < 140 and 0 < y < 100, name


def test_emblems_are_seeded_varied_and_small():
    emblems = [frame_of(ART["emblem"](str(seed))) for seed in range(400)]
    assert emblems[7] == frame_of(ART["emblem"]("7"))
    assert len(set(emblems[:40])) >= 38
    assert max(len(repr(each)) for each in emblems) < 4096


def test_no_rosette_is_a_three_or_four_armed_pinwheel():
    assert min(count for _, counts in motifs.ARMS.values() for count in counts) >= 5


def test_a_chart_starts_at_the_top_and_goes_clockwise():
    art = ART["chart"]("5 5 0 0 0 0")
    (top_x, top_y), (next_x, next_y), *rest = points(art.parts[-1].path)
    assert top_x == 50 < next_x and top_y < next_y < 50
    assert all(abs(complex(x - 50, y - 50)) < 7 for x, y in rest)
    assert [label.text for label in art.labels] == ["STR", "AGI", "END", "PER", "WIL", "DIS"]


def test_a_chart_clamps_its_numbers():
    assert ART["chart"]("9 -2 5 0 1 4") == ART["chart"]("5 0 5 0 1 4")


@pytest.mark.parametrize("text", ["1 2 3", "1 2 3 4 5 x", "1 2 3 4 5 nan", "1 2 3 4 5 5 5"])
def test_a_chart_explains_bad_numbers(text):
    with pytest.raises(UsageError, match="six numbers"):
        ART["chart"](text)


def test_ornaments_have_the_size_that_templates_count_on():
    for kind, size in ("pattern", (200, 280)), ("slashes", (120, 20)):
        art = ART[kind]("")
        assert (art.width, art.height) == size
        assert frame_of(art)
