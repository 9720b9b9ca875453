"""Battle maps: each site has its own ground, and nothing lies under or over a marker."""

import math
from itertools import combinations, product

import pytest

from genkit import games
from genkit.art.shapes import Group, around, points_of, shapes_in
from genkit.art.store import stored_drawing
from genkit.games.rwby import content
from genkit.games.rwby.art import terrain
from genkit.games.rwby.art.battle_map import (
    BADGE_RADIUS,
    GOALS,
    VILLAIN_RADIUS,
    Layout,
    badge_place,
    battle_map,
    marker,
    set_up,
)
from genkit.games.rwby.art.footing import MARKER_RADIUS, clear_squares, overlap
from genkit.games.rwby.art.ground_plans import (
    SCENERY,
    SETS,
    SIDE,
    SQUARE,
    STUNTS,
    SURFACES,
    Area,
    Fitting,
    Thing,
    ground_for,
    ground_names,
    plan_of,
)
from genkit.games.rwby.missions.shapes import SHAPES

MISSIONS = games.load("rwby").entries(content.MISSIONS)
SITES = [site for mission in MISSIONS for site in mission.sites]


def crowded(site, props=()):
    """The largest team, and the most figures that a fight starts with."""
    return set_up(Layout("s", site.ground, props or site.props, ("",) * 6, ("wolf",) * 12))


def outline_points(part):
    """The points on which a drawing's straight lines and curves end, where they print."""
    if not isinstance(part, Group):
        steps = part.path.replace("L", "M").replace("C", "M").replace("Q", "M").split("M")
        return [points_of(step)[-1] for step in steps if points_of(step)]
    cos, sin = math.cos(math.radians(part.turn)), math.sin(math.radians(part.turn))
    points = [point for each in part.parts for point in outline_points(each)]
    scaled = [(x * part.scale_x, y * part.scale_y) for x, y in points]
    return [(part.x + x * cos - y * sin, part.y + x * sin + y * cos) for x, y in scaled]


def test_every_site_has_a_ground_and_a_set_of_its_own():
    assert sorted(site.ground for site in SITES) == sorted(ground_names()) == sorted(SETS)
    used = {layer.drawing for name in ground_names() for layer in plan_of(name)}
    assert [name for name in SURFACES if SURFACES[name] not in used] == []


@pytest.mark.parametrize("props", [STUNTS, SCENERY], ids=["stunts", "scenery"])
def test_a_pack_can_name_any_prop(props):
    for name in props:
        (placed,) = set_up(Layout("s", "field", (name,))).scenery
        assert placed.drawing is props[name]


@pytest.mark.parametrize("site", SITES, ids=lambda site: site.ground)
def test_each_stunt_prop_has_whole_squares_of_its_own_that_hold_its_number(site):
    plan, scenery, markers = crowded(site)
    assert {each for each in plan if isinstance(each, Thing) and each.squares} == set(scenery)
    for prop in scenery:
        left, top, right, bottom = prop.squares
        assert all(side in range(0, SIDE + 1, SQUARE) for side in prop.squares)
        for x, y in (badge_place(prop), *outline_points(terrain.thing(prop))):
            assert left - 3 < x < right + 3
            assert top - 3 < y < bottom + 3
        assert not any(overlap(prop.squares, (*each.at, *each.at)) for each in markers)
    assert not any(overlap(one.squares, other.squares) for one, other in combinations(scenery, 2))


def test_a_stunt_prop_that_the_key_does_not_list_stays_without_a_number():
    plan, scenery, _ = set_up(Layout("s", "train", ("logs",)))
    assert plan == plan_of("train")
    assert [prop.drawing.name for prop in scenery] == ["logs"]


@pytest.mark.parametrize("ground", ground_names())
def test_a_packs_props_and_the_largest_fight_fit_every_ground(ground):
    layout = Layout("s", ground, ("sofa", "sacks", "cog"), ("",) * 6, ("wolf",) * 12)
    _, scenery, markers = set_up(layout)
    assert (len(scenery), len(markers)) == (3, 18)


def test_each_captive_alarm_and_thing_to_protect_has_its_own_drawing():
    shapes = ("rescue", "infiltration", "defence")
    stakes = [f"{m.shape}-{m.sites[-1].ground}" for m in MISSIONS if m.shape in shapes]
    assert sorted(stakes) == sorted(GOALS)
    assert marker("rescue|cave") != marker("rescue|field") == marker("rescue")


def test_the_grid_crosses_water_as_well_as_land():
    for surface in ("water", "grass"):
        area = Area(SURFACES[surface], "#80b0d0", ((0, 0), (320, 0), (0, 320), (0, 0)))
        lines = [set(points_of(shape.path)) for shape in shapes_in(*terrain.painted((area,)))]
        assert any({(40, 0), (40, 320), (0, 280), (320, 280)} <= ends for ends in lines)


@pytest.mark.parametrize("site", SITES, ids=lambda site: site.ground)
def test_the_largest_fight_fits_and_nothing_overlaps_a_marker(site):
    plan, scenery, markers = crowded(site)
    assert plan == plan_of(site.ground)
    assert [thing.drawing.name for thing in scenery] == list(site.props)
    places = {each.at for each in markers}
    assert len(places) == 6 + 12
    assert all(x % SQUARE == y % SQUARE == SQUARE / 2 for x, y in places)
    standing = [
        each for each in plan if isinstance(each, Thing) and "flat" not in each.drawing.data
    ]
    for thing in standing:
        near = [place for place in places if math.dist(place, (thing.x, thing.y)) < thing.size + 20]
        points = outline_points(terrain.thing(thing)) if near else []
        gaps = [math.dist(point, place) for point in points for place in near]
        assert min(gaps, default=SQUARE) > MARKER_RADIUS - 1, thing.drawing.name
    badges = [badge_place(thing) for thing in scenery]
    assert all(math.dist(b, p) >= MARKER_RADIUS + BADGE_RADIUS for b in badges for p in places)
    assert all(math.dist(*pair) > 2 * BADGE_RADIUS for pair in combinations(badges, 2))


def test_the_team_and_the_villain_start_aboard_the_train():
    layout = Layout("s", "carriage-roofs", (), ("",) * 6, ("bandit",) * 3, "duelist", "chase")
    assert {each.at[0] // SQUARE for each in set_up(layout).markers} == {3, 4}


def test_neither_side_starts_in_a_ruled_row():
    markers = set_up(Layout("s", "field", (), ("",) * 4, ("wolf",) * 4)).markers
    for side in ("hunter", "enemy"):
        assert len({each.at[1] for each in markers if each.mark == side}) > 1


def test_every_goal_that_a_map_marks_has_words_for_its_key():
    for name, shape in SHAPES.items():
        assert bool(set_up(Layout("s", "field", shape=name)).markers) == bool(shape.marks), name


def test_nobody_starts_in_water():
    square = ((0, 0), (320, 0), (320, 320), (0, 320), (0, 0))
    pond = tuple(around(60, 60, 12, angle) for angle in range(0, 361, 30))
    plan = (
        Area(SURFACES["grass"], "#ffffff", square),
        Area(SURFACES["water"], "#ffffff", ((0, 0), (320, 0), (320, 38), (0, 38), (0, 0))),
        Area(SURFACES["water"], "#ffffff", pond),
    )
    rows = {(column, row) for column in range(8) for row in range(1, 8)}
    assert clear_squares(plan) == rows - {(1, 1)}


def test_nobody_starts_on_what_is_built_but_litter_is_in_nobodys_way(tmp_path):
    (tmp_path / "set.svg").write_text(
        """<svg viewBox="0 0 320 320"><g id="all" stroke="#000">
        <rect x="0" y="0" width="120" height="120" fill="#fff"/>
        <circle cx="220" cy="220" r="20" fill="#fff"/>
        <path d="M10,300 H70" fill="none"/>
        <rect x="200" y="0" width="120" height="120" fill="#ccc" class="shading"/>
        </g></svg>"""
    )
    drawing = stored_drawing(tmp_path / "set.svg")
    lawn = Area(SURFACES["grass"], "#ffffff", ((0, 0), (320, 0), (320, 320), (0, 320), (0, 0)))
    every = set(product(range(8), repeat=2))
    taken = {*product(range(3), repeat=2), (5, 5), (0, 7), (1, 7)}
    assert clear_squares((lawn, Fitting(drawing, "all", is_built=True))) == every - taken
    assert clear_squares((lawn, Fitting(drawing, "all", is_built=False))) == every


@pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.sites[-1].ground)
def test_the_villains_larger_marker_is_at_the_far_end_and_hides_no_other(mission):
    site = mission.sites[-1]
    layout = Layout("s", site.ground, site.props, ("",) * 6, ("wolf",) * 6, "wolf", mission.shape)
    _, scenery, (villain, *others) = set_up(layout)
    assert villain.at[1] < SIDE / 2
    for other in others:
        assert math.dist(villain.at, other.at) > VILLAIN_RADIUS + MARKER_RADIUS
    for prop in scenery:
        assert math.dist(villain.at, badge_place(prop)) > VILLAIN_RADIUS + BADGE_RADIUS


@pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.sites[-1].ground)
def test_a_showdown_has_room_for_every_goal_of_the_largest_team(mission):
    site = mission.sites[-1]
    layout = Layout("s", site.ground, site.props, villain="wolf", shape=mission.shape)
    goals = [each for each in set_up(layout).markers if each.mark == mission.shape]
    most = {"rescue": 4, "infiltration": 4, "defence": 1, "chase": 1}
    assert len(goals) == most.get(mission.shape, 0)


def test_a_packs_scenery_takes_whole_squares_of_its_own():
    site = next(site for site in SITES if site.ground == "field")
    _, scenery, markers = crowded(site, ("A grand piano", "Something odd", "A grand piano"))
    places = [(thing.x, thing.y) for thing in scenery] + [each.at for each in markers]
    assert len({(x // SQUARE, y // SQUARE) for x, y in places}) == 3 + 6 + 12
    assert scenery[0].drawing.name == "piano"


@pytest.mark.parametrize(
    ("words", "ground"),
    [("A Mine, deep down", "ore-depot"), ("The old woods", "forest"), ("Nowhere", "field")],
)
def test_a_place_in_words_finds_a_ground(words, ground):
    assert ground_for(words) == ground
    assert battle_map(words).parts == battle_map(ground).parts
