"""The shape that every game has. Commands, kits and conventions know games only by this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from random import Random
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Meta

from genkit.core.art import Art
from genkit.core.document import Document, Piece, Report
from genkit.core.packs import Pack, changed_rules, read_table
from genkit.core.tables import Record, Table

E = TypeVar("E")
Pins = Mapping[str, str]
"""Field names, as in `Game.fields`, and the values as they were typed."""


class Character(Record, frozen=True):
    name: str


class Settings(Record, frozen=True):
    """How characters are made. A game adds fields; each becomes an option of its commands."""

    wild: Annotated[bool, Meta(description="Any legal character, playable or not.")] = False


C = TypeVar("C", bound=Character)
R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=Settings)


class Problem(NamedTuple):
    """A broken rule: the saved file's key that breaks it, and the rule in a sentence."""

    field: str
    rule: str


@dataclass(frozen=True)
class Order(Generic[C, S]):
    """What was asked for.

    `party()` gives the saved characters if there are any (`saved`), and otherwise makes them:
    `count` of them, or a full table where `count` is None.
    """

    seed: str
    settings: S
    party: Callable[[], Sequence[C]]
    count: int | None = None
    saved: bool = False


class Printable(NamedTuple):
    """A deck or a handout. `pieces` takes the game and an `Order`."""

    title: str
    about: str
    pieces: Callable[[Any, Any], Sequence[Piece]]


class Tool(NamedTuple):
    """A command of one game. `run` takes the game, an `Order` and an `options` record.

    Each field of `options`, annotated with a `Meta` that has a description and bounds, becomes an
    option; those named in `arguments` are positional. A tool that has a `party` also takes a
    saved file, `--players` and the game's settings. One that `prints` returns a document too.
    """

    about: str
    example: str
    options: type[Record]
    run: Callable[[Any, Any, Any], Report]
    arguments: tuple[str, ...] = ()
    party: bool = False
    prints: bool = False


class Game(ABC, Generic[C, R, S]):
    """One game, with the user's packs applied to its rules and tables."""

    key: ClassVar[str]
    title: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    credit: ClassVar[str]
    gm_title: ClassVar[str]
    table_size: ClassVar[int]
    """Consecutive characters complement each other in groups of this many."""
    party_sizes: ClassVar[range]
    sheet_form: ClassVar[str] = "page"

    character_type: type[C]
    rules_type: type[R]
    settings_type: type[S]
    tables: ClassVar[tuple[Table[Any], ...]]
    fields: ClassVar[Mapping[str, str]]
    """What `--set` pins and `--reroll` changes, each with a few words of help."""

    decks: ClassVar[Mapping[str, Printable]] = {}
    handouts: ClassVar[Mapping[str, Printable]] = {}
    tools: ClassVar[Mapping[str, Tool]] = {}

    def __init__(self, packs: Sequence[Pack] = (), locale: str = "en_GB") -> None:
        self.packs, self.locale = tuple(packs), locale
        self.rules = changed_rules(self.rules_type, self.key, self.packs)
        self._entries: dict[str, tuple[Any, ...]] = {}

    def entries(self, table: Table[E]) -> tuple[E, ...]:
        if table.name not in self._entries:
            source = files(f"genkit.games.{self.key}") / "tables" / f"{table.name}.toml"
            self._entries[table.name] = read_table(table, source, self.key, self.packs)
        return self._entries[table.name]

    @abstractmethod
    def make_table(self, seed: str, number: int, settings: S, pins: Sequence[Pins]) -> list[C]:
        """The `table_size` characters of table `number` (from 0), with one set of pins a seat."""

    @abstractmethod
    def reroll(self, table: Sequence[C], seat: int, field: str, rng: Random) -> Sequence[C]:
        """The table, with a new value of one seat's field and of what depends on it."""

    @abstractmethod
    def problems(self, character: C) -> Iterator[Problem]:
        """Each rule that the character breaks."""

    @abstractmethod
    def describe(self, character: C) -> str:
        """The character as plain text, with the name on the first line."""

    @abstractmethod
    def tagline(self, character: C) -> str:
        """A few words that tell this character from the others at the table."""

    @abstractmethod
    def art(self) -> Mapping[str, Callable[[str], Art]]:
        """What `<art name="NAME" of="TEXT"/>` draws: for each name, a function of the text."""

    @abstractmethod
    def template_values(self) -> Mapping[str, object]:
        """What every template sees beside `rules`: plain values and pure functions."""

    @abstractmethod
    def kit_extras(self, order: Order[C, S]) -> Sequence[Document]:
        """What a kit holds beyond the sheets, tents, tokens, handouts and decks."""

    def settle_roles(self, party: Sequence[C]) -> Sequence[C]:
        """The party after people came or left, with any role that it must have passed on."""
        return party
