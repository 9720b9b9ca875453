"""Finished files, held so that the page can leaf through them and download them."""

import io
import os
import shutil
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from genkit.convention.saved import SAVED
from genkit.core.errors import GenkitError
from genkit.core.manifest import MANIFEST
from genkit.jobs.document_request import DocumentRequest
from genkit.pdf import raster
from genkit.studio.jobs import Job, Jobs
from genkit.studio.maker import Made, make
from genkit.studio.tasks import Task
from genkit.studio.workspace import PROOFS

_MOST_PROOFS, _MOST_MADE = 4, 200


class Proof(NamedTuple):
    pdfs: Mapping[str, bytes]
    notices: list[str]
    advice: list[str]


class Proofs:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._proofs: dict[str, Proof] = {}
        self._made: dict[str, Made] = {}

    def prove(self, task: Task, job: Job) -> dict[str, Any]:
        """The whole of what the task makes, with nothing left in the user's folders."""
        if issubclass(task.command.request_type, DocumentRequest):
            proof = self._jobs.in_turn(lambda: _of_a_document(task, job), job)
        else:
            proof = _of_a_folder(task, job)
        outlines = self._jobs.in_turn(lambda: [*map(raster.outline, proof.pdfs.values())], job)
        return {
            "id": _held(self._proofs, proof, _MOST_PROOFS),
            "files": [
                {"name": name, "pages": pages, "marks": marks}
                for name, (pages, marks) in zip(proof.pdfs, outlines, strict=True)
            ],
            "notices": proof.notices,
            "advice": proof.advice,
        }

    def page(self, proof: str, file: int, index: int, pixels: int) -> bytes:
        """Raises a `LookupError` for a page that is not held."""
        pdf = list(self._proofs[proof].pdfs.values())[file]

        def drawn() -> bytes:
            if index >= raster.outline(pdf)[0]:
                raise IndexError(index)
            return raster.glance(pdf, index, pixels)

        return self._jobs.in_turn(drawn)

    def keep(self, made: Made) -> str:
        return _held(self._made, made, _MOST_MADE)

    def made(self, name: str) -> Made:
        return self._made[name]


def names_in(made: Made) -> dict[str, Path]:
    """Its files, by their names within its folder."""
    top = Path(made.path) if Path(made.path).is_dir() else Path(made.path).parent
    return {Path(file).relative_to(top).as_posix(): Path(file) for file in made.files}


def zipped(made: Made) -> io.BytesIO:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        # With its record, the unpacked folder can be opened and run into again.
        for name in (*names_in(made), MANIFEST):
            archive.write(Path(made.path, name), f"{Path(made.path).name}/{name}")
    data.seek(0)
    return data


def _held(shelf: dict[str, Any], value: object, most: int) -> str:
    name = os.urandom(6).hex()
    shelf[name] = value
    for old in list(shelf)[:-most]:
        shelf.pop(old, None)
    return name


def _of_a_document(task: Task, job: Job) -> Proof:
    with task.confined():
        result = task.as_pdf().having(output="-").request().run(job.execution)
    return Proof({"": result.data}, list(result.notices), list(result.summary[1:]))


def _of_a_folder(task: Task, job: Job) -> Proof:
    with _stand_in(task.typed.get("output")) as folder:
        made = make(task.having(output=str(folder), format=None), job)
        pdfs = {n: path.read_bytes() for n, path in names_in(made).items() if path.suffix == ".pdf"}
    if not pdfs:
        raise GenkitError("There is nothing to print.")
    return Proof(pdfs, made.notices, made.summary[1:])


@contextmanager
def _stand_in(real: str | None) -> Iterator[Path]:
    """A folder as deep as a convention's own, with its seating, so that its packs are found."""
    folder = PROOFS / os.urandom(6).hex()
    try:
        if real and (Path(real) / SAVED).is_file():
            folder.mkdir(parents=True)
            shutil.copy(Path(real) / SAVED, folder)
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
