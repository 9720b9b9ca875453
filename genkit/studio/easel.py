"""Single pages, drawn at once. The templates, the fonts and the party stay warm between them."""

from collections.abc import Callable, Hashable
from contextlib import closing
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from genkit.core.document import Piece
from genkit.core.errors import GenkitError
from genkit.core.print_options import Execution, PrintOptions, idle_options
from genkit.games import AnyGame
from genkit.impose.pages import sides, stacked
from genkit.jobs.batch import Batch
from genkit.jobs.rendering import narrowed, renderer_for, renderer_of
from genkit.layout.frames import Page
from genkit.layout.paginate import Area
from genkit.pdf import bitmaps, raster
from genkit.pdf.writer import Hints, write_pdf
from genkit.render.renderer import Renderer
from genkit.studio.tasks import Task

T = TypeVar("T")
_MOST_KEPT = 16


class Glimpse(NamedTuple):
    """`idle` names the options that could not change this document."""

    jpeg: bytes
    page: int
    idle: list[str]


class Easel:
    def __init__(self, stamp: Callable[[], str]) -> None:
        self._stamp, self._stamped = stamp, ""
        self._kept: dict[Hashable, Any] = {}

    def refresh(self) -> None:
        """Forgets all that came from a file, if one has changed."""
        if (stamp := self._stamp()) != self._stamped:
            self._stamped = stamp
            self._kept.clear()
            bitmaps.print_ready.cache_clear()

    def _warm(self, key: Hashable, make: Callable[[], T]) -> T:
        value: T = self._kept.pop(key) if key in self._kept else make()
        self._kept[key] = value
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return value

    def batch(self, task: Task, known: Batch | None = None) -> Batch:
        """What the task's saved file holds. `known` spares reading a file that was just written."""
        key = repr([task.typed.get(name) for name in ("saved", "packs", "house_rules")])
        return self._warm(key, lambda: known or task.request().batch)

    def _renderer(self, game: AnyGame, printing: PrintOptions) -> Renderer:
        key = game.key, tuple(pack.folder.resolve() for pack in game.packs), game.locale, printing
        return self._warm(key, lambda: renderer_for(game, printing, Execution()))

    def glimpse(self, task: Task, seat: int, pixels: int) -> Glimpse:
        """The page with that seat's sheet, or else the first, with no other laid out."""
        if "saved" in task.typed:
            task = task.having(saved=self.batch(task), packs=None)
            task.standing.pop("packs", None)
        request = task.as_pdf().request()
        job, printing = request.product().job, request.printing
        (document,) = narrowed([job.document], printing.only)
        request.refuse_idle_options(document.form)
        if job.game:
            renderer = self._renderer(job.game, printing)
        else:
            renderer = renderer_of(job, printing, Execution())
        index = 0
        if seat and document.form != "card" and printing.layout != "booklet":
            index = seat // renderer.per_page(document.form)
            first = index * renderer.per_page(document.form)
            document = document._replace(pieces=islice(document.pieces, first, None))
        with closing(renderer.each_page(document, job.binding)) as pages:
            page = next(pages, None)
        if page is None:
            raise GenkitError("There is nothing to print.")
        return Glimpse(_drawn(page, pixels), index, list(idle_options(printing, document.form)))

    def ornament(self, game: AnyGame, piece: Piece, size: tuple[int, int], pixels: int) -> bytes:
        """A face or a cover, for the studio's own pages."""
        typesetter = self._renderer(game, PrintOptions()).typesetter("page")
        side = next(sides([typesetter.lay(piece, Area(size), "studio")]))
        return _drawn(next(stacked([side], size, 1, lambda: side)), pixels)


def _drawn(page: Page, pixels: int) -> bytes:
    return raster.glance(write_pdf([page], Hints("")), 0, pixels)
