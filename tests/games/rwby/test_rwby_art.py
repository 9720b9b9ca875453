import pytest
from art_pictures import all_differ, picture, spills

from genkit.art.shapes import points_of as points
from genkit.core.errors import UsageError
from genkit.games.rwby.art import ART, folders

NAMED = {
    "icon": list(folders.ICONS),
    "dust": [*folders.DUST, *(f"fire {form}" for form in folders.DUST_FORMS)],
    "enemy": list(folders.ENEMIES),
}


@pytest.mark.parametrize("kind", NAMED)
def test_each_name_has_its_own_picture(kind):
    assert all_differ(ART[kind](name) for name in NAMED[kind])


def test_misspelt_icons_and_forms_get_a_suggestion():
    with pytest.raises(UsageError, match="Did you mean 'melee'"):
        ART["icon"]("mellee")
    with pytest.raises(UsageError, match="Did you mean 'phial'"):
        ART["dust"]("fire vial")


def test_a_pack_may_invent_elements_and_enemies():
    assert ART["dust"]("gravity") == ART["dust"]("hard light") == ART["dust"]("fire crystal")
    assert ART["enemy"]("kraken") != ART["enemy"]("golem")


def test_enemies_stay_inside_their_box():
    assert not [name for name in [*folders.ENEMIES, *"abcdefgh"] if spills(ART["enemy"](name))]


def test_emblems_are_seeded_and_varied():
    emblems = [picture(ART["emblem"](str(seed))).tobytes() for seed in range(40)]
    assert emblems[7] == picture(ART["emblem"]("7")).tobytes()
    assert len(set(emblems)) >= 38


def test_no_rosette_is_a_three_or_four_armed_pinwheel():
    counts = [count for arm in folders.EMBLEM_ARMS.values() for count in arm.data["counts"].split()]
    assert min(map(int, counts)) >= 5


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
        assert picture(art).convert("L").getextrema()[0] < 128
