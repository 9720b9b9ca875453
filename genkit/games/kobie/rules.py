"""The rules of Kobie Quest: a Difficulty Rating, rocks for and against, and where rocks go."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import Annotated, NamedTuple

from msgspec import Meta

from genkit.core.dice import Dice, chance_at_least
from genkit.core.records import Record
from genkit.games.kobie.model import Kobie
from genkit.games.subject import Problem

Rating = Annotated[int, Meta(ge=1, le=100)]


class Ladder(Record, frozen=True):
    """A house rule: ratings to start an argument from."""

    easy: Rating = 5
    ordinary: Rating = 10
    hard: Rating = 15
    absurd: Rating = 20


class Rocks(NamedTuple):
    """What each player holds, from the actor round the table, and what waits in the pot."""

    hands: tuple[int, ...]
    pot: int = 0


class Rules(Record, frozen=True):
    die: Annotated[int, Meta(ge=4, le=30)] = 20
    starting_rocks: Annotated[int, Meta(ge=0, le=12)] = 3
    rock_shift: Annotated[int, Meta(ge=1, le=10)] = 2
    skilled: Annotated[int, Meta(ge=1, le=10)] = 5
    unskilled: Annotated[int, Meta(ge=1, le=10)] = 5
    ladder: Ladder = Ladder()

    @property
    def skill_count(self) -> int:
        """With the Champion and Failure skills."""
        return self.skilled + self.unskilled + 2

    @property
    def rungs(self) -> dict[int, str]:
        return {getattr(self.ladder, name): name for name in self.ladder.__struct_fields__}

    def rating(self, agreed: int, own_rocks: int, rocks_against: int) -> int:
        return agreed + self.rock_shift * (rocks_against - own_rocks)

    def chance(self, rating: int) -> Fraction:
        return chance_at_least(rating, 1, self.die)

    def roll(self, rating: int, dice: Dice) -> tuple[int, bool]:
        """The die, and whether it succeeds. No face is special."""
        face = dice(self.die)
        return face, face >= rating


def settled_rating(shown: Sequence[int]) -> int:
    """A house rule for a deadlock: the median of everyone's number, rounded up."""
    ordered = sorted(shown)
    return ceil((ordered[len(shown) // 2] + ordered[(len(shown) - 1) // 2]) / 2)


def pass_rocks(before: Rocks, spent: Sequence[int], dice: Dice) -> Rocks:
    """Spent rocks, and the pot, go one at a time to the poorest of those who spent none.

    At a table the spender settles a tie; here the dice do. If all spent, the rocks wait in the pot.
    """
    hands = [held - paid for held, paid in zip(before.hands, spent, strict=True)]
    loose = before.pot + sum(spent)
    receivers = [seat for seat, paid in enumerate(spent) if not paid]
    if not receivers:
        return Rocks(tuple(hands), loose)
    for _ in range(loose):
        fewest = min(hands[seat] for seat in receivers)
        tied = [seat for seat in receivers if hands[seat] == fewest]
        hands[tied[dice(len(tied)) - 1]] += 1
    return Rocks(tuple(hands))


def problems(rules: Rules, kobie: Kobie) -> Iterator[Problem]:
    for field in ("name", "background", "champion", "failure"):
        if not getattr(kobie, field).strip():
            yield Problem(field, "It cannot be empty.")
    lists = (
        ("skilled", kobie.skilled, rules.skilled),
        ("unskilled", kobie.unskilled, rules.unskilled),
    )
    for field, skills, wanted in lists:
        if len(skills) != wanted or not all(map(str.strip, skills)):
            count = len([skill for skill in skills if skill.strip()])
            yield Problem(
                field, f"A kobie has exactly {wanted} {field.title()} skills, not {count}."
            )
    names = [skill.strip().casefold() for skill in kobie.skills]
    if len(set(names)) < len(names):
        twice = Counter(names).most_common(1)[0][0]
        last = len(names) - 1 - names[::-1].index(twice)
        fields = ["champion", "failure", *["skilled" for _ in kobie.skilled]]
        field = fields[last] if last < len(fields) else "unskilled"
        yield Problem(field, f"A kobie’s skills all differ, but {kobie.skills[last]!r} repeats.")
