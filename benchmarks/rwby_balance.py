"""Builds every mission for fresh teams, replays its showdown with other dice, and prints ranges.

python benchmarks/rwby_balance.py --players 3 4 5 6 --teams 5
"""

import argparse
from itertools import product
from random import Random
from time import process_time

from genkit.games.rwby.combat.policy import play
from genkit.games.rwby.content import DIFFICULTIES, MISSIONS
from genkit.games.rwby.game import ChampionQuest
from genkit.games.rwby.missions.odds import summed
from genkit.games.rwby.missions.plan import make_plan
from genkit.jobs.orders import plain_order

FIGURES = ("rounds", "wins", "aura_spent", "villain_acts_three_times", "wins_without_cool")
PLAIN_RUNS = 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[3, 4, 5, 6])
    parser.add_argument("--teams", type=int, default=1, help="for each mission and size")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default="standard")
    parser.add_argument("--runs", type=int, default=600)
    given, game = parser.parse_args(), ChampionQuest()
    for players in given.players:
        found, seconds = [], 0.0
        for mission, number in product(game.entries(MISSIONS), range(given.teams)):
            seed = f"{mission.title} {players} {number}"
            party = plain_order(game, seed, players).party()
            started = process_time()
            plan = make_plan(game, mission, party, given.difficulty)
            seconds += process_time() - started
            fight = game.rules, plan.team, plan.showdown, Random(seed)
            played, plain = [*play(*fight, given.runs)], [*play(*fight, PLAIN_RUNS, stunts=False)]
            found.append(summed("Showdown", played, plain, players))
        print(f"{players} players, {len(found)} teams, {1000 * seconds / len(found):.0f} ms each")
        for figure in FIGURES:
            values = [getattr(odds, figure) for odds in found]
            print(f"  {figure:<26}{min(values):.2f} to {max(values):.2f}")


if __name__ == "__main__":
    main()
