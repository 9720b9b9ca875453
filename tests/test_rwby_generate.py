"""Generated characters are legal and playable, and teams complement each other."""

import pytest

from genkit import api, games
from genkit.games.rwby import content

GAME = games.load("rwby")
MELEE = {"aggressive": "END", "precise": "AGI", "elegant": "DIS"}
RANGED = {"heavy": "END", "accurate": "DIS", "energy": "WIL"}
VARIANT_OF = {
    entry.form: entry.variant
    for table in (content.MELEE_FORMS, content.RANGED_FORMS)
    for entry in GAME.entries(table)
}
HUE = {name.name: name.hue for name in GAME.entries(content.NAMES)}


@pytest.fixture(scope="module")
def thousand():
    return list(api.generate("rwby", 1000, seed="many"))


def teams(hunters):
    return [hunters[start : start + 4] for start in range(0, len(hunters), 4)]


def assert_legal(hunter):
    assert sorted(hunter.attributes.values()) == [0, 1, 2, 3, 4, 5]
    assert hunter.semblance.attribute != "WIL"
    names = {mod.name for mod in hunter.modifications}
    assert len(names) == len(hunter.modifications) == hunter.attributes["DIS"]
    assert "Mixed Capacity" not in names or sum(name.endswith(" Dust") for name in names) >= 2


def attacks(hunter):
    of, weapon = hunter.attributes, hunter.weapon
    return of["STR"] + of[MELEE[weapon.melee]], of["AGI"] + of[RANGED[weapon.ranged]]


def assert_playable(hunter):
    of, weapon = hunter.attributes, hunter.weapon
    for variant, seconds in ((weapon.melee, MELEE), (weapon.ranged, RANGED)):
        assert of[seconds[variant]] >= max(of[second] for second in seconds.values()) - 1
    assert max(attacks(hunter)) >= 6
    assert of["WIL"] + of[hunter.semblance.attribute] >= 3
    assert VARIANT_OF[weapon.melee_form] == weapon.melee
    assert VARIANT_OF[weapon.ranged_form] == weapon.ranged


def assert_complementary(team):
    for letter, hunter in zip(team[0].team, sorted(team, key=lambda h: h.place), strict=True):
        assert letter in [word[0] for word in hunter.name.split()]
    assert len({(h.team, h.team_word, h.academy) for h in team}) == 1
    for own in (
        lambda h: max(h.attributes, key=h.attributes.get),
        lambda h: h.semblance.name,
        lambda h: h.weapon.name,
        lambda h: h.weapon.melee_form,
        lambda h: h.weapon.ranged_form,
        lambda h: h.name.split()[0],
        lambda h: h.name.split()[1],
        lambda h: h.color,
        lambda h: h.drive,
    ):
        assert len(set(map(own, team))) == len(team)


def test_everyone_is_legal_and_playable(thousand):
    for hunter in thousand:
        assert_legal(hunter)
        assert_playable(hunter)
        assert hunter.meaning and hunter.semblance.text


def test_teams_spell_their_name_and_complement_each_other(thousand):
    for team in teams(thousand):
        assert_complementary(team)
        assert len({HUE[hunter.name.split()[0]] for hunter in team}) == 4


def test_characters_vary(thousand):
    assert len({tuple(hunter.attributes.values()) for hunter in thousand}) > 400
    assert len({hunter.semblance.name for hunter in thousand}) > 100
    assert 200 < sum(bool(hunter.faunus) for hunter in thousand) < 400


@pytest.mark.parametrize("seed", "abc")
def test_no_name_repeats_in_a_thousand(seed):
    assert len({hunter.name for hunter in api.generate("rwby", 1000, seed=seed)}) == 1000


def test_neighbouring_teams_share_no_given_name_or_semblance(thousand):
    for start in range(0, 272, 4):
        near = thousand[start : start + 16]
        assert len({hunter.name.split()[0] for hunter in near}) == 16
        assert len({hunter.semblance.name for hunter in near}) == 16


def test_a_character_does_not_depend_on_how_many_are_made(thousand):
    for count in (1, 3, 7):
        assert list(api.generate("rwby", count, seed="many")) == thousand[:count]


def test_wild_characters_are_legal_but_not_all_playable():
    wild = api.generate("rwby", 200, seed="many", wild=True)
    for hunter in wild:
        assert_legal(hunter)
    assert sum(max(attacks(hunter)) < 6 for hunter in wild) > 20


def test_the_tables_are_big_enough_and_use_none_of_the_shows_teams():
    least = {"names": 300, "teams": 100, "semblances": 100, "melee": 50, "ranged": 30}
    for table in content.TABLES:
        assert len(set(GAME.entries(table))) >= least.get(table.name, 1)
    shows = {"RWBY", "JNPR", "CRDL", "CFVY", "SSSN", "ABRN", "BRNZ", "FNKI", "STRQ"}
    assert not shows & {team.letters for team in GAME.entries(content.TEAMS)}
