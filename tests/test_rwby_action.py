"""Whole figures in their poses, and the scenes that they act in."""

import math

import pytest
from art_pictures import all_differ, difference, picture, spills

from genkit.art.shapes import Art, Group
from genkit.games.rwby.art import ART, action, posters, scenes, weapons
from genkit.games.rwby.art.figures import TRAITS, figure
from genkit.games.rwby.art.folders import BEASTS, ENEMIES

SCENES = (scenes.SPOTS, scenes.DUST_SCENES, posters.COVERS, posters.SCREEN, posters.SHOWDOWNS)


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


@pytest.mark.parametrize("name", ["hunter", "in-action", "standee"])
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
    assert foes <= {*BEASTS, *ENEMIES} - {"wolf", "boar", "stag", "mammoth", "bear"}


def test_a_cover_shows_its_own_villain_and_each_of_the_largest_team():
    team = [of(str(number)) for number in range(12)]
    covers = [posters.scene_of("titan", team[:size]) for size in (1, 4, 11, 12)]
    covers += [posters.scene_of(enemy, team[:4]) for enemy in ("wyvern", "a pack’s own")]
    assert all_differ(ART["cover"](cover) for cover in covers)
