"""Whole figures in their poses, and the scenes that they act in."""

import math
import tomllib
from itertools import pairwise
from pathlib import Path

import pytest
from art_pictures import all_differ, difference, picture, spills

from genkit.art.shapes import Art, Group, points_of
from genkit.games.rwby.art import (
    ART,
    action,
    costumes,
    enemies,
    portraits,
    posters,
    scenes,
    showdown,
    weapons,
)
from genkit.games.rwby.art.figures import TRAITS, figure
from genkit.games.rwby.art.folders import BEASTS, ENEMIES
from genkit.games.rwby.art.line_up import line_up
from genkit.games.rwby.art.outlines import box_round, outline_of

SCENES = (scenes.SPOTS, scenes.DUST_SCENES, posters.COVERS, posters.SCREEN)


def table(name):
    path = Path(action.__file__).parents[1] / "tables" / f"{name}.toml"
    return tomllib.loads(path.read_text("utf-8"))["entries"]


def of(seed="a", faunus="", melee="longsword", ranged="revolver"):
    return f"{seed}|#2466b8|{faunus}|{melee}||{ranged}|"


def test_every_weapon_has_a_pose_for_a_card_and_for_a_standee():
    forms = [(name, "") for name in weapons.MELEE]
    forms += [("iron boots", name) for name in weapons.RANGED]
    for melee, ranged in forms:
        for faunus in ("", "bear claws"):
            who = figure(of(faunus=faunus, melee=melee, ranged=ranged))
            assert action.poses_for(who), (melee, ranged)
            assert action.poses_for(who, is_upright=True), (melee, ranged)


def test_both_hands_of_a_two_handed_pose_are_on_the_weapon():
    for pose in action.POSES.values():
        if pose.data["holds"] in ("haft", "rifle"):
            first = pose.data["hand"]
            second = "lead" if first == "rear" else "rear"
            (x, y), (aim_x, aim_y) = pose.points[f"{first}-hand"], pose.points[f"{first}-aim"]
            other_x, other_y = pose.points[f"{second}-hand"]
            apart = math.atan2(aim_y - y, aim_x - x) - math.atan2(other_y - y, other_x - x)
            assert abs(apart) < 0.02, pose.name


def test_those_with_the_same_weapon_do_not_share_one_pose():
    for melee in ("longsword", "war hammer"):
        assert len({action.own_pose(figure(of(str(n), melee=melee))) for n in range(30)}) >= 4


def test_every_faunus_trait_shows_on_a_whole_figure():
    def drawn(who):
        return picture(
            Art((Group((action.posed(who, "cross-guard").figure,), 250, 260),), 500, 460)
        )

    human = figure(of())._replace(hair="fade", outfit="harness")
    for trait in TRAITS:
        assert difference(drawn(human), drawn(human._replace(trait=trait))) > 0, trait


@pytest.mark.parametrize("name", ["in-action", "standee", "enemy-standee", "objective-standee"])
@pytest.mark.parametrize("text", ["", "Zoë", "a|not a colour|||||||", of(melee="ship’s anchor")])
def test_any_text_draws_within_its_box(name, text):
    assert not spills(ART[name](text))


def test_every_foe_in_a_scene_is_drawn_whole():
    foes = {
        scene.data[mark].split()[0]
        for folder in SCENES
        for scene in folder.values()
        for mark in scene.points
        if mark.startswith("foe-")
    }
    assert foes <= {*BEASTS, *ENEMIES}


def test_a_cover_shows_its_own_villain_and_each_of_the_largest_team():
    team = [of(str(number)) for number in range(12)]
    covers = [posters.scene_of("titan", team[:size]) for size in (1, 4, 11, 12)]
    covers += [posters.scene_of(enemy, team[:4]) for enemy in ("wyvern", "a pack’s own")]
    assert all_differ(ART["cover"](cover) for cover in covers)


def test_each_mission_has_a_place_of_its_own_for_its_cover():
    grounds = [mission["sites"][1]["ground"] for mission in table("missions")]
    assert sorted(grounds) == sorted(showdown.PLACES)


def teams_of(size):
    for start in range(0, len(weapons.MELEE) - size, 12):
        yield [of(form, "wolf tail", form) for form in weapons.MELEE.names[start : start + size]]


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5, 6, 9, 12])
def test_each_hunter_on_a_cover_has_a_panel_apart_from_the_rest_and_the_villain(size):
    panels = [part for part in line_up(next(teams_of(size))) if isinstance(part, Group)]
    corners = [points_of(panel.clip) for panel in panels]
    assert len(panels) == size
    assert all(0 < x < 400 and y > 350 for each in corners for x, y in each)
    for (_, (right, top), *_), ((next_left, next_top), *_) in pairwise(corners):
        assert next_left > right or next_top > top


@pytest.mark.parametrize(("size", "shows"), [(1, True), (5, True), (6, False)])
def test_a_cover_shows_weapons_only_in_panels_that_are_wide_enough(size, shows):
    who = of("a", melee="war hammer")
    panel = next(part for part in line_up([who] * size) if isinstance(part, Group))
    assert panel.parts[-1].parts == (portraits.half_figure(figure(who), is_armed=shows),)


@pytest.mark.parametrize("shape", ["1.3", "1.95"])
def test_no_part_of_a_hunter_is_cut_off_a_standee(shape):
    for portrait in next(teams_of(12)):
        art = ART["standee"](posters.scene_of(shape, [portrait]))
        left, top, right, bottom = box_round(outline_of(art.parts[0].parts[-1]))
        assert 0 < left < right < art.width
        assert 0 < top < bottom < art.height


def test_a_head_shows_no_scrap_of_a_firefly_glow(monkeypatch):
    glowing = ART["head"](of("glow", "firefly glow"))
    plain = figure(of("glow", "firefly glow"))._replace(trait="")
    monkeypatch.setattr(portraits, "figure", lambda _: plain)
    assert difference(picture(glowing), picture(portraits.head.__wrapped__(""))) == 0


def test_every_enemy_has_a_whole_figure_of_its_own():
    for name in ENEMIES:
        is_beast = any(beast.endswith(f"-{name}") for beast in BEASTS)
        assert is_beast != (name in costumes.COSTUMES), name


@pytest.mark.parametrize("name", [*ENEMIES, "a pack’s own"])
def test_an_enemy_is_drawn_within_its_bounds(name):
    figure, (left, top, right, bottom), _ = enemies.whole(name)
    moved = Group((figure,), 10 - left, 10 - top)
    assert not spills(Art((moved,), right - left + 20, bottom - top + 20))


@pytest.mark.parametrize("name", ["duelist", "crab"])
def test_each_phase_of_a_villain_has_its_own_picture(name):
    assert all_differ(ART["encounter"](f"{name}|{phase}") for phase in (1, 2, 3))


def test_each_person_to_meet_is_dressed_for_their_own_job():
    worn = [costumes.costume_for(role) for role in table("npc_roles")]
    assert all(worn)
    assert len(set(worn)) == len(worn)
    assert costumes.costume_for("A Submarine Mechanic") == "mechanic"
    assert costumes.costume_for("a lion tamer") == ""


def test_a_weight_on_a_chain_hangs_below_the_hand():
    who = figure(of(melee="wrecking ball"))
    for name in (*action.poses_for(who), *action.poses_for(who, is_upright=True)):
        pose = action.POSES[name]
        _, hand = pose.points[pose.data["hand"] + "-hand"]
        weapon = action.reach_of(who, name)[-8:]
        assert sum(y for _, y in weapon) / len(weapon) > hand, name
