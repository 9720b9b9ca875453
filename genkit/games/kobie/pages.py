"""What the templates of Kobie Quest see: ready views of its cards and handouts."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from genkit.art.shapes import subject_of
from genkit.games.kobie import view
from genkit.games.kobie.art.lettering import can_letter
from genkit.games.kobie.model import Quest, Skill
from genkit.games.kobie.rules import Rules
from genkit.inputs.packs import PICTURE_ENDINGS

SKILL_COLUMNS = 4
_TOKENS_ACROSS, _FEWEST_ROCK_ROWS = 6, 5


class Rating(NamedTuple):
    """`name` is empty but on the ladder's rungs."""

    number: int
    name: str
    chance: Fraction


class Example(NamedTuple):
    """A rating as agreed, and after two rocks for and one against."""

    agreed: int
    final: Rating


def _rating(rules: Rules, number: int) -> Rating:
    return Rating(number, rules.rungs.get(number, "").title(), rules.chance(number))


def _example(rules: Rules) -> Example:
    agreed = rules.ladder.hard - 1
    return Example(agreed, _rating(rules, rules.rating(agreed, 2, 1)))


def _skill_columns(rules: Rules) -> tuple[str, ...]:
    """The rolls that pick each column of the skill table."""
    ends = (column * rules.die // SKILL_COLUMNS for column in range(SKILL_COLUMNS + 1))
    return tuple(f"First roll {low + 1}–{high}" for low, high in pairwise(ends))


def _rock_tokens(rules: Rules, players: int) -> int:
    """Whole rows, with one of spares."""
    rows = ceil(players * rules.starting_rocks / _TOKENS_ACROSS) + 1
    return max(rows, _FEWEST_ROCK_ROWS) * _TOKENS_ACROSS


class Illustration(NamedTuple):
    """What to give an `<art>` as its `of`, unless a pack names a `file` for an `<image>`."""

    of: str
    file: str


def illustration(entry: Quest | Skill) -> Illustration:
    words = (entry.goal, entry.place, entry.backdrop) if isinstance(entry, Quest) else (entry.name,)
    file = entry.art if entry.art.lower().endswith(PICTURE_ENDINGS) else ""
    parts = (*words, "" if file else entry.art)
    return Illustration(subject_of(parts), file)


def unstranded(words: str) -> str:
    """Ties the last two words together, so that no paragraph ends on a line of one."""
    return "\N{NO-BREAK SPACE}".join(words.rsplit(" ", 1))


def template_values(rules: Rules) -> Mapping[str, object]:
    return {
        "sheet": partial(view.sheet, rules),
        "rocks_of": partial(view.rocks, rules),
        "seated": partial(view.party, rules),
        "ratings": tuple(_rating(rules, number) for number in range(1, rules.die + 1)),
        "ladder": tuple(_rating(rules, number) for number in rules.rungs),
        "example": _example(rules),
        "skill_columns": _skill_columns(rules),
        "illustration": illustration,
        "subject_of": subject_of,
        "unstranded": unstranded,
        "can_letter": can_letter,
        "rock_tokens": partial(_rock_tokens, rules),
    }
