"""A fight as its page prints it. The simulator plays from this and the team's sheets alone."""

from typing import NamedTuple

from genkit.games.rwby.content import Enemy, Setback, ShapeName, Turn

# The house rules' numbers.
STUNT_THRESHOLD = 15
SEMBLANCE_THRESHOLD = 15
SEMBLANCE_DICE = 2
"""More damage dice for a Strike, or for the hit that follows an Expose."""
SWEEP_TARGETS = 3
AURA_GIFT = 3
SETBACK_AURA = 2
TWIST_FOES = 2
WARD_BOXES = 4
MENDING = 5
ENEMY_MOVES = 2


class Squad(NamedTuple):
    enemy: Enemy
    copies: int


class Objective(NamedTuple):
    """The rule of a mission's shape: its check, and how many captives, alarms or boxes it has."""

    shape: ShapeName
    pair: str
    threshold: int
    marks: int


class Phase(NamedTuple):
    """The villain's numbers for one stretch of its Health."""

    enemy: Enemy
    actions: int


class Risk(NamedTuple):
    """A setback that this fight starts with, so often."""

    setback: Setback
    chance: float


class Encounter(NamedTuple):
    """`clock` is the most rounds, `reserve` the enemy that joins in, and `turn` the twist's effect.

    A skirmish has no phases, and no objective.
    """

    squads: tuple[Squad, ...]
    reserve: Enemy
    clock: int
    risks: tuple[Risk, ...] = ()
    phases: tuple[Phase, ...] = ()
    objective: Objective | None = None
    turn: Turn = ""
