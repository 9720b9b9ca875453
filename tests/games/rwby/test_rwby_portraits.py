import tomllib
from itertools import islice
from pathlib import Path

import pytest
from art_pictures import all_differ, picture, spills
from PIL import ImageChops

from genkit import games
from genkit.art.shapes import shapes_in
from genkit.games import rwby
from genkit.games.rwby.art import ART, figures, portraits, weapons
from genkit.games.rwby.art.figures import figure, trait_named
from genkit.games.rwby.art.outlines import outline_of
from genkit.games.rwby.npcs import people_met


def entries(table):
    path = Path(rwby.__file__).parent / "tables" / f"{table}.toml"
    return tomllib.loads(path.read_text("utf-8"))["entries"]


def of(seed="a", color="#2466b8", faunus="", melee="longsword", ranged="revolver"):
    return f"{seed}|{color}|{faunus}|{melee}||{ranged}|"


def changed_pixels(one, other):
    pictures = (picture(ART["portrait"](text)) for text in (one, other))
    return sum(ImageChops.difference(*pictures).convert("L").histogram()[40:])


@pytest.mark.parametrize("table", ["melee", "ranged"])
def test_every_form_has_a_drawing_of_its_own_with_an_accent(table):
    arts = [ART["weapon"](f"{entry['form']}|{entry['variant']}") for entry in entries(table)]
    assert all_differ(arts)
    for entry, art in zip(entries(table), arts, strict=True):
        assert "current" in {shape.fill for shape in shapes_in(*art.parts)}, entry
        assert not spills(art), entry


@pytest.mark.parametrize(
    ("form", "variant", "drawn"),
    [
        ("Flaming Greatsword", "aggressive", "longsword"),
        ("rusty axe", "aggressive", "double-headed-axe"),
        ("pair of pistols", "accurate", "pistols"),
        ("hunting bow", "heavy", "longbow"),
        ("cello bow", "elegant", "bladed-violin-bow"),
        ("frozen haddock", "aggressive", "war-hammer"),
        ("", "energy", "arc-caster"),
        ("", "", "longsword"),
    ],
)
def test_a_packs_form_gets_the_nearest_drawing(form, variant, drawn):
    assert weapons.drawing_of(form, variant).name == drawn


def test_every_faunus_trait_has_its_own_drawing_and_shows_at_one_inch():
    traits = entries("faunus_traits")
    assert len({trait_named(trait) for trait in traits} - {""}) == len(traits)
    for trait in traits:
        assert changed_pixels(of(), of(faunus=trait)) >= 15, trait


@pytest.mark.parametrize(
    ("words", "drawn"),
    [
        ("cat ears", "fox-ears"),
        ("fox tail", "wolf-tail"),
        ("lion’s mane", "lions-tail"),
        ("forked tongue", "snake-tail"),
        ("boar tusks", "bison-horns"),
        ("night vision", ""),
        ("", ""),
    ],
)
def test_a_packs_trait_is_drawn_by_its_noun(words, drawn):
    assert trait_named(words) == drawn


def test_a_figure_holds_its_melee_form_unless_that_is_worn_on_the_feet():
    assert figure(of(melee="harvest scythe")).weapon.name == "harvest-scythe"
    assert figure(of(melee="pair of iron boots")).weapon.name == "revolver"


def test_no_weapon_leaves_the_field_or_covers_the_face():
    for number, name in enumerate([*weapons.MELEE] * 4 + [*weapons.RANGED] * 2):
        melee, ranged = (name, "") if name in weapons.MELEE else ("iron boots", name)
        who = figure(of(str(number), melee=melee, ranged=ranged))
        held = portraits.held_weapon(who, who.weapon_arm, is_free=False)
        assert portraits.are_clear(outline_of(held), who.stance), (name, who.weapon_arm)


@pytest.mark.parametrize("melee", ["double-headed axe", "bell-headed maul", "ship’s anchor"])
def test_a_heavy_weapon_is_held_at_three_quarters_of_its_drawn_size_or_more(melee):
    for seed in "abcdefghijkl":
        who = figure(of(seed, melee=melee))
        (hand,) = portraits.held_weapon(who, who.weapon_arm, is_free=False).parts
        assert hand.scale_x >= 0.75, seed


def test_no_trait_is_drawn_on_the_face():
    layers = {layer for name in figures.TRAITS for layer in figures.TRAITS[name].groups}
    assert layers <= {"", "crown", "behind-head", "back", "over", "arm", "hand", "leg"}


def test_a_new_weapon_or_colour_leaves_the_face_alone():
    for seed in "abcdef":
        before, after = figure(of(seed)), figure(of(seed, "#aa0000", melee="pair of sai"))
        assert before[:14] == after[:14]
        assert before.colors["skin"] == after.colors["skin"]


def test_forty_figures_differ_and_wear_their_colour():
    seeds = [of(f"face {number}") for number in range(40)]
    assert all_differ([ART["head"](seed) for seed in seeds])
    assert {figure(seed).head for seed in seeds} == set(figures.HEADS)
    assert len({figure(seed).build for seed in seeds}) >= 5
    assert len({(figure(seed).weapon_arm, figure(seed).free_arm) for seed in seeds}) >= 8
    for seed in seeds:
        colors = figure(seed).colors
        assert "#2466b8" in (colors["coat"], colors["under"], colors["trim"])


@pytest.mark.parametrize("name", ["portrait", "head", "weapon"])
@pytest.mark.parametrize("text", ["", "Zoë", "\udc80", "a|not a colour|||||||", "|"])
def test_any_text_draws_within_its_box(name, text):
    assert not spills(ART[name](text))


def test_people_to_meet_carry_a_tool_and_no_weapon():
    for npc in islice(people_met(games.load("rwby", ()), "a"), 20):
        who = figure(npc.portrait)
        assert figures.COSTUMES[who.costume].has("prop")
        assert "grip" in figures.ARMS[who.weapon_arm].points
        assert "grip" not in figures.ARMS[who.free_arm].points
    jobless = figure("a|#2466b8||unarmed|")
    assert "grip" not in figures.ARMS[jobless.weapon_arm].points
