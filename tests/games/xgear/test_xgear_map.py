import json
from itertools import combinations, pairwise
from types import SimpleNamespace

import pytest
from art_pictures import all_differ, spills
from homemade import write_pack
from printed import Pdf, genkit, pdf_of

from genkit import games
from genkit.core.errors import UsageError
from genkit.core.seeds import stream
from genkit.games.xgear.art import ART
from genkit.games.xgear.art.city import districts, geometry, plan
from genkit.games.xgear.art.city.folders import LANDMARKS
from genkit.games.xgear.art.city.landmarks import landmark_for
from genkit.games.xgear.art.city.map import map_of
from genkit.games.xgear.art.city.siting import found_city, site_of
from genkit.games.xgear.content import SPOTS
from genkit.games.xgear.model import DISTRICTS

PLACES = games.load("xgear", ()).entries(SPOTS)


def places_in(district, seed="a", count=16):
    own = [place for place in PLACES if place.district == district]
    return stream(seed, "test").sample(own, count)


def city_of(district, names, seed="a"):
    spots = [(name, landmark_for(name)) for name in names]
    return found_city(districts.DISTRICTS[district], spots, stream(seed, "map"))


def assert_nothing_collides(city):
    boxes = [city.cartouche, city.compass, *(gate.plate for gate in city.gates)]
    boxes += [box for spot in city.spots for box in (spot.box, spot.plate)]
    assert not any(one.meets(other, -0.01) for one, other in combinations(boxes, 2))
    corners = [corner for box in boxes for corner in box.corners]
    assert all(0 < corner.real < plan.WIDTH and 0 < corner.imag < plan.HEIGHT for corner in corners)


@pytest.fixture(scope="module", params=[(each, seed) for each in DISTRICTS for seed in range(6)])
def city(request):
    district, seed = request.param
    places = places_in(district, seed, 16 - seed % 5)
    return city_of(district, [place.name for place in places], seed)


def test_every_place_has_a_landmark_of_its_own():
    arts = [LANDMARKS.find(place.name).art(current="ink") for place in PLACES]
    assert all_differ(arts)
    assert not any(map(spills, arts))


@pytest.mark.parametrize(
    ("name", "landmark", "site"),
    [
        ("Bung Bridge", "bung-bridge", "bridge"),
        ("Cooper’s Graveyard", "coopers-graveyard", "graves"),
        ("Password Gate", "password-gate", "gate"),
        ("Cauldron Wharf", "cauldron-wharf", "quay"),
        ("Mill Bridge", "bridge", "bridge"),
        ("The Bridge Inn", "tavern", "square"),
        ("Herring Docks", "dock", "quay"),
        ("Gate of Bells", "gate", "gate"),
        ("Sailors’ Cemetery", "paupers-rest", "graves"),
    ],
)
def test_a_name_finds_a_landmark_and_its_site(name, landmark, site):
    assert (landmark_for(name).name, site_of(landmark_for(name))) == (landmark, site)


def test_no_name_hides_a_landmark_or_another_name(city):
    assert_nothing_collides(city)


def test_each_spot_stands_where_it_belongs(city):
    river = [step.point for step in city.plan.river]
    for spot in city.spots:
        site, foot = site_of(spot.landmark), spot.box.centre + 6j
        inside = geometry.nearest(foot, city.plan.wall)
        if site in ("bridge", "water"):
            assert geometry.nearest(foot, river) < plan.RIVER / 2
        elif site == "quay":
            assert plan.RIVER / 2 < geometry.nearest(foot, river) < plan.RIVER
        elif site in ("gate", "wall"):
            assert inside < 15
        else:
            assert geometry.depth(city.plan.blocks[spot.block], foot) > 10


def test_a_city_has_dry_blocks_and_ways_in_and_across(city):
    river = [step.point for step in city.plan.river]
    corners = [corner for block in city.plan.blocks for corner in block]
    assert min(geometry.nearest(corner, river) for corner in corners) > plan.RIVER / 2
    assert len(city.plan.blocks) > 40
    assert len(city.plan.bridges) >= 2
    assert len({gate.name for gate in city.gates}) >= 2


def test_spots_follow_each_other_more_closely_than_by_chance(city):
    points = [spot.box.centre for spot in city.spots]
    steps = [abs(a - b) for a, b in pairwise(points)]
    gaps = [abs(a - b) for a, b in combinations(points, 2)]
    assert sum(steps) / len(steps) < 0.8 * sum(gaps) / len(gaps)


@pytest.mark.parametrize(
    "name", ["Troll Bridge", "East Gate", "W" * 5000, "東の大きな市場" * 4, " "]
)
@pytest.mark.parametrize("district", ["Legion", "Chancellery"])
def test_sixteen_awkward_spots_all_find_room(district, name):
    city = city_of(district, [name] * 16)
    assert len(city.spots) == 16
    assert_nothing_collides(city)


def test_a_map_follows_its_seed_and_large_print_shows_the_same_city():
    spots = places_in("Legion")
    named, other = (ART["map"](map_of(seed, "Legion", spots)) for seed in "ab")
    ART["map"].cache_clear()
    assert named == ART["map"](map_of("a", "Legion", spots)) != other
    numbered = ART["map"](map_of("a", "Legion", spots, names=False))
    assert [label.text for label in numbered.labels] == ["Legion", *map(str, range(1, 17))]
    assert named.parts[0].parts[:200] == numbered.parts[0].parts[:200]


@pytest.mark.parametrize("district", DISTRICTS)
def test_the_printed_map_names_every_spot(district):
    command = "xgear adventure --seed map --district", district
    spots = json.loads(genkit(*command, "--format=json", "-o-").stdout)["spots"]
    pdf = Pdf(pdf_of(*command))
    page = next(page for page in range(len(pdf)) if pdf.holds("The players’ map", page))
    # Word by word, since a name's two lines may be read with its number between them.
    words = [word for spot in spots for word in spot["name"].split()]
    assert [word for word in words if not pdf.holds(word, page)] == []


def test_a_pack_names_its_spots_and_their_landmarks(tmp_path):
    rows = [f'{{ name = "<b>&{n}", district = "Legion", art = "windmill" }}' for n in range(16)]
    table = f"replace = [{', '.join(rows)}]"
    pack = write_pack(tmp_path, {"xgear/spots.toml": table})
    pdf = Pdf(pdf_of("xgear adventure --seed a --district Legion --pack", pack))
    assert "<b>&" in pdf.text()
    assert landmark_for("Bung Bridge", "Windmill").name == "windmill"
    write_pack(pack, {"xgear/spots.toml": table.replace("windmill", "windmil")})
    error = genkit("xgear adventure -o - --pack", pack, code=1).output
    assert "spots.toml" in error and "Did you mean 'windmill'" in error


def test_a_gate_that_is_named_for_a_side_of_town_is_on_that_side():
    names = ["North Gate", "The West Gate", *(place.name for place in places_in("Rain Edge"))]
    north, west, *_ = city_of("Rain Edge", names[:12]).spots
    assert north.box.centre.imag < plan.HEIGHT / 3
    assert west.box.centre.real < plan.WIDTH / 3


@pytest.mark.parametrize("count", [12, 16])
def test_a_count_and_a_seed_give_a_numbered_map(count):
    labels = ART["map"](f"{count} amber otter 42").labels
    assert [label.text for label in labels] == [str(n + 1) for n in range(count)]


TOO_FEW = map_of("a", "Legion", [SimpleNamespace(name="Pump", art="")])


@pytest.mark.parametrize("text", ["", "seed", "11 a", "17 a", "12.5 a", "{}", TOO_FEW])
def test_a_map_explains_a_bad_count(text):
    with pytest.raises(UsageError, match="from 12 to 16"):
        ART["map"](text)


def test_the_title_lies_clear_of_the_wall(city):
    stones = (geometry.Box(point, plan.WALL, plan.WALL) for point in city.plan.wall)
    assert not any(map(city.cartouche.meets, stones))
