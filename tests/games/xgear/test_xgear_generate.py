"""Generated xGear tables: legal, playable, varied, and open to pins and rerolls."""

import subprocess
import sys
from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from genkit.core.errors import UsageError
from genkit.games.people import dealt_name
from genkit.games.xgear.content import ITEMS
from genkit.games.xgear.game import XGear
from genkit.games.xgear.model import ASPECTS, POOLS, Item, Outcast, Points, XGearSettings
from genkit.games.xgear.view import sheet
from genkit.inputs.packs import Pack

GAME = XGear()
CORE = {"weaponry", "light_magic", "utility"}


def table(number=0, pins=None, game=GAME, **settings):
    return game.characters.dealt("test", number, XGearSettings(**settings), [pins or {}] * 6)


def covered(character):
    return {aspect for item in character.gear for aspect in item.aspects}


def value(character, field):
    return getattr(character.points if field in POOLS else character, field)


def assert_legal(character, budget=40, game=GAME):
    assert list(game.characters.problems(character)) == []
    assert sum(game.rules.price(item) for item in character.gear) + character.sp == budget
    assert character.sp >= 0
    assert len({item.name for item in character.gear}) == len(character.gear)


def assert_playable(character):
    assert_legal(character)
    points, view = character.points, sheet(GAME.rules, character)
    assert 4 <= points.hp <= 7 and 2 <= points.slots <= 4 and 1 <= points.make_rolls <= 2
    assert 2 <= view.pips <= 4
    assert covered(character) == set(ASPECTS)
    assert view.aspects[ASPECTS.index(character.signature)].target <= 11
    assert view.load <= view.slots - 1


def assert_sound(party):
    assert {member.signature for member in party[:3]} == CORE
    assert len({member.signature for member in party}) == len(party)
    for role in ("lorekeeper", "healer"):
        assert [seat < 3 for seat, member in enumerate(party) if getattr(member, role)] == [True]
    items = [item.name for member in party for item in member.gear]
    assert len(set(items)) == len(items)
    for words in zip(*((m.name.split()[0], m.trade, m.hook) for m in party), strict=True):
        assert len(set(words)) == len(party)


def test_a_thousand_characters_are_playable_and_varied():
    tables = [table(number) for number in range(167)]
    everyone = [member for party in tables for member in party][:1000]
    for party in tables:
        assert_sound(party)
    for member in everyone:
        assert_playable(member)
    assert len({member.name for member in everyone}) == 1000
    builds = {
        (m.points, tuple(m.pips.items()), tuple(sorted(item.profile for item in m.gear)))
        for m in everyone
    }
    assert len(builds) >= 500
    assert {party[0].signature for party in tables} == CORE


def test_gear_is_named_for_what_it_does():
    entries = {entry.name: entry for entry in GAME.entries(ITEMS)}
    for item in (item for number in range(20) for m in table(number) for item in m.gear):
        assert set(entries[item.name].aspects) == set(item.aspects)
        assert entries[item.name].slots == item.slots


def test_a_table_stands_alone_and_survives_saving():
    assert table(7) == table(7, game=XGear())
    assert msgspec.json.decode(msgspec.json.encode(table(7)), type=list[Outcast]) == table(7)


@pytest.mark.parametrize("budget", [0, 1, 4, 6, 18, 25, 80, 500])
@pytest.mark.parametrize("level", [0, 3, 30])
def test_any_budget_and_level_does_its_best(budget, level):
    for member in (m for number in range(6) for m in table(number, budget=budget, level=level)):
        assert_legal(member, budget)
        assert set(member.pips) <= covered(member)
        assert member.points.hp >= 4
        if budget >= 4:
            assert covered(member) >= {"weaponry", "utility", "luck", "restoration"}
        if budget >= 18:
            assert covered(member) == set(ASPECTS)
        if budget == 500:
            assert sum(row.quality == "good" for row in sheet(GAME.rules, member).aspects) >= 5


def test_wild_characters_are_legal_and_often_frail():
    everyone = [member for number in range(50) for member in table(number, wild=True)]
    for member in everyone:
        assert_legal(member)
        assert member.points.slots >= 1
    assert 0.3 < sum(member.points.hp <= 2 for member in everyone) / len(everyone) < 0.6


@pytest.mark.parametrize("field", ["name", "trade", "hook"])
def test_a_text_pin_changes_nothing_else(field):
    assert table(pins={field: "Zed"}) == [replace(member, **{field: "Zed"}) for member in table()]


def test_a_pinned_signature_trades_places():
    plain = table()
    pins = [{"signature": plain[1].signature}, *[{}] * 5]
    pinned = GAME.characters.dealt("test", 0, XGearSettings(), pins)
    assert_sound(pinned)
    assert (pinned[0].signature, pinned[1].signature) == (plain[1].signature, plain[0].signature)
    assert pinned[2:] == plain[2:]


def test_pinned_pips_and_gear_are_kept():
    weapon = next(e for e in GAME.entries(ITEMS) if (e.aspects, e.slots) == (("weaponry",), 1))
    for member in table(pins={"pips": "dark:2, luck", "gear": f"good {weapon.name}"}):
        assert_legal(member)
        assert member.pips == {"dark_magic": 2, "luck": 1}
        assert (member.gear[0].name, member.gear[0].aspects) == (weapon.name, {"weaponry": "good"})


@pytest.mark.parametrize("wild", [False, True])
def test_point_pins_are_granted_exactly_when_a_legal_build_exists(wild):
    rng = Random(1)
    for number in range(120):
        pools = {pool: rng.randrange(9) for pool in POOLS if rng.random() < 0.5}
        possible = any(
            0 <= 12 - slots - hp - make_rolls <= 6 and hp >= 1 and make_rolls <= 5
            for slots in ([pools["slots"]] if "slots" in pools else range(12))
            for hp in ([pools["hp"]] if "hp" in pools else range(13))
            for make_rolls in ([pools["make_rolls"]] if "make_rolls" in pools else range(6))
        )
        pins = [{pool: str(count) for pool, count in pools.items()}, *[{}] * 5]
        if not possible:
            with pytest.raises(UsageError, match="break a rule"):
                GAME.characters.dealt("test", number, XGearSettings(wild), pins)
            continue
        member = GAME.characters.dealt("test", number, XGearSettings(wild), pins)[0]
        assert_legal(member)
        assert {pool: value(member, pool) for pool in pools} == pools


@pytest.mark.parametrize(
    ("pins", "message"),
    [
        ({"hp": "15"}, "each buys 3 HP"),
        ({"hp": "-1"}, "whole number"),
        ({"make_rolls": "6"}, "at most 5"),
        ({"pips": "luck:3"}, "at most 2 Pip points"),
        ({"pips": "luck:2,dark:2,light:2,utility"}, "at most 6"),
        ({"pips": "::"}, "weaponry:2"),
        ({"signature": "weponry"}, "Did you mean 'weaponry'"),
        ({"gear": "Great Soup ladle"}, "never sold"),
        ({"colour": "red"}, "no field"),
    ],
)
def test_a_bad_pin_names_the_rule(pins, message):
    with pytest.raises(UsageError, match=message):
        table(pins=pins)


# A picture is the player's own file, which test_own_pictures.py covers.
ROLLED_FIELDS = [field for field in GAME.characters.fields if field != "picture"]


@pytest.mark.parametrize("field", ROLLED_FIELDS)
def test_a_reroll_changes_the_field_and_keeps_the_table_sound(field):
    for number in range(12):
        party, seat = table(number)[: 6 - number // 2 % 4], number % 3 if number > 1 else 4
        after = GAME.characters.rerolled(party, seat, field, str(number))
        assert value(after[seat], field) != value(party[seat], field)
        assert_sound(after)
        for member in after:
            assert_legal(member)
        changed = sum(old != new for old, new in zip(party, after, strict=True))
        assert changed <= (2 if field == "signature" else 1)
        if field == "gear":
            assert (after[seat].points, after[seat].pips) == (party[seat].points, party[seat].pips)
        if field in ("hp", "make_rolls", "pips"):
            assert after[seat].gear == party[seat].gear


@pytest.mark.parametrize("field", ROLLED_FIELDS)
def test_an_edited_character_can_be_rerolled(field):
    orb = Item("Orb", 1, {"dark_magic": "great", "light_magic": "great"})
    edited = Outcast("Bo", Points(2, 8, 0), {"luck": 3}, (orb,), 30)
    (after,) = GAME.characters.rerolled([edited], 0, field, str(1))
    assert value(after, field) != value(edited, field)
    assert orb in after.gear


def test_a_reroll_with_nothing_to_spend_says_so():
    with pytest.raises(UsageError, match="too few coins"):
        GAME.characters.rerolled(table(budget=0), 0, "gear", str(1))


@pytest.mark.parametrize(
    "rules",
    [
        "points = 1",
        "points = 30",
        "slots_per_point = 1",
        "most_pips = 0\nmost_make_rolls = 0",
        "pip_bonus = 1\nprices.poor_common = 50\nprices.good_pair = 1",
    ],
)
def test_changed_rules_still_give_legal_characters(tmp_path, rules):
    (tmp_path / "pack.toml").write_text(f"[xgear.rules]\n{rules}\n")
    game = XGear([Pack(tmp_path, ["xgear"])])
    for number in range(10):
        party = table(number, game=game, wild=number > 6)
        with suppress(UsageError):
            party = game.characters.rerolled(
                party, 0, [*game.characters.fields][number], str(number)
            )
        for member in party:
            assert_legal(member, game=game)


def test_settling_leaves_one_lorekeeper_and_a_healer():
    leaderless = [replace(member, lorekeeper=False, healer=False) for member in table()]
    for party in (leaderless, table() + table(1), table()[3:]):
        settled = GAME.settle_roles(party)
        assert sum(member.lorekeeper for member in settled) == 1
        assert any(member.healer for member in settled)
    assert GAME.settle_roles(table()) == table()


@pytest.mark.parametrize("locale", ["en_NG", "ja_JP", "pl_PL", "ru_RU", "es_CL", "de-de"])
def test_names_do_not_repeat_in_other_locales(locale):
    assert len({dealt_name(locale, "test", "people", n) for n in range(1000)}) == 1000


def test_family_names_come_first_in_japanese():
    from faker.providers.person.ja_JP import Provider

    assert dealt_name("ja_JP", "test", "people", 0).split()[0] in Provider.last_names


def test_an_unknown_locale_gets_a_suggestion():
    with pytest.raises(UsageError, match="no locale 'en_UK'"):
        table(game=XGear(locale="en_UK"))


def test_importing_the_game_loads_no_heavy_library():
    code = "import sys, genkit.games.xgear.game; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"faker", "jinja2", "reportlab"} & set(loaded)
