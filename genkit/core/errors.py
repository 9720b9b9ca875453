"""The errors that a user can mend, and near-match suggestions for their messages."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import TypeVar

Choice = TypeVar("Choice", bound=str)


class GenkitError(Exception):
    """A fault in a user's file or surroundings. The message says what to do about it."""


class UsageError(GenkitError):
    """A wrong option or argument."""


class IdleOptionError(UsageError):
    """An option that would change nothing. A form can take it back, by its name."""

    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(message)
        self.option = option


@contextmanager
def faults_at(place: object) -> Iterator[None]:
    """Puts the place, such as a file and its key, before the message of a fault inside."""
    try:
        yield
    except GenkitError as error:
        raise GenkitError(f"{place}: {error}") from error


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the nearest choice or lists a few."""
    by_key = {choice.casefold(): choice for choice in choices}
    if near := get_close_matches(word[:100].casefold(), by_key, n=1):
        return f" Did you mean '{by_key[near[0]]}'?"
    return f" Choose from {', '.join(by_key.values())}." if 0 < len(by_key) <= 24 else ""


def choose(what: str, typed: str, choices: Iterable[Choice]) -> Choice:
    """The choice that was typed, whatever its case, spacing and punctuation."""
    by_key = {squash(choice): choice for choice in choices}
    if squash(typed) not in by_key:
        raise UsageError(f"There is no {what} {typed!r}.{suggest(typed, by_key.values())}")
    return by_key[squash(typed)]


def matching(typed: str, names: Sequence[str]) -> list[str]:
    """The name that was typed, or else each one that has those words."""
    words = squash(typed)
    exact = [name for name in names if name == typed or (words and squash(name) == words)]
    return exact[:1] or [name for name in names if words and words in squash(name)]


def squash(text: str) -> str:
    """Only the letters and digits, in lower case: the form in which typed names are compared."""
    return "".join(filter(str.isalnum, text.casefold()))
