"""Each mission's villain has a drawing of its own, and a pack's falls back on its kind's."""

import pytest
from art_pictures import all_differ
from msgspec.structs import replace

from genkit import games
from genkit.games.rwby import content
from genkit.games.rwby.art import ART, enemies
from genkit.games.rwby.art.folders import VILLAINS
from genkit.games.rwby.missions.plan import as_villain, cast_of

GAME = games.load("rwby")
MISSIONS = GAME.entries(content.MISSIONS)
MATRONS = next(mission for mission in MISSIONS if mission.villain.name == "Matron")


def picture_of(mission):
    return as_villain(cast_of(GAME, mission).boss, mission.villain).art


def test_every_villain_is_drawn_and_none_is_spare():
    pictures = [picture_of(mission) for mission in MISSIONS]
    assert sorted(pictures) == sorted(VILLAINS)
    assert all_differ(map(ART["enemy-standee"], pictures))


def test_a_villain_keeps_the_badge_of_its_kind_but_not_its_figure():
    assert ART["enemy"]("matron") == ART["enemy"]("walker")
    assert enemies.whole("matron") != enemies.whole("walker")


@pytest.mark.parametrize(
    ("change", "picture"), [({"name": "Nanny"}, "walker"), ({"enemy": "Cairnback"}, "bear")]
)
def test_a_packs_villain_looks_like_the_enemy_that_it_fights_as(change, picture):
    mission = replace(MATRONS, villain=replace(MATRONS.villain, **change))
    assert picture_of(mission) == picture
