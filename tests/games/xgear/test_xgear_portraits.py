import json
import tomllib
from itertools import product
from pathlib import Path
from random import Random

import pytest
from art_pictures import all_differ, picture, spills
from PIL import ImageChops
from printed import genkit

from genkit.art.shapes import Art, lightness, shapes_in
from genkit.games.xgear.art import ART
from genkit.games.xgear.art import portraits as busts
from genkit.games.xgear.art.portraits import bust, sitter, suspect_of

TABLE = Path(busts.__file__).parent.parent / "tables" / "traits.toml"
TRAITS = [entry["sides"] for entry in tomllib.loads(TABLE.read_text("utf-8"))["entries"]]
ART_OF = {side["looks"]: side["art"] for sides in TRAITS for side in sides}
INCH_AT_100_DPI = 100


def shown(who):
    hair = {name for name, color in busts.HAIR_CLUES.items() if color == who.hair_color}
    return set(who.clues.values()) | hair


def changed_pixels(one, other):
    pictures = (picture(Art((bust(who),), 200, 220), INCH_AT_100_DPI) for who in (one, other))
    return sum(ImageChops.difference(*pictures).convert("L").histogram()[40:])


def test_forty_faces_differ_and_vary_in_age_build_and_skin():
    seeds = [f"face {number}" for number in range(40)]
    assert all_differ([ART["portrait"](seed) for seed in seeds])
    sitters = [sitter(seed) for seed in seeds]
    tones = [lightness(who.skin) for who in sitters]
    assert min(tones) < 0.5 and max(tones) > 0.8
    assert {"old", "lined", ""} <= {who.marks for who in sitters}
    assert len({who.head for who in sitters}) >= 6


@pytest.mark.parametrize("name", ["portrait", "head"])
@pytest.mark.parametrize("seed", ["", "Zoë", "\udc80", "a|suspect|b|suspect|no-such-thing"])
def test_any_text_draws_a_face_within_its_box(name, seed):
    assert not spills(ART[name](seed))


def test_a_suspect_shows_their_traits_and_no_others():
    rng = Random(1)
    for number in range(400):
        traits = rng.sample(TRAITS, rng.randint(0, len(TRAITS)))
        wanted = {rng.choice(sides)["art"] for sides in traits}
        assert shown(sitter(suspect_of(str(number), wanted))) == wanted


@pytest.mark.parametrize("side", [0, 1])
def test_each_trait_shows_at_one_inch_even_among_all_the_others(side):
    everything = [sides[side]["art"] for sides in TRAITS]
    for seed, sides in product("ab", TRAITS):
        who, name = sitter(suspect_of(seed, everything)), sides[side]["art"]
        if name in busts.HAIR_CLUES:
            without = who._replace(hair_color="paper")
        else:
            without = who._replace(clues={at: n for at, n in who.clues.items() if n != name})
        assert changed_pixels(who, without) >= 25, name


def test_black_hair_stays_black_in_line_art_and_red_does_not():
    def is_solid(clue, color):
        who = sitter(suspect_of("a", [clue]))._replace(hair="bob")
        mass = next(shapes_in(busts.HAIR["bob"].part("front"))).path
        shape = next(shape for shape in shapes_in(bust(who)) if shape.path == mass)
        assert shape.fill == color
        return shape.solid

    assert is_solid("black-hair", "ink")
    assert not is_solid("red-hair", busts.HAIR_CLUES["red-hair"])


def test_a_packs_trait_is_drawn_by_its_words_or_not_at_all():
    looks = ["Walks two dogs", "Red-haired", "Has a monkey", "Very tall"]
    assert shown(sitter(suspect_of("a", looks))) == {"dog", "red-hair"}


def test_an_adventures_suspects_look_as_described():
    story = json.loads(
        genkit("xgear", "adventure", "--seed", "faces", "--format", "json", "-o", "-").stdout
    )
    for suspect in story["whodunit"]["suspects"]:
        assert shown(sitter(suspect["portrait"])) == {ART_OF[looks] for looks in suspect["looks"]}
