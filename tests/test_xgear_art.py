from itertools import combinations

import pytest
from art_pictures import all_differ, picture

from genkit.core.errors import UsageError
from genkit.core.seeds import stream
from genkit.games.xgear.art import ART, folders, streets

NAMED = {
    "aspect": folders.ASPECTS,
    "quality": folders.QUALITIES,
    "suit": folders.SUITS,
    "icon": folders.ICONS,
}
TOWNS = [(count, seed) for count in streets.COUNTS for seed in ("a", "amber otter 42")]


@pytest.mark.parametrize("kind", NAMED)
def test_each_name_has_its_own_picture(kind):
    assert all_differ(ART[kind](name) for name in NAMED[kind])


def test_a_misspelt_name_gets_a_suggestion():
    assert ART["aspect"]("Dark Magic") == ART["aspect"]("dark_magic")
    with pytest.raises(UsageError, match="Did you mean 'lantern'"):
        ART["icon"]("lantren")


@pytest.mark.parametrize(
    ("kind", "text", "size"),
    [
        ("flourish", "", (200, 12)),
        ("skyline", "a", (300, 60)),
        ("pattern", "", (200, 280)),
        ("map", "12 a", (540, 470)),
    ],
)
def test_wide_art_has_the_size_that_templates_count_on(kind, text, size):
    art = ART[kind](text)
    assert (art.width, art.height) == size
    assert picture(art).convert("L").getextrema()[0] < 160


def test_seals_are_seeded_and_varied():
    seals = [picture(ART["seal"](str(seed))).tobytes() for seed in range(40)]
    assert seals[7] == picture(ART["seal"]("7")).tobytes()
    assert len(set(seals)) >= 38


@pytest.mark.parametrize("count", [12, 16])
def test_a_map_numbers_every_spot_of_its_plan(count):
    labels = ART["map"](f"{count} a").labels
    assert [label.text for label in labels] == [str(n + 1) for n in range(count)]
    spots = streets.plan(count, stream("a", "map")).spots
    assert tuple(complex(label.x, label.y) for label in labels) == spots
    assert labels != ART["map"](f"{count} b").labels


@pytest.mark.parametrize(("count", "seed"), TOWNS)
def test_spots_are_apart_and_run_from_an_edge_to_the_far_side(count, seed):
    spots = streets.plan(count, stream(seed, "map")).spots
    margins = [min(s.real, s.imag, streets.WIDTH - s.real, streets.HEIGHT - s.imag) for s in spots]
    assert len(spots) == count
    assert min(abs(a - b) for a, b in combinations(spots, 2)) > 60
    assert min(margins) > 30
    assert margins[0] < 70
    assert abs(spots[-1] - spots[0]) > 300


@pytest.mark.parametrize(("count", "seed"), TOWNS)
def test_every_spot_is_reached_from_a_lower_number_and_there_are_loops(count, seed):
    town = streets.plan(count, stream(seed, "map"))
    ends = [(town.spots.index(route[0]), town.spots.index(route[-1])) for route, _ in town.streets]
    assert {max(pair) for pair in ends} == set(range(1, count))
    assert len(ends) > count


@pytest.mark.parametrize(("count", "seed"), TOWNS)
def test_streets_meet_only_at_spots_and_cross_water_only_by_bridge(count, seed):
    town = streets.plan(count, stream(seed, "map"))
    for (route, _), (other, _) in combinations(town.streets, 2):
        shared = [end for end in (route[0], route[-1]) if end in other]
        assert all(streets.gap(p, other) > 11 for p in route if streets.gap(p, shared) > 26)
    for route, bridge in town.streets:
        assert (bridge is not None) == any(streets.gap(p, town.canal) < 18 for p in route)


@pytest.mark.parametrize("text", ["", "seed", "11 a", "17 a", "12.5 a"])
def test_a_map_explains_a_bad_count(text):
    with pytest.raises(UsageError, match="from 12 to 16"):
        ART["map"](text)
