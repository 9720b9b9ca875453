"""`render`: a saved file again, perhaps with something rerolled."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from genkit.core.files import slug, write_new_file
from genkit.core.print_options import Execution
from genkit.core.seeds import settled_seed
from genkit.jobs import options as shared
from genkit.jobs import saved
from genkit.jobs.batch import Batch, changes, picked, rerolled
from genkit.jobs.document_request import DocumentRequest, Product
from genkit.jobs.folder_request import OUTPUT
from genkit.jobs.game_request import SavedRequest
from genkit.jobs.job import FORMS
from genkit.jobs.option import Option
from genkit.jobs.request import Command, Result
from genkit.jobs.requests.sheets import batch_product


@dataclass(frozen=True, kw_only=True)
class RenderRequest(SavedRequest, DocumentRequest):
    form: str = FORMS[0]
    rerolls: Sequence[str] = ()
    only: Sequence[int] = ()

    @property
    def job(self) -> str:
        name = Path(self.saved).name if isinstance(self.saved, str) else "a batch"
        return f"render {name} --as {self.form}"

    @cached_property
    def changed(self) -> Batch:
        assert self.batch is not None
        if not self.rerolls:
            self.refuse(["seed"], "it is for --reroll. The file has its own seed.")
            return picked(self.batch, self.only) if self.only else self.batch
        seed = self.batch.seed if self.seed is None else settled_seed(self.seed)
        return rerolled(self.batch, self.rerolls, self.only, seed)

    def product(self) -> Product:
        assert self.batch is not None
        if self.kind in ("json", "text") and self.form != FORMS[0]:
            self.refuse(["form"], f"{self.kind} is not printed.")
        notices = list(self.batch.notices)
        if self.rerolls:
            notices += list(changes(self.batch, self.changed)) or ["Nothing could change."]
        return batch_product(self.changed, self.form)._replace(notices=lambda: notices)

    def fill(self, folder: Path | None, execution: Execution) -> Result:
        result = super().fill(folder, execution)
        if not self.rerolls or self.kind == "json" or not isinstance(self.saved, str):
            return result
        # Otherwise the rerolled characters would exist on paper alone.
        path = OUTPUT / f"{slug(Path(self.saved).stem)}-rerolled.json"
        path = write_new_file(path, saved.dump(self.changed, OUTPUT))
        told = f"Saved the result as {path}; {self.saved} is unchanged."
        return replace(result, files=[*result.files, path], summary=[*result.summary, told])


PRINTING = (
    *shared.LOOK,
    shared.LARGE_PRINT,
    shared.FILLABLE,
    shared.ANY_LAYOUT,
    *shared.CARD_CUTTING,
)
COMMAND = Command(
    "render",
    "Print saved characters or vendors again.\n\n"
    "To choose a name or anything else yourself, edit the file in any text editor.",
    "genkit render party.json --reroll name --only 2",
    RenderRequest,
    [
        replace(shared.SAVED, required=True),
        Option("form", "--as", "What to print; sheets by default.", choices=FORMS),
        Option("rerolls", "--reroll", "A field to roll again.", metavar="FIELD", repeatable=True),
        Option(
            "only",
            "--only",
            "Reroll only number N, or else print only it.",
            "number",
            repeatable=True,
        ),
        shared.SEED,
        shared.HOUSE_RULES,
        shared.PACKS,
        shared.LOCALE,
        *shared.output("pdf", "json", "text", "png"),
        *PRINTING,
    ],
)
