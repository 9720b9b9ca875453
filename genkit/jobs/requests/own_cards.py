"""`cards`: a deck for any game, from the user's own file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from genkit import games
from genkit.core.print_options import Execution
from genkit.decks.styles import STYLES
from genkit.inputs.packs import Pack
from genkit.jobs import options as shared
from genkit.jobs.document_request import DocumentRequest, Product
from genkit.jobs.option import Option
from genkit.jobs.request import Command

if TYPE_CHECKING:
    from genkit.decks.deck import Deck
    from genkit.decks.table import Reading
    from genkit.jobs.printouts import Printout


@dataclass(frozen=True, kw_only=True)
class OwnCardsRequest(DocumentRequest):
    file: str
    sheets: Sequence[str] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None
    headings: bool | None = None
    only: Sequence[str] = ()
    where: Sequence[str] = ()
    sort: Sequence[str] = ()
    style: str | None = None
    template: str | None = None
    back: str = ""
    packs: Sequence[str] = ()

    @property
    def job(self) -> str:
        return f"cards {Path(self.file).stem}"

    @property
    def reading(self) -> "Reading":
        from genkit.decks.table import Reading

        return Reading(self.sheets, self.columns, self.encoding, self.headings)

    @cached_property
    def deck(self) -> "Deck":
        from genkit.decks.deck import Choice, read_deck

        if Path(self.file).suffix.lower() == ".json":
            self.refuse(["encoding", "headings"], "JSON is Unicode, and names its own columns.")
        template = Path(self.template) if self.template else None
        return read_deck(
            Path(self.file),
            self.reading,
            Choice(self.only, self.where, self.sort, self.style, template, self.back),
        )

    def product(self) -> Product:
        from genkit.jobs.own_deck import own_deck_job

        self.deck.check_pictures()
        job = own_deck_job(self.deck, [Pack(folder, games.KEYS) for folder in self.packs])
        return Product(job.name, job=job, notices=lambda: self.deck.notices)

    def printout(self, product: Product, execution: Execution) -> "Printout":
        if self.printing.layout in ("", "grid"):
            self.refuse(["back"], "this layout prints no backs. Add --layout duplex.")
        return super().printout(product, execution)


def _repeatable(name: str, help: str, metavar: str) -> Option:
    return Option(name, f"--{name}", help, metavar=metavar, repeatable=True)


COMMAND = Command(
    "cards",
    "Make a deck for any game from a spreadsheet or JSON.\n\nFILE is CSV, TSV, xlsx, ods or JSON, "
    "with a card in each row. Every column is printed, as its heading and cells suggest. Text "
    "takes Markdown, and an art column names pictures.",
    'genkit cards spells.csv --where "level<=3" --sort level --layout duplex',
    OwnCardsRequest,
    [
        Option("file", "", kind="path", metavar="FILE", required=True),
        *shared.SPREADSHEET,
        Option("headings", "--headings/--no-headings", "Whether the file has headings.", "flag"),
        replace(shared.ONLY, group=""),
        _repeatable("where", 'Keep the rows that match, as in "level<=3".', "CONDITION"),
        _repeatable("sort", "Order by these columns; a minus reverses one.", "COLUMNS"),
        Option("style", "--style", "The look; by default, what suits the data.", choices=[*STYLES]),
        Option("template", "--template", "Your own template for the fronts.", "path", "FILE"),
        Option("back", "--back", "A picture file, a colour, words, or by 'type' or 'colour'."),
        *shared.output("pdf", "png"),
        *shared.LOOK,
        *(option for option in shared.CARD_PRINTING if option is not shared.ONLY),
        shared.PACKS,
    ],
    lists={"Styles": STYLES},
)
