"""Requests that make one document, as PDF, pictures, JSON or text."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from genkit.core.document import Medium
from genkit.core.errors import UsageError
from genkit.core.files import slug, write_new_file
from genkit.core.folders import unused_folder
from genkit.core.manifest import MANIFEST, PICTURES
from genkit.core.print_options import Execution, PrintOptions, idle_options
from genkit.core.words import counted, harmless
from genkit.jobs.folder_request import OUTPUT, FolderRequest
from genkit.jobs.job import Job
from genkit.jobs.replacing import names_a_folder, replace_file
from genkit.jobs.request import Result

if TYPE_CHECKING:
    from genkit.jobs.printouts import Printout

_SUFFIXES = {"pdf": ".pdf", "json": ".json", "text": ".txt", "png": ".png"}


class Product(NamedTuple):
    """What a request can give, each made only if it is asked for."""

    name: str
    seed: str = ""
    job: Job | None = None
    json: Callable[[Path], bytes] | None = None
    """Takes the folder that the file goes to."""
    text: Callable[[], str] | None = None
    notices: Callable[[], Sequence[str]] = tuple
    """Asked for last, since a big batch is made only as it is printed."""


@dataclass(frozen=True, kw_only=True)
class DocumentRequest(FolderRequest):
    """Only several pictures make a folder."""

    format: str | None = None

    @abstractmethod
    def product(self) -> Product: ...

    def printout(self, product: Product, execution: Execution) -> "Printout":
        from genkit.jobs.rendering import print_job

        if product.job is None:
            raise UsageError(f"This can be made as text or json, not {self.kind}.")
        self.refuse_idle_options(product.job.document.form)
        return print_job(product.job, self.printing, execution)

    def refuse_idle_options(self, medium: Medium) -> None:
        self.refuse_idle_printing(idle_options(self.printing, medium), self.kind)
        if self.kind != "png":
            self.refuse(["image_url"], "a PDF has no pictures to host. Name a folder with -o.")

    @property
    def kind(self) -> str:
        """The format that was asked for, or that `-o` implies."""
        offered = self.command.option("format").choices
        suffix = Path(self.output or "").suffix.lower()
        implied = next((name for name, ending in _SUFFIXES.items() if ending == suffix), None)
        if not self.format and implied and implied not in offered:
            raise UsageError(f"This command makes {' or '.join(offered)}, not {implied}.")
        return self.format or implied or ("png" if self.printing.layout == "tts" else offered[0])

    @property
    def is_data(self) -> bool:
        return self.kind in ("json", "text")

    @property
    def _picture_folder(self) -> Path | None:
        if self.kind != "png" or self.output in (None, "-"):
            return None
        path = Path(self.output or "")
        return path.with_suffix("") if path.suffix.lower() == ".png" else path

    def owns(self, folder: Path, job: str) -> bool:
        return job in (self.job, PICTURES)

    def run(self, execution: Execution) -> Result:
        folder = self._picture_folder
        if folder and folder == Path(self.output or "") and (folder / MANIFEST).exists():
            with self.entering(folder) as request:
                return request.fill(folder, execution)
        self.refuse(["forget"], "-o names no folder of pictures that genkit wrote.")
        return self.fill(None, execution)

    def fill(self, folder: Path | None, execution: Execution) -> Result:
        return self.deliver(self.product(), folder, execution)

    def deliver(self, product: Product, folder: Path | None, execution: Execution) -> Result:
        """`folder` is the folder of pictures, if it is held already."""
        facts, advice, warnings = [], [], []
        if self.is_data:
            result = self._data(product)
        else:
            printout = self.printout(product, execution)
            if self.kind == "pdf":
                result = self._file(product.name, printout.pdf())
            else:
                result = self._pictures(product, printout, folder, execution)
            facts = [counted(len(printout.pages), "page" if self.kind == "pdf" else "picture")]
            advice, warnings = [printout.advice()], printout.warnings()
        facts += [f"seed {product.seed}"] if product.seed else []
        if result.path or advice:
            details = f" ({', '.join(facts)})" if facts else ""
            summary = [f"Wrote {result.path or 'to standard output'}{details}.", *advice]
        else:
            summary = [f"Made with {fact}." for fact in facts]
        notices = [*product.notices(), *warnings, *result.notices]
        return replace(result, seed=product.seed, notices=notices, summary=summary)

    def _data(self, product: Product) -> Result:
        # The paper describes the user's printer, and promises nothing about the result.
        printed_only = [name for name in PrintOptions.__struct_fields__ if name != "paper"]
        self.refuse(printed_only, f"{self.kind} is not printed.")
        if not (product.json and product.text):
            raise UsageError(f"This can be made as pdf or png, not {self.kind}.")
        if self.output in (None, "-"):
            return Result(data=product.json(Path()) if self.kind == "json" else product.text())
        if self.kind == "text":
            return self._file(product.name, f"{harmless(product.text())}\n".encode())
        return self._file(product.name, product.json(self._target(product.name).parent))

    def _pictures(
        self, product: Product, printout: "Printout", folder: Path | None, execution: Execution
    ) -> Result:
        if len(printout.pages) == 1 and not names_a_folder(self.output):
            return self._file(product.name, next(printout.pictures())[1])
        if self.output == "-":
            raise UsageError(
                "Several pictures cannot go to standard output. Name a folder with -o."
            )
        execution.expect(len(printout.pages))
        target = folder or self._picture_folder or unused_folder(OUTPUT / slug(product.name))
        pictures = printout.folder_of_pictures(target, execution.advance)
        settled = {"seed": product.seed or None}
        if folder or not self._picture_folder:
            return self.write(folder, product.name, pictures, settled)
        with self.entering(self._picture_folder):
            return self.write(self._picture_folder, product.name, pictures, settled)

    def _target(self, name: str) -> Path:
        name = slug(name) + _SUFFIXES[self.kind]
        if self.output is None:
            return OUTPUT / name
        return Path(self.output) / name if names_a_folder(self.output) else Path(self.output)

    def _file(self, name: str, data: bytes) -> Result:
        if self.output == "-":
            return Result(data=data)
        path = self._target(name)
        if self.output is None or names_a_folder(self.output):
            path = write_new_file(path, data)
            return Result(path=path, files=[path])
        return Result(path=path, files=[path], notices=replace_file(path, data, self.inputs))
