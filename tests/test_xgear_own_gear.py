"""A player's own item, typed as a pin."""

import json

import pytest
from printed import genkit

from genkit import api
from genkit.core.errors import UsageError


def owner(gear):
    return api.generate("xgear", 1, seed="own", set={"gear": gear}).items[0]


@pytest.mark.parametrize(
    ("typed", "name", "aspects", "slots"),
    [
        ("Father's Sword", "Father's Sword", {"luck": "poor", "weaponry": "poor"}, 1),
        ("father’s sword", "father’s sword", {"luck": "poor", "weaponry": "poor"}, 1),
        ("Good Spade (utility)", "Spade", {"utility": "good"}, 1),
        ("Pike (Weaponry, 2 slots)", "Pike", {"weaponry": "poor"}, 2),
        ("Ring (dark and luck, ½ slot)", "Ring", {"dark_magic": "poor", "luck": "poor"}, 0.5),
        ("Axe (good weaponry + utility)", "Axe", {"weaponry": "good", "utility": "poor"}, 1),
    ],
)
def test_an_own_item_is_carried_and_paid_for(typed, name, aspects, slots):
    character = owner(typed)
    (item,) = (item for item in character.gear if item.name == name)
    assert (item.aspects, item.slots) == (aspects, slots)
    rules = api.generate("xgear", 1).game.rules
    assert character.sp + sum(map(rules.price, character.gear)) == 40


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Gran’s spade", "add one or two Aspects in brackets"),
        ("Spade (luk)", "luck"),
        ("Spade ()", "one or two Aspects"),
        ("Spade (luck, dark, light)", "one or two Aspects"),
        ("Spade (luck, 7 slots)", "half a slot, 1 slot or 2 slots"),
        ("Orb (great dark, great light)", "never sold"),
        ("Pin (good weaponry, half a slot)", "no such row"),
    ],
)
def test_an_item_that_cannot_be_is_refused(typed, words):
    with pytest.raises(UsageError, match=words):
        owner(typed)


def test_a_reroll_keeps_an_own_item(tmp_path):
    batch = api.generate("xgear", 1, seed="own", set={"gear": "Father's Sword"})
    file = api.save(batch, tmp_path / "party.json")
    rerolled = genkit("render --reroll gear --format json -o -", file).stdout
    assert "Father's Sword" in json.dumps(json.loads(rerolled), ensure_ascii=False)
    assert json.loads(rerolled) != json.loads(file.read_text("utf-8"))
