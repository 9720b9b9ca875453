"""An adventure's pictures show what its words name."""

from collections import Counter
from itertools import combinations

import pytest
from art_pictures import all_differ

from genkit import games
from genkit.games.base import Order
from genkit.games.xgear import content
from genkit.games.xgear.adventure.build import make_adventure
from genkit.games.xgear.art import places
from genkit.games.xgear.art.folders import CHASES, CLUES, ITEMS, MENDINGS, SITES, VIEWS
from genkit.games.xgear.art.portraits import sitter
from genkit.games.xgear.model import XGearSettings

GAME = games.load("xgear")
MYSTERIES = GAME.entries(content.MYSTERIES)
# Clues whose item goes by another word, or is the thing that their text describes.
SAME_THING = {
    "The last goldfish": "fairground-goldfish",
    "The only fish in town": "smoked-haddock",
    "The pepper trap": "pepper-pot",
    "The dormitory bear": "one-eared-teddy",
}


def exhibits(mystery):
    crime = mystery.crime
    return crime.knack, crime.trace, crime.hour, crime.check, crime.record, crime.herring


@pytest.mark.parametrize("mystery", MYSTERIES, ids=lambda mystery: mystery.title)
def test_each_clue_names_its_own_picture(mystery):
    for clue in exhibits(mystery):
        if clue.art in CLUES:
            assert CLUES.find(clue.name).name == clue.art
        else:
            thing = clue.name.split(" of the ")[0].split()[-1]
            assert clue.art in ITEMS
            assert thing in clue.art or SAME_THING.get(clue.name) == clue.art, clue.name
        assert places.clue(clue.art).parts


def test_no_two_clues_share_a_picture():
    counts = Counter(clue.art for mystery in MYSTERIES for clue in exhibits(mystery))
    assert counts.most_common(1)[0][1] == 1


def test_each_scene_and_lair_has_its_own_plate_and_words():
    sites = [site for mystery in MYSTERIES for site in (mystery.scene, mystery.lair)]
    assert sorted(SITES.find(site.name).name for site in sites) == sorted(SITES)
    assert len({site.text for site in sites if site.text}) == len(sites)
    assert all_differ(places.vista(site.name) for site in sites)


def test_each_spot_has_its_own_plate():
    names = [spot.name for spot in GAME.entries(content.SPOTS)]
    assert sorted(VIEWS.find(name).name for name in names) == sorted(VIEWS)
    assert all_differ(map(places.view, names))


@pytest.mark.parametrize(
    ("folder", "picture"), [(CHASES, places.chase), (MENDINGS, places.homecoming)]
)
def test_each_finale_has_its_own_plates_and_a_packs_has_a_stand_in(folder, picture):
    titles = [mystery.title for mystery in MYSTERIES]
    assert sorted(folder.find(title).name for title in titles) == sorted(folder)
    assert all_differ(map(picture, [*titles, "The Case of the Pack"]))


@pytest.mark.parametrize("mystery", MYSTERIES[:5], ids=lambda mystery: mystery.title)
def test_no_two_suspects_or_spots_are_alike(mystery):
    made = make_adventure(GAME, Order("faces", XGearSettings(), list, story=mystery.title))
    faces = [sitter(suspect.portrait) for suspect in made.whodunit.suspects]
    assert all(one.skin != other.skin for one, other in combinations(faces, 2))
    assert all(spot.text for spot in made.spots)
    lines = [spot.passer_by for spot in made.spots if spot.passer_by]
    assert len(set(lines)) == len(lines)


def test_a_packs_neighbouring_spots_stand_in_different_streets():
    views = [places.view(f"A new tower||{number}") for number in range(2, 17)]
    for one, next_door, across in zip(views, views[1:], views[2:], strict=False):
        assert next_door != one != across


def test_a_spot_that_is_a_shop_gives_the_vendor_its_name():
    made = (make_adventure(GAME, Order(str(seed), XGearSettings(), list)) for seed in range(200))
    adventure = next(each for each in made if each.spots[1].name == "Uncle Lumb’s Pawnshop")
    assert adventure.vendor.name == "Uncle Lumb’s Pawnshop"
