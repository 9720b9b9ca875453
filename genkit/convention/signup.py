"""What a sign-up list says, once it has been read."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from genkit.convention.labels import name_key, slot_key
from genkit.games.base import Game
from genkit.inputs.rows import RowPlace

WALK_IN = "Walk-in"

Games = Mapping[str, Game[Any, Any, Any]]


class SignUp(NamedTuple):
    """One person in one slot. `game` is a game's key, or empty where the row names none of ours.

    One with an `obstacle` gets no seat, but may still replace the same person's earlier answer.
    """

    row: RowPlace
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
    written: str = ""
    """The name that the list goes by, which a badge name may hide. It is never printed or saved."""
    is_nameless: bool = False
    """`name` only stands in for a name, so the sheet has a line to write one on."""
    is_mentioned: bool = False
    """A GM who is named in a player's row."""
    any_of: tuple[str, ...] = ()
    any_slot: bool = False
    room: str = ""
    guests: int = 0
    ticket: str = ""
    ties: tuple[str, ...] = ()
    """What people who came together have in common, such as an order or an email."""
    sit_with: str = ""
    group: str = ""

    @property
    def person(self) -> tuple[str, str | RowPlace]:
        """Without an email, equal names in different rows are different people."""
        return name_key(self.written or self.name), self.email or self.row

    @property
    def respondent(self) -> tuple[object, str]:
        """Equal for the answers that one person gave for one slot."""
        return self.person, slot_key(self.slot)


class NotSeated(NamedTuple):
    row: RowPlace
    name: str
    reason: str
    is_a_clash: bool = False

    def __str__(self) -> str:
        return f"Row {self.row}{f' ({self.name})' if self.name else ''}: {self.reason}."


class Roster(NamedTuple):
    """`columns` gives the heading used for each meaning, and `headings` all that the file has."""

    signups: Sequence[SignUp]
    not_seated: Sequence[NotSeated] = ()
    notices: Sequence[str] = ()
    columns: Mapping[str, str] = {}
    headings: Sequence[str] = ()
