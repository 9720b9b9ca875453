"""`render`: a saved file again, perhaps with something set or rerolled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from genkit.core.files import slug, write_new_file
from genkit.core.print_options import Execution
from genkit.core.seeds import settled_seed
from genkit.jobs import options as shared
from genkit.jobs import saved
from genkit.jobs.batch import Batch
from genkit.jobs.document_request import DocumentRequest, Product
from genkit.jobs.edits import changes, edited, picked, rerolled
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
    numbers: Sequence[int] = ()
    pins: Mapping[str, str] = field(default_factory=dict)
    locks: Sequence[str] = ()

    @property
    def is_changing(self) -> bool:
        return bool(self.rerolls or self.pins)

    @property
    def job(self) -> str:
        name = Path(self.saved).name if isinstance(self.saved, str) else "a batch"
        return f"render {name} --as {self.form}"

    @cached_property
    def changed(self) -> Batch:
        assert self.batch is not None
        batch = self.batch
        self.refuse_idle_locale(batch.subject)
        if not self.is_changing:
            self.refuse(["seed", "locks"], "it is for --reroll and --set.")
            return picked(batch, self.numbers) if self.numbers else batch
        seed = batch.seed if self.seed is None else settled_seed(self.seed)
        if self.rerolls:
            batch = rerolled(batch, self.rerolls, self.numbers, seed, self.locks)
        else:
            self.refuse(["numbers"], "with --set, number the field, as in 2.name.")
        return edited(batch, self.pins, seed, self.locks) if self.pins else batch

    def product(self) -> Product:
        assert self.batch is not None
        if self.is_data and self.form != FORMS[0]:
            self.refuse(["form"], f"{self.kind} is not printed.")
        notices = list(self.batch.notices)
        if self.is_changing:
            notices += list(changes(self.batch, self.changed)) or [
                "Nothing changed." if self.pins else "Nothing could change."
            ]
        return batch_product(self.changed, self.form)._replace(notices=lambda: notices)

    def fill(self, folder: Path | None, execution: Execution) -> Result:
        result = super().fill(folder, execution)
        if not self.is_changing or self.kind == "json" or not isinstance(self.saved, str):
            return result
        # Otherwise the changed characters would exist on paper alone.
        ending = "rerolled" if self.rerolls else "edited"
        path = OUTPUT / f"{slug(Path(self.saved).stem)}-{ending}.json"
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
    "--set and --reroll change a field, and only what depends on it.",
    "genkit render party.json --reroll name --only 2",
    RenderRequest,
    [
        replace(shared.SAVED, required=True),
        Option("form", "--as", "What to print; sheets by default.", choices=FORMS),
        Option("rerolls", "--reroll", "A field to roll again.", metavar="FIELD", repeatable=True),
        Option(
            "numbers",
            "--only",
            "Reroll only number N, or else print only it.",
            "number",
            repeatable=True,
        ),
        replace(shared.PINS, help="Set a field for all, or as 2.FIELD for one."),
        Option(
            "locks",
            "--lock",
            "A field that must not change, for all or as 2.FIELD for one.",
            metavar="FIELD",
            repeatable=True,
        ),
        shared.SEED,
        shared.HOUSE_RULES,
        shared.PACKS,
        shared.LOCALE,
        *shared.output("pdf", "json", "text", "png"),
        # Here --only picks characters, and not cards.
        *(option for option in PRINTING if option is not shared.ONLY),
    ],
)
