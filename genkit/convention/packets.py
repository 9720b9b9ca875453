"""The pages of each table's packet."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from genkit.convention.lists import ListedSeat
from genkit.convention.model import Convention, Place, Seat, Table
from genkit.core.document import Document, Medium, Piece
from genkit.core.print_options import Execution, PrintOptions
from genkit.games import AnyGame
from genkit.impose.pages import Page, batches
from genkit.jobs.batch import make_order
from genkit.jobs.printouts import bookmarked, renderer_for
from genkit.render.renderer import NOTES, Renderer


class Wanted(NamedTuple):
    """What to print of one table: these seats, and perhaps its cover and handouts."""

    table: Table
    seats: Sequence[Seat]
    cover: bool = True
    handouts: bool = True


class _Part(NamedTuple):
    """Pages that start on a front. A sheet's part has the rules behind it."""

    place: Place
    document: Document
    large: bool
    is_sheet: bool = False


class Packer:
    """Makes the packets of one game's tables."""

    def __init__(
        self,
        game: AnyGame,
        convention: Convention,
        printing: PrintOptions,
        execution: Execution,
        duplex: bool,
    ) -> None:
        self.game, self.convention, self.duplex = game, convention, duplex
        self.all_large = printing.large_print
        self.order = make_order(game, convention.seed, game.settings_type(), None, {}, None)
        self.renderers: Mapping[bool, Renderer] = {
            large: renderer_for(game, replace(printing, large_print=large), execution)
            for large in (False, True)
        }
        self._fixed: dict[tuple[str, bool], list[Page]] = {}

    def packets(self, wanted: Sequence[Wanted]) -> dict[Place, list[Page]]:
        """Of those tables that play this game."""
        wanted = [each for each in wanted if each.table.game == self.game.key]
        parts = [part for each in wanted for part in self._parts(each)]
        made = {}
        for large, renderer in self.renderers.items():
            documents = [part.document for part in parts if part.large == large]
            made[large] = iter(renderer.pages_of_each(documents) if documents else ())
        packets: dict[Place, list[Page]] = {each.table.place: [] for each in wanted}
        for part in parts:
            pages = next(made[part.large])
            if self.duplex and part.is_sheet:
                pages = pages + self._behind_a_sheet(part.large)
            if self.duplex and part.document.form == "tent":
                pages = [page for tents in pages for page in self._even([tents], part.large)]
            titled = bookmarked(pages, part.document.title) if part.document.title else pages
            packets[part.place] += self._even(titled, part.large)
        for table, _, _, with_handouts in wanted:
            for name, large in self._handouts(table) if with_handouts else ():
                packets[table.place] += self._even(self._handout(name, large), large)
        return packets

    def _parts(self, wanted: Wanted) -> Iterator[_Part]:
        game, convention, table = self.game, self.convention, wanted.table

        def part(
            title: str, form: Medium, pieces: Sequence[Piece], large: bool, sheet: bool = False
        ) -> _Part:
            return _Part(table.place, Document(title, form, pieces, convention.seed), large, sheet)

        if wanted.cover:
            large = self._gm_large(table)
            seats = [
                ListedSeat(
                    s.printed_name,
                    s.pronouns,
                    s.character.name,
                    game.tagline(s.character),
                    not s.player,
                )
                for s in table.seats
            ]
            data = {"label": table.label, "slot": table.slot, "gm": table.gm or "", "seats": seats}
            data |= {"event": convention.event, "date": convention.date}
            data["decks"] = [game.decks[name].title for name in game.table_decks]
            yield part("Cover", "page", [Piece("shared/cover.xml", data)], large)
            players = table.players
            summary = game.summary(
                [s.character for s in players], [s.printed_name for s in players]
            )
            yield part(f"{game.gm_title}’s summary", "page", [summary], large)
        event = " · ".join(filter(None, [convention.event, convention.date, table.full_label]))
        for large in (False, True):
            seats_here = [s for s in wanted.seats if (s.large_print or self.all_large) == large]
            sheets = [
                game.sheet(s.character, _with_pronouns(s), event)._replace(bookmark=_bookmark(s))
                for s in seats_here
            ]
            for some in batches(sheets, self.renderers[large].per_page(game.sheet_form)):
                yield part("", game.sheet_form, some, large, sheet=True)
            tents = [
                game.tent(s.character, _with_pronouns(s))._replace(bookmark="") for s in seats_here
            ]
            if tents:
                yield part("Name tents", "tent", tents, large)

    def _gm_large(self, table: Table) -> bool:
        return self.all_large or any(gm.large_print for gm in table.gms)

    def _handouts(self, table: Table) -> list[tuple[str, bool]]:
        """The GM's, and the rules in large print too if a player needs that."""
        large = self._gm_large(table)
        handouts = [(name, large) for name in ("rules", *self.game.gm_handouts)]
        if not (large or self.duplex) and any(seat.large_print for seat in table.seats):
            handouts.append(("rules", True))
        return handouts

    def _handout(self, name: str, large: bool) -> list[Page]:
        document = self.game.handout(name, self.order)
        return bookmarked(self._once(name, document, large), document.title)

    def _behind_a_sheet(self, large: bool) -> list[Page]:
        game = self.game
        if not game.sheet_back or large:
            return self._once("rules", game.handout("rules", self.order), large)
        back = Piece(game.sheet_back, copies=self.renderers[large].per_page(game.sheet_form))
        return self._once("back", Document("", game.sheet_form, [back], self.order.seed), large)

    def _even(self, pages: list[Page], large: bool) -> list[Page]:
        if not (self.duplex and len(pages) % 2):
            return pages
        return pages + self._once("notes", Document("", "page", [NOTES], self.order.seed), large)

    def _once(self, name: str, document: Document, large: bool) -> list[Page]:
        """Pages that are the same at every table."""
        if (name, large) not in self._fixed:
            self._fixed[name, large] = self.renderers[large].pages(document)
        return self._fixed[name, large]


def _with_pronouns(seat: Seat) -> str:
    return f"{seat.printed_name} ({seat.pronouns})" if seat.pronouns else seat.printed_name


def _bookmark(seat: Seat) -> str:
    return f"{seat.player or 'Spare'}: {seat.character.name}"
