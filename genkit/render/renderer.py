"""From a document to its pages: picks the area for its medium, lays it out, and imposes it."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain

from genkit.core import lengths
from genkit.core.document import PER_PAGE, Binding, Document, Medium, Piece
from genkit.core.errors import UsageError, suggest
from genkit.core.print_options import CARD_LAYOUTS, Execution, PrintOptions
from genkit.core.workers import each_result
from genkit.impose import pages
from genkit.impose.cardsheets import CardSheets
from genkit.impose.pages import Page, Side
from genkit.layout.paginate import Area, Face
from genkit.layout.theme import TypeOptions
from genkit.layout.typesetter import Design, Laid, Typesetter
from genkit.render import books
from genkit.render.checks import checked
from genkit.version import VERSION

NOTES = Piece("shared/notes.xml")
_HIDDEN_CARD = Piece("shared/hidden-card.xml")
_LARGEST_CARD_ZOOM = 1.5
_PAGE_FLOOR, _CARD_FLOOR = 9, 8
_Task = tuple[Piece, Area, str, bool]
"""What `Typesetter.lay` takes."""


class Renderer:
    """Prints one game's documents one way."""

    def __init__(
        self, designer: Callable[[], Design], printing: PrintOptions, execution: Execution
    ) -> None:
        self.printing, self.execution = printing, execution
        self._designer, self._typesetters = designer, dict[bool, Typesetter]()
        self.paper = printing.paper_size
        self.continued: list[tuple[str, int]] = []
        """The title of each card so far that took several, and how many."""

    def typesetter(self, medium: Medium) -> Typesetter:
        """Cards have no large print: they would lose their size."""
        printing, is_card = self.printing, medium == "card"
        if is_card not in self._typesetters:
            large = printing.large_print and not is_card
            floor = _CARD_FLOOR if is_card else _PAGE_FLOOR
            options = TypeOptions(
                printing.ink_saver, large, printing.fillable, floor, printing.fonts
            )
            self._typesetters[is_card] = Typesetter(self._designer, options)
        return self._typesetters[is_card]

    def pages(self, document: Document, binding: Binding | None = None) -> list[Page]:
        return list(self.each_page(document, binding))

    def each_page(
        self, document: Document, binding: Binding | None = None
    ) -> Generator[Page, None, None]:
        """Each as soon as it is ready, while workers lay out the next."""
        if binding and (self.printing.layout == "booklet" or binding.on_pages != "nothing"):
            yield from self._impose(document, self._bound(document, binding))
            return
        with closing(self._lay(document)) as laid:
            yield from self._impose(document, laid)

    def _bound(self, document: Document, binding: Binding) -> Iterator[Laid]:
        typesetter, area = self.typesetter(document.form), self._area(document.form)

        def lay(piece: Piece, page: int) -> Laid:
            return typesetter.lay(piece, area._replace(first_page=page), document.seed)

        def pieces() -> Iterator[Piece]:
            for piece in document.pieces:
                yield piece
                self.execution.advance()

        bind = books.as_a_booklet if self.printing.layout == "booklet" else books.on_full_pages
        return bind(pieces(), binding, lay)

    def _lay(self, document: Document) -> Generator[Laid, None, None]:
        medium, area = document.form, self._area(document.form)
        with_backs = medium != "card" or self.printing.layout not in ("", "grid")
        tasks = ((piece, area, document.seed, with_backs) for piece in document.pieces)
        lay = partial(_lay_task, self.typesetter(medium))
        with closing(each_result(lay, tasks, document.size, self.execution.cores)) as results:
            for laid in results:
                self.execution.advance()
                yield laid

    def _impose(self, document: Document, pieces: Iterable[Laid]) -> Iterator[Page]:
        medium, layout = document.form, self.printing.layout
        if medium == "card":
            return self._cards(document, pages.sides(self._noted(checked(document, pieces))))
        shown = pages.sides(checked(document, pieces))
        if medium == "tent":
            return pages.tents(shown, *self._tent_paper())
        if medium == "screen":
            return pages.tents(shown, self.paper, 1)

        def notes() -> Side:
            """Fills a place that would be blank."""
            return next(
                pages.sides([self.typesetter(medium).lay(NOTES, self._area(medium), document.seed)])
            )

        if layout == "booklet":
            return pages.booklet(list(shown), notes(), self.paper)
        return pages.stacked(shown, self.paper, self.per_page(medium), notes)

    def _noted(self, cards: Iterable[Laid]) -> Iterator[Laid]:
        for card in cards:
            if len(card.backs) > len(card.fronts) and self.printing.layout == "backs":
                raise UsageError(
                    f"The back of {card.bookmark!r} needs more cards than its front, so the two "
                    "passes would not match. Use --layout fold, or a larger --size."
                )
            if len(card.fronts) > 1:
                self.continued.append((card.bookmark, len(card.fronts)))
            yield card

    @property
    def _is_small_paper(self) -> bool:
        return self.paper[0] < lengths.PAPERS["a4"][0]

    def per_page(self, medium: Medium) -> int:
        return 1 if self.printing.large_print or self._is_small_paper else PER_PAGE.get(medium, 1)

    def _tent_paper(self) -> tuple[lengths.Size, int]:
        width, height = self.paper
        per_page = self.per_page("tent")
        return (height, width) if per_page == 1 else self.paper, per_page

    def _area(self, medium: Medium) -> Area:
        width, height = self.paper
        if medium == "card":
            size, poker = lengths.card_size(self.printing.size), lengths.CARDS["poker"]
            across, down = size[0] / poker[0], size[1] / poker[1]
            zoom = min((across * down) ** 0.5, across * 1.08, _LARGEST_CARD_ZOOM)
            return Area(size, round(zoom, 2), tight=across < 0.85)
        if medium == "tent":
            (width, height), per_page = self._tent_paper()
            return Area((width, height / per_page / 2))
        if medium == "screen":
            return Area((width, height / 2))
        if self.printing.layout == "booklet":
            return Area((height / 2, width), tight=True)
        return Area((width, height / self.per_page(medium)), tight=self._is_small_paper)

    def _cards(self, document: Document, cards: Iterator[Side]) -> Iterator[Page]:
        printing = self.printing
        layout = printing.layout or CARD_LAYOUTS[0]
        if layout not in CARD_LAYOUTS:
            raise UsageError(f"Cards have no layout {layout!r}.{suggest(layout, CARD_LAYOUTS)}")
        seed = [f"seed {document.seed}"] if document.seed else []
        sheets = CardSheets(
            self.paper,
            lengths.card_size(printing.size),
            printing.bleed_points,
            printing.flip_edge,
            lengths.offset(printing.offset),
            " · ".join(chain(seed, [f"genkit {VERSION}"])),
            self.typesetter("card").caption,
            self._hidden_face,
            printing.cut_marks,
        )
        layouts = sheets.grid, sheets.duplex, sheets.backs, sheets.fold, sheets.single, sheets.tts
        return dict(zip(CARD_LAYOUTS, layouts, strict=True))[layout](cards)

    def _hidden_face(self) -> Face:
        return self.typesetter("card").lay(_HIDDEN_CARD, self._area("card"), "").fronts[0]


def _lay_task(typesetter: Typesetter, task: _Task) -> Laid:
    return typesetter.lay(*task)
