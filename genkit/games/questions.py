"""What `advance` asks after a game. The terminal, the API and the paper all read one list."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from genkit.core.errors import UsageError, matching
from genkit.games.story import Session

G = TypeVar("G")
C = TypeVar("C")
Kind = Literal["number", "names", "words"]
"""`names` is a list with ; between, which a front may let people pick from the choices."""


@dataclass
class Ledger(Generic[G, C]):
    """One character, as the answers change them.

    `party` is everyone as the game began, and then again those whose answers are in.
    """

    game: G
    character: C
    party: Sequence[C]
    session: Session
    answers: Mapping[str, str]
    """Everyone's, under keys such as `2.lost`."""
    house_rules: bool = False
    told: list[str] = field(default_factory=list)
    """What happened, as in `found the Rope`."""

    def put(self, **changes: object) -> None:
        character: Any = self.character
        self.character = replace(character, **changes)


class PrintedQuestion(NamedTuple):
    key: str
    label: str
    help: str
    kind: Kind
    stage: str


@dataclass(frozen=True)
class Question:
    """`record` takes the ledger and an answer, and raises a `UsageError` with any rule it breaks.

    `help` may name the rules' numbers, as in `{rules.level_cost}`.
    """

    key: str
    label: str
    help: str
    kind: Kind
    record: Callable[[Any, str], None]
    stage: str = ""
    """A heading on paper, for this question and those after it."""
    choices: Callable[[Any], Sequence[str]] = lambda ledger: ()
    default: Callable[[Any], str] = lambda ledger: ""
    """What a person is offered. A script that leaves the question out changes nothing."""
    is_open: Callable[[Any], bool] = lambda ledger: True
    """Whether any answer could be allowed, so that it is worth asking."""
    for_all: bool = True
    """Whether one answer may serve the whole party."""
    closes: bool = False
    """Whether it is recorded with an empty answer if it has none, to make the rest add up."""

    def about(self, rules: object) -> str:
        return self.help.format(rules=rules)

    def on_paper(self, rules: object) -> PrintedQuestion:
        return PrintedQuestion(self.key, self.label, self.about(rules), self.kind, self.stage)


def names_in(typed: str) -> list[str]:
    return [name.strip() for name in typed.split(";") if name.strip()]


def total(typed: str, now: int, most: int) -> int:
    """A new total, or with a sign a change to the old one."""
    if not (found := re.fullmatch(r"([-+−]?) ?([0-9]{1,9})(?: ?sp)?", typed, re.IGNORECASE)):
        raise UsageError(f"Give a whole number, or a change such as +2; not {typed!r}.")
    sign, amount = found[1], int(found[2])
    result = {"": amount, "+": now + amount}.get(sign, now - amount)
    if not 0 <= result <= most:
        raise UsageError(f"That would make {result:,}, and it must be from 0 to {most:,}.")
    return result


def one_held(typed: str, held: Iterable[str]) -> str:
    """The thing of that name, or the only one whose name has those words."""
    names = list(dict.fromkeys(held))
    found = matching(typed, names)
    if len(found) != 1:
        fault = "More than one thing is" if found else "Nothing that they hold is"
        among = "; ".join(found or names) or "nothing"
        raise UsageError(f"{fault} called {typed!r}. They have: {among}.")
    return found[0]
