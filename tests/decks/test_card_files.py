"""A user's card file is read whole, or the fault in it is named."""

import json
import re

import pytest
from own_decks import CARDS, colours, deck_of, fronts, meanings, single, stopped
from workbooks import save_workbook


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
    assert meanings(deck)[1:] == ["title", "facts", "ignore"]


def test_a_range_is_not_taken_for_a_missing_title(file):
    deck = deck_of(file("Range,Text\n30 feet,Move a crate.\nTouch,Take a coin."))
    assert meanings(deck) == ["facts", "text"]


def test_a_text_in_many_versions_asks_which_to_print(file):
    versions = ",".join(f"{word} " * 300 for word in ("Nebel", "brume", "niebla"))
    path = file(f"Name,Text,German,French,Spanish\nFog,Mist.,{versions}\n")
    assert '--column paragraphs="German"' in stopped(path)
    text = single(path, "--column paragraphs=German").text()
    assert text.count("Nebel") == 300 and "brume" not in text
    assert "niebla" in single(path, "--column paragraphs=German,French,Spanish").text()


def test_a_sheet_with_fewer_columns_is_still_a_deck(tmp_path):
    sheets = {"Loot": [["Name", "Text"], ["Rope", "Long."]], "Foes": [["Name"], ["Rat"]]}
    assert deck_of(save_workbook(tmp_path / "cards.xlsx", **sheets)).titles == ["Rope", "Rat"]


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
