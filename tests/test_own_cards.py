"""A user's card file prints whole."""

import csv
import gc
import json
import random
import re
import tracemalloc
from pathlib import Path

import pikepdf
import pytest
from PIL import Image
from printed import Pdf, genkit, pdf_of
from workbooks import save_workbook

from genkit import catalogue
from genkit.decks.meanings import MEANINGS
from genkit.decks.prose import blocks
from genkit.decks.styles import STYLES
from genkit.jobs.own_deck import SAMPLE

CARDS = Path(__file__).parent / "data" / "cards"
RED, YELLOW = (255, 0, 0), (255, 255, 0)


@pytest.fixture
def file(tmp_path):
    def file(text, name="cards.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return file


def fronts(path, options=""):
    """The words of each card."""
    pdf = single(path, options)
    marked = [page for page in range(len(pdf)) if not is_a_back(pdf, page)]
    return [pdf.text(page) for page in marked]


def is_a_back(pdf, page):
    """Only a back has the same dark colour at both its left corners and between them."""
    picture = pdf.picture(page, 18).convert("RGB")
    edge = {picture.getpixel((1, y)) for y in range(1, picture.height - 1)}
    return len(edge) == 1 and edge != {(255, 255, 255)}


def single(path, options=""):
    return Pdf(pdf_of(f"cards --layout single --bleed 0 {options}", path))


def stopped(path, options="", code=1):
    return genkit(f"cards -o - {options}", path, code=code).stderr


def deck_of(path, **options):
    return catalogue.find("cards").request({"file": path, **options}).deck


def colours(pdf, page=0):
    return {colour for _, colour in pdf.picture(page).convert("RGB").getcolors(1 << 20)}


def stored_pictures(pdf):
    streams = (each for each in pdf.objects.objects if isinstance(each, pikepdf.Stream))
    return [each for each in streams if each.get("/Subtype") == "/Image"]


@pytest.mark.parametrize(
    ("name", "count", "shown", "unseen"),
    [
        ("formats.xlsx", 1, ["25%", "$2.50", "+1", "007"], ["0.25"]),
        ("quoted-space.csv", 1, ['He said "hi" , ok'], []),
        ("symbols.csv", 2, list("♥★⚔♠♦"), []),
        ("right-to-left.csv", 3, ["Bob", "Dice"], ["*"]),
        ("long-text.csv", 2, ["2/2"], []),
        ("main-text.csv", 2, ["Move one crate across the river.", "3 Cost"], []),
        ("spell-facts.csv", 1, ["Casting time: 1 action", "Upcast: Add ten"], ["none", "AOE"]),
        ("html-breaks.csv", 3, ["Draw two moths & a gnat.", "in rain."], ["<", "amp", "\\"]),
        ("duplication.csv", 6, ["Take a coin."], ["Duplication"]),
        ("colour-faction.csv", 2, ["Toll Keeper", "Colorless"], []),
        ("text-only.csv", 2, ["Eleven wet socks.", "Prompt"], ["Row"]),
        ("no-headings.csv", 3, ["Moth Lantern", "Range: 30 feet", "A thin note sounds."], []),
        ("deck.json", 3, ["A door of salt appears."], ["|"]),
        ("art.csv", 1, ["Move one crate."], ["ferry.png"]),
    ],
)
def test_each_kind_of_file_prints_whole(name, count, shown, unseen):
    cards = fronts(CARDS / name)
    assert len(cards) == count
    assert [words for words in shown if words not in " ".join(cards)] == []
    assert [words for words in unseen if words in " ".join(cards)] == []


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("formula.xlsx", "cell B2 is a formula with no stored result"),
        ("stray-comma.csv", "row 2 has more cells than there are headings"),
    ],
)
def test_a_cell_that_cannot_be_trusted_stops_the_deck(name, message):
    assert message in stopped(CARDS / name)


@pytest.mark.parametrize("error", ["#REF!", "#N/A"])
def test_an_error_stops_the_deck_in_any_column(file, error):
    assert f"B2 shows {error}" in stopped(file(f"Name,Odds\nRope,{error}"))


def test_a_card_number_is_small_and_in_a_corner():
    pdf = single(CARDS / "card-number-as-title.csv")
    (number,), (title,) = pdf.find("17"), pdf.find("Ferry Hand")
    assert pdf.bookmarks() == ["Ferry Hand"]
    assert number.top - number.bottom < 6 < title.top - title.bottom
    assert number.right < 30 and number.top < 30


def test_each_faction_has_a_colour():
    pdf = single(CARDS / "colour-faction.csv")
    assert (0, 0, 255) in colours(pdf, 0) and (0, 0, 255) not in colours(pdf, 1)


@pytest.mark.parametrize("named", [True, False])
def test_each_sheet_is_a_deck_with_its_own_back(named):
    names = [table.name for table in deck_of(CARDS / "two-sheets.xlsx").tables]
    options = " ".join(f'--sheet "{name}"' for name in names) if named else ""
    pdf = Pdf(pdf_of(f"cards --layout duplex {options}", CARDS / "two-sheets.xlsx"))
    assert len(names) == 2 and all(pdf.holds(name, 1) for name in names)


def test_long_text_loses_nothing_and_is_reported(tmp_path):
    said = genkit("cards", CARDS / "long-text.csv", "-o", tmp_path / "a.pdf").stderr
    assert "Long Crossing (2)" in said
    herons = (CARDS / "long-text.csv").read_text().count("heron")
    assert Pdf(tmp_path / "a.pdf").text().count("heron") == herons


@pytest.mark.parametrize("name", ["cards.xlsx", "cards.ods"])
def test_every_column_under_other_headings(tmp_path, name):
    headings = ["Name", "Category", "Description", "Footer", "Color", "Qty", "Card back"]
    rows = [headings, ["Rope", "Gear", "**Long**\nand *thin*", 12, "Dark Red", 3.0, "Loot"]]
    pdf = single(save_workbook(tmp_path / name, Deck=rows))
    assert [pdf.text(page) for page in range(len(pdf))] == [
        *["Rope Gear Long and thin 12"] * 3,
        "Loot",
    ]
    assert (139, 0, 0) in colours(pdf)


@pytest.mark.parametrize("typed", ["#FFFF00", "ffff00", "#ff0", "YELLOW"])
def test_yellow_is_yellow_under_dark_words(file, typed):
    pdf = single(file(f"title,text,colour\nHHH,Shine.,{typed}"))
    (box,) = pdf.find("HHH")
    title = (
        pdf.picture().convert("RGB").crop((box.left, 252 - box.top, box.right, 252 - box.bottom))
    )
    assert YELLOW in colours(pdf) and title.convert("L").getextrema()[0] < 60


@pytest.mark.parametrize(
    ("copies", "message"),
    [("-1", "row 3: copies"), ("1.5", "row 3: copies"), ("20000", "20,001 cards.*Row 3")],
)
def test_a_bad_row_is_named(file, copies, message):
    assert re.search(message, stopped(file(f"title,copies\nRope,\nNet,{copies}")))


def test_what_is_left_out_is_reported(file):
    text = "title,copies,Link\nRope,x2,https://example.org/r\nNet,0,\nTotal,2,"
    deck = deck_of(file(text))
    assert deck.titles == ["Rope"]
    assert all(words in " ".join(deck.notices) for words in ("row 4", "row 3", "Link"))


def test_too_many_columns_asks_which(file):
    path = file("Name," + ",".join(f"f{k}" for k in range(40)) + "\nRope" + ",much" * 40)
    assert '--column facts="f0,f1,f2"' in stopped(path)
    assert fronts(path, "--column facts=f7,f3") == ["R Rope F7: much F3: much"]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("My deck\nName,Text\nRope,Long.", ["Rope"]),
        ("Rope,Spell,3\nNet,Item,4", ["Rope", "Net"]),
        ("Otter\nHeron", ["Otter", "Heron"]),
        ("Wer,Was\nOtter,Item\nReiher,Text", ["Otter", "Reiher"]),
    ],
)
def test_no_card_is_taken_for_the_headings(file, text, titles):
    assert deck_of(file(text)).titles == titles


def test_json_objects_are_flattened(file):
    owl = {
        "name": "Owl",
        "slug": "owl",
        "speed": {"fly": "60 ft."},
        "habitats": [{"name": "Barns", "url": "/api/barns"}, {"name": "Woods"}],
        "nocturnal": True,
        "tame": False,
        "actions": [
            {"name": "Hoot", "desc": "Everyone within earshot looks up at once, in alarm."}
        ],
    }
    (card,) = fronts(file(json.dumps({"birds": [owl]}), "birds.json"))
    assert card == (
        "Owl Speed: fly 60 ft. Habitats: Barns, Woods Nocturnal "
        "Hoot. Everyone within earshot looks up at once, in alarm."
    )


def test_nested_json_adds_what_its_description_does_not_say(file):
    damage = [{"kind": "fire", "dice": "2d6"}, {"name": "Sting", "kind": "venom", "dice": "2d6"}]
    bite = {"name": "Bite", "desc": "Deal 2d6 fire twice.", "count": 2, "reach": "adjacent"}
    cards = [{"name": "Wyrm", "actions": [{**bite, "damage": damage}]}]
    (card,) = fronts(file(json.dumps(cards), "cards.json"))
    assert card.endswith("Bite (reach adjacent). Deal 2d6 fire twice. (damage Sting (kind venom))")


def test_every_list_of_a_json_object_is_a_deck_and_other_keys_are_named(file):
    game = {"author": "Ann", "black": [{"text": "Why?"}], "white": ["Socks.", "Fog."]}
    deck = deck_of(file(json.dumps(game), "game.json"))
    assert deck.titles == ["Why?", "Socks.", "Fog."]
    assert '"author"' in " ".join(deck.notices)


def test_one_monster_is_not_a_deck_of_its_actions(file):
    scores = dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 10)
    rat = {"name": "Rat", **scores, "actions": [{"name": "Bite"}, {"name": "Flee"}]}
    assert deck_of(file(json.dumps(rat), "rat.json")).titles == ["Rat"]


def test_rpg_cards_keep_icons_actions_and_further_keys(file):
    contents = ["icon | brain | 24", 'text | <icon name="hearts">', "p2e_activity | Jaws | 2 | +7"]
    contents += ["picture | https://example.org/rat.png | 100"]
    rat = {"title": "Rat", "contents": contents, "title_size": "13", "lair": "Cellar"}
    path = file(json.dumps([rat]), "rats.json")
    assert fronts(path) == ["Rat Lair: Cellar [brain] ♥ Jaws (2 actions) +7"]
    assert "not fetched: row 1" in " ".join(deck_of(path).notices)


@pytest.mark.parametrize("units", [",gp,(lb),", ",-,-,", "-,gp,lb,-"])
def test_a_row_of_units_is_not_a_card(file, units):
    deck = deck_of(file(f"Name,Price,Weight,Text\n{units}\nRope,1,10,Long.\nPole,2,7,Longer.\n"))
    assert deck.titles == ["Rope", "Pole"]
    assert deck.notices == ["Left out row 2, which gives units."]


@pytest.mark.parametrize("first", ["None,-,", "Bolt,X,", ",X,Deal X.", ",3,"])
def test_a_sparse_first_card_is_not_a_row_of_units(file, first):
    assert len(deck_of(file(f"Name,Cost,Text\n{first}\nRope,1,Long.\n"))) == 2


def test_a_programs_keys_and_amounts_are_not_titles_text_or_ticks(file):
    key = "type-5050ac23-a068-4084-af22-39f4065a06"
    rows = "".join(f"punch_{k},Punch {k},{k % 2},{key}{k:02}\n" for k in range(20))
    deck = deck_of(file(f"code,name_en,move_min,key\n{rows}"))
    assert [each.meaning for each in deck.columns[1:]] == ["title", "facts", "ignore"]


@pytest.mark.parametrize(
    "typed",
    [
        "2*3*4", "2 * 3 * 4", "Bob <the Brave>", "<b>Bob", "{{ x }}", "{% if %}", "D&D", "+ 1 luck",
        "- 1 luck", "Bring ____ and (____).", "> 5 damage", "20.", "<script>x()</script>", "[rare]",
        "➪*BB,B➪** §",
    ],
)  # fmt: skip
def test_what_is_not_markup_prints_as_typed(typed):
    assert [(block.kind, block.text.unescape()) for block in blocks(typed)] == [
        ("paragraph", typed)
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "## Use\n- **one**\n- *two*\n| d6 | Find |\n|---|---|\n| 1 | Sock |\nEnd",
        "<h3>Use</h3><ul><li><b>one</b></li><li><em>two</em></li></ul><table><tr><th>d6</th>"
        "<th>Find</th></tr><tr><td>1</td><td>Sock</td></tr></table>End",
    ],
)
def test_markdown_and_html_make_the_same_blocks(typed):
    assert [(block.kind, block.text or block.rows) for block in blocks(typed)] == [
        ("heading", "Use"),
        ("item", "<b>one</b>"),
        ("item", "<i>two</i>"),
        ("table", (("d6", "Find"), ("1", "Sock"))),
        ("paragraph", "End"),
    ]


def test_a_picture_is_cropped_scaled_and_stored_once(file, tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (3000, 3000), RED).save(tmp_path / "art" / "a.png")
    pdf = single(file("Name,Art\nOne,art/a.png\nTwo,art\\a.png\nThree,a"))
    (stored,) = stored_pictures(pdf)
    assert stored.Width <= 830
    picture = pdf.picture(2).convert("RGB")
    assert [picture.getpixel(at) == RED for at in ((1, 1), (178, 124), (90, 200))] == [1, 1, 0]


def test_an_icon_stands_among_the_words(file, tmp_path):
    (tmp_path / "icons").mkdir()
    Image.new("RGB", (9, 9), RED).save(tmp_path / "icons" / "coin.png")
    pdf = single(file("Name,Text\nToll,Pay {coin} or {luck}."))
    assert pdf.text(0) == "Toll Pay or {luck}." and RED in colours(pdf)


def test_bad_pictures_are_named_with_their_rows(file, tmp_path):
    Image.new("1", (6000, 6000)).save(tmp_path / "big.png")
    said = stopped(file("Name,Art\nOne,gone.png\nTwo,big.png\nThree,cards.csv"))
    assert re.search(r"row 2: .*gone.png.*\n.*row 3: .*pixels.*\n.*row 4: .*not a picture", said)


@pytest.mark.parametrize(
    ("back", "words", "colour"),
    [("type", "Hex", (255, 0, 0)), ("teal", "Cards", (0, 128, 128)), ("b.png", "", YELLOW)],
)
def test_backs_by_type_colour_or_picture(file, tmp_path, back, words, colour):
    Image.new("RGB", (9, 9), YELLOW).save(tmp_path / "b.png")
    pdf = single(file("Name,Type,Colour\nSneeze,Hex,red"), f"--back {back}")
    assert pdf.text(1) == words and pdf.picture(1).convert("RGB").getpixel((2, 2)) == colour


@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "5x3in"])
@pytest.mark.parametrize("style", STYLES)
def test_every_style_prints_every_column(style, size):
    pdf = Pdf(pdf_of(f"cards --style {style} --size {size}", SAMPLE))
    for row in csv.DictReader(SAMPLE.read_text("utf-8").splitlines(keepends=True)):
        assert all(pdf.holds(row[key]) for key in ("Title", "Classes", "casting_time", "Footer"))
    assert pdf.holds("Another aunt") and pdf.text().count("Noisy") == 2


@pytest.mark.parametrize(
    ("text", "style"),
    [
        ("Name,School\nZap,Evocation", "spell"),
        ("Name,Rarity\nRope,Common", "item"),
        ("Name,HP\nRat,2", "creature"),
        ("Text\nName a fruit.", "prompt"),
        ("Name,Art\nRat,rat.png", "illustrated"),
        ("Name\nRat", "plain"),
    ],
)
def test_the_style_suits_the_data(file, text, style):
    assert deck_of(file(text)).style == style


def test_the_manuals_template_sees_every_column(file):
    manual = (Path(__file__).parents[1] / "docs" / "cards.md").read_text("utf-8")
    template = file(re.search(r"```xml\n(.*?)```", manual, re.DOTALL)[1], "mine.xml")
    pdf = Pdf(pdf_of("cards --template", template, SAMPLE))
    assert pdf.holds("Stern Letter") and pdf.holds("Takes 1 action, for Wizard")
    file("<page>\n<text>{{ casting_tim }}</text></page>", "mine.xml")
    said = stopped(SAMPLE, f"--template '{template}'")
    assert "mine.xml, line 2" in said and "casting_time" in said


@pytest.mark.parametrize(
    ("options", "first_words"),
    [
        (
            {"where": ["class=wizard", "level<=2"], "sort": "-level,title"},
            "Stern Borrowed Sock Umbrella",
        ),
        ({"where": "noisy"}, "Summon Mind"),
        ({"where": ["type!=hex,ward", "text~door"]}, "Door"),
        ({"only": ["umbrella, sock thief", "1"]}, "Borrowed Sock Umbrella"),
    ],
)
def test_choosing(options, first_words):
    assert [title.split()[0] for title in deck_of(SAMPLE, **options).titles] == first_words.split()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--only Umbrela", "Did you mean 'Umbrella'"),
        ("--only 9", "from 1 to 8"),
        ("--where levle=1", "Did you mean 'Level'"),
        ("--where classes=wizzard", "Did you mean 'Wizard'"),
        ("--back red", "prints no backs"),
    ],
)
def test_a_wrong_choice_is_explained(options, message):
    assert message in stopped(SAMPLE, options, code=2)


def test_a_replacement_card_is_the_same_as_the_one_it_replaces():
    assert single(SAMPLE, "--only 4").picture(0).tobytes() == single(SAMPLE).picture(4).tobytes()


def test_a_preview_lays_out_only_the_first_page(file):
    rows = "".join(f"Card {k},1,Fine.\n" for k in range(299))
    path = file(f"Name,Mana,Text\n{rows}Last,1,![](missing.png)")
    request = catalogue.find("cards").request({"file": path})
    assert [use.meaning for use in request.deck.columns] == ["title", "cost", "text"]
    assert {use.meaning for use in deck_of(SAMPLE).columns} <= {*MEANINGS}
    pdf = Pdf(request.first_page().pdf())
    assert len(pdf) == 1 and pdf.holds("Card 8") and not pdf.holds("Card 9")


def test_a_range_is_not_taken_for_a_missing_title(file):
    deck = deck_of(file("Range,Text\n30 feet,Move a crate.\nTouch,Take a coin."))
    assert [use.meaning for use in deck.columns] == ["facts", "text"]


def test_memory_does_not_hold_the_pixels_of_every_picture(file, tmp_path):
    for k in range(24):
        Image.new("RGB", (800, 600), (10 * k, 0, 0)).save(tmp_path / f"{k}.jpg")
    path = file("Name,Art\n" + "".join(f"Card {k},{k}.jpg\n" for k in range(24)))
    pdf_of("cards --only 1", path)
    gc.disable()
    tracemalloc.start()
    try:
        data, (_, peak) = pdf_of("cards", path), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert len(stored_pictures(Pdf(data))) == 24
    assert peak < 24 * 800 * 600 * 3


@pytest.mark.parametrize("is_cut_out", [False, True])
def test_a_painted_png_is_stored_as_a_jpeg_and_a_flat_one_exactly(file, tmp_path, is_cut_out):
    grain = Image.frombytes("L", (150, 100), random.Random(1).randbytes(15_000)).resize((750, 500))
    painting = Image.merge("RGB", (Image.new("L", grain.size, 200), grain, grain.rotate(180)))
    if is_cut_out:
        painting.putalpha(255)
        painting.paste((0, 0, 0, 0), (0, 0, 375, 500))
    painting.save(tmp_path / "painting.png")
    Image.new("RGB", (750, 500), RED).save(tmp_path / "flat.png")
    pdf = single(file("Name,Art\nFog,painting.png\nFlag,flat.png\n"))
    streams = [each for each in pdf.objects.objects if isinstance(each, pikepdf.Stream)]
    coloured = [each for each in streams if each.get("/ColorSpace") == "/DeviceRGB"]
    assert sorted(str(each.Filter[0]) for each in coloured) == ["/DCTDecode", "/FlateDecode"]
    left, right = (pdf.picture(0).convert("RGB").getpixel((x, 60)) for x in (30, 150))
    assert (left == (255, 255, 255)) == is_cut_out
    assert abs(right[0] - 200) < 25


def test_a_tall_picture_keeps_its_head(file, tmp_path):
    figure = Image.new("RGB", (100, 200), YELLOW)
    figure.paste(RED, (0, 40, 100, 55))
    figure.save(tmp_path / "figure.png")
    assert RED in colours(single(file("Name,Art\nGoblin,figure.png\n")))


def test_a_full_spell_card_leads_with_what_casting_needs(file):
    row = f"Fog,Wizard,1 hour,Self,1 action,{'Mist rolls in. ' * 50}"
    card, *_ = fronts(file(f"Name,Classes,Duration,Range,Casting time,Text\n{row}\n"))
    assert card.startswith("Fog Casting time: 1 action Range: Self Duration: 1 hour Classes:")


def test_a_text_in_many_versions_asks_which_to_print(file):
    versions = ",".join(f"{word} " * 300 for word in ("Nebel", "brume", "niebla"))
    path = file(f"Name,Text,German,French,Spanish\nFog,Mist.,{versions}\n")
    assert '--column paragraphs="German"' in stopped(path)
    text = single(path, "--column paragraphs=German").text()
    assert text.count("Nebel") == 300 and "brume" not in text
    assert "niebla" in single(path, "--column paragraphs=German,French,Spanish").text()


def test_cards_of_numbers_alone_are_not_prompts(file):
    assert deck_of(file("Level,Ruby,Onyx\n1,2,3\n2,4,5\n")).style == "item"


def test_a_sheet_with_fewer_columns_is_still_a_deck(tmp_path):
    sheets = {"Loot": [["Name", "Text"], ["Rope", "Long."]], "Foes": [["Name"], ["Rat"]]}
    assert deck_of(save_workbook(tmp_path / "cards.xlsx", **sheets)).titles == ["Rope", "Rat"]


@pytest.mark.parametrize("place", ["data/scans/major/Fool.PNG", "assets/cards/fool.png"])
def test_a_picture_is_sought_where_other_tools_keep_it(file, tmp_path, place):
    (tmp_path / "data").mkdir()
    (tmp_path / place).parent.mkdir(parents=True)
    Image.new("RGB", (9, 9), RED).save(tmp_path / place)
    cards = file("Name,Img\nThe Fool,fool.png", "data/cards.csv")
    assert RED in colours(single(cards))
    assert "Found pictures in " in genkit("cards -o -", cards).stderr


def test_of_two_pictures_with_one_name_neither_is_guessed(file, tmp_path):
    for folder, colour in (("old/big", YELLOW), ("new/big", RED)):
        (tmp_path / folder).mkdir(parents=True)
        Image.new("RGB", (9, 9), colour).save(tmp_path / folder / "a.png")
    assert "may be new/big/a.png or old/big/a.png" in stopped(file("Name,Art\nOne,a.png"))
    assert RED in colours(single(file("Name,Art\nOne,/new/big/a.png")))


def test_comments_are_not_cards(file):
    rows = ["Name,Cost,Text", "# Costs, as of May, may change, or not", "// Imp,1", "# 1 Fan,1,Hi"]
    deck = deck_of(file("\n".join(rows)))
    assert len(deck) == 1
    assert "Left out rows 2 and 3" in deck.notices[0]


def test_a_row_repeated_for_each_copy_keeps_its_title(file):
    rows = ["Action,Hint", *["Fire,Deal 1 damage."] * 4, *["Jump,Go up a row."] * 4]
    assert deck_of(file("\n".join(rows))).titles == ["Fire"] * 4 + ["Jump"] * 4


def test_two_texts_of_a_kind_both_keep_their_labels(file):
    (card,) = fronts(file("Name,Attack text,Defence text\nPeel,They slip and fall.,Dodge."))
    assert "Attack text: They slip and fall. Defence text: Dodge." in card
