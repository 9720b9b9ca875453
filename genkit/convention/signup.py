"""What a sign-up list says, once it has been read."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from genkit.convention.decisions import Question
from genkit.convention.labels import name_key, slot_key
from genkit.inputs.rows import RowPlace

WALK_IN = "Walk-in"


class GameChoice(NamedTuple):
    """A game's key, or the keys of which any will do, or else why there is no game."""

    key: str = ""
    any_of: tuple[str, ...] = ()
    fault: str = ""
    is_open: bool = False
    """Other games will do too, but for those named in `but`."""
    but: str = ""
    then: tuple["GameChoice", ...] = ()
    """The second choice, the third and so on."""

    @property
    def is_made(self) -> bool:
        return bool(self.key or self.any_of)


class SignUp(NamedTuple):
    """One person in one slot. `game` is a game's key, or empty where the row names no one game.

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
    choice: GameChoice = GameChoice()
    any_slot: bool = False
    room: str = ""
    guests: int = 0
    ticket: str = ""
    ties: tuple[str, ...] = ()
    """What people who came together have in common, such as an order or an email."""
    sit_with: str = ""
    group: str = ""
    is_child: bool = False
    signed_up: float | None = None
    """When, in seconds. It orders a wait list."""
    list_index: int = 0
    first_row: RowPlace | None = None
    """Of a person who is in several lists."""

    @property
    def any_of(self) -> tuple[str, ...]:
        return self.choice.any_of

    @property
    def person(self) -> tuple[str, str | RowPlace]:
        """Without an email, equal names in different rows are different people."""
        return name_key(self.written or self.name), self.email or self.first_row or self.row

    @property
    def respondent(self) -> tuple[object, str]:
        """Equal for the answers that one person gave for one slot."""
        return self.person, slot_key(self.slot)


class NotSeated(NamedTuple):
    row: RowPlace
    name: str
    reason: str
    is_a_clash: bool = False
    is_coming: bool = False
    """They will be at the event, and so get a badge."""
    slot: str = ""
    is_a_gm: bool = False

    def __str__(self) -> str:
        return f"Row {self.row}{f' ({self.name})' if self.name else ''}: {self.reason}."


class Roster(NamedTuple):
    """`columns` gives the heading used for each meaning, and `headings` all that the file has."""

    signups: Sequence[SignUp]
    not_seated: Sequence[NotSeated] = ()
    notices: Sequence[str] = ()
    columns: Mapping[str, str] = {}
    headings: Sequence[str] = ()
    questions: Sequence[Question] = ()
