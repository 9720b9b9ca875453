"""Every file of a convention's folder."""

import gc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from genkit.convention.lists import (
    ROWS_A_LIST,
    Data,
    TableChange,
    by_name,
    by_table,
    numbered_sections,
    tasks,
)
from genkit.convention.model import Place, Table
from genkit.convention.packets import Packer, Wanted
from genkit.convention.plan import Changes, Plan, seating_csv
from genkit.convention.saved import SAVED, dump_convention
from genkit.convention.signup import Games
from genkit.core.document import Document, Piece
from genkit.core.files import slug
from genkit.core.print_options import Execution, PrintOptions
from genkit.core.words import sentence_case
from genkit.impose.pages import Page, batches
from genkit.inputs.rows import RowPlace, name_rows
from genkit.jobs.printouts import Printout, bookmarked, flip_for, pdfs_of, renderer_for
from genkit.render.renderer import NOTES

CHANGES = "changes.pdf"
_MANY_TABLES = 300
_OfAGame = tuple[dict[Place, list[Page]], dict[str, tuple[Printout, str]]]


class Folder:
    def __init__(
        self, plan: Plan, games: Games, printing: PrintOptions, execution: Execution, duplex: bool
    ) -> None:
        self.plan, self.games, self.printing, self.duplex = plan, games, printing, duplex
        convention = plan.convention
        playing = dict.fromkeys(table.game for table in plan.tables)
        seats = sum(len(table.seats) for table in plan.tables)
        execution.expect(2 * seats + 3 * len(plan.tables))
        self.plain = renderer_for(None, printing, execution, next(iter(games.values())).packs)
        self.heading = {"event": convention.event, "date": convention.date}
        self.names = _file_names(plan.tables)
        self.packets: dict[Place, list[Page]] = {}
        self.decks: dict[str, tuple[Printout, str]] = {}
        self.seating = self._seating()
        for packets, decks in map(self._of_a_game, playing):
            self.packets |= packets
            self.decks |= decks
            self._free_memory()

    def page_counts(self) -> dict[str, int]:
        counts = {name: len(self.packets[place]) for place, name in self.names.items()}
        counts |= {name: len(deck.pages) for name, (deck, _) in self.decks.items()}
        return counts | {"seating.pdf": len(self.seating), "all.pdf": len(self._everything)}

    def files(self, folder: Path) -> Iterator[tuple[str, bytes]]:
        yield "all.pdf", self._pdf("all tables", self._everything)
        self._free_memory()
        tables, packets = self.plan.tables, []
        for table in tables:
            title = f"{table.full_label}, {self.games[table.game].printed_title}"
            packets.append(self.printout(title, self.packets[table.place]))
        for table, pdf in zip(tables, pdfs_of(packets, self.plain.execution.cores), strict=True):
            yield self.names[table.place], pdf
            self.plain.execution.advance()
        yield from ((name, deck.pdf()) for name, (deck, _) in self.decks.items())
        yield "seating.pdf", self._pdf("seating", self.seating)
        if self.has_changes and self.plan.changes:
            yield CHANGES, self._pdf("changes", self._changes(self.plan.changes))
        yield "seating.csv", seating_csv(self.plan)
        yield SAVED, dump_convention(self.plan.convention, folder)

    @property
    def has_changes(self) -> bool:
        return any(self.plan.changes or ())

    def unprintable(self) -> Iterator[str]:
        """A notice for each row, table or heading with characters that no font has."""
        plan = self.plan
        texts: list[tuple[Sequence[RowPlace], str, str]] = [
            ((), text, text) for text in self.heading.values()
        ]
        for table in plan.tables:
            texts.append(((), table.full_label, table.full_label))
            texts += [(plan.rows_of(gm), gm.player or "", gm.player or "") for gm in table.gms]
            texts += [
                (plan.rows_of(s), s.player or "", f"{s.player}{s.pronouns}{s.character.name}")
                for s in table.players
            ]
        for rows, name, text in sorted(texts, key=lambda each: tuple(each[0])):
            if lost := self.plain.typesetter("page").undrawable(text):
                result = (
                    "a line is printed to write on. Add a font with --font FILE"
                    if any(map(str.isalnum, lost))
                    else "it is left out"
                )
                where = f"{sentence_case(name_rows(rows))} ({name})" if rows else name
                yield f"{where}: no font has {lost}, so {result}."

    def printout(self, title: str, pages: Sequence[Page]) -> Printout:
        title = f"{self.heading['event'] or 'Convention'}: {title}"
        flip = "long" if self.duplex else ""
        return Printout(title, self.plan.convention.seed, pages, self.printing, flip=flip)

    def _pdf(self, title: str, pages: Sequence[Page]) -> bytes:
        return self.printout(title, pages).pdf()

    def _free_memory(self) -> None:
        """Layouts and PDF documents hold cycles, which the collector by itself frees too late."""
        if len(self.plan.tables) > _MANY_TABLES:
            gc.collect()

    def _packer(self, key: str) -> Packer:
        convention, execution = self.plan.convention, self.plain.execution
        return Packer(self.games[key], convention, self.printing, execution, self.duplex)

    def _of_a_game(self, key: str) -> _OfAGame:
        """Its tables' packets, and by file name its decks, each with the game's key."""
        packer, game = self._packer(key), self.games[key]
        printing = replace(self.printing, layout="duplex" if self.duplex else "")
        renderer, flip = renderer_for(game, printing, Execution()), flip_for("card", printing)
        decks = {}
        for name in game.table_decks:
            deck = game.deck(name, packer.order)
            title = f"{game.printed_title}: {deck.title}"
            printout = Printout(title, deck.seed, renderer.pages(deck), printing, "card", flip)
            decks[f"decks/{key}-{name}.pdf"] = printout, key
        return packer.packets([Wanted(table, table.seats) for table in self.plan.tables]), decks

    def _pages(
        self, template: str, title: str, *data: Data, for_the_wall: bool = False
    ) -> list[Page]:
        seed = self.plan.convention.seed
        pieces = [Piece(f"shared/{template}.xml", {**self.heading, **each}) for each in data]
        pages = self.plain.pages(Document(title, "page", pieces, seed))
        if self.duplex:
            notes = self.plain.pages(Document(title, "page", [NOTES], seed))
            if for_the_wall:
                pages = [side for page in pages for side in (page, *notes)]
            pages += notes * (len(pages) % 2)
        return bookmarked(pages, title)

    def _seating(self) -> list[Page]:
        tables = self.plan.tables
        pages = self._pages(
            "seating-tables", "Seating by table", *by_table(tables, self.games), for_the_wall=True
        )
        if people := list(by_name(tables, self.games, self.plan.warnings)):
            pages += self._pages("seating-names", "Seating by name", *people)
        return pages

    def _under_tables(self, packets: dict[Place, list[Page]]) -> list[Page]:
        pages = []
        for table in self.plan.tables:
            label = f"{table.label}: {self.games[table.game].printed_title}"
            pages += bookmarked(packets.get(table.place, []), *filter(None, [table.slot, label]))
        return pages

    def _numbered(self, opening: Callable[[int], list[Page]]) -> list[Page]:
        """Opening pages that give the numbers of the pages after them, so need their own count."""
        count = 2 if self.duplex else 1
        while len(pages := opening(count)) > count:
            count = len(pages)
        return pages

    @cached_property
    def _everything(self) -> list[Page]:
        rest = [*self.seating, *self._under_tables(self.packets)]
        paper = self.printout("", rest)
        sections = Counter({"Seating lists": len(self.seating)})
        for table in self.plan.tables:
            sections[f"Table packets, {table.slot}".rstrip(", ")] += len(self.packets[table.place])
        copies = _deck_copies(self.plan.tables)
        decks = [
            (name, deck.stock, deck.sides, len(deck.pages), copies[game])
            for name, (deck, game) in self.decks.items()
        ]

        def guide(own_pages: int) -> list[Page]:
            files = [("all.pdf", paper.stock, paper.sides, own_pages + len(rest), 1), *decks]
            numbered = list(numbered_sections(sections, own_pages))
            data = {"files": files, "sections": numbered, "warnings": self.plan.warnings}
            return self._pages("print-guide", "What to print on what", data)

        return self._numbered(guide) + rest

    def _changes(self, changes: Changes) -> list[Page]:
        wanted = [Wanted(table, table.seats) for table in changes.new_tables]
        wanted += [Wanted(*reprint, handouts=False) for reprint in changes.reprints]
        tables = self.plan.tables
        packets: dict[Place, list[Page]] = {}
        for key in {each.table.game for each in wanted}:
            packets |= self._packer(key).packets(wanted)
        new = {table.place for table in changes.new_tables}
        before = [*(table for table in tables if table.place not in new), *changes.closed_tables]
        more = _deck_copies(tables) - _deck_copies(before)
        decks = [(name, more[game]) for name, (_, game) in self.decks.items() if more[game]]

        def overview(own_pages: int) -> list[Page]:
            rows, last = [], own_pages
            for table, to_do in tasks(changes, tables):
                count = len(packets.get(table.place, ()))
                rows.append(TableChange(table.label, table.slot, to_do, last + 1, last + count))
                last += count
            lists = [
                {"changes": some, "decks": [] if number else decks}
                for number, some in enumerate(batches(rows, ROWS_A_LIST // 6))
            ]
            return self._pages("changes", "What changed", *lists)

        return self._numbered(overview) + self._under_tables(packets)


def _deck_copies(tables: Sequence[Table]) -> Counter[str]:
    """For each game, a copy for each table of its busiest slot."""
    copies: Counter[str] = Counter()
    for (_, game), count in Counter(table.place[:2] for table in tables).items():
        copies[game] = max(copies[game], count)
    return copies


def _file_names(tables: Sequence[Table]) -> dict[Place, str]:
    names: dict[Place, str] = {}
    uses: Counter[str] = Counter()
    for table in tables:
        stem = f"{slug(f'{table.slot} {table.label}')}-{table.game}"
        uses[stem] += 1
        names[table.place] = f"tables/{stem}{f'-{uses[stem]}' if uses[stem] > 1 else ''}.pdf"
    return names
