import shutil

import pytest
from art_pictures import all_differ, difference, picture, spills
from PIL import Image, ImageOps
from places import DATA

from genkit.art.sets import ArtSet
from genkit.art.shapes import Group, shapes_in
from genkit.games.kobie.art import ART, folders
from genkit.games.kobie.art.lettering import can_letter

SEEDS = [f"s{number}" for number in range(120)]
BY_NAME = ("spot", "stage", "token", "gathering")
BERET = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-90 -90 180 150">
<ellipse cy="-40" rx="44" ry="14" fill="#123456"/></svg>"""


@pytest.mark.parametrize("name", ["portrait", "rock", "parade", "scene"])
def test_seeded_art_differs_and_repeats(name):
    arts = [ART[name](seed) for seed in SEEDS[:30]]
    assert all_differ(arts)
    assert arts == [ART[name](seed) for seed in SEEDS[:30]]


@pytest.mark.parametrize("name", [name for name in ART if name not in BY_NAME])
def test_any_text_gives_a_picture(name):
    for text in ["", " ", "竜 🐉", "\ud800", "x" * 5000]:
        assert picture(ART[name](text)).convert("L").getextrema()[0] < 200


def test_portraits_and_icons_stay_in_their_box():
    assert not [seed for seed in SEEDS if spills(ART["portrait"](seed))]
    assert not [name for name in folders.ICONS if spills(ART["icon"](name))]


def test_saved_kobies_keep_their_faces():
    """The strip is release 1.0.0's. A drawing added to a set may take a few of them over."""
    strip = Image.open(DATA / "kobie-faces.png").convert("RGB")
    faces = [strip.crop((60 * place, 0, 60 * place + 60, 60)) for place in range(16)]
    ours = [picture(ART["portrait"](seed), 240).reduce(4) for seed in SEEDS[:16]]
    assert sum(difference(*pair) < 5 for pair in zip(faces, ours, strict=True)) >= 12
    assert difference(faces[0], ours[1]) > 15


def test_a_new_hat_is_one_file_and_changes_only_the_kobies_that_wear_it(tmp_path, monkeypatch):
    seeds = [f"hat-{number}" for number in range(600)]
    before = [ART["portrait"](seed) for seed in seeds]
    hats = shutil.copytree(folders.BIG_HATS.folder, tmp_path / "big-hats")
    (hats / "test-beret.svg").write_text(BERET)
    monkeypatch.setattr(folders, "BIG_HATS", ArtSet(hats))
    after = [ART["portrait"](seed) for seed in seeds]
    wears = [any(shape.fill == "#123456" for shape in shapes_in(*art.parts)) for art in after]
    assert [old != new for old, new in zip(before, after, strict=True)] == wears
    assert 5 <= sum(wears) <= 30  # a 14th of the 36% who have a big hat is 15


def test_card_backs_are_alike_and_cost_no_ink_as_line_art():
    assert ART["pattern"]("a") == ART["pattern"]("b")
    assert all(shape.shading for shape in shapes_in(*ART["pattern"]("").parts))


@pytest.mark.parametrize("hats", [folders.BIG_HATS, folders.SMALL_HATS])
def test_a_seed_can_ask_for_a_hat(hats):
    for name, hat in hats.items():
        worn = {shape.path for shape in shapes_in(Group(ART["portrait"](f"hat:{name}").parts))}
        assert {shape.path for shape in shapes_in(hat.part())} <= worn


@pytest.mark.parametrize(
    ("caption", "trait"),
    [("a rock with one googly eye", "googly"), ("a rock with a moustache", "moustache")],
)
def test_a_rock_shows_what_its_caption_says(caption, trait):
    assert folders.ROCK_TRAITS[trait].part("face") in ART["rock"](caption).parts[0].parts


def test_a_rock_that_winks_does():
    assert folders.ROCK_FACES["winking"].part() in ART["rock"]("a rock that winks").parts[0].parts


def test_a_cover_shows_its_quests_picture_in_the_book():
    covers = [picture(ART["poster"](f"||{name}|signpost"), 300) for name in ("snow", "cave")]
    pages = [cover.convert("RGB").crop((90, 150, 210, 228)) for cover in covers]
    assert difference(*pages) > 15


def test_a_standing_kobie_turns_round_and_stays_the_same_kobie():
    right, left = (picture(ART["standing"](text), 140) for text in ("s1", "s1|left"))
    assert difference(right, ImageOps.mirror(left)) < 2 < difference(right, left)


def test_a_title_is_lettered_within_its_box_or_left_to_type():
    assert not [
        t for t in ("Up", "Situation Vacant: Monster", "W" * 44) if spills(ART["lettering"](t))
    ]
    assert can_letter("And They All Lived…") and can_letter("Zoë’s Day")
    assert not any(map(can_letter, ("", "Дракон", "long " * 12)))
