"""What all of a convention's pages are made with, and the units of work that make them."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from msgspec.structs import replace

from genkit.art.shapes import Art
from genkit.core.document import Document, Medium, Piece
from genkit.core.print_options import Execution, PrintOptions
from genkit.games import KEYS, AnyGame, load
from genkit.impose.pages import Page
from genkit.jobs.rendering import GameInfo, renderer_for
from genkit.layout.typesetter import Design
from genkit.render.renderer import NOTES, Renderer

Stock = Literal["paper", "one-sided paper", "card", "two-sided card", "labels", "filler"]
"""Paper is two-sided with `--duplex`. A filler backs a one-sided page in a two-sided file."""
_DOCUMENTS_KEPT = 64


class _HasAPrintSize(Protocol):
    @property
    def large_print(self) -> bool: ...


Reader = TypeVar("Reader", bound=_HasAPrintSize)


class Section(NamedTuple):
    """`kind` says how a rerun tells whether the pages must be printed again."""

    stock: Stock
    pages: Sequence[Page]
    kind: Literal["cover", "seats", "other"] = "other"


class Unit(NamedTuple):
    """Pages that are made together, and made again only if their `content` changes.

    `make` takes a `Press` and the content. The copy shop's files have `copies` of the pages, under
    the bookmarks of `path`, and the order sheet lists them as `part`.
    """

    file: str
    title: str
    make: Callable[["Press", Any], Iterable[Section]]
    content: Any
    part: str
    path: tuple[str, ...] = ()
    copies: int = 1
    flip: str = ""
    game: str = ""


class Setup(NamedTuple):
    """All that shapes the pages, beside each unit's content."""

    seed: str
    event: str
    date: str
    printing: PrintOptions
    duplex: bool
    badges: str
    packs: tuple[str, ...]
    locale: str


class Likeness(NamedTuple):
    """A character's face, for a page on which games are mixed."""

    art: str
    of: str
    picture: str


class Press:
    def __init__(self, setup: Setup, games: Mapping[str, AnyGame] | None = None) -> None:
        self.setup = setup
        self.games = games or {key: load(key, setup.packs, setup.locale) for key in KEYS}
        self.heading = {"event": setup.event, "date": setup.date}
        self._renderers: dict[tuple[str, bool], Renderer] = {}
        self._fixed: dict[object, Any] = {}
        self._printed_from_pickle = lru_cache(_DOCUMENTS_KEPT)(self._print_pickled)

    def __reduce__(self) -> tuple[type["Press"], tuple[Setup]]:
        return Press, (self.setup,)

    def renderer(self, key: str, large: bool) -> Renderer:
        """With a key that is not one of our games, it has each game's marks and faces."""
        game = self.games.get(key)
        if (place := (key if game else "", large)) not in self._renderers:
            layout = "duplex" if self.setup.duplex else ""
            printing = replace(self.setup.printing, large_print=large, layout=layout)
            if game:
                self._renderers[place] = renderer_for(game, printing, Execution())
            else:
                self._renderers[place] = Renderer(self._design, printing, Execution())
        return self._renderers[place]

    def _design(self) -> Design:
        art = {
            f"{key}-{name}": partial(self._art, key, name)
            for key in self.games
            for name in ("logotype", "cover", "face")
        }
        return Design("shared", art, {"game": GameInfo()}, self.games[KEYS[0]].packs)

    def _art(self, key: str, name: str, of: str) -> Art:
        art: Mapping[str, Callable[[str], Art]] = self.once((key, "art"), self.games[key].art)
        return (art.get(name) or art.get("head") or art["portrait"])(of)

    def likeness(self, key: str, character: Any) -> Likeness:
        values = self.once((key, "values"), self.games[key].template_values)
        of = values["portrait_of"](character) if "portrait_of" in values else character.portrait
        return Likeness(f"{key}-face", of, character.picture)

    def logotype(self, key: str) -> str:
        """The art's name. Other games have none, nor has one that a pack has renamed."""
        game = self.games.get(key)
        return f"{key}-logotype" if game and game.printed_title == game.title else ""

    def once(self, name: object, make: Callable[[], Any]) -> Any:
        if name not in self._fixed:
            self._fixed[name] = make()
        return self._fixed[name]

    def pages(
        self, key: str, pieces: Sequence[Piece], large: bool = False, form: Medium = "page"
    ) -> list[Page]:
        return self.printed(key, Document("", form, pieces, self.setup.seed), large)

    def printed(self, key: str, document: Document, large: bool = False) -> list[Page]:
        return self.renderer(key, large or self.setup.printing.large_print).pages(document)

    def printed_once(self, key: str, document: Document, large: bool = False) -> list[Page]:
        """For what other tables may have too. Documents are alike if their pickles are."""
        return self._printed_from_pickle(key, pickle.dumps(document.listed()), large)

    def _print_pickled(self, key: str, document: bytes, large: bool) -> list[Page]:
        """Each page is one group, so that it is also painted and stored once."""
        pages = self.printed(key, pickle.loads(document), large)
        return [page._replace(frame=page.frame.grouped()) for page in pages]

    def piece(self, template: str, bookmark: str = "", **data: object) -> Piece:
        return Piece(f"shared/{template}.xml", {**self.heading, **data}, bookmark)

    def notes(self, key: str, large: bool = False) -> list[Page]:
        pages: list[Page] = self.once((key, large), lambda: self.pages(key, [NOTES], large))
        return pages

    def even(self, key: str, pages: list[Page], large: bool = False) -> list[Page]:
        """So that what follows starts on a front."""
        return pages + self.notes(key, large) if self.setup.duplex and len(pages) % 2 else pages

    def by_size(self, people: Sequence[Reader]) -> Iterator[tuple[bool, list[Reader]]]:
        """Those who get ordinary print, and then those who get large print."""
        all_large = self.setup.printing.large_print
        for large in (False, True):
            if alike := [each for each in people if (each.large_print or all_large) == large]:
                yield large, alike

    @property
    def sides(self) -> int:
        """The pages on one sheet of paper."""
        return 2 if self.setup.duplex else 1

    @property
    def flip(self) -> str:
        """The edge that paper turns on, if it is two-sided."""
        return "long" if self.setup.duplex else ""

    @property
    def one_sided(self) -> Stock:
        return "one-sided paper" if self.setup.duplex else "paper"

    @property
    def for_cards(self) -> Stock:
        return "two-sided card" if self.setup.duplex else "card"
