"""Joins a game to the renderer, and turns pages into PDF or PNG files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from genkit.core.document import Medium
from genkit.core.errors import choose
from genkit.core.files import slug
from genkit.core.lengths import PAPERS
from genkit.core.print_options import Execution, PrintOptions
from genkit.core.words import counted
from genkit.core.workers import each_result
from genkit.games import AnyGame
from genkit.impose.pages import Page
from genkit.inputs.packs import Pack
from genkit.jobs.job import Job
from genkit.layout.frames import Frame
from genkit.layout.typesetter import Design
from genkit.pdf import raster
from genkit.pdf.writer import Hints, write_pdf
from genkit.render.checks import named
from genkit.render.renderer import Renderer

_TABLETOP_PIXELS = 4096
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


class Printout(NamedTuple):
    """Finished pages. `flip` is the edge to turn on, if they are two-sided."""

    title: str
    seed: str
    pages: Sequence[Page]
    printing: PrintOptions
    form: Medium = "page"
    flip: str = ""
    written: bytes = b""
    """The PDF of a big job. Its `pages` have then given up their marks, and cannot be reused."""

    def pdf(self) -> bytes:
        return self.written or write_pdf(self.pages, self.hints)

    @property
    def hints(self) -> Hints:
        return Hints(self.title, f"Seed {self.seed}" if self.seed else "", self.flip)

    def pictures(self, advance: Callable[[], None] = lambda: None) -> Iterator[tuple[str, bytes]]:
        """A PNG of each page, numbered so that equal titles do not clash."""
        layout, digits, title = self.printing.layout, max(len(str(len(self.pages))), 3), ""
        has_backs = self.form == "card" and layout in ("duplex", "single", "tts")
        drawn = raster.pictures(self.pdf(), _TABLETOP_PIXELS if layout == "tts" else None)
        for index, (page, picture) in enumerate(zip(self.pages, drawn, strict=True)):
            number, is_back = divmod(index, 2) if has_backs else (index, 0)
            if not is_back:
                title = f"-{slug(page.bookmarks[0][-1])}" if len(page.bookmarks) == 1 else ""
            side = ("-back" if is_back else "-front") if has_backs else ""
            yield f"{number + 1:0{digits}}{title}{side}.png", picture
            advance()

    def files(self, stem: str, as_pictures: bool) -> Iterator[tuple[str, bytes]]:
        if as_pictures:
            yield from ((f"{stem}/{name}", data) for name, data in self.pictures())
        else:
            yield f"{stem}.pdf", self.pdf()

    @property
    def sides(self) -> str:
        return f"two-sided, flipping on the {self.flip} edge" if self.flip else "one-sided"

    @property
    def stock(self) -> str:
        paper = choose("paper", self.printing.paper, PAPERS).title()
        return f"{paper} {'card stock' if self.form in ('card', 'tent') else 'paper'}"

    def advice(self) -> str:
        layout = self.printing.layout
        if self.form == "card" and layout == "single":
            return "Each card is a front page, then a back page: give these to a print house."
        if self.form == "card" and layout == "tts":
            return "Import these in Tabletop Simulator as a custom deck, with unique backs."
        after = {
            "card": " Cut at the crosses" + (", fold and glue." if layout == "fold" else "."),
            "tent": " Cut along the dashes and fold on the dots.",
            "half": "" if self.printing.large_print else " Cut along the dashes.",
            "page": " Fold the stack in half and staple it." if layout == "booklet" else "",
        }
        return f"Print on {self.stock} at 100% (actual size), {self.sides}.{after[self.form]}"

    def warnings(self) -> list[str]:
        lost = sorted({character for page in self.pages for character in page.frame.missing})
        if not lost:
            return []
        return [
            f"No font has {counted(len(lost), 'character')}: {named(lost)}. Symbols are left out, "
            "and letters leave a line to write on. Add a font that has them with --font FILE."
        ]


def print_job(job: Job, printing: PrintOptions, execution: Execution) -> Printout:
    document = job.document
    execution.expect(document.size)
    renderer = renderer_for(job.game, printing, execution, job.packs)
    flip = flip_for(document.form, printing)
    printout = Printout(document.title, document.seed, [], printing, document.form, flip)
    # Fields are slow to write, so they are all counted against their limit first.
    if document.size <= _MOST_PIECES_KEPT or printing.fillable:
        return printout._replace(pages=renderer.pages(document, job.binding))
    bare: list[Page] = []

    def noted(page: Page) -> Page:
        bare.append(page._replace(frame=Frame()))
        bare[-1].frame.missing = page.frame.missing
        return page

    with closing(renderer.each_page(document, job.binding)) as pages:
        written = write_pdf(map(noted, pages), printout.hints)
    return printout._replace(pages=bare, written=written)


def pdfs_of(printouts: Sequence[Printout], cores: int) -> Iterator[bytes]:
    """Many small files, shared out between the cores."""
    return each_result(Printout.pdf, printouts, len(printouts), cores)


def flip_for(form: Medium, printing: PrintOptions) -> str:
    if form == "card":
        return printing.flip_edge if printing.layout == "duplex" else ""
    return "short" if printing.layout == "booklet" and form != "tent" else ""


def bookmarked(pages: Sequence[Page], *path: str) -> list[Page]:
    """The pages under one more heading of the outline."""
    nested = [
        page._replace(bookmarks=[(*path, *mark) for mark in page.bookmarks]) for page in pages
    ]
    if nested and not nested[0].bookmarks:
        nested[0] = nested[0]._replace(bookmarks=[path])
    return nested
