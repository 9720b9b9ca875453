"""`--set` and `--reroll`, for every field of every game, as they are typed."""

import json
import shlex
from contextlib import suppress
from operator import attrgetter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from printed import genkit
from sound_hunters import assert_complementary, assert_legal, assert_playable

from genkit import api, games
from genkit.games.kobie.model import SKILLS

SUBJECTS = {
    "kobie": ("kobie", "characters"),
    "rwby": ("rwby", "characters"),
    "xgear": ("xgear", "characters"),
    "vendors": ("xgear", "vendors"),
}
ATTRIBUTES = ("STR", "AGI", "END", "PER", "WIL", "DIS")

# For each field: what is typed, where it lands in the saved file, and what is found there.
PINS = {
    "kobie": {
        "name": ("  Sir   Wobble ", "name", "Sir Wobble"),
        "background": ("an Onion", "background", "Onion"),
        "champion": ("Fish, mostly", "champion", "Fish, mostly"),
        "failure": ("Juggling", "failure", "Juggling"),
        "skilled": ("Naps, Hats", "skilled.1", "Hats"),
        "unskilled": ("Naps,Hats,", "unskilled.0", "Naps"),
        "rocks": ("a red one, Kevin", "rocks.1", "Kevin"),
        "portrait": ("again", "portrait", "again"),
    },
    "rwby": {
        "name": ("Lila Okafor", "name", "Lila Okafor"),
        "team": ("slvr", "team", "SLVR"),
        "academy": ("shade academy", "academy", "Shade"),
        "attributes": ("agility, DIS PER", "attributes.PER", 3),
        **{name: ("1", f"attributes.{name}", 1) for name in ATTRIBUTES},
        "weapon": ("Old Faithful", "weapon.name", "Old Faithful"),
        "melee": ("Precise: hat pin", "weapon.melee_form", "hat pin"),
        "ranged": ("shotgun", "weapon.ranged", "heavy"),
        "semblance": ("Blink (per): Gone: back.", "semblance.text", "Gone: back."),
        "modifications": ("armour, fire", "modifications.0.name", "Armor"),
        "kingdom": ("vacuo", "kingdom", "Vacuo"),
        "faunus": ("moth wings", "faunus", "moth wings"),
        "drive": ("You owe a debt.", "drive", "You owe a debt."),
        "color": ("2466B8", "color", "#2466b8"),
        "emblem": ("again", "emblem", "again"),
        "portrait": ("again", "portrait", "again"),
    },
    "xgear": {
        "name": ("Wat Tyler", "name", "Wat Tyler"),
        "trade": ("mudlark", "trade", "mudlark"),
        "hook": ("You owe a debt.", "hook", "You owe a debt."),
        "signature": ("dark", "signature", "dark_magic"),
        "hp": ("7", "points.hp", 7),
        "slots": ("5", "points.slots", 5),
        "make_rolls": ("3", "points.make_rolls", 3),
        "pips": ("luck:2, weaponry", "pips", {"luck": 2, "weaponry": 1}),
        "gear": ("good soup ladle", "gear.*.name", "Soup ladle"),
        "portrait": ("again", "portrait", "again"),
    },
    "vendors": {
        "name": ("Odds & Ends", "name", "Odds & Ends"),
        "keeper": ("Old Meg", "keeper", "Old Meg"),
        "manner": ("Hums.", "manner", "Hums."),
        "rumour": ("It will rain.", "rumour", "It will rain."),
        "speciality": ("luck", "speciality", "luck"),
        "district": ("rain-edge", "district", "Rain Edge"),
        "stock": ("11", "stock.#", 11),
    },
}

# For each field: the key that a reroll must change, then those that depend on it.
RANKED = "weapon semblance modifications"
DEPENDENTS = {
    "kobie": {field: field for field in PINS["kobie"]},
    "rwby": {field: field for field in PINS["rwby"]}
    | {name: f"attributes.{name} attributes {RANKED}" for name in ATTRIBUTES}
    | {
        "name": "name meaning color",
        "team": "team team_word place name meaning color",
        "attributes": f"attributes {RANKED}",
        "weapon": "weapon.name weapon modifications",
        "melee": "weapon.melee_form weapon modifications",
        "ranged": "weapon.ranged_form weapon modifications",
    },
    "xgear": {field: field for field in PINS["xgear"]}
    | {
        "signature": "signature points pips gear sp healer",
        "hp": "points.hp points pips",
        "make_rolls": "points.make_rolls points pips",
        "slots": "points.slots points pips gear sp",
        "pips": "pips points",
        "gear": "gear sp",
    },
    "vendors": {field: field for field in PINS["vendors"]}
    | {
        "name": "name sign",
        "speciality": "speciality name sign stock",
        "district": "district stock",
    },
}
EVERY_FIELD = [
    (subject, field)
    for subject, (game, kind) in SUBJECTS.items()
    for field in games.load(game).subjects[kind].fields
    if field != "picture"  # The player's own file, which test_own_pictures.py covers.
]


def made(subject, count=4, seed="pin", **pins):
    game, kind = SUBJECTS[subject]
    return api.generate(game, count, seed=seed, kind=kind, pins=pins)


def command(subject):
    return "xgear vendors" if subject == "vendors" else f"{subject} sheets"


def at(item, path):
    for step in path.split("."):
        if step == "*":
            return [at(each, path.partition("*.")[2]) for each in item]
        item = len(item) if step == "#" else item[int(step) if step.isdigit() else step]
    return item


def plain(batch):
    return json.loads(msgspec.json.encode(batch.items))


@pytest.mark.parametrize(("subject", "field"), EVERY_FIELD)
def test_every_field_can_be_pinned_for_one(subject, field, tmp_path):
    typed, path, wanted = PINS[subject][field]
    file = tmp_path / "saved.json"
    genkit(f"{command(subject)} -n 4 --seed pin --set", f"2.{field}={typed}", "-o", file)
    found = at(plain(api.load(file))[1], path)
    assert wanted in found if "*" in path else found == wanted


@pytest.mark.parametrize(("subject", "field"), EVERY_FIELD)
def test_a_reroll_changes_the_field_and_only_what_depends_on_it(subject, field):
    path, *dependents = DEPENDENTS[subject][field].split()
    for seed in "abc":
        batch = made(subject, seed=seed, **({"2.DIS": "3"} if field == "modifications" else {}))
        after = api.reroll(batch, field, only=[2])
        assert not any(list(batch.subject.problems(item)) for item in after)
        for number, (old, new) in enumerate(zip(plain(batch), plain(after), strict=True), 1):
            if number == 2:
                assert at(old, path) != at(new, path)
            # A team shares some fields, and a signature may be traded with a neighbour.
            reached = number == 2 or field in ("team", "academy", "signature")
            changed = {key for key in old if old[key] != new[key]}
            assert changed <= ({path, *dependents} if reached else set())


@pytest.mark.parametrize("subject", SUBJECTS)
def test_a_name_pins_only_the_first(subject):
    names = [item.name for item in made(subject, name="Lila Okafor")]
    assert names[0] == "Lila Okafor"
    assert len(set(names)) == 4


def test_a_pin_for_one_outranks_the_pin_for_all():
    batch = made("kobie", champion="Naps", **{"3.champion": "Hats"})
    assert [kobie.champion for kobie in batch] == ["Naps", "Naps", "Hats", "Naps"]


def test_a_pinned_skill_is_taken_from_whoever_was_dealt_one_like_it():
    table = made("kobie", 6)
    family = {skill.name: skill.family for skill in table.game.entries(SKILLS)}
    for skill in (table[0].champion, table[1].failure, table[5].skilled[2]):
        pinned = made("kobie", 6, **{"2.champion": skill})
        assert pinned[1].champion == skill
        assert len({family[each] for kobie in pinned for each in kobie.skills}) == 72


def test_what_a_later_seat_pins_is_not_dealt_to_an_earlier_one():
    first = made("rwby")[0]
    pins = {"4.semblance": first.semblance.name, "4.melee": first.weapon.melee_form}
    team = made("rwby", **pins)
    assert (team[3].semblance, team[3].weapon.melee) == (first.semblance, first.weapon.melee)
    assert_complementary(team.items)


@pytest.mark.parametrize(
    ("typed", "letters", "word"),
    [
        ("silver", "SLVR", "Silver"),
        ("Cranberry", "CRNB", "Cranberry"),
        ("Rose", "ROSE", ""),
        ("Ivoire", "IVOR", "Ivoire"),
        ("Blue Moon", "BLMN", "Blue Moon"),
        ("BMON Blue Moon", "BMON", "Blue Moon"),
        ("qxzy (Quicksy)", "QXZY", "Quicksy"),
    ],
)
def test_a_team_is_named_by_a_word_or_by_letters(typed, letters, word):
    team = made("rwby", team=typed)
    assert (team[0].team, team[0].team_word) == (letters, word)
    assert_complementary(team.items)


def test_a_players_own_character_joins_a_named_team():
    own = {"name": "Nell Rivers", "attributes": "AGI,WIL", "melee": "scythe", "faunus": "yes"}
    own["semblance"] = "Blink (END): You vanish."
    team = made("rwby", team="SLVR", **{f"2.{field}": value for field, value in own.items()})
    nell = team[1]
    assert (nell.name, nell.place, nell.meaning) == ("Nell Rivers", 4, "")
    assert (nell.attributes["AGI"], nell.attributes["WIL"]) == (5, 4)
    assert (nell.weapon.melee, nell.weapon.melee_form) == ("aggressive", "scythe")
    assert msgspec.structs.astuple(nell.semblance) == ("Blink", "END", "You vanish.")
    assert nell.faunus not in ("", "yes")
    for letter, hunter in zip("SLVR", sorted(team, key=attrgetter("place")), strict=True):
        assert letter in [word[0] for word in hunter.name.split()]
    assert api.reroll(team, "name", only=[2])[1].name[0] == "R"


@pytest.mark.parametrize(
    "pins",
    [
        {"STR": "0"},
        {"melee": "elegant", "ranged": "energy"},
        {"modifications": "Mixed Capacity"},
        {"modifications": "Alternate Form, Red, Blue"},
        {"semblance": "Blink (PER)"},
    ],
)
def test_the_rest_of_a_pinned_hunter_is_rolled_to_suit(pins):
    for hunter in made("rwby", 60, **pins):
        assert_legal(hunter)
        assert_playable(hunter)


@pytest.mark.parametrize("field", games.load("rwby").characters.fields)
def test_rerolling_a_whole_team_keeps_it_sound(field):
    before = made("rwby", 24)
    after = api.reroll(before, field)
    for old, new in zip(before, after, strict=True):
        assert_legal(new)
        assert_playable(new)
        assert field == "team" or new.name[0] == old.name[0]
    if field != "team":
        for start in range(0, 24, 4):
            assert_complementary(after.items[start : start + 4])


def test_a_rerolled_team_name_is_spelt_by_its_members():
    after = api.reroll(made("rwby", 24), "team")
    for hunter in after:
        assert hunter.team[hunter.place - 1] in [word[0] for word in hunter.name.split()]


def test_a_new_discipline_keeps_the_modifications_that_still_fit():
    before = made("rwby", 40)
    for old, new in zip(before, api.reroll(before, "DIS"), strict=True):
        was, now = ({m.name for m in h.modifications} - {"Mixed Capacity"} for h in (old, new))
        if len(new.modifications) > len(old.modifications):
            assert was <= now
        else:
            assert len(now - was) <= 1


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("kobie sheets --set chmpion=Naps", "Did you mean 'champion'?"),
        ("kobie sheets --set champion=", "1 to 500 printable characters"),
        ("kobie sheets --set name=Bi\x1bp", "1 to 500 printable characters"),
        ("kobie sheets --set 3.name=Bip", "no character 3 among 2"),
        ("kobie sheets --set 0.name=Bip", "no character 0"),
        ("kobie sheets --set skilled=,", "1 to 5"),
        ("kobie sheets --set skilled=a,b,c,d,e,f", "1 to 5"),
        ("kobie sheets --set rocks=a,b,c,d", "1 to 3"),
        ("kobie sheets --set champion=Naps --set failure=naps", "skills all differ"),
        ("rwby sheets --set STR=6", "STR takes a number from 0 to 5"),
        ("rwby sheets --set STR=5 --set AGI=5", "each number once"),
        ("rwby sheets --set attributes=AGI,AGI", "each number once"),
        ("rwby sheets --set attributes=,", "no attribute"),
        ("rwby sheets --set DIS=2 --set 'modifications=Mixed Capacity'", "need DIS 3"),
        ("rwby sheets --set modifications=Jetpack", "no modification 'Jetpack'"),
        ("rwby sheets --set melee=spoon", "'melee=aggressive: spoon'"),
        ("rwby sheets --set 'semblance=Blink (WIL)'", "one of the other five"),
        ("rwby sheets --set color=octarine", "like #2466b8"),
        ("rwby sheets --set team=AB", "4 letters"),
        ("rwby sheets --set team=SLVR --set 'name=Bob Jones'", "do not fit Team SLVR"),
        ("rwby sheets -n 2 --set team=SLVR --set 2.team=AMBR", "has one team"),
        ("rwby sheets -n 2 --set academy=Haven --set 2.academy=Shade", "one academy"),
        ("xgear sheets --set hp=13", "has 12 points"),
        ("xgear vendors --set stock=9", "from 10 to 20"),
    ],
)
def test_a_bad_pin_says_what_is_wrong_and_writes_nothing(typed, message, tmp_path):
    assert message in genkit(typed, "-o", tmp_path / "out.json", code=2).output
    assert list(tmp_path.iterdir()) == []


SCRAPS = [
    *(typed for fields in PINS.values() for typed, _, _ in fields.values()),
    *shlex.split("0 5 -1 999 ² , ; : ( ) ' ' ß İ 雪 \u0301 none human good Great 'Mixed Capacity'"),
]


@pytest.mark.parametrize("subject", SUBJECTS)
@settings(derandomize=True, deadline=None, database=None, max_examples=50)
@given(data=st.data())
def test_any_pins_give_a_clear_error_or_a_file_that_loads(subject, data, tmp_path_factory):
    values = st.lists(st.sampled_from(SCRAPS) | st.text("aZ 9:,", max_size=4), max_size=3).map(
        "".join
    )
    pins = data.draw(st.dictionaries(st.sampled_from(list(PINS[subject])), values, max_size=3))
    batch = None
    with suppress(api.UsageError):
        batch = made(subject, 2, **pins)
    if batch:
        file = api.save(batch, tmp_path_factory.mktemp("pins") / "pinned.json")
        assert list(api.load(file)) == list(batch)


def test_render_says_what_a_reroll_changed_and_leaves_the_file(tmp_path):
    before, after = api.save(made("rwby"), tmp_path / "a.json"), tmp_path / "b.json"
    original = before.read_bytes()
    told = genkit("render --reroll kingdom --only 2 --only 4", before, "-o", after).stderr
    assert before.read_bytes() == original
    pairs = enumerate(zip(api.load(before), api.load(after), strict=True), 1)
    lines = [f"{n}. {a.name}, kingdom: {a.kingdom} -> {b.kingdom}" for n, (a, b) in pairs if a != b]
    assert [line[0] for line in lines] == ["2", "4"]
    assert told.splitlines()[:2] == lines


def test_a_reroll_follows_its_seed():
    batch = made("kobie")
    once, again, other = (api.reroll(batch, "skilled", seed=seed).items for seed in "aab")
    assert once == again != other


def test_only_without_a_reroll_prints_just_those(tmp_path):
    batch = made("xgear")
    file = api.save(batch, tmp_path / "a.json")
    text = genkit("render --only 3 --format text", file).stdout
    assert [character.name in text for character in batch] == [False, False, True, False]
    assert "the file has 4" in genkit("render --only 5 --format text", file, code=2).output
