"""`cards`: a deck for any game, from the user's own file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from genkit import games
from genkit.inputs.packs import Pack
from genkit.jobs import options as shared
from genkit.jobs.document_request import DocumentRequest, Product
from genkit.jobs.option import Option
from genkit.jobs.request import Command


@dataclass(frozen=True, kw_only=True)
class OwnCardsRequest(DocumentRequest):
    file: str
    sheets: Sequence[str] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None
    packs: Sequence[str] = ()

    @property
    def job(self) -> str:
        return f"cards {Path(self.file).stem}"

    def product(self) -> Product:
        from genkit.jobs.user_deck import user_deck_job

        packs = [Pack(folder, games.KEYS) for folder in self.packs]
        job, notices = user_deck_job(
            Path(self.file), self.sheets, self.columns, self.encoding, packs
        )
        return Product(job.name, job=job, notices=lambda: notices)


COMMAND = Command(
    "cards",
    "Make a deck for any game from a spreadsheet.\n\nFILE is CSV, TSV, xlsx or ods. "
    "Its columns are title, type, text (with **bold** and *italic*), footer, colour, copies "
    'and back. Only a title is required. --column facts="Level,Range" prints others too.',
    "genkit cards spells.csv --size tarot --layout duplex",
    OwnCardsRequest,
    [
        Option("file", "", kind="path", metavar="FILE", required=True),
        *shared.SPREADSHEET,
        *shared.output("pdf", "png"),
        *shared.LOOK,
        *shared.CARD_PRINTING,
        shared.PACKS,
    ],
)
