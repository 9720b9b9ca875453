"""Every file of a convention's folder."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from unicodedata import normalize

from msgspec.structs import replace

from genkit.convention.model import Place, Table
from genkit.convention.packets import Packer, Wanted
from genkit.convention.plan import Changes, Plan, seating_csv
from genkit.convention.saved import dump_convention
from genkit.convention.signup import Games
from genkit.core.document import Document, Piece
from genkit.core.files import slug
from genkit.core.printing import Printing, Running
from genkit.jobs.studio import Printout, bookmarked, flip_for, printer_for
from genkit.render.pages import Page, batches
from genkit.render.printer import NOTES

SAVED = "convention.json"
_ROWS_A_LIST = 600
"""A long list starts a new page after this many rows, which keeps its layout linear in time."""


class Folder:
    def __init__(
        self, plan: Plan, games: Games, printing: Printing, running: Running, duplex: bool
    ) -> None:
        self.plan, self.games, self.printing, self.duplex = plan, games, printing, duplex
        convention = plan.convention
        playing = dict.fromkeys(table.game for table in plan.tables)
        self.packers = {
            key: Packer(games[key], convention, printing, running, duplex) for key in playing
        }
        self.plain = printer_for(None, printing, running, next(iter(games.values())).packs)
        self.heading = {"event": convention.event or "Convention", "date": convention.date}
        self.names = _file_names(plan.tables)
        self.packets = self._packets([Wanted(table, table.seats) for table in plan.tables])
        self.decks = dict(self._decks())
        self.seating = self._seating()

    def page_counts(self) -> dict[str, int]:
        counts = {self.names[place]: len(pages) for place, pages in self.packets.items()}
        counts |= {name: len(deck.pages) for name, (deck, _) in self.decks.items()}
        return counts | {"seating.pdf": len(self.seating), "all.pdf": len(self._everything())}

    def files(self) -> Iterator[tuple[str, bytes]]:
        for table in self.plan.tables:
            title = f"{table.full_label}, {self.games[table.game].printed_title}"
            yield self.names[table.place], self._pdf(title, self.packets[table.place])
            self.plain.running.advance()
        yield from ((name, deck.pdf()) for name, (deck, _) in self.decks.items())
        yield "all.pdf", self._pdf("all tables", self._everything())
        yield "seating.pdf", self._pdf("seating", self.seating)
        if self.has_changes and self.plan.changes:
            yield "changes.pdf", self._pdf("changes", self._changes(self.plan.changes))
        yield "seating.csv", seating_csv(self.plan)
        yield SAVED, dump_convention(self.plan.convention)

    @property
    def has_changes(self) -> bool:
        return any(self.plan.changes or ())

    def unprintable(self) -> Iterator[str]:
        """A notice for each person whose name has characters that no font has."""
        for table in self.plan.tables:
            for person in (*table.gms, *table.players):
                wished = getattr(getattr(person, "character", None), "name", "")
                if lost := self.plain.press("page").undrawable(
                    f"{person.player}{person.pronouns}{wished}"
                ):
                    rows = ", ".join(map(str, self.plan.rows_of(person))) or "?"
                    result = (
                        "a line is printed to write on. Add a font with --font FILE"
                        if any(map(str.isalnum, lost))
                        else "it is left out"
                    )
                    yield f"Row {rows} ({person.player}): no font has {lost}, so {result}."

    def printout(self, title: str, pages: Sequence[Page]) -> Printout:
        title, flip = f"{self.heading['event']}: {title}", "long" if self.duplex else ""
        return Printout(title, self.plan.convention.seed, pages, self.printing, flip=flip)

    def _pdf(self, title: str, pages: Sequence[Page]) -> bytes:
        return self.printout(title, pages).pdf()

    def _packets(self, wanted: Sequence[Wanted]) -> dict[Place, list[Page]]:
        made: dict[Place, list[Page]] = {}
        for key, packer in self.packers.items():
            made |= packer.packets([each for each in wanted if each.table.game == key])
        return {each.table.place: made[each.table.place] for each in wanted}

    def _decks(self) -> Iterator[tuple[str, tuple[Printout, int]]]:
        """Each with its number of copies: one for each table in its game's busiest slot."""
        printing = replace(self.printing, layout="duplex" if self.duplex else "")
        for key, packer in self.packers.items():
            game = packer.game
            copies = max(Counter(t.place[0] for t in self.plan.tables if t.game == key).values())
            printer = printer_for(game, printing, Running())
            for name in game.table_decks:
                deck = game.deck(name, packer.order)
                title, flip = f"{game.printed_title}: {deck.title}", flip_for("card", printing)
                printout = Printout(title, deck.seed, printer.pages(deck), printing, "card", flip)
                yield f"decks/{key}-{name}.pdf", (printout, copies)

    def _pages(self, template: str, title: str, *data: Mapping[str, object]) -> list[Page]:
        seed = self.plan.convention.seed
        pieces = [Piece(f"shared/{template}.xml", {**self.heading, **each}) for each in data]
        pages = self.plain.pages(Document(title, "page", pieces, seed))
        if self.duplex and len(pages) % 2:
            pages += self.plain.pages(Document(title, "page", [NOTES], seed))
        return bookmarked(pages, title)

    def _seating(self) -> list[Page]:
        tables, people = [], []
        for table in self.plan.tables:
            game = self.games[table.game]
            seats = [(s.printed_name, s.pronouns, s.character.name) for s in table.players]
            tables.append((table.full_label, game.printed_title, table.gm or "", seats))
            roles = [(gm, game.gm_title) for gm in table.gms]
            roles += [(seat, seat.character.name) for seat in table.players]
            people += [
                (p.printed_name, table.slot, table.label, game.printed_title, role)
                for p, role in roles
            ]
        people = sorted(
            (p for p in people if p[0]), key=lambda p: normalize("NFKD", p[0]).casefold()
        )
        by_table = [{"tables": some} for some in batches(tables, _ROWS_A_LIST // 6)]
        by_name = [{"people": some} for some in batches(people, _ROWS_A_LIST)]
        pages = self._pages("seating-tables", "Seating by table", *by_table)
        return pages + (self._pages("seating-names", "Seating by name", *by_name) if people else [])

    def _under_tables(self, packets: dict[Place, list[Page]]) -> list[Page]:
        pages = []
        for table in self.plan.tables:
            label = f"{table.label}: {self.games[table.game].printed_title}"
            pages += bookmarked(packets.get(table.place, []), *filter(None, [table.slot, label]))
        return pages

    def _everything(self) -> list[Page]:
        rest = [*self.seating, *self._under_tables(self.packets)]
        paper = self.printout("", rest)
        sections = Counter({"Seating lists": len(self.seating)})
        for table in self.plan.tables:
            sections[f"Table packets, {table.slot}".rstrip(", ")] += len(self.packets[table.place])
        decks = [
            (n, d.stock, d.sides, len(d.pages), copies) for n, (d, copies) in self.decks.items()
        ]

        def guide(own_pages: int) -> list[Page]:
            files = [("all.pdf", paper.stock, paper.sides, own_pages + len(rest), 1), *decks]
            data = {"files": files, "sections": list(sections.items()), "first": own_pages + 1}
            return self._pages("print-guide", "What to print on what", data)

        return guide(len(guide(1))) + rest

    def _changes(self, changes: Changes) -> list[Page]:
        wanted = [Wanted(table, table.seats) for table in changes.new_tables]
        wanted += [Wanted(*reprint, handouts=False) for reprint in changes.reprints]
        lines = [
            (table.full_label, "A new table: its whole packet.") for table in changes.new_tables
        ]
        for table, seats, cover in changes.reprints:
            news = ["cover and summary"] * cover
            news += [f"sheet and tent for {seat.player or 'a spare'}" for seat in seats]
            lines.append((table.full_label, f"New {'; '.join(news)}."))
        lines += [
            (table.full_label, f"Take away the sheet for {name}.") for name, table in changes.left
        ]
        lines += [(table.full_label, "This table is closed.") for table in changes.closed_tables]
        lists = [{"changes": some} for some in batches(lines, _ROWS_A_LIST)]
        return self._pages("changes", "What changed", *lists) + self._under_tables(
            self._packets(wanted)
        )


def _file_names(tables: Sequence[Table]) -> dict[Place, str]:
    names: dict[Place, str] = {}
    uses: Counter[str] = Counter()
    for table in tables:
        stem = f"{slug(f'{table.slot} {table.label}')}-{table.game}"
        uses[stem] += 1
        names[table.place] = f"tables/{stem}{f'-{uses[stem]}' if uses[stem] > 1 else ''}.pdf"
    return names
