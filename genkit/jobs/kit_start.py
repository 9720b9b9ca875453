"""A kit's cover and its start page, which lists what the kit holds."""

from collections.abc import Mapping, Sequence
from itertools import starmap
from typing import Any, NamedTuple

from genkit.core.document import Document, Piece
from genkit.games import AnyGame
from genkit.games.story import Story
from genkit.impose.pages import Page
from genkit.jobs.printouts import Printout
from genkit.render.renderer import Renderer

_USUAL_LENGTH = 2


class Section(NamedTuple):
    title: str
    purpose: str
    pages: Sequence[Page]


class Part(NamedTuple):
    """A section, as the start page lists it."""

    title: str
    purpose: str
    first: int
    last: int


class DeckSize(NamedTuple):
    title: str
    cards: int


class KitStart(NamedTuple):
    """`paper` is the file of the `sections`, which these pages go before."""

    game: AnyGame
    party: Sequence[Any]
    story: Story
    sections: Sequence[Section]
    decks: Sequence[Document]
    paper: Printout
    other_files: Mapping[str, Printout]

    def pages(self, renderer: Renderer) -> list[Page]:
        """They give page numbers, which depend on how long they run themselves."""
        pages = renderer.pages(self._document(_USUAL_LENGTH))
        return pages if len(pages) == _USUAL_LENGTH else renderer.pages(self._document(len(pages)))

    def _document(self, length: int) -> Document:
        others = starmap(_file_line, self.other_files.items())
        data = {
            "files": [_file_line("paper", self.paper, length), *others],
            "contents": contents(self.sections, length),
            "decks": deck_sizes(self.decks),
            "party": self.party,
        }
        story = self.story
        shown = {"story": story.title, "story_picture": story.picture or story.title}
        cover = Piece("shared/kit-cover.xml", {**data, **shown}, "Cover")
        start = Piece(f"{self.game.key}/start.xml", {**data, **shown}, "Start here")
        return Document("Start", "page", [cover, start], self.paper.seed)


def deck_sizes(decks: Sequence[Document]) -> list[DeckSize]:
    return [DeckSize(deck.title, sum(piece.copies for piece in deck.pieces)) for deck in decks]


def contents(sections: Sequence[Section], pages_before: int) -> list[Part]:
    parts = []
    for title, purpose, pages in sections:
        parts.append(Part(title, purpose, pages_before + 1, pages_before + len(pages)))
        pages_before += len(pages)
    return parts


def _file_line(stem: str, printout: Printout, more_pages: int = 0) -> tuple[str, str, str, int]:
    name = stem if printout.is_for_tabletop else f"{stem}.pdf"
    return name, printout.stock, printout.sides, len(printout.pages) + more_pages
