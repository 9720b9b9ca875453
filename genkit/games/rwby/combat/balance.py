"""Sizes a fight to a team, by playing it."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from genkit.games.rwby.combat.encounter import Encounter, Phase, Squad
from genkit.games.rwby.combat.fighters import Build
from genkit.games.rwby.combat.policy import Run, play
from genkit.games.rwby.content import Enemy
from genkit.games.rwby.rules import Rules


class Aim(NamedTuple):
    """Of a showdown: the share won, the share of Aura spent, and its clock.

    `pack` is the Health of the first fight's enemies for each hunter, and `pace` the villain's
    Health as a share of what the team deals by the clock. Both are only first guesses.
    """

    wins: float
    aura: float
    clock: int
    pack: int
    pace: float


AIMS: Mapping[str, Aim] = {
    "easy": Aim(wins=0.975, aura=0.28, clock=8, pack=28, pace=0.45),
    "standard": Aim(wins=0.875, aura=0.5, clock=7, pack=38, pace=0.6),
    "hard": Aim(wins=0.65, aura=0.68, clock=7, pack=48, pace=0.85),
}
SKIRMISH_CLOCK = 5
_SHARES = (0.2, 0.35, 0.45)
"""Of the villain's Health, by phase. The first is short, as the team has no Cool yet."""
_PILOT_RUNS, _FINAL_RUNS, _SKIRMISH_RUNS = (8, 16), 160, 10
_TRIES = 4
_UNENDING = 10**6
_HEALTH_STEP = 5
_HEALTH_A_HUNTER = 110
_FIRST_FORCE, _MOST_FORCE = 10, 30
_HEAVIEST_FORCE = 18
"""Past this a villain strikes more often, as harder blows would fell a hunter in two."""
_AURA_SLACK = 0.09
_MOST_FIGURES = 12


def skirmish(
    rules: Rules, team: Sequence[Build], draft: Encounter, large: Enemy, aim: Aim, rng: Random
) -> tuple[Encounter, float]:
    """The draft with a pack that the team beats in time, and the share of trials that it lost."""
    small, budget = draft.reserve, float(aim.pack * len(team))
    for _ in range(_TRIES):
        larges = 0 if large == small else round(0.55 * budget / max(large.health, 1))
        larges = min(larges, _MOST_FIGURES // 2)
        smalls = round((budget - larges * large.health) / max(small.health, 1))
        smalls = min(max(smalls, 1), len(team) + 1, _MOST_FIGURES - larges)
        squads = (Squad(small, smalls), Squad(large, larges))
        fight = draft._replace(squads=tuple(squad for squad in squads if squad.copies))
        runs = list(play(rules, team, fight, rng, _SKIRMISH_RUNS))
        if fmean(len(run.rounds) for run in runs) <= fight.clock - 1.2:
            break
        budget *= 0.75
    return fight, fmean(not run.won for run in runs)


def showdown(
    rules: Rules, team: Sequence[Build], draft: Encounter, villain: Enemy, aim: Aim, rng: Random
) -> Encounter:
    """The draft with a villain whose Health sets the odds, and whose damage sets the cost.

    Its last phase is left open in the trials. How far each got then shows at once what any
    amount of Health would have come to, so one batch of runs settles it.
    """

    def fight(healths: Sequence[int], force: int) -> Encounter:
        phases = (_phase(rules, villain, len(team), n, h, force) for n, h in enumerate(healths))
        return draft._replace(phases=tuple(phases))

    def trial(healths: Sequence[int], force: int, runs: int) -> list[Run]:
        return list(play(rules, team, fight(healths, force), rng, runs))

    health, force = float(_HEALTH_A_HUNTER * len(team)), _FIRST_FORCE
    for count in _PILOT_RUNS:
        runs = trial([*_split(health)[:-1], _UNENDING], force, count)
        health = aim.pace * fmean(run.rounds[-1].progress for run in runs)
        force = _refitted(force, _aura_spent(runs, health), aim)
    for tries_left in reversed(range(_TRIES)):
        *early, last = _split(health)
        most, used = 2 * last, force
        runs = trial([*early, most], used, _FINAL_RUNS)
        health = _reached(runs, aim.wins)
        spent = _aura_spent(runs, health)
        if abs(spent - aim.aura) > _AURA_SLACK and tries_left > 1:
            force = _refitted(force, spent, aim)
        if force == used and last / 5 <= health - sum(early) < most:
            break
    return fight([*early, _stepped(health - sum(early))], used)


def _phase(
    rules: Rules, villain: Enemy, hunters: int, number: int, health: int, force: int
) -> Phase:
    """`force` is its damage added over the three phases, so it can move by thirds of a point."""
    step, challenging = rules.threshold_step, list(rules.ladder)[2]
    usual = (hunters + 1 + number) // 2
    actions = max(round(usual * force / _HEAVIEST_FORCE), usual)
    force = round(force * usual / actions)
    damage, threshold = max((force + number) // len(_SHARES), 1), challenging + step * number
    # A lone hunter meets the Special every turn, as the whole of a team would an area.
    is_heavy = hunters > 1 and "area" not in villain.special.tags
    enemy = replace(
        villain,
        health=health,
        defense=min(villain.defense + step * (number // 2), challenging + step * min(number, 1)),
        attack=replace(villain.attack, threshold=threshold, damage=damage),
        special=replace(
            villain.special, threshold=threshold + step, damage=damage + 1 if is_heavy else damage
        ),
    )
    return Phase(enemy, actions)


def _stepped(health: float) -> int:
    return max(round(health / _HEALTH_STEP), 1) * _HEALTH_STEP


def _split(health: float) -> list[int]:
    return [_stepped(health * share) for share in _SHARES]


def _reached(runs: Sequence[Run], share: float) -> float:
    """The damage that this share of the runs dealt, smoothed over the runs near that place."""
    dealt = sorted(run.rounds[-1].progress for run in runs)
    place = round((1 - share) * len(dealt))
    reach = min(place, len(dealt) // 20)
    return fmean(dealt[place - reach : place + reach] or dealt[:1])


def _aura_spent(runs: Sequence[Run], health: float) -> float:
    """What the runs would have cost against a villain of this Health."""

    def spent(run: Run) -> float:
        before = 0.0
        for progress, aura in run.rounds:
            if progress >= health:
                # The villain falls partway through this round.
                return (2 * before + aura) / 3
            before = aura
        return before

    return fmean(map(spent, runs))


def _refitted(force: int, spent: float, aim: Aim) -> int:
    wanted = force * min(aim.aura / max(spent, 0.01), 1.4) ** 1.2
    return min(max(round(wanted), 1), _MOST_FORCE)
