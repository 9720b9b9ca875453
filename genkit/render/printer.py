"""From a document to its pages: picks the frame for its form, lays it out, and imposes it."""

from collections.abc import Callable, Iterable, Iterator, Sized
from itertools import chain

from genkit.core import lengths
from genkit.core.document import Document, Form, Piece
from genkit.core.errors import UsageError
from genkit.core.printing import CARD_LAYOUTS, Printing
from genkit.render import pages
from genkit.render.cardsheets import CardSheets
from genkit.render.pages import Page, Side
from genkit.render.paginate import Frame
from genkit.render.press import Design, Laid, Look, Press
from genkit.render.workers import lay_all
from genkit.version import VERSION

NOTES = Piece("shared/notes.xml")
_LARGEST_CARD_ZOOM = 1.5


class Printer:
    """Prints one game's documents one way. `advance` is called for each piece laid out."""

    def __init__(
        self,
        designer: Callable[[], Design],
        printing: Printing,
        cores: int = 1,
        advance: Callable[[], None] = lambda: None,
    ) -> None:
        self.printing, self.cores, self.advance = printing, cores, advance
        look = Look(printing.ink_saver, printing.large_print, printing.fillable, printing.fonts)
        self.press = Press(designer, look)
        self.paper = printing.paper_size

    def pages(self, document: Document) -> list[Page]:
        return self.impose(document, self.lay(document))

    def lay(self, document: Document) -> Iterator[Laid]:
        pieces, form = document.pieces, document.form
        count = len(pieces) if isinstance(pieces, Sized) else document.expected
        with_backs = form != "card" or self.printing.layout not in ("", "grid")
        job = self._frame(form), document.seed, with_backs
        for laid in lay_all(self.press, pieces, count, job, self.cores):
            self.advance()
            yield laid

    def impose(self, document: Document, pieces: Iterable[Laid]) -> list[Page]:
        form, layout, shown = document.form, self.printing.layout, pages.sides(pieces)
        if form == "card":
            return list(self._cards(document, shown))
        if form == "tent":
            return list(pages.tents(shown, *self._tent_paper()))
        if layout == "booklet":
            return list(pages.booklet(list(shown), self.notes(form, document.seed), self.paper))
        return list(pages.stacked(shown, self.paper, self.per_page(form)))

    def notes(self, form: Form, seed: str) -> Side:
        """A face to fill a place that would be blank."""
        return next(pages.sides([self.press.lay(NOTES, self._frame(form), seed)]))

    def per_page(self, form: Form) -> int:
        return 2 if form == "half" and not self.printing.large_print else 1

    def _tent_paper(self) -> tuple[lengths.Size, int]:
        width, height = self.paper
        return ((height, width), 1) if self.printing.large_print else (self.paper, 2)

    def _frame(self, form: Form) -> Frame:
        width, height = self.paper
        if form == "card":
            size, poker = lengths.card_size(self.printing.size), lengths.CARDS["poker"]
            across, down = size[0] / poker[0], size[1] / poker[1]
            zoom = min((across * down) ** 0.5, across * 1.08, _LARGEST_CARD_ZOOM)
            return Frame(size, round(zoom, 2), tight=across < 0.85)
        if form == "tent":
            (width, height), per_page = self._tent_paper()
            return Frame((width, height / per_page / 2))
        if self.printing.layout == "booklet":
            return Frame((height / 2, width), tight=True)
        return Frame((width, height / self.per_page(form)))

    def _cards(self, document: Document, cards: Iterator[Side]) -> Iterator[Page]:
        printing = self.printing
        layout = printing.layout or CARD_LAYOUTS[0]
        if layout not in CARD_LAYOUTS or printing.large_print:
            raise UsageError("Cards take neither large print nor a page layout. Try --size tarot.")
        seed = [f"seed {document.seed}"] if document.seed else []
        sheets = CardSheets(
            self.paper,
            lengths.card_size(printing.size),
            printing.bleed_points,
            printing.flip_edge,
            lengths.offset(printing.offset),
            " · ".join(chain(seed, [f"genkit {VERSION}"])),
            self.press.caption,
        )
        layouts = sheets.grid, sheets.duplex, sheets.fold, sheets.single, sheets.tts
        return dict(zip(CARD_LAYOUTS, layouts, strict=True))[layout](cards)
