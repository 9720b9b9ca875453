"""The records of `convention.json`. They hold no email, and nothing from an unused column."""

from hashlib import blake2b
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from genkit.convention.labels import name_key, slot_key, table_key
from genkit.core.records import Record

FORMAT = 1
MOST_AT_A_TABLE = 100

Place = tuple[str, str, str]
"""What tells tables apart: the slot, the game and the name, each in the form that is compared."""


class Person(Record, frozen=True, kw_only=True, omit_defaults=True):
    """`email_hash` tells namesakes apart, and `row_hash` shows whether a row was edited."""

    player: str | None
    pronouns: str = ""
    large_print: bool = False
    walk_in: bool = False
    email_hash: str = ""
    row_hash: str = ""

    @property
    def printed_name(self) -> str:
        """Empty for spares and walk-ins, whose sheets have a line to write a name on."""
        return "" if self.walk_in else self.player or ""

    @property
    def identity(self) -> tuple[str, str]:
        """The same in every slot."""
        return name_key(self.player or ""), self.email_hash


class Seat(Person, frozen=True, kw_only=True):
    """A spare has no `player`, and a seat at another game no `character`.

    `printed` is a hash of what the last printed sheet showed.
    """

    character: Any = None
    printed: str = ""


class Waiter(Person, frozen=True, kw_only=True):
    """Someone on a slot's wait list. `wants` are games, the first choice first."""

    slot: str = ""
    wants: tuple[str, ...] = ()
    reason: str = ""


class TableStory(Record, frozen=True):
    title: str
    seed: str = ""


class Table(Record, frozen=True, kw_only=True):
    """`gm` names all of `gms` in one line. `printed` is a hash of what the last cover showed."""

    name: str
    slot: str = ""
    game: str
    gm: str | None = None
    story: TableStory | None = None
    seats: tuple[Seat, ...] = ()
    gms: tuple[Person, ...] = ()
    printed: str = ""

    @property
    def place(self) -> Place:
        return place_of(self.slot, self.game, self.name)

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player]

    @property
    def spares(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.player]

    @property
    def label(self) -> str:
        """`Table 3`, or a name such as `Red Room` as it is."""
        return self.name if self.name[:1].isalpha() and len(self.name) > 3 else f"Table {self.name}"

    @property
    def full_label(self) -> str:
        return f"{self.label} ({self.slot})" if self.slot else self.label


class Dropped(Record, frozen=True, kw_only=True):
    """The seat of someone who left the list, kept in case they return."""

    table: str
    slot: str = ""
    game: str
    seat: Seat


class Convention(Record, frozen=True, kw_only=True):
    """`game` is for rows that name none. `parties_drawn` counts each game's used table numbers.

    `packs` are paths from the file's folder. `run_by_gms` are the games that a GM has ever offered,
    so that a limit outlasts the last GM's cancelling.
    """

    format: int = FORMAT
    seed: str = ""
    event: str = ""
    date: str = ""
    game: str = ""
    table_size: Annotated[int, Meta(ge=1, le=MOST_AT_A_TABLE)] | None = None
    spares: Annotated[int, Meta(ge=0, le=MOST_AT_A_TABLE)] = 1
    packs: tuple[str, ...] = ()
    salt: str = ""
    parties_drawn: dict[str, Annotated[int, Meta(ge=0)]] = msgspec.field(default_factory=dict)
    run_by_gms: tuple[str, ...] = ()
    tables: tuple[Table, ...]
    waiting: tuple[Waiter, ...] = ()
    dropped: tuple[Dropped, ...] = ()


def place_of(slot: str, game: str, table: str) -> Place:
    return slot_key(slot), game, table_key(table)


def digest(*values: object) -> str:
    return blake2b(msgspec.json.encode(values, order="sorted"), digest_size=6).hexdigest()
