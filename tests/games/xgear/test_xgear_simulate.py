"""The simulator: single cards with loaded dice, and whole parties with fair ones."""

from random import Random
from statistics import mean

import msgspec
import pytest
from msgspec.structs import replace

from genkit.core.dice import dice_from
from genkit.core.errors import UsageError
from genkit.games.base import Order
from genkit.games.xgear import mishaps
from genkit.games.xgear.events import card
from genkit.games.xgear.game import XGear
from genkit.games.xgear.model import ASPECTS, Item, Outcast, Points, XGearSettings
from genkit.games.xgear.play import Session
from genkit.games.xgear.policy import play_card
from genkit.games.xgear.simulate import Trial, play_session, simulate
from genkit.games.xgear.tools import SimulateOptions, simulate_party

GAME = XGear()
KIT = tuple(Item(aspect, 1, {aspect: "poor"}) for aspect in ASPECTS)
PLAIN = Outcast("Bo", Points(3, 9, 0), {}, KIT, 15)


def session_of(party, *faces):
    """A session with these dice to come, which are left in `session.faces`."""
    queue = list(faces)
    session = Session(GAME.rules, party, lambda sides: queue.pop(0))
    session.faces = queue
    return session


def play(session, rank, suit="hearts", district="Wine Sot"):
    play_card(session, card(rank, suit), district)
    assert session.faces == []
    return [player.damage for player in session.players]


def party(number=0, size=4, **settings):
    return GAME.characters.dealt("test", number, XGearSettings(**settings), [{}] * 6)[:size]


def fall_rate(district="Wine Sot", **settings):
    dice = dice_from(Random(1))
    return mean(
        simulate(GAME.rules, party(n, **settings), dice, Trial(district, 16), 15).fell
        for n in range(20)
    )


def test_weaponry_repeats_and_a_broken_weapon_doubles_the_damage():
    session = session_of([replace(PLAIN, gear=KIT[5:])], 14, 1, 14, 15)
    session.players[0].dark_off = True
    assert play(session, "9") == [1 + 1 + 2]


def test_luck_passes_round_until_one_succeeds():
    assert play(session_of([PLAIN] * 3, 2, 2, 15), "3") == [1, 1, 0]


def test_luck_does_not_pass_when_everyone_rolls():
    session = session_of([replace(PLAIN, gear=KIT[2:3] + KIT[5:])] * 2, 15, 2, 15, 15)
    for player in session.players:
        player.dark_off = True
    assert play(session, "J", "diamonds") == [1, 0]


def test_dark_stands_in_until_it_fails_and_is_then_forced_to_weaponry():
    session = session_of([PLAIN], 2)
    assert play(session, "9") == [1]
    assert session.players[0].dark_off
    session.faces += [2, 15, 15]
    assert play(session, "4", "diamonds") == [1 + 2]


def test_a_first_twenty_earns_expertise():
    session = session_of([PLAIN], 20)
    play(session, "3")
    assert play(session, "3") == [0]


def test_fate_passes_an_aspect_for_the_next_cards_only():
    session = session_of([PLAIN], 1, 1)
    for rank in ("10", "9", "9"):
        play(session, rank)
    session.faces.append(2)
    assert play(session, "9") == [1]


def test_a_make_roll_is_burnt_to_stay_alive():
    session = session_of([replace(PLAIN, points=Points(3, 1, 1))])
    session.players[0].hurt(2)
    assert play(session, "5") == [2]
    assert session.players[0].points.make_rolls == 0


def test_the_dead_are_revived_at_the_healers_risk():
    session = session_of([PLAIN] * 2, 15, 15, 2)
    session.players[1].hurt(99)
    assert play(session, "5") == [3, 26]


def test_a_wrong_location_brings_bad_fate_and_the_boss_brings_lore():
    session = session_of([PLAIN], 2, 2, 3, 2)
    assert play(session, "6", district="Rain Edge") == [1 + 2]
    assert session.lore == 2


def test_stop_harm_undoes_a_death():
    session = session_of([replace(PLAIN, points=Points(3, 1, 0))], 1)
    session.players[0].hurt(2)
    session.players[0].points, session.lore = Points(0, 1, 0), 2
    assert play(session, "3") == [2]
    assert (session.lore, session.players[0].fell, len(session.players[0].pack)) == (0, False, 6)


def test_bad_fate_eight_strikes_everyone():
    session = session_of([PLAIN] * 2, 8, 8, 1)
    mishaps.bad_fate(session, session.players[0])
    assert [player.sp for player in session.players] == [0, 0]


def test_escalate_takes_twenty_sp_in_all_and_shares_damage():
    session = session_of([PLAIN] * 2, 2, 8, 2, 15)
    mishaps.escalate(session)
    mishaps.escalate(session)
    assert sum(player.sp for player in session.players) == 10
    assert play(session, "3") == [1, 1]


def test_default_parties_meet_the_target_and_wild_ones_do_not():
    usual = fall_rate()
    assert usual <= 0.08
    assert fall_rate(wild=True) > 0.15
    assert fall_rate("Chancellery") > usual


def test_the_worst_sessions_keep_hp_in_bounds():
    dice = dice_from(Random(2))
    for number in range(150):
        members = party(number % 10, 1 + number % 6, wild=number % 2 == 0, level=number % 3)
        members[0] = replace(members[0], points=Points(1, number % 5, 2))
        session = play_session(GAME.rules, members, dice, Trial("Chancellery", 60, 10, number % 5))
        assert all(0 <= p.hp <= p.max_hp and p.sp >= 0 for p in session.players)


def test_the_tool_is_seeded_and_reports_in_prose_and_data():
    order = Order("a", XGearSettings(district="rain-edge"), party)
    report = simulate_party(GAME, order, SimulateOptions(runs=20))
    assert report == simulate_party(GAME, order, SimulateOptions(runs=20))
    assert f"4 characters against {report.data['story']} (" in report.text
    assert "and a finale) in Rain Edge" in report.text
    assert set(ASPECTS) < set(msgspec.json.decode(msgspec.json.encode(report.data))["damage"])
    with pytest.raises(UsageError, match="Did you mean 'Legion'"):
        simulate_party(GAME, Order("a", XGearSettings(district="legon"), party), SimulateOptions())
