"""A kobie as its sheet, card and tent show it, in hashable values."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from genkit.core.words import sentence_case
from genkit.games.kobie.model import Kobie
from genkit.games.kobie.rules import Rules


class Rock(NamedTuple):
    """`picture` seeds its drawing. One with no `name` gets a line to write one on."""

    name: str
    picture: str


class SkillPair(NamedTuple):
    """A line of the two lists, side by side."""

    skilled: str
    unskilled: str


class Sheet(NamedTuple):
    """On a blank sheet every text is empty, and the lists have an empty entry for each line."""

    name: str
    portrait: str
    picture: str
    background: str
    champion: str
    failure: str
    skilled: tuple[str, ...]
    unskilled: tuple[str, ...]
    rocks: tuple[Rock, ...]
    """As many as a kobie starts with."""

    @property
    def skill_pairs(self) -> tuple[SkillPair, ...]:
        pairs = zip_longest(self.skilled, self.unskilled, fillvalue="")
        return tuple(SkillPair(*pair) for pair in pairs)


class Seat(NamedTuple):
    player: str
    sheet: Sheet


def sheet(rules: Rules, kobie: Kobie | None) -> Sheet:
    if kobie is None:
        skilled, unskilled = ("",) * rules.skilled, ("",) * rules.unskilled
        return Sheet("", "", "", "", "", "", skilled, unskilled, _starting_rocks(rules, ()))
    return Sheet(
        name=kobie.name,
        portrait=kobie.portrait,
        picture=kobie.picture,
        background=kobie.background,
        champion=kobie.champion,
        failure=kobie.failure,
        skilled=kobie.skilled,
        unskilled=kobie.unskilled,
        rocks=_starting_rocks(rules, kobie.rocks),
    )


def rocks(rules: Rules, kobie: Kobie) -> tuple[Rock, ...]:
    """All that it names, however many. A saved file may name none."""
    return _rocks(kobie.rocks) or _starting_rocks(rules, ())


def _starting_rocks(rules: Rules, names: tuple[str, ...]) -> tuple[Rock, ...]:
    return _rocks((names + ("",) * rules.starting_rocks)[: rules.starting_rocks])


def _rocks(names: tuple[str, ...]) -> tuple[Rock, ...]:
    return tuple([Rock(sentence_case(name), name or str(at)) for at, name in enumerate(names)])


def party(rules: Rules, seats: Iterable[tuple[Kobie, str]]) -> list[Seat]:
    return [Seat(player, sheet(rules, kobie)) for kobie, player in seats]
