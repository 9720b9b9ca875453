"""`calibrate`: a page that measures a printer."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from genkit.core.print_options import Execution
from genkit.jobs import options as shared
from genkit.jobs.document_request import DocumentRequest, Product
from genkit.jobs.request import Command

if TYPE_CHECKING:
    from genkit.jobs.printouts import Printout


@dataclass(frozen=True, kw_only=True)
class CalibrateRequest(DocumentRequest):
    landscape: bool = False

    def product(self) -> Product:
        return Product("calibrate")

    def printout(self, product: Product, execution: Execution) -> "Printout":
        from genkit.jobs.calibrate import calibration

        return calibration(self.printing, self.landscape)


COMMAND = Command(
    "calibrate",
    "Measure your printer's scale and two-sided drift.",
    "genkit calibrate --paper a4",
    CalibrateRequest,
    [
        shared.flag("landscape", "For decks whose pages lie on their side."),
        shared.FLIP,
        shared.OFFSET,
        *shared.output("pdf", "png"),
        shared.PAPER,
        shared.INK_SAVER,
    ],
)
