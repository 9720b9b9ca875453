"""Each thing in xGear shows its own picture, and the sheet lays the pack out by size."""

import json

import pytest
from art_pictures import all_differ
from homemade import write_pack
from PIL import ImageStat
from printed import Pdf, genkit, pdf_of

from genkit import games
from genkit.art.likeness import likeliest
from genkit.games.xgear import content
from genkit.games.xgear.art import ART, folders, things
from genkit.games.xgear.model import Item
from genkit.games.xgear.pockets import pocket_rows
from genkit.games.xgear.view import gear_row

GAME = games.load("xgear")
GREEN = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<path fill="#0f0" d="M0 0H9V9H0z"/></svg>"""


def names(*tables, key="name"):
    return [getattr(entry, key, entry) for table in tables for entry in GAME.entries(table)]


OURS = {
    "item": (folders.ITEMS, names(content.ITEMS, content.TREASURES), things.item_picture),
    "event": (folders.EVENTS, names(content.ENCOUNTERS, key="title"), things.event_picture),
    "boss": (folders.BOSSES, names(content.BOSSES), things.boss_picture),
    "seal": (
        folders.SEALS,
        names(content.TRADES, content.SHOPS),
        lambda name: likeliest(folders.SEALS, name).name,
    ),
}


@pytest.mark.parametrize("kind", OURS)
def test_each_of_our_entries_has_its_own_drawing(kind):
    drawings, entries, picture = OURS[kind]
    assert [name for name in entries if drawings.find(name) is None] == []
    assert len({picture(name) for name in entries}) == len(entries) >= 18
    if kind != "seal":
        assert len({ART[kind](name) for name in entries}) == len(entries)


def test_the_spot_drawings_differ():
    assert all_differ(ART["spot"](name) for name in (*folders.SPOTS, "city-map"))


@pytest.mark.parametrize(
    ("name", "aspect", "expected"),
    [
        ("Séance board", "luck", "seance-board"),
        ("Rusty CROWBAR of doom", "weaponry", "crowbar"),
        ("Father’s sword", "luck", "sword"),
        ("Two daggers", "weaponry", "sword"),
        ("Elixir of swords", "restoration", "potion"),
        ("Mop", "utility", "bundle"),
        ("Zweihänder", "weaponry", "sword"),
        ("宝", "luck", "amulet"),
    ],
)
def test_an_item_without_art_goes_by_its_words_then_its_aspect(name, aspect, expected):
    assert things.item_picture(name, "", [aspect]) == expected


def test_a_scene_without_art_goes_by_its_title_then_its_text():
    assert things.boss_picture("The Sewer Serpent") == "the-great-drain-worm"
    assert things.boss_picture("Old Smoky", text="A dragon!") == "the-chimney-dragon"
    assert things.event_picture("Angry Wasps") == "a-hat-full-of-wasps"
    assert things.event_picture("Xyzzy") in folders.EVENTS


def is_green(pdf):
    return (0, 255, 0) in {color for _, color in pdf.picture(0).convert("RGB").getcolors(1 << 20)}


BOSS = """replace = [{ name = "Blob", text = "Wet.", question = "Where?", art = "ART", locations = [
  { name = "Top", clue = "Up." }, { name = "Toe", clue = "Down." }] }]"""
EVENT = 'replace = [{ card = "A hearts", title = "Blob", text = "Wet.", art = "ART" }]'
ITEM = 'add = [{ name = "Blob", aspects = ["luck"], art = "ART" }]'
SEAL = 'add = [{ name = "blob herder", art = "ART" }]'
PACKS = {
    "bosses": (BOSS, "cards bosses --layout single", "the-pease-pudding"),
    "encounters": (EVENT, "cards events --layout single", "the-evil-eye"),
    "items": (ITEM, "sheets -n 1 --set 'gear=Blob'", "Furious goose"),
    "seals": (SEAL, "sheets -n 1 --set 'trade=Blob herder'", "mudlark"),
}


@pytest.mark.parametrize("table", PACKS)
def test_a_packs_entry_names_a_file_or_one_of_our_drawings(table, tmp_path):
    entries, command, ours = PACKS[table]

    def pack(art):
        files = {f"xgear/{table}.toml": entries.replace("ART", art), "blob.svg": GREEN}
        return write_pack(tmp_path / art.replace(".", ""), files)

    def printed(art):
        return Pdf(pdf_of(f"xgear {command} --seed a --pack", pack(art)))

    assert is_green(printed("blob.svg"))
    assert printed(ours).picture(0).tobytes() != printed("").picture(0).tobytes()
    misspelt = genkit(f"xgear {command} -o - --pack", pack(ours[:-1] + "x"), code=1)
    assert "Did you mean" in misspelt.output
    assert "Blob" in misspelt.output


def laid(sizes, slots):
    gear = [gear_row(GAME.rules, Item("Mop", size, {"utility": "poor"})) for size in sizes]
    return [
        [
            [item.slots for item in each.items] or ("free" if each.is_bought else "shut")
            for each in row
        ]
        for row in pocket_rows(gear, slots)
    ]


def test_the_pack_shows_each_item_at_its_size_and_the_slots_that_are_left():
    assert laid([0.5, 1, 2, 0.5, 0.5], 6) == [
        [[2], [1], [0.5, 0.5]],
        [[0.5], "free", "shut", "shut"],
    ]
    assert laid([], 2) == [["free", "free", "shut", "shut"], ["shut"] * 4]
    assert laid([2] * 4, 10) == [[[2], [2]], [[2], [2]], ["free", "free", "shut", "shut"]]


@pytest.mark.parametrize("size", [0.5, 1, 2, 7])
def test_a_pack_of_25_items_is_printed_whole(size, tmp_path):
    saved = json.loads(genkit("xgear sheets -n 1 --seed deal --format json").stdout)
    gear = saved["characters"][0]["gear"]
    flair = "Once a session, a miss with it deals no damage. " * 2
    gear[:] = [
        {**gear[0], "name": f"Spoon {k:02}", "slots": size, "flair": flair} for k in range(25)
    ]
    (tmp_path / "party.json").write_text(json.dumps(saved))
    pdf = Pdf(pdf_of("render --house-rules", tmp_path / "party.json"))
    assert all(item["name"] in pdf.text() for item in gear)
    assert pdf.text().count("Flair.") == 25


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_sheet_covers_at_most_12_percent_of_its_page(paper):
    pdf = Pdf(pdf_of(f"xgear sheets -n 12 --seed ink --paper {paper}"))
    shades = [ImageStat.Stat(pdf.picture(page, 144).convert("L")).mean[0] for page in range(12)]
    assert 1 - min(shades) / 255 <= 0.12


@pytest.mark.parametrize("deck", ["gear", "characters"])
def test_a_decks_title_band_starts_at_one_height_near_the_middle(deck):
    pdf = Pdf(pdf_of(f"xgear cards {deck} --seed band --layout single"))
    feet = set()
    for page in range(0, 12, 2):
        picture = pdf.picture(page).convert("L")
        edge = [picture.getpixel((2, y)) for y in range(picture.height)]
        feet.add(max(y for y, shade in enumerate(edge) if shade < 128) / picture.height)
    assert max(feet) - min(feet) < 0.03
    assert 0.5 < min(feet) < 0.7
