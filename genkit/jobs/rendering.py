"""Takes a job through the renderer, in the look of its game."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from itertools import groupby
from typing import NamedTuple

from genkit.core.document import Document
from genkit.core.picking import picked
from genkit.core.print_options import Execution, PrintOptions
from genkit.games import AnyGame
from genkit.impose.pages import Page
from genkit.inputs.packs import Pack
from genkit.jobs.job import Job
from genkit.jobs.printouts import Printout, flip_for, without_marks
from genkit.layout.typesetter import Design
from genkit.pdf.writer import write_pdf
from genkit.render.renderer import Renderer

_MOST_PIECES_KEPT = 150
"""A larger document is written while it is laid out, which saves time and memory."""


class GameInfo(NamedTuple):
    """What templates know as `game`."""

    key: str = "shared"
    title: str = "genkit"
    credit: str = ""
    gm_title: str = "GM"
    party_sizes: range = range(0)
    table_size: int = 0


def _design(game_type: type[AnyGame] | None, packs: Sequence[Pack], locale: str) -> Design:
    if game_type is None:
        return Design("shared", {}, {"game": GameInfo()}, packs)
    game = game_type(packs, locale)
    about = game.key, game.printed_title, game.credit, game.gm_title
    info = GameInfo(*about, game.party_sizes, game.table_size)
    values = {"game": info, "rules": game.rules, **game.template_values()}
    return Design(game.key, game.art(), values, packs)


def renderer_for(
    game: AnyGame | None, printing: PrintOptions, execution: Execution, packs: Sequence[Pack] = ()
) -> Renderer:
    recipe = (type(game), game.packs, game.locale) if game else (None, packs, "")
    designer: Callable[[], Design] = partial(_design, *recipe)
    return Renderer(designer, printing, execution)


def renderer_of(job: Job, printing: PrintOptions, execution: Execution) -> Renderer:
    if job.designer:
        return Renderer(job.designer, printing, execution)
    return renderer_for(job.game, printing, execution, job.packs)


def print_job(job: Job, printing: PrintOptions, execution: Execution) -> Printout:
    (document,) = narrowed([job.document], printing.only)
    execution.expect(document.size)
    renderer = renderer_of(job, printing, execution)
    flip = flip_for(document.form, printing)
    printout = Printout(
        document.title, document.seed, [], printing, document.form, flip, cores=execution.cores
    )
    if job.designer:
        printout = printout._replace(continued=renderer.continued)
    # Fields are slow to write, so they are all counted against their limit first.
    if document.size <= _MOST_PIECES_KEPT or printing.fillable:
        return printout._replace(pages=renderer.pages(document, job.binding))
    bare: list[Page] = []

    def noted(page: Page) -> Page:
        bare.append(without_marks(page))
        return page

    with closing(renderer.each_page(document, job.binding)) as pages:
        written = write_pdf(map(noted, pages), printout.hints)
    return printout._replace(pages=bare, written=written)


def narrowed(decks: Sequence[Document], only: Sequence[str]) -> list[Document]:
    """The decks with only the wanted cards, and without those that have none."""
    if not only or decks[0].form != "card":
        return list(decks)
    cards = [(at, piece) for at, deck in enumerate(decks) for piece in deck.pieces]
    titles = [piece.bookmark for _, piece in cards]
    places = picked(titles, only, [decks[at].title for at, _ in cards])
    wanted = groupby((cards[place] for place in places), lambda card: card[0])
    return [decks[at]._replace(pieces=[piece for _, piece in its]) for at, its in wanted]
