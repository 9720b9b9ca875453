"""What a sign-up list says, once it has been read."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from genkit.convention.labels import name_key, slot_key
from genkit.games.base import Game

Games = Mapping[str, Game[Any, Any, Any]]


class SignUp(NamedTuple):
    """One row. `game` is a game's key, or empty where the row names none of ours.

    A row with an `obstacle` gets no seat, but may still replace the same person's earlier answer.
    """

    row: int
    name: str
    game: str = ""
    slot: str = ""
    table: str = ""
    is_gm: bool = False
    pronouns: str = ""
    wish: str = ""
    large_print: bool = False
    email: str = ""
    answered: datetime | None = None
    obstacle: str = ""
    cancelled: bool = False
    walk_in: bool = False

    @property
    def respondent(self) -> tuple[str, str, str] | int:
        """Equal for the answers that one person gave for one slot."""
        return (name_key(self.name), self.email, slot_key(self.slot)) if self.email else self.row


class NotSeated(NamedTuple):
    row: int
    name: str
    reason: str

    def __str__(self) -> str:
        return f"Row {self.row}{f' ({self.name})' if self.name else ''}: {self.reason}."


class Roster(NamedTuple):
    """`columns` gives the heading used for each meaning, and `headings` all that the file has."""

    signups: Sequence[SignUp]
    not_seated: Sequence[NotSeated] = ()
    notices: Sequence[str] = ()
    columns: Mapping[str, str] = {}
    headings: Sequence[str] = ()
