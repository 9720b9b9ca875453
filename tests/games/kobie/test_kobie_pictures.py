"""Each quest and skill card shows its own subject."""

import tomllib
from pathlib import Path

import pytest
from art_pictures import all_differ
from homemade import write_pack
from PIL import Image
from printed import pdf_of
from pypdfium2 import PdfDocument

from genkit.core.errors import UsageError
from genkit.games import kobie
from genkit.games.kobie.art import ART, folders


def table(name):
    path = Path(kobie.__file__).parent / "tables" / f"{name}.toml"
    return tomllib.loads(path.read_text("utf-8"))["entries"]


def test_every_quest_names_a_place_and_a_thing_of_its_own():
    quests = table("quests")
    assert {quest["backdrop"] for quest in quests} <= set(folders.PLACES)
    assert all_differ(folders.THINGS[quest["art"]].art() for quest in quests)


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
