"""A kit: all that one table needs, as a file for each kind of stock."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from genkit.core.document import Document, Medium, Piece
from genkit.core.print_options import Execution, PrintOptions
from genkit.core.workers import made_meanwhile
from genkit.games import AnyGame
from genkit.games.base import GUIDE, Order
from genkit.games.story import Story
from genkit.impose.pages import Page
from genkit.jobs.batch import Batch
from genkit.jobs.job import joined
from genkit.jobs.kit_start import KitStart, Section
from genkit.jobs.orders import one_table
from genkit.jobs.printouts import Printout, bookmarked, flip_for
from genkit.jobs.rendering import narrowed, renderer_for
from genkit.jobs.replacing import PARTY_FILE
from genkit.jobs.saved import dump
from genkit.render.renderer import Renderer

_SPARE_BLANKS = 2


class Kit(NamedTuple):
    party: Batch
    printouts: dict[str, Printout]

    def files(self, folder: Path, as_pictures: bool = False) -> Iterator[tuple[str, bytes]]:
        for stem, printout in self.printouts.items():
            yield from printout.files(folder, stem, as_pictures)
        yield PARTY_FILE, dump(self.party, folder)


def _recap(order: Order[Any, Any], today: str) -> list[Document]:
    """A page about the last session, if there was one."""
    if not order.earlier:
        return []
    last = order.earlier[-1]
    data = {
        "titles": [session.title for session in order.earlier],
        "today": today,
        "recap": last.recap,
        "news": [(c, last.changes.get(c.id, "")) for c in order.party()],
    }
    return [Document("The story so far", "page", [Piece("shared/recap.xml", data)], order.seed)]


def _cards(renderer: Renderer, decks: Sequence[Document], seed: str) -> list[Page]:
    if renderer.printing.layout == "tts":
        return [page for deck in decks for page in bookmarked(renderer.pages(deck), deck.title)]
    together = joined("Cards", decks, seed)
    if renderer.printing.layout == "single":  # Each card's file is named for the card.
        together = together._replace(pieces=[piece for deck in decks for piece in deck.pieces])
    return renderer.pages(together)


def _paper(
    game: AnyGame, order: Order[Any, Any], story: Story, players: Sequence[str]
) -> list[tuple[Document, str, int]]:
    """Each document that goes on plain paper, with who it is for and how many copies."""
    party, seed = order.party(), order.seed
    gm, rules = f"For the {game.gm_title}", game.handout("rules", order)
    sheets = [*map(game.sheet, party, players), game.sheet(None)._replace(copies=_SPARE_BLANKS)]
    afterwards = Document(
        "After the game", "page", game.after_the_game(party, players, story.rewards), seed
    )
    guides = [game.handout(GUIDE, order)] if GUIDE in game.handouts else []
    share, copies = "One each", len(party)
    if game.rules_are_shared:
        share, copies = "One between two", ceil(len(party) / 2)
    return [
        *((document, "Read it out first", 1) for document in _recap(order, story.title)),
        (Document("Sheets, and spare blanks", game.sheet_form, sheets, seed), "One each", 1),
        *((guide, "Goes with the blanks", 1) for guide in guides),
        (rules, f"{share}, and one for you", copies + 1),
        *((document, gm, 1) for document in (*story.pages, *game.kit_pages(order))),
        *((game.handout(name, order), gm, 1) for name in game.gm_handouts),
        (Document(game.summary_title, "page", [game.summary(party, players)], seed), gm, 1),
        (afterwards, "For you, if you will play again", 1),
    ]


def _decks(game: AnyGame, order: Order[Any, Any], story: Story) -> list[Document]:
    safety = Piece("shared/safety-card.xml", bookmark="Pause", back=game.card_back("Pause"))
    decks = [*story.cards, *game.kit_decks(order), Document("Pause card", "card", [safety])]
    return [deck for deck in map(Document.listed, decks) if deck.pieces]


def _tents_and_tokens(
    game: AnyGame, order: Order[Any, Any], story: Story, players: Sequence[str], large_print: bool
) -> list[Document]:
    party, seed = order.party(), order.seed
    tokens = Piece(f"{game.key}/tokens.xml", {"players": len(party), "party": party})
    # In large print a screen would run to a dozen panels. Its tables are in the handouts too.
    screens = [] if large_print else game.handouts_as("screen")
    return [
        Document("Name tents", "tent", [*map(game.tent, party, players)], seed),
        Document("Tokens", "page", [tokens], seed),
        *story.cutouts,
        *(game.handout(name, order) for name in screens),
    ]


def make_kit(
    game: AnyGame, order: Order[Any, Any], printing: PrintOptions, execution: Execution
) -> Kit:
    order = replace(one_table(order), saved=False)
    party, seed = order.party(), order.seed
    players = order.players or [""] * len(party)
    renderer, story = renderer_for(game, printing, execution), game.story(order)

    def printout(title: str, form: Medium, made: Sequence[Page]) -> Printout:
        full_title = f"{game.printed_title} kit: {title}"
        flip = flip_for(form, printing)
        return Printout(full_title, seed, made, printing, form, flip, cores=execution.cores)

    decks = narrowed(_decks(game, order, story), printing.only)

    def card_stock() -> Iterator[dict[str, Printout]]:
        """First only the pages, for the start page to count, and then the finished files."""
        tents_and_tokens = [
            page
            for document in _tents_and_tokens(game, order, story, players, printing.large_print)
            for page in bookmarked(renderer.pages(document), document.title)
        ]
        printouts = {
            "tents-and-tokens": printout("tents", "tent", tents_and_tokens),
            "cards": printout("cards", "card", _cards(renderer, decks, seed)),
        }
        yield {stem: each.without_marks() for stem, each in printouts.items()}
        yield {stem: each.finished() for stem, each in printouts.items()}

    with made_meanwhile(card_stock(), 2, execution.cores) as others:
        sections = [
            Section(document.title, purpose, renderer.pages(document) * copies)
            for document, purpose, copies in _paper(game, order, story, players)
        ]
        pages = [page for each in sections for page in bookmarked(each.pages, each.title)]
        paper = printout("paper", "page", pages)
        start = KitStart(game, party, story, sections, decks, paper, next(others)).pages(renderer)
        printouts = {"paper": paper._replace(pages=[*start, *pages]).finished(), **next(others)}
    scene = {name: getattr(order.settings, name) for name in game.scene_settings}
    sessions = [*order.earlier, story.session]
    batch = Batch(game, game.characters, seed, party, order.players, scene, sessions=sessions)
    return Kit(batch, printouts)
