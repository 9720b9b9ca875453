"""Rewards and keepsakes, for the games whose characters win things that have no numbers."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from genkit.core.errors import UsageError, squash
from genkit.core.words import listed, sentence_case
from genkit.games.questions import Ledger, Question, names_in, one_held

MOST_KEPT, _LONGEST_NAME = 60, 120
Kept = Annotated[tuple[str, ...], Meta(max_length=MOST_KEPT)]
AnyLedger = Ledger[Any, Any]


class Line(NamedTuple):
    heading: str
    text: str


def _held(ledger: AnyLedger) -> tuple[str, ...]:
    return (*ledger.character.rewards, *ledger.character.keepsakes)


def _unclaimed(ledger: AnyLedger) -> list[str]:
    return [reward for reward in ledger.session.rewards if reward not in _held(ledger)]


def _mid_sentence(name: str) -> str:
    return re.sub(r"^(An?|The) ", lambda article: article[0].lower(), name)


def _gain(key: str, verb: str, ledger: AnyLedger, typed: str) -> None:
    offered = {squash(reward): reward for reward in ledger.session.rewards}
    is_one_name = squash(typed) in offered
    names = [
        offered.get(squash(name), name) for name in ([typed] if is_one_name else names_in(typed))
    ]
    for name in names:
        kept = getattr(ledger.character, key)
        if name.casefold() in map(str.casefold, _held(ledger)):
            raise UsageError(f"They have {name!r} already.")
        if len(name) > _LONGEST_NAME or len(kept) >= MOST_KEPT:
            raise UsageError(
                f"A sheet holds {MOST_KEPT} {key}, each of up to {_LONGEST_NAME} characters."
            )
        ledger.put(**{key: (*kept, name)})
    ledger.told.append(f"{verb} {listed(map(_mid_sentence, names))}")


def _lose(ledger: AnyLedger, typed: str) -> None:
    gone = [one_held(name, _held(ledger)) for name in names_in(typed)]
    for key in ("rewards", "keepsakes"):
        ledger.put(**{key: tuple(x for x in getattr(ledger.character, key) if x not in gone)})
    ledger.told.append(f"parted with {listed(map(_mid_sentence, dict.fromkeys(gone)))}")


def described(character: Any) -> list[str]:
    """A line of text for each list that holds anything."""
    lists = {"Rewards": character.rewards, "Keepsakes": character.keepsakes}
    return [f"  {title:<13}{'; '.join(names)}" for title, names in lists.items() if names]


def lines(character: Any, powers: Mapping[str, str]) -> tuple[Line, ...]:
    """For a sheet: each thing that has a power, written out, and then the rest by name."""
    known = {squash(name): power for name, power in powers.items() if power}
    lists = {"Rewards": character.rewards, "Keepsakes": character.keepsakes}
    held = (*character.rewards, *character.keepsakes)
    found = [Line(f"{name}.†", known[squash(name)]) for name in held if squash(name) in known]
    for title, names in lists.items():
        if plain := [sentence_case(name) for name in names if squash(name) not in known]:
            found.append(Line(f"{title}:", " · ".join(plain)))
    return tuple(found)


def gains(key: Literal["rewards", "keepsakes"], help: str, offered: bool = False) -> Question:
    """`offered` is for the list that the story's own prizes go in."""
    record = partial(_gain, key, "won" if key == "rewards" else "kept")
    question = Question(key, key.title(), help, "names", record)
    return replace(question, choices=_unclaimed) if offered else question


def losses(label: str, help: str) -> Question:
    return Question(
        "lost", label, help, "names", _lose, choices=_held, is_open=lambda x: bool(_held(x))
    )
