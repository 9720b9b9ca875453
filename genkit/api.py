"""The Python API. docs/api.md is its manual; options are named as on the command line.

Each function builds the request that the command line would.
"""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from genkit import catalogue, games
from genkit.convention import request as convention
from genkit.core.document import Report
from genkit.core.errors import GenkitError as GenkitError
from genkit.core.errors import UsageError as UsageError
from genkit.core.errors import choose
from genkit.core.machine import available_cores, can_fork
from genkit.core.print_options import Execution
from genkit.jobs import options as shared
from genkit.jobs import saved
from genkit.jobs.batch import Batch as Batch
from genkit.jobs.document_request import DocumentRequest, Product
from genkit.jobs.job import Job as Job
from genkit.jobs.job import batch_job
from genkit.jobs.replacing import replace_file
from genkit.jobs.request import Command
from genkit.jobs.request import Result as Result
from genkit.jobs.requests import render as reprint

if TYPE_CHECKING:
    from genkit.convention.run import Outcome

File = str | PathLike[str]


class Notice(UserWarning):
    """What the command line would say, from a function that returns no `Result`."""


def make(command: str, /, **options: Any) -> Result:
    """Runs any command, such as `"xgear kit"`."""
    execution = _execution(options)
    result: Result = catalogue.find(command).request(options).run(execution)
    return result


def generate(game: str, n: int | None = None, *, kind: str = "characters", **options: Any) -> Batch:
    """`n` characters, or with `kind="vendors"` vendors."""
    subjects = games.load(game).subjects
    command = catalogue.find(f"{game} {subjects[choose('kind', kind, subjects)].command}")
    count = 1 if n is None and not options.get("names") else n
    batch: Batch = command.request({"count": count, **options}).generated()
    items = list(batch)
    _tell(batch.notices)
    return replace(batch, items=items)


def load(
    path: File, *, packs: Sequence[File] = (), locale: str | None = None, house_rules: bool = False
) -> Batch:
    """A saved file, checked against the rules unless `house_rules` is set."""
    options = {"saved": path, "packs": packs, "locale": locale, "house_rules": house_rules}
    batch = reprint.COMMAND.request(options).changed
    _tell(batch.notices)
    return batch


def save(batch: Batch, path: File) -> Path:
    path = Path(path)
    _tell(replace_file(path, saved.dump(batch, path.parent)))
    return path


def reroll(
    batch: Batch,
    *fields: str,
    only: Sequence[int] = (),
    seed: str | None = None,
    locks: Sequence[str] = (),
) -> Batch:
    """A batch with new values of those fields, for everyone or for `only` (counted from 1)."""
    options = {"saved": batch, "rerolls": fields, "only": only, "seed": seed, "locks": locks}
    return reprint.COMMAND.request(options).changed if fields else batch


def edit(batch: Batch, pins: Mapping[str, str], *, locks: Sequence[str] = ()) -> Batch:
    """A batch with the typed values, as in `{"2.name": "Bip"}`, and what depends on them."""
    changed = reprint.COMMAND.request({"saved": batch, "pins": pins, "locks": locks}).changed
    if pins:
        _tell(changed.notices)
    return changed


def render(
    what: Batch | Job, path: File | None = None, *, form: str = "sheets", **printing: Any
) -> bytes:
    """The PDF of a job, or of a batch as sheets, cards or tents; also written to `path`."""
    execution = _execution(printing)
    request = _print_request(what, form, {"format": "pdf", **printing})
    printout = request.printout(request.product(), execution)
    data = printout.pdf()
    _tell(printout.warnings())
    if path is not None:
        _tell(replace_file(Path(path), data))
    return data


def pictures(
    what: Batch | Job, *, form: str = "sheets", **printing: Any
) -> Iterator[tuple[str, bytes]]:
    """What `render` prints, as a file name and a 300 dpi PNG for each page."""
    execution = _execution(printing)
    request = _print_request(what, form, {"format": "png", **printing})
    printout = request.printout(request.product(), execution)
    _tell(printout.warnings())
    return printout.pictures()


def deck(
    game: str, name: str, n: int | None = None, *, party: Batch | None = None, **options: Any
) -> Job:
    """A deck to `render`."""
    return _job(f"{game} cards", {"name": name, "count": n, "saved": party, **options})


def handout(game: str, name: str, *, party: Batch | None = None, **options: Any) -> Job:
    """A handout, or `all` of them, to `render`."""
    return _job(f"{game} handout", {"name": name, "saved": party, **options})


def deck_from_file(path: File, **options: Any) -> Job:
    """A deck from a spreadsheet, to `render`."""
    return _job("cards", {"file": path, **options})


def run(
    game: str, command: str, *, party: Batch | None = None, **options: Any
) -> tuple[Report, Job | None]:
    """One of a game's own commands, such as `roll`: its report, and its pages if it has any."""
    tool = choose("command", command, games.load(game).tools)
    request = catalogue.find(f"{game} {tool}").request({"saved": party, **options})
    product = request.product()
    _tell(product.notices())
    return request.report, product.job


def make_kit(
    game: str,
    folder: File,
    players: int | None = None,
    *,
    party: Batch | None = None,
    **options: Any,
) -> Batch:
    """Writes a table's kit, and returns its party."""
    execution = _execution(options)
    options = {"output": folder, "count": players, "saved": party, **options}
    result = catalogue.find(f"{game} kit").request(options).run(execution)
    _tell(result.notices)
    made: Batch = result.party
    return made


def make_convention(roster: File | int, folder: File, **options: Any) -> "Outcome":
    """Writes a convention's folder, from a sign-up list or for a number of walk-ins."""
    execution = _execution(options)
    people = {"players" if isinstance(roster, int) else "roster": roster}
    return convention.COMMAND.request({**people, "output": folder, **options}).run(execution)


@dataclass(frozen=True, kw_only=True)
class _PrintRequest(DocumentRequest):
    """The second half of a command, for a job that a program already holds."""

    held: Job

    def product(self) -> Product:
        return Product(self.held.name, job=self.held)


def _print_request(what: Batch | Job, form: str, options: Mapping[str, Any]) -> _PrintRequest:
    job = what if isinstance(what, Job) else batch_job(what, form)
    offered = [*shared.output("pdf", "png"), *reprint.PRINTING]
    return Command("render", "", "", _PrintRequest, offered, {"held": job}).request(options)


def _job(command: str, options: Mapping[str, Any]) -> Job:
    product: Product = catalogue.find(command).request(options).product()
    assert product.job is not None
    document = product.job.document.listed()
    _tell(product.notices())
    return product.job._replace(document=document)


def _execution(options: dict[str, Any]) -> Execution:
    """Spawned workers would run an unguarded script again, so they must be asked for."""
    return Execution(options.pop("cores", available_cores() if can_fork() else 1))


def _tell(notices: Iterable[str]) -> None:
    for notice in notices:
        warnings.warn(notice, Notice, stacklevel=3)
