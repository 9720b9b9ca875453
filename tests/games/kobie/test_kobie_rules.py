"""The rules of Kobie Quest, against figures worked out from the game's text."""

from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from genkit.core.dice import dice_from
from genkit.games.kobie.model import Kobie
from genkit.games.kobie.rules import Rocks, Rules, pass_rocks, problems, settled_rating

RULES = Rules()
LEGAL = Kobie("Bip", "door", "A", "B", tuple("CDEFG"), tuple("HIJKL"))


def first(sides):
    return 1


def last(sides):
    return sides


@pytest.mark.parametrize(
    ("agreed", "own", "against", "rating"),
    [(14, 0, 0, 14), (14, 2, 1, 12), (5, 3, 0, -1), (10, 0, 15, 40)],
)
def test_each_rock_moves_the_rating_by_two_without_limit(agreed, own, against, rating):
    assert RULES.rating(agreed, own, against) == rating


@pytest.mark.parametrize(
    ("rating", "twentieths"), [(-3, 20), (1, 20), (2, 19), (10, 11), (20, 1), (21, 0)]
)
def test_the_chance_of_a_rating(rating, twentieths):
    assert RULES.chance(rating) == Fraction(twentieths, 20)


@pytest.mark.parametrize(
    ("rating", "face", "success"), [(12, 12, True), (12, 11, False), (1, 1, True), (21, 20, False)]
)
def test_meeting_the_rating_succeeds_and_no_face_is_special(rating, face, success):
    assert RULES.roll(rating, lambda sides: face) == (face, success)


@pytest.mark.parametrize(
    ("shown", "rating"), [([7], 7), ([20, 1, 9], 9), ([8, 11], 10), ([20, 5, 10, 12], 11)]
)
def test_a_deadlock_takes_the_median_rounded_up(shown, rating):
    assert settled_rating(shown) == rating


def test_rocks_go_one_at_a_time_to_the_poorest():
    assert pass_rocks(Rocks((6, 0, 2, 4)), [4, 0, 0, 0], first) == Rocks((2, 3, 3, 4))


def test_a_spender_receives_nothing_however_poor():
    assert pass_rocks(Rocks((1, 1, 7)), [1, 1, 0], first) == Rocks((0, 0, 9))


def test_a_tie_may_go_to_any_of_the_tied_and_nobody_else():
    before, spent = Rocks((3, 2, 5, 2)), [1, 0, 0, 0]
    assert pass_rocks(before, spent, first) == Rocks((2, 3, 5, 2))
    assert pass_rocks(before, spent, last) == Rocks((2, 2, 5, 3))


def test_if_all_spend_the_pot_waits_for_someone_who_does_not():
    waiting = pass_rocks(Rocks((3, 3)), [2, 1], first)
    assert waiting == Rocks((1, 2), pot=3)
    assert pass_rocks(waiting, [1, 1], first) == Rocks((0, 1), pot=5)
    assert pass_rocks(waiting, [1, 0], first) == Rocks((0, 6))
    assert pass_rocks(waiting, [0, 0], first) == Rocks((3, 3))


def test_alone_rocks_come_back_after_a_roll_without_any():
    waiting = pass_rocks(Rocks((3,)), [3], first)
    assert waiting == Rocks((0,), pot=3)
    assert pass_rocks(waiting, [0], first) == Rocks((3,))


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.integers(1, 6), st.integers(0, 10_000))
def test_rocks_are_conserved_and_never_pass_over_someone_poorer(players, seed):
    rng, rocks = Random(seed), Rocks((3,) * players)
    for _ in range(30):
        spent = [rng.randint(0, held) * (rng.random() < 0.6) for held in rocks.hands]
        before, rocks = rocks, pass_rocks(rocks, spent, dice_from(rng))
        assert sum(rocks.hands) + rocks.pot == 3 * players
        assert bool(rocks.pot) == all(spent)
        idle = [now for now, paid in zip(rocks.hands, spent, strict=True) if not paid]
        for had, paid, now in zip(before.hands, spent, rocks.hands, strict=True):
            if paid:
                assert now == had - paid
            else:
                assert now == had or had < now <= min(idle) + 1


@pytest.mark.parametrize(
    ("edit", "fields"),
    [
        ({}, []),
        ({"name": " "}, ["name"]),
        ({"background": ""}, ["background"]),
        ({"failure": "a"}, ["failure"]),
        ({"skilled": tuple("CDEF")}, ["skilled"]),
        ({"skilled": tuple("CDEF ")}, ["skilled"]),
        ({"skilled": tuple("CDEFB")}, ["skilled"]),
        ({"unskilled": tuple("HIJKLM")}, ["unskilled"]),
        ({"unskilled": tuple("HIJKC")}, ["unskilled"]),
    ],
)
def test_a_broken_rule_names_its_field(edit, fields):
    assert [problem.field for problem in problems(RULES, replace(LEGAL, **edit))] == fields
