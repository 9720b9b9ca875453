"""How a team fares in a mission, over many plays with fresh dice."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from genkit.core.seeds import stream
from genkit.games.rwby.combat.encounter import Encounter, Risk
from genkit.games.rwby.combat.policy import Run, play
from genkit.games.rwby.missions.plan import Plan
from genkit.games.rwby.rules import Rules

_ENOUGH_TURNS = 3


class Odds(NamedTuple):
    """All but `rounds` and `villain_turns`, which are means, are shares from 0 to 1."""

    name: str
    rounds: float
    wins: float
    aura_spent: float
    wins_without_cool: float
    knocked_out: float
    villain_turns: float
    villain_acts_three_times: float


def simulate(rules: Rules, plan: Plan, seed: str, runs: int) -> tuple[Odds, Odds]:
    def odds(name: str, fight: Encounter) -> Odds:
        rng = stream(seed, "rwby simulate", name)
        played = list(play(rules, plan.team, fight, rng, runs))
        plain = list(play(rules, plan.team, fight, rng, runs, stunts=False))
        return summed(name, played, plain, len(plan.team))

    first = odds("Skirmish", plan.skirmish)
    # The last risk is that of losing the skirmish, which is now known better.
    risks = (*plan.showdown.risks[:-1], Risk("ambush", 1 - first.wins))
    return first, odds("Showdown", plan.showdown._replace(risks=risks))


def summed(name: str, runs: Sequence[Run], plain: Sequence[Run], hunters: int) -> Odds:
    """`plain` are runs in which nobody tried a stunt."""
    figures = (
        fmean(len(run.rounds) for run in runs),
        fmean(run.won for run in runs),
        fmean(run.rounds[-1].aura_spent for run in runs),
        fmean(run.won for run in plain),
        fmean(run.knocked_out / hunters for run in runs),
        fmean(run.villain_turns for run in runs),
        fmean(run.villain_turns >= _ENOUGH_TURNS for run in runs),
    )
    return Odds(name, *(round(figure, 3) for figure in figures))
