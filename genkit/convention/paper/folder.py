"""Every file of a convention's folder."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from genkit.convention.model import Convention, Table
from genkit.convention.overview import Overview
from genkit.convention.paper import people
from genkit.convention.paper.changes import CHANGES, changes_pdf
from genkit.convention.paper.copy_shop import BADGES, shop_files
from genkit.convention.paper.listings import seating_csv, seating_units
from genkit.convention.paper.packets import Packed, packet
from genkit.convention.paper.press import Press, Unit
from genkit.convention.paper.shared_sets import shared_units
from genkit.convention.paper.workshop import File, Workshop, own_files
from genkit.convention.saved import SAVED, dump_convention
from genkit.convention.seating.plan import Plan
from genkit.core.files import slug
from genkit.core.print_options import Execution
from genkit.core.words import sentence_case
from genkit.inputs.own_pictures import located
from genkit.inputs.rows import RowPlace, name_rows


class Folder:
    """Its pages are made at once: in `scratch`, or without one only to be counted."""

    def __init__(
        self,
        plan: Plan,
        overview: Overview,
        press: Press,
        path: Path,
        scratch: Path | None,
        execution: Execution,
    ) -> None:
        self.plan, self.overview, self.press, self.path = plan, overview, press, path
        characters = (seat.character for table in plan.tables for seat in table.seats)
        pictures = [located(c.picture) for c in characters if c and c.picture]
        self.workshop = Workshop(press, path, scratch, execution, pictures)
        self.made = self.workshop.make(list(self._units()))
        self.for_the_shop = shop_files(self.workshop, self.made, plan.warnings)

    def _units(self) -> Iterator[Unit]:
        press, plan = self.press, self.plan
        everyone = people.attendees(press, plan.convention, plan.not_seated)
        yield from seating_units(press, plan, self.overview, everyone)
        for run in people.in_runs(everyone):
            yield Unit(BADGES, "badges", people.badges, run, "Badges")
        for run in people.in_runs(everyone):
            yield Unit("schedules.pdf", "schedules", people.schedules, run, "Schedules")
        names = _file_names(plan.tables)
        for table, view, name in zip(plan.tables, self.overview.tables, names, strict=True):
            game = plan.game_titles[table.game]
            part = f"Table packets, {table.slot}".rstrip(", ")
            path = tuple(filter(None, [table.slot, f"{table.label}: {game}"]))
            title = f"{table.full_label}, {game}"
            content = Packed(table, view.free)
            yield Unit(name, title, packet, content, part, path, flip=press.flip, game=table.game)
        yield from shared_units(press, plan.tables)

    def page_counts(self) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for each in self.made:
            counts[each.unit.file] += len(each.notes)
        return dict(counts) | {file.name: len(file.leaves) for file in self.for_the_shop}

    def files(self, earlier: Convention | None) -> Iterator[tuple[str, bytes]]:
        workshop = self.workshop
        for_the_shop = (
            File(file.name, file.recipe, file.leaves, f"everything on {file.stock}", file.flip)
            for file in self.for_the_shop
        )
        yield from workshop.finished([*for_the_shop, *own_files(self.made)])
        if earlier and self.has_changes(earlier):
            yield CHANGES, changes_pdf(workshop, self.plan, earlier, self.made)
        yield "seating.csv", seating_csv(self.overview)
        yield SAVED, dump_convention(self.plan.convention, self.path)
        yield workshop.index()

    def has_changes(self, earlier: Convention) -> bool:
        queues = [
            [replace(w, row_hash="") for w in c.waiting] for c in (earlier, self.plan.convention)
        ]
        return any(self.plan.changes or ()) or queues[0] != queues[1]

    def unprintable(self) -> Iterator[str]:
        """A notice for each row, table or heading with characters that no font has."""
        plan = self.plan
        texts: list[tuple[Sequence[RowPlace], str, str]] = [
            ((), text, text) for text in self.press.heading.values()
        ]
        for table in plan.tables:
            texts.append(((), table.full_label, table.full_label + plan.game_titles[table.game]))
            texts += [(plan.rows_of(gm), gm.player or "", gm.player or "") for gm in table.gms]
            for seat in table.players:
                words = (
                    f"{seat.player}{seat.pronouns}{seat.character.name if seat.character else ''}"
                )
                texts.append((plan.rows_of(seat), seat.player or "", words))
        renderer = self.press.renderer("", self.press.setup.printing.large_print)
        typesetter = renderer.typesetter("page")
        for rows, name, text in sorted(texts, key=lambda each: tuple(each[0])):
            if lost := typesetter.undrawable(text):
                result = (
                    "a line is printed to write on. Add a font with --font FILE"
                    if any(map(str.isalnum, lost))
                    else "it is left out"
                )
                where = f"{sentence_case(name_rows(rows))} ({name})" if rows else name
                yield f"{where}: no font has {lost}, so {result}."


def _file_names(tables: Sequence[Table]) -> Iterator[str]:
    uses: Counter[str] = Counter()
    for table in tables:
        stem = f"{slug(f'{table.slot} {table.label}')}-{slug(table.game)}"
        uses[stem] += 1
        yield f"tables/{stem}{f'-{uses[stem]}' if uses[stem] > 1 else ''}.pdf"
