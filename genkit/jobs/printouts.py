"""Finished pages, ready to hand over: as PDF or PNG files, with advice on printing them."""

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from genkit.core.document import CARD_STOCK, Medium
from genkit.core.files import slug
from genkit.core.print_options import PrintOptions
from genkit.core.words import counted, listed
from genkit.impose.pages import Page
from genkit.jobs import tabletop
from genkit.layout.frames import Frame
from genkit.pdf import raster
from genkit.pdf.writer import Hints, write_pdf
from genkit.render.checks import named

_TABLETOP_PIXELS = 4096
_MOST_CONTINUED_NAMED = 12


class Printout(NamedTuple):
    """Finished pages. `flip` is the edge to turn on, if they are two-sided."""

    title: str
    seed: str
    pages: Sequence[Page]
    printing: PrintOptions
    form: Medium = "page"
    flip: str = ""
    written: bytes = b""
    """The finished PDF, if any. The `pages` have then given up their marks."""
    continued: Sequence[tuple[str, int]] = ()
    """The user's own cards that took several, with how many."""
    cores: int = 1
    """How many may draw its pictures."""

    def pdf(self) -> bytes:
        return self.written or write_pdf(self.pages, self.hints)

    def finished(self) -> "Printout":
        return self.without_marks()._replace(written=self.pdf())

    def without_marks(self) -> "Printout":
        return self._replace(pages=[*map(without_marks, self.pages)])

    @property
    def hints(self) -> Hints:
        return Hints(self.title, f"Seed {self.seed}" if self.seed else "", self.flip)

    def pictures(self, advance: Callable[[], None] = lambda: None) -> Iterator[tuple[str, bytes]]:
        """A PNG of each page, numbered so that equal titles do not clash."""
        largest, dpi = (_TABLETOP_PIXELS, math.inf) if self.is_for_tabletop else (None, raster.DPI)
        drawn = raster.pictures(self.pdf(), largest, dpi, self.cores)
        for named_picture in zip(self._names(), drawn, strict=True):
            yield named_picture
            advance()

    def _names(self) -> Iterator[str]:
        digits, number, title = max(len(str(len(self.pages))), 3), 0, ""
        for page in self.pages:
            if page.side == "every back":
                yield "back.png"
                continue
            if page.side != "back":
                titles = [mark[-1] for mark in page.bookmarks] or page.cards
                number, title = number + 1, f"-{slug(titles[0])}" if len(titles) == 1 else ""
            yield f"{number:0{digits}}{title}{f'-{page.side}' if page.side else ''}.png"

    @property
    def is_for_tabletop(self) -> bool:
        return self.form == "card" and self.printing.layout == "tts"

    def folder_of_pictures(
        self, folder: Path, advance: Callable[[], None] = lambda: None
    ) -> Iterator[tuple[str, bytes]]:
        """The pictures, with the saved object that lays them on a Tabletop Simulator table."""
        yield from self.pictures(advance)
        if self.is_for_tabletop:
            addresses = map(tabletop.address_of(folder, self.printing.image_url), self._names())
            saved = tabletop.saved_object(self.title, self.pages, list(addresses))
            yield tabletop.SAVED_OBJECT, saved

    def files(self, folder: Path, stem: str, as_pictures: bool) -> Iterator[tuple[str, bytes]]:
        if as_pictures or self.is_for_tabletop:
            pictures = self.folder_of_pictures(folder / stem)
            yield from ((f"{stem}/{name}", data) for name, data in pictures)
        else:
            yield f"{stem}.pdf", self.pdf()

    @property
    def sides(self) -> str:
        return f"two-sided, flipping on the {self.flip} edge" if self.flip else "one-sided"

    @property
    def stock(self) -> str:
        return self.printing.stock(is_card=self.form in CARD_STOCK)

    def advice(self) -> str:
        layout = self.printing.layout
        if self.form == "card" and layout == "single":
            if self.pages[-1].side == "every back":
                return "The fronts come first, then their one back: give these to a print house."
            return "Each card is a front page, then a back page: give these to a print house."
        if self.is_for_tabletop:
            return f"Copy {tabletop.SAVED_OBJECT} to Tabletop Simulator's Saved Objects folder."
        if self.form == "card" and layout == "backs":
            return (
                f"Turn the printed fronts over on their {self.printing.flip_edge} edge, and print "
                "these on them at 100% (actual size), one-sided."
            )
        cut = " Cut at the crosses" if self.printing.cut_marks else " Cut the cards apart"
        after = {
            "card": cut + (", fold and glue." if layout == "fold" else "."),
            "tent": " Cut along the dashes and fold on the dots.",
            "screen": " Fold each sheet on the dots, art outwards, and tape them side by side.",
            "half": ""
            if self.printing.large_print or self.printing.paper == "a5"
            else " Cut along the dashes.",
            "page": " Fold the stack in half and staple it." if layout == "booklet" else "",
        }
        return f"Print on {self.stock} at 100% (actual size), {self.sides}.{after[self.form]}"

    def warnings(self) -> list[str]:
        return [*self._continuations(), *self._lost_characters()]

    def _continuations(self) -> list[str]:
        if not self.continued:
            return []
        longest = sorted(self.continued, key=lambda card: -card[1])
        shown = [f"{title} ({count})" for title, count in longest[:_MOST_CONTINUED_NAMED]]
        more = [f"{len(longest) - len(shown):,} more"] if len(longest) > len(shown) else []
        return [
            f"{counted(len(longest), 'card')} continued on further cards: {listed(shown + more)}. "
            "A larger --size holds more."
        ]

    def _lost_characters(self) -> list[str]:
        lost = sorted({character for page in self.pages for character in page.frame.missing})
        if not lost:
            return []
        return [
            f"No font has {counted(len(lost), 'character')}: {named(lost)}. Symbols are left out, "
            "and letters leave a line to write on. Add a font that has them with --font FILE."
        ]


def without_marks(page: Page) -> Page:
    """All that is asked of a page once it has been written."""
    bare = page._replace(frame=Frame())
    bare.frame.missing = page.frame.missing
    return bare


def flip_for(form: Medium, printing: PrintOptions) -> str:
    if form == "card":
        return printing.flip_edge if printing.layout == "duplex" else ""
    return "short" if printing.layout == "booklet" and form not in CARD_STOCK else ""


def bookmarked(pages: Sequence[Page], *path: str) -> list[Page]:
    """The pages under one more heading of the outline."""
    nested = [
        page._replace(bookmarks=[(*path, *mark) for mark in page.bookmarks]) for page in pages
    ]
    if nested and not nested[0].bookmarks:
        nested[0] = nested[0]._replace(bookmarks=[path])
    return nested
