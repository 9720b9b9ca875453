"""What makes a good kobie, and a good table of them."""

import re
from collections import Counter
from itertools import product

import pytest

from genkit import api, games
from genkit.games.kobie import model

GAME = games.load("kobie")
FAMILY = {skill.name: skill.family for skill in GAME.entries(model.SKILLS)}


@pytest.fixture(scope="module")
def thousand():
    return list(api.generate("kobie", 1000, seed="many"))


def assert_legal(kobie):
    assert (len(kobie.skilled), len(kobie.unskilled), len(kobie.rocks)) == (5, 5, 3)
    assert len({FAMILY[skill] for skill in kobie.skills}) == 12


def test_every_kobie_has_twelve_unlike_skills_and_three_rocks(thousand):
    for kobie in thousand:
        assert_legal(kobie)


def test_a_table_of_six_shares_nothing(thousand):
    for start in range(0, 996, 6):
        table = thousand[start : start + 6]
        assert len({FAMILY[skill] for kobie in table for skill in kobie.skills}) == 72
        assert len({rock for kobie in table for rock in kobie.rocks}) == 18
        assert len({kobie.background for kobie in table}) == 6
        assert len({kobie.portrait for kobie in table}) == 6


@pytest.mark.parametrize("seed", "abc")
def test_no_name_repeats_in_a_thousand(seed):
    assert len({kobie.name for kobie in api.generate("kobie", 1000, seed=seed)}) == 1000


def test_names_have_at_most_three_syllables(thousand):
    assert max(len(re.findall("[aeiouy]+", kobie.name)) for kobie in thousand) == 3


def test_no_syllables_join_into_a_rude_word():
    starts, middles, ends = map(
        GAME.entries, (model.NAME_STARTS, model.NAME_MIDDLES, model.NAME_ENDS)
    )
    names = " ".join(map("".join, product(starts, ("", *middles), ends))).lower()
    assert re.findall("anal|anus|nig|rape|pimp|cum|tit|fag|azi|paz|pube|arse|piss", names) == []


def test_any_skill_can_be_the_best_or_the_worst(thousand):
    for field in ("champion", "failure"):
        counts = Counter(getattr(kobie, field) for kobie in thousand)
        assert len(counts) > 300
        assert max(counts.values()) < 15


def test_a_kobie_does_not_depend_on_how_many_are_made(thousand):
    for count in (1, 5, 7):
        assert list(api.generate("kobie", count, seed="many")) == thousand[:count]
    assert api.generate("kobie", seed="other")[0] != thousand[0]


def test_wild_kobies_are_legal_but_may_share_skills():
    wild = api.generate("kobie", 60, seed="many", wild=True)
    for kobie in wild:
        assert_legal(kobie)
    assert len({FAMILY[skill] for kobie in wild.items[:6] for skill in kobie.skills}) < 72


def test_the_tables_are_big_enough():
    assert len(FAMILY) >= 300
    assert len(set(GAME.entries(model.BACKGROUNDS))) >= 200
