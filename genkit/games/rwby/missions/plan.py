"""A mission with its enemies cast and its fights sized to a team."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from genkit.core.errors import squash
from genkit.core.seeds import stream
from genkit.games.rwby.art.enemies import villain_picture
from genkit.games.rwby.combat import balance
from genkit.games.rwby.combat.encounter import Encounter, Risk, Squad
from genkit.games.rwby.combat.fighters import Build, builds_of
from genkit.games.rwby.content import ENEMIES, Enemy, Mission, RwbyGame, Task, Villain
from genkit.games.rwby.missions import shapes
from genkit.games.rwby.model import Hunter
from genkit.games.rwby.rules import PAIRS, Rules, modifier


class Check(NamedTuple):
    """A task, with who is `best` placed for it and their odds."""

    task: Task
    best: str
    bonus: int
    chance: Fraction


class Cast(NamedTuple):
    small: Enemy
    large: Enemy
    boss: Enemy


class Plan(NamedTuple):
    """`boss` is the enemy that the villain fights as. Losing the skirmish is an ambush later."""

    mission: Mission
    difficulty: str
    villain: Villain
    boss: Enemy
    checks: tuple[Check, ...]
    team: tuple[Build, ...]
    skirmish: Encounter
    showdown: Encounter


def make_plan(game: RwbyGame, mission: Mission, party: Sequence[Hunter], difficulty: str) -> Plan:
    """The same team, mission and difficulty always give the same fights."""
    checks = tuple(_check(game.rules, task, party) for task in mission.checks)
    team, cast = builds_of(game, party), cast_of(game, mission)
    villain = mission.villain or Villain(f"The {cast.boss.name}")
    cast = cast._replace(boss=as_villain(cast.boss, villain))
    fights = _fights(game.rules, team, mission, cast, checks, difficulty)
    return Plan(mission, difficulty, villain, cast.boss, checks, team, *fights)


def cast_of(game: RwbyGame, mission: Mission) -> Cast:
    """The enemies that it names. For any that it does not, or a pack removed, some of its kind."""
    enemies = game.entries(ENEMIES)
    by_name = {squash(enemy.name): enemy for enemy in enemies}
    kin = [enemy for enemy in enemies if squash(enemy.kind) == squash(mission.foes)] or enemies
    kin = [enemy for enemy in kin if not _is_rooted(enemy)] or kin
    levels, rng = sorted({enemy.roc for enemy in kin}), stream(mission.title, "rwby cast")

    def cast(name: str, among: Sequence[int]) -> Enemy:
        return by_name.get(squash(name)) or rng.choice([e for e in kin if e.roc in among])

    small, large = (*mission.pack, "", "")[:2]
    boss = mission.villain.enemy if mission.villain else ""
    return Cast(
        cast(small, levels[:1]), cast(large, levels[:2][-1:]), cast(boss, levels[2:] or levels[-1:])
    )


def as_villain(boss: Enemy, villain: Villain) -> Enemy:
    return replace(boss, art=villain_picture(villain.name, boss.art))


def _is_rooted(enemy: Enemy) -> bool:
    """It would not suit a story that was written for any enemy. A pack may say so only in words."""
    return "rooted" in enemy.traits or enemy.ability.casefold().startswith("cannot move")


def _check(rules: Rules, task: Task, party: Sequence[Hunter]) -> Check:
    best = max(party, key=lambda hunter: modifier(hunter.attributes, PAIRS[task.pair]))
    bonus = modifier(best.attributes, PAIRS[task.pair])
    return Check(task, best.name, bonus, rules.chance(bonus, task.threshold))


@lru_cache(maxsize=16)
def _fights(
    rules: Rules,
    team: tuple[Build, ...],
    mission: Mission,
    cast: Cast,
    checks: tuple[Check, ...],
    difficulty: str,
) -> tuple[Encounter, Encounter]:
    aim, rng = balance.AIMS[difficulty], stream(mission.title, "rwby fights")
    risks = tuple(Risk(check.task.cost, 1 - float(check.chance)) for check in checks)
    early, late = ((), risks) if mission.opens_fighting else (risks, ())
    draft = Encounter((), cast.small, balance.SKIRMISH_CLOCK, early)
    skirmish, lost = balance.skirmish(rules, team, draft, cast.large, aim, rng)

    escorts = shapes.escorts(mission.shape, len(team))
    draft = Encounter(
        squads=(Squad(cast.small, escorts),) if escorts else (),
        reserve=cast.small,
        # A twist that buys a round gives back one that was kept from the start.
        clock=aim.clock - 1 if mission.turn == "time" else aim.clock,
        risks=(*late, Risk("ambush", lost)),
        objective=shapes.objective(mission.shape, len(team)),
        turn=mission.turn,
    )

    return skirmish, balance.showdown(rules, team, draft, cast.boss, aim, rng)
