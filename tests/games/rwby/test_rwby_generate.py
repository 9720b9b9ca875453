"""Generated characters are legal and playable, and teams complement each other."""

import pytest
from sound_hunters import (
    GAME,
    HUE,
    assert_complementary,
    assert_legal,
    assert_playable,
    attacks,
)

from genkit import api
from genkit.games.rwby import content


@pytest.fixture(scope="module")
def thousand():
    return list(api.generate("rwby", 1000, seed="many"))


def teams(hunters):
    return [hunters[start : start + 4] for start in range(0, len(hunters), 4)]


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
