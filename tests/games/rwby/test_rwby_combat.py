"""The simulator keeps to the rules, and the fights that it builds meet their targets."""

from itertools import repeat
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from genkit import games
from genkit.games.rwby import content
from genkit.games.rwby.combat.dice import fumble_gaps
from genkit.games.rwby.combat.encounter import Encounter, Objective, Phase, Squad
from genkit.games.rwby.combat.field import Field
from genkit.games.rwby.combat.fighters import Build
from genkit.games.rwby.combat.policy import play
from genkit.games.rwby.missions.odds import simulate
from genkit.games.rwby.missions.plan import make_plan
from genkit.jobs.orders import plain_order

GAME = games.load("rwby")
RULES = GAME.rules
MISSIONS = GAME.entries(content.MISSIONS)
HUNTER = Build(12, 4, 3, 4, 2, 8, 6, 7, 5, 3, 0, 6, "strike", "", "", (6,) * 15)
BITE = content.Attack("Bite", 20, 3)
DUMMY = content.Enemy("Dummy", "Grimm", 1, 1000, 20, 2, BITE, replace(BITE, name="Maul"))


def team_of(seed, players):
    return plain_order(GAME, seed, players).party()


def field_for(encounter, *checks):
    """Checks come out as given: by how much each beats the number that it needed."""
    field = Field(RULES, [HUNTER, HUNTER], encounter, Random(1), repeat(10**9))
    margins, field.needed = iter(checks), []
    field.check = lambda needed, extra=0: field.needed.append(needed) or next(margins)
    return field


def pack(enemy=DUMMY):
    return Encounter((Squad(enemy, 1),), enemy, 5)


def boss(*healths, **changes):
    phases = tuple(Phase(replace(DUMMY, health=health), 2) for health in healths)
    return Encounter((), DUMMY, 7, phases=phases, **changes)


@pytest.mark.parametrize(
    ("modifier", "threshold", "cool", "chance"),
    [(5, 15, 0, 0.64), (9, 10, 3, 0.99), (9, 30, 0, 0.01), (5, 20, 1, 0.648), (7, 30, 2, 0.4666)],
)
def test_a_simulated_check_has_the_rules_odds(modifier, threshold, cool, chance):
    rng, passed = Random(3), []
    for fumbles in fumble_gaps(rng, RULES.die, 400):
        field = Field(RULES, [HUNTER], pack(), rng, fumbles)
        for _ in range(60):
            field.cool = cool
            passed.append(field.check(threshold - modifier) >= 0)
    spread = (chance * (1 - chance) / len(passed)) ** 0.5
    assert fmean(passed) == pytest.approx(chance, abs=4 * spread)


def test_a_natural_2_loses_all_cool():
    field = Field(RULES, [HUNTER], pack(), Random(1), repeat(1))
    field.cool = 3
    assert field.check(-50) < 0
    assert field.cool == 0


def test_beating_defense_by_10_at_cool_2_deals_the_most_plus_strength_in_melee():
    field = field_for(pack(), 10, 10)
    field.cool, (foe,) = 2, field.foes
    field.attack(field.team[0], foe, is_melee=True)
    field.attack(field.team[0], foe, is_melee=False)
    assert 1000 - foe.health == (18 + 4) + 18
    assert field.needed == [20 - 8, 20 - 6]


def test_beating_defense_by_20_dispatches_an_enemy_but_not_a_villain():
    field = field_for(pack(), 20)
    field.attack(field.team[0], field.foes[0], is_melee=False)
    assert field.is_won
    field = field_for(boss(100), 20)
    field.attack(field.team[0], field.villain, is_melee=False)
    assert 0 < field.progress < 100


def test_cover_counts_against_shots_and_weakened_lasts_until_a_hit():
    field = field_for(pack(replace(DUMMY, traits=("cover",))), -1, 0, 0)
    (foe,), hunter = field.foes, field.team[0]
    foe.suffer("Weakened")
    for is_melee in (False, True, True):
        field.attack(hunter, foe, is_melee)
    assert field.needed == [20 + 5 - 5 - 6, 20 - 5 - 8, 20 - 8]


def test_a_defence_parries_only_melee_and_loses_perception_with_no_aura():
    field = field_for(pack(), -1, -1, -1)
    (foe,), hunter = field.foes, field.team[0]
    field.strike_out(foe, BITE, 0)
    field.strike_out(foe, replace(BITE, damage=10, tags=("ranged",)), 0)
    assert (hunter.aura, hunter.health) == (0, 3)
    field.strike_out(foe, BITE, 0)
    assert field.needed == [20 - 7, 20 - 5, 20 - 7 + 2]
    assert hunter not in field.team


def test_beating_an_attack_by_5_is_a_counter_attack():
    field = field_for(pack(), 4, 5, 0)
    (foe,) = field.foes
    field.strike_out(foe, BITE, 0)
    assert foe.health == 1000
    field.strike_out(foe, BITE, 0)
    assert 1 + 4 <= 1000 - foe.health <= 6 + 4


def test_a_new_phase_wastes_spare_damage_and_opens_with_the_special_and_the_twist():
    field = field_for(boss(10, 50, turn="cool"), -1)
    field.hurt(field.villain, 40)
    assert (field.phase, field.villain.health, field.progress, field.cool) == (1, 50, 10, 1)
    assert sum(hunter.aura for hunter in field.team) == 24 - 3


def test_captives_halve_damage_to_the_villain():
    field = field_for(boss(100, objective=Objective("rescue", "Break", 20, 1)))
    field.hurt(field.villain, 15)
    assert field.progress == 7


def test_a_fight_ends_with_its_clock():
    nip = replace(BITE, damage=0)
    harmless = replace(DUMMY, defense=500, attack=nip, special=nip)
    runs = list(play(RULES, [HUNTER], pack(harmless), Random(1), 20))
    assert {(run.won, len(run.rounds)) for run in runs} == {(False, 5)}


@pytest.mark.parametrize("use", content.Use.__args__)
def test_every_use_of_a_semblance_changes_a_fight(use):
    def outcome(semblance):
        team = [HUNTER._replace(use=use, semblance=semblance)] * 3
        runs = list(play(RULES, team, boss(40, 60, 900), Random(2), 120))
        return [fmean(run.rounds[-1][part] for run in runs) for part in (0, 1)]

    (dealt, spent), (dealt_without, spent_without) = outcome(30), outcome(-30)
    assert dealt > dealt_without or spent < spent_without


@pytest.mark.parametrize("place", range(len(MISSIONS)))
def test_a_standard_showdown_meets_its_targets(place):
    plan = make_plan(GAME, MISSIONS[place], team_of(f"t{place}", 3 + place % 4), "standard")
    skirmish, showdown = simulate(RULES, plan, "fresh", 200)
    assert skirmish.wins > 0.9
    assert 4 <= showdown.rounds <= 7
    assert 0.8 <= showdown.wins <= 0.95
    assert 0.35 <= showdown.aura_spent <= 0.65
    assert showdown.villain_acts_three_times >= 0.9
    assert showdown.wins_without_cool < showdown.wins - 0.4


@pytest.mark.parametrize("players", [1, 2, 4, 12])
def test_difficulty_moves_the_odds_for_a_team_of_any_size(players):
    team = team_of("sizes", players)
    plans = (make_plan(GAME, MISSIONS[players], team, level) for level in content.DIFFICULTIES)
    easy, standard, hard = (simulate(RULES, plan, "fresh", 120)[-1] for plan in plans)
    assert 1 >= easy.wins > standard.wins > hard.wins > 0.45
    assert easy.aura_spent < standard.aura_spent < hard.aura_spent
