"""Missions: their tables, their commands, and what their pages print."""

import json
from collections import Counter

import pytest
from printed import Pdf, genkit, letters, pdf_of

from genkit import games
from genkit.games.rwby import content

GAME = games.load("rwby")
MISSIONS = GAME.entries(content.MISSIONS)
ENEMIES = {enemy.name: enemy for enemy in GAME.entries(content.ENEMIES)}
OLD_MISSION = """
[[replace]]
title = "Trouble at the Mill"
client = "A miller"
place = "A marsh"
goal = "Clear the mill."
briefing = "Please hurry."
foes = "Slime"
approach = "It is wet."
checks = [{ task = "Wade", pair = "Resist", threshold = 15, failure = "You sink." }]
skirmish = "They ooze out."
showdown = "The big one oozes out."
scenery = ["A water wheel", "Something odd", "Sacks"]
twist = "It is flour."
success = "Bread."
failure = "No bread."
"""
OLD_ENEMY = """
[[replace]]
name = "Blob"
kind = "Slime"
roc = 1
health = {health}
defense = {defense}
bonus = 1
attack = {{ name = "Slap", threshold = 15, damage = {damage} }}
special = {{ name = "Engulf", threshold = 20, damage = {damage}, text = "Sticky." }}
"""


def data_of(*arguments):
    return json.loads(genkit(*arguments, "--format", "json").stdout)


def test_there_are_many_missions_of_many_shapes_and_nothing_of_one_repeats():
    assert len(MISSIONS) >= 30
    assert sum(count >= 4 for count in Counter(m.shape for m in MISSIONS).values()) >= 5
    for own in (lambda m: m.villain.name, lambda m: m.reward.name, lambda m: m.clock):
        assert len({own(mission) for mission in MISSIONS}) == len(MISSIONS)


def test_the_missions_use_every_enemy():
    assert {name for m in MISSIONS for name in (*m.pack, m.villain.enemy)} == set(ENEMIES)


def test_only_a_villain_that_is_sought_out_is_unable_to_move():
    for mission in MISSIONS:
        assert {ENEMIES[name].kind for name in (*mission.pack, mission.villain.enemy)} == {
            mission.foes
        }
        if "rooted" in ENEMIES[mission.villain.enemy].traits:
            assert mission.shape == "infiltration"


def test_the_simulators_words_for_an_enemy_agree_with_its_card():
    for enemy in ENEMIES.values():
        assert ("flies" in enemy.traits) == enemy.ability.startswith("Flies")
        assert ("rooted" in enemy.traits) == ("Cannot move" in enemy.ability)
        assert ("steady" in enemy.traits) == ("pushed or Held" in enemy.ability)
        assert ("cover" in enemy.traits) == ("Cover" in enemy.ability)


def test_every_semblance_has_a_use():
    assert all(entry.use for entry in GAME.entries(content.SEMBLANCES))


def test_simulate_gives_its_keys_and_the_kits_mission(tmp_path):
    odds = data_of("rwby simulate --seed one --players 5 --difficulty Hard --runs 50")
    assert [fight["name"] for fight in odds["fights"]] == ["Skirmish", "Showdown"]
    assert all({"rounds", "wins", "aura_spent"} <= set(fight) for fight in odds["fights"])
    genkit("rwby kit --seed one --players 5 --difficulty hard -o", tmp_path / "kit")
    saved = tmp_path / "kit" / "party.json"
    assert data_of("rwby simulate --runs 50", saved) == odds
    paper = letters(Pdf(tmp_path / "kit" / "paper.pdf").text())
    assert letters(odds["title"]) in paper
    assert letters("hard difficulty") in paper
    assert "standees" in letters(Pdf(tmp_path / "kit" / "tents-and-tokens.pdf").text())


def test_a_wrong_difficulty_is_refused():
    assert "standard" in genkit("rwby mission --difficulty standrd", code=2).output


@pytest.mark.parametrize("shape", content.ShapeName.__args__)
def test_the_pages_print_all_that_is_simulated(shape):
    title = next(mission.title for mission in MISSIONS if mission.shape == shape)
    command = "rwby mission --seed paper -n 6 --story", title
    mission, pdf = data_of(*command), Pdf(pdf_of(*command))
    assert len(pdf) == 7
    briefing, showdown, rules, *maps, standees = (letters(pdf.text(page)) for page in range(1, 7))
    first, last = mission["fights"]
    for enemy in first["enemies"]:
        assert letters(f"{enemy['count']} {enemy['name']}") in briefing
    for phase in last["phases"]:
        for attack in (phase["attack"], phase["special"]):
            line = f"{attack['name']} defend {attack['threshold']} or take {attack['damage']}"
            assert letters(line) in showdown
        numbers = f"{phase['health']} Health {phase['defense']} Defense {phase['actions']} Attack"
        assert letters(numbers) in showdown
    told = (mission["rule"], mission["reward"]["text"], f"has {last['clock']} rounds")
    assert all(letters(words) in showdown for words in told)
    for semblance in mission["semblances"]:
        assert letters(semblance["use"]) in rules
        assert standees.count(letters(semblance["hunter"])) == 2
    for page, things in zip(maps, (mission["scenery"][:3], mission["scenery"][3:]), strict=True):
        assert all(letters(words) in page for words in (*things, "15 ft"))


@pytest.mark.parametrize(
    ("health", "defense", "damage"), [(30, 15, 2), (0, 0, 0), (500, 500, 500), (120, 30, 5)]
)
def test_a_pack_with_only_the_required_keys_gives_a_mission(tmp_path, health, defense, damage):
    (tmp_path / "rwby").mkdir()
    enemy = OLD_ENEMY.format(health=health, defense=defense, damage=damage)
    (tmp_path / "rwby" / "missions.toml").write_text(OLD_MISSION)
    (tmp_path / "rwby" / "enemies.toml").write_text(enemy)
    text = letters(Pdf(pdf_of("rwby mission --seed old --pack", tmp_path)).text())
    assert all(letters(words) in text for words in ("The Blob", "Something odd", "Phase 3"))
    skirmish, showdown = data_of("rwby simulate --seed old --runs 200 --pack", tmp_path)["fights"]
    if health in (30, 120):
        assert skirmish["wins"] > 0.5
        assert 0.75 < showdown["wins"] < 0.97
