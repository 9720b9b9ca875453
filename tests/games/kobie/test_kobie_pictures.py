"""Each quest and skill card shows its own subject."""

import tomllib
from pathlib import Path

import pytest
from art_pictures import all_differ
from homemade import write_pack
from PIL import Image
from printed import pdf_of
from pypdfium2 import PdfDocument

from genkit.art.shapes import shapes_in
from genkit.core.errors import UsageError
from genkit.games import kobie
from genkit.games.kobie.art import ART, folders
from genkit.games.kobie.art.coats import COATS


def table(name):
    path = Path(kobie.__file__).parent / "tables" / f"{name}.toml"
    return tomllib.loads(path.read_text("utf-8"))["entries"]


def fills(art):
    return {shape.fill for shape in shapes_in(*art.parts)}


def test_every_quest_names_a_place_and_a_thing_of_its_own():
    quests = table("quests")
    assert {quest["backdrop"] for quest in quests} <= set(folders.PLACES)
    assert all_differ(folders.THINGS[quest["art"]].art() for quest in quests)


def test_every_scene_and_keepsake_has_a_drawing_of_its_own_and_none_is_spare():
    quests = table("quests")
    panels = [folders.PANELS.find(words) for quest in quests for words in quest["obstacles"]]
    assert sorted(panel.name for panel in panels) == sorted(folders.PANELS)
    assert all_differ(panel.art() for panel in panels)
    keepsakes = [folders.KEEPSAKES.find(quest["keepsake"]["name"]).name for quest in quests]
    assert sorted([*keepsakes, "medal"]) == sorted(folders.KEEPSAKES)


def test_every_panel_can_be_acted_and_holds_the_hero_of_its_quest():
    for quest in table("quests"):
        skins = {coat.skin for coat in COATS}
        setting = fills(folders.PLACES["snow"].art()) | fills(folders.THINGS["sock"].art())
        (hero,) = skins & fills(ART["opening"](f"{quest['goal']}||snow|sock")) - setting
        shown = [fills(ART["panel"](f"{quest['goal']}|{words}")) for words in quest["obstacles"]]
        assert all(hero in colors for colors in shown), quest["title"]


def test_a_packs_scene_shows_its_skill():
    baking, swimming = (ART["panel"](f"win|A wall|{skill}") for skill in ("Baking", "Swimming"))
    assert baking == ART["panel"]("win|A ditch|Cooking") != swimming


@pytest.mark.parametrize(
    ("name", "drawing"),
    [("A medal: “Put the sword back”", "medal"), ("A rusty sword", "the-bean-stained-sword")],
)
def test_a_packs_keepsake_is_drawn_by_its_words(name, drawing):
    assert ART["keepsake"](name) == folders.KEEPSAKES[drawing].art()


def test_every_skill_card_has_a_picture_of_its_own():
    names = [skill["name"] for skill in table("skills") if "best" in skill]
    assert all(map(folders.SKILLS.find, names))
    assert all_differ(map(ART["skill"], names))


@pytest.mark.parametrize(
    ("words", "drawings"),
    [
        ("calm an angry octopus|The town library", "library|kraken"),
        ("bake bread for the baker’s wife|A hot kitchen", "kitchen|loaf"),
        ("find a dragon in the desert|", "desert|ribboned-dragon"),
        ("zzz|A swamp", "bog|signpost"),
    ],
)
def test_a_quest_that_names_no_picture_gets_one_by_its_words(words, drawings):
    assert ART["quest"](words) == ART["quest"](f"{words}|{drawings}")


@pytest.mark.parametrize(
    ("name", "drawing"), [("Baking pies", "cooking"), ("Sword fighting", "swashbuckling")]
)
def test_a_skill_that_names_no_picture_gets_one_by_its_words(name, drawing):
    assert ART["skill"](name) == ART["skill"](f"{name}|{drawing}")


def test_a_misspelt_picture_gets_a_suggestion():
    with pytest.raises(UsageError, match="Did you mean 'library'"):
        ART["quest"]("read||libary")


def test_every_spot_drawing_and_token_differs():
    assert all_differ(map(ART["spot"], folders.SPOTS))
    assert all_differ(map(ART["token"], folders.TOKENS))


@pytest.mark.parametrize("file", ["own.svg", "own.png"])
def test_a_pack_may_give_a_quest_its_own_file(tmp_path, file):
    entries = ", ".join(f'{{ goal = "win | lose {n}", art = "{file}" }}' for n in range(3))
    square = '<svg viewBox="0 0 3 2"><rect width="3" height="2" fill="#00ff00"/></svg>'
    write_pack(tmp_path, {"kobie/quests.toml": f"replace = [{entries}]", "own.svg": square})
    Image.new("RGB", (30, 20), "#00ff00").save(tmp_path / "own.png")
    page = PdfDocument(pdf_of("kobie cards quests --pack", tmp_path))[0].render().to_pil()
    counts = {color: count for count, color in page.convert("RGB").getcolors(10**6)}
    assert counts[0, 255, 0] > 3 * 100 * 40
