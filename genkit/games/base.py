"""The shape that every game has. Commands, kits and conventions know games only by this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from msgspec import Meta
from msgspec.structs import force_setattr

from genkit.art.sets import ArtSet
from genkit.art.shapes import Art
from genkit.core.document import Document, Medium, Piece, Report
from genkit.core.errors import choose
from genkit.core.records import ContentTable, Record
from genkit.core.seeds import shuffled_order
from genkit.games.fields import identifier
from genkit.games.questions import Question
from genkit.games.story import Session, Story
from genkit.games.subject import Subject
from genkit.inputs.pack_changes import changed_rules, read_table
from genkit.inputs.packs import Pack

DEFAULT_LOCALE = "en_GB"
GUIDE = "make-your-own"
"""The handout that goes with blank sheets, in a game that has one."""
_SEATS_A_PAGE = 6
E = TypeVar("E")


class Identity(Record, frozen=True, kw_only=True):
    """What stays with a character through every rename. `portrait` seeds the face."""

    portrait: str = ""
    picture: str = ""
    """The path of the player's own picture, which takes the portrait's place."""
    id: str = ""


class Character(Identity, frozen=True):
    name: str

    def __post_init__(self) -> None:
        # A saved file may lack both. They are settled now, before a change can move them.
        if not self.portrait:
            force_setattr(self, "portrait", self.name)
        if not self.id:
            force_setattr(self, "id", identifier(repr(self)))


class Settings(Record, frozen=True):
    """How characters are made. A game adds fields; each becomes an option of its commands."""

    wild: Annotated[bool, Meta(description="Any legal character, playable or not.")] = False


C = TypeVar("C", bound=Character)
R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=Settings)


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
    players: Sequence[str] = ()
    """Empty, or a name or "" for each character."""
    notices: Sequence[str] = ()
    """What the pins changed, beside themselves."""
    story: str = ""
    """The title of the story that was asked for, or that the party has in hand."""
    earlier: Sequence[Session] = ()

    @property
    def used(self) -> frozenset[str]:
        """The stories that this party has played, and all that they used."""
        return frozenset(name for each in self.earlier for name in (each.title, *each.used))


class Offering(NamedTuple):
    """A deck or a handout. `pieces` takes the game and an `Order`.

    `uses` is what it reads of the order beside the seed. Options for the rest are refused.
    """

    title: str
    about: str
    pieces: Callable[[Any, Any], Iterable[Piece]]
    uses: Literal["nothing", "count", "party", "count or party", "saved party"] = "count"
    form: Medium = "page"
    """What a handout is printed as."""

    @classmethod
    def page(cls, title: str, about: str, template: str) -> "Offering":
        """A handout that needs only the rules."""
        return cls(title, about, lambda game, order: [Piece(template)], "nothing")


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
    needs_gm: ClassVar[bool] = True
    summary_title: ClassVar[str] = "Party tracker"
    party_sizes: ClassVar[range]
    sheet_back: ClassVar[str] = ""
    """The template for the back of a two-sided sheet, where the `rules` handout will not do."""

    rules_type: type[R]
    settings_type: type[S]
    tables: ClassVar[tuple[ContentTable[Any], ...]] = ()
    scene_settings: ClassVar[tuple[str, ...]] = ()
    """The settings that characters do not depend on."""

    decks: ClassVar[Mapping[str, Offering]] = {}
    handouts: ClassVar[Mapping[str, Offering]] = {}
    tools: ClassVar[Mapping[str, Tool]] = {}
    rules_are_shared: ClassVar[bool] = False
    """Whether they run long enough that a kit gives two players one copy."""
    gm_handouts: ClassVar[tuple[str, ...]] = ()
    written_on: ClassVar[tuple[str, ...]] = ()
    """Those of them that a table uses up, and so cannot pass on."""
    table_decks: ClassVar[tuple[str, ...]] = ()
    """The decks that any table needs, whoever sits at it."""

    def __init__(self, packs: Sequence[Pack] = (), locale: str = DEFAULT_LOCALE) -> None:
        self.packs, self.locale = tuple(packs), locale
        self.rules = changed_rules(self.rules_type, self.key, self.packs)
        titles = [pack.changes(self.key).title for pack in self.packs]
        self.printed_title = next(filter(None, reversed(titles)), self.title)
        names = [table.name for table in self.tables]
        self._pack_files = {pack: pack.table_files(self.key, names) for pack in self.packs}
        self._entries: dict[str, tuple[Any, ...]] = {}
        self._shuffled: dict[str, tuple[str, Sequence[Any]]] = {}

    def entries(self, table: ContentTable[E]) -> tuple[E, ...]:
        if table.name not in self._entries:
            self._entries[table.name] = read_table(table, self.source(table), self._pack_files)
        return self._entries[table.name]

    @classmethod
    def source(cls, table: ContentTable[Any]) -> Traversable:
        return files(f"genkit.games.{cls.key}") / "tables" / f"{table.name}.toml"

    def shuffled(self, table: ContentTable[E], seed: str) -> Sequence[E]:
        """The whole table, in the order that the seed deals it."""
        last_seed, shuffled = self._shuffled.get(table.name, (None, ()))
        if seed != last_seed:
            entries = self.entries(table)
            order = shuffled_order(seed, f"{self.key} {table.name}", len(entries))
            shuffled = [entries[index] for index in order]
            self._shuffled[table.name] = seed, shuffled
        return shuffled

    def dealt(self, table: ContentTable[E], seed: str, place: int) -> E:
        """An entry that comes round again only after all the others have."""
        shuffled = self.shuffled(table, seed)
        return shuffled[place % len(shuffled)]

    @abstractmethod
    def make_subjects(self) -> Sequence[Subject]:
        """Its characters, and anything else that is made as they are."""

    @cached_property
    def subjects(self) -> Mapping[str, Subject]:
        return {subject.key: subject for subject in self.make_subjects()}

    @property
    def characters(self) -> Subject:
        return self.subjects["characters"]

    @property
    def table_size(self) -> int:
        return self.characters.group_size

    @property
    def sheet_form(self) -> Medium:
        return self.characters.form

    @abstractmethod
    def tagline(self, character: C) -> str:
        """A few words that tell this character from the others at the table."""

    @property
    def questions(self) -> Sequence[Question]:
        """What `advance` asks about each character, in order."""
        return tuple(import_module(f"genkit.games.{self.key}.advance").QUESTIONS)

    def art(self) -> Mapping[str, Callable[[str], Art]]:
        """What `<art name="NAME" of="TEXT"/>` draws: for each name, a function of the text."""
        art = import_module(f"genkit.games.{self.key}.art")
        covers = ArtSet(Path(art.__path__[0]) / "covers")
        return {
            "cover": lambda scene: covers.choose("cover", scene).art(),
            "logotype": lambda _: covers["logotype"].art(),
            **art.ART,
        }

    @abstractmethod
    def template_values(self) -> Mapping[str, object]:
        """What every template sees beside `rules`: plain values and pure functions."""

    @abstractmethod
    def story_titles(self) -> Sequence[str]:
        """Every title that a `Story` may have, and an order may name."""

    def titles_played(self, title: str, seed: str) -> Sequence[str]:
        """Those of `story_titles` that a party meets in that story."""
        return [title]

    def story_names(self) -> Mapping[str, str]:
        """Each title, under every name that it may be asked for by."""
        return {title: title for title in self.story_titles()}

    @abstractmethod
    def story(self, order: Order[C, S]) -> Story:
        """The one that the order names, or else the seed's choice of those not yet played."""

    @abstractmethod
    def kit_pages(self, order: Order[C, S]) -> Sequence[Document]:
        """What a kit's game master needs on paper, beside the story and the handouts."""

    @abstractmethod
    def kit_decks(self, order: Order[C, S]) -> Sequence[Document]:
        """The cards that this party needs, whatever the story."""

    def settle_roles(self, party: Sequence[C]) -> Sequence[C]:
        """The party after people came or left, with any role that it must have passed on."""
        return party

    def sheet(self, character: C | None, player: str = "", event: str = "") -> Piece:
        """A blank sheet, if there is no character."""
        return self._about(character, "sheet", player, event)

    def card(self, character: C) -> Piece:
        front = self._about(character, "character-card")
        return front._replace(back=self._about(character, "character-back"))

    def tent(self, character: C, player: str = "") -> Piece:
        """The front faces the player, and the back the table."""
        front = self._about(character, "tent", player)
        outward = front._replace(data={**front.data, "inward": False})
        return front._replace(data={**front.data, "inward": True}, back=outward)

    def _about(
        self, character: C | None, template: str, player: str = "", event: str = ""
    ) -> Piece:
        problems = self.characters.problems(character) if character else ()
        broken = tuple(problem.rule for problem in problems)
        data = {"c": character, "player": player, "event": event, "broken": broken}
        return Piece(f"{self.key}/{template}.xml", data, character.name if character else "")

    def summary(self, party: Sequence[C], players: Sequence[str] = ()) -> Piece:
        """The party on one page, for the game master."""
        seats = list(zip(party, players or [""] * len(party), strict=True))
        return Piece(f"{self.key}/tracker.xml", {"seats": seats})

    def after_the_game(
        self, party: Sequence[C], players: Sequence[str], rewards: Sequence[str] = ()
    ) -> list[Piece]:
        """The tracker's last page, with a place for each answer that `advance` asks for."""
        seated: Sequence[C | None] = party or [None] * self.table_size
        seats = [(n, c, players[n - 1] if players else "") for n, c in enumerate(seated, 1)]
        rows = [question.on_paper(self.rules) for question in self.questions]
        data = {"questions": rows, "rewards": tuple(rewards)}
        return [
            Piece("shared/after-the-game.xml", {**data, "seats": seats[at : at + _SEATS_A_PAGE]})
            for at in range(0, len(seats), _SEATS_A_PAGE)
        ]

    def card_back(self, title: str, note: str = "") -> Piece:
        return Piece(f"{self.key}/back.xml", {"title": title, "note": note})

    @classmethod
    def all_decks(cls) -> Mapping[str, Offering]:
        characters = Offering(
            "Character cards",
            "The same characters as the sheets, a card each.",
            lambda game, order: map(game.card, order.party()),
            "party",
        )
        return {"characters": characters, **cls.decks}

    def deck(self, name: str, order: Order[C, S]) -> Document:
        return self._document(self.all_decks(), "deck", name, "card", order)

    def handouts_as(self, form: Medium) -> list[str]:
        return [name for name, handout in self.handouts.items() if handout.form == form]

    def handout(self, name: str, order: Order[C, S]) -> Document:
        form = self.handouts[choose("handout", name, self.handouts)].form
        return self._document(self.handouts, "handout", name, form, order)

    def _document(
        self, shelf: Mapping[str, Offering], what: str, name: str, form: Medium, order: Order[C, S]
    ) -> Document:
        offering = shelf[choose(what, name, shelf)]
        pieces = offering.pieces(self, order)
        return Document(offering.title, form, pieces, order.seed, order.count or 0)
