"""Requests that write a folder. A folder belongs to one job, and remembers its options."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Self

from genkit.core.errors import GenkitError, UsageError
from genkit.core.files import found_from, relative_to, slug
from genkit.core.folders import Files, FolderContent, locked, write_folder, write_new_folder
from genkit.core.manifest import read_manifest
from genkit.core.print_options import Execution
from genkit.jobs.request import Options, Request, Result

OUTPUT = Path("output")


@dataclass(frozen=True, kw_only=True)
class FolderRequest(Request):
    output: str | None = None
    forget: bool = False

    @property
    def job(self) -> str:
        """Whose the folder is. A different job may not write there."""
        return self.command.words

    @property
    def inputs(self) -> list[Path]:
        """The files that the request reads, which it may never replace."""
        in_force, paths = self.in_force, list[object]()
        for option in self.command.options:
            value = in_force.get(option.name)
            if option.kind == "path" and option.name != "output":
                paths += value if isinstance(value, tuple) else [value]
        return [Path(path) for path in paths if isinstance(path, str)]

    @abstractmethod
    def fill(self, folder: Path | None, execution: Execution) -> Result:
        """Does the work, and passes the files to `write`. Without a folder, a new one is made."""

    def owns(self, folder: Path, job: str) -> bool:
        return job == self.job

    def remembered(self, folder: Path, options: Options) -> Options:
        """Which of the folder's options apply to this run."""
        return options

    def refuse_idle_printing(self, idle: Mapping[str, str], format: str) -> None:
        """`idle` has the printing options that this medium ignores, each with the reason."""
        for name, reason in idle.items():
            self.refuse([name], reason)
        if format == "png":
            self.refuse(["fillable"], "a picture has no form fields.")

    def run(self, execution: Execution) -> Result:
        if self.output is None:
            self.refuse(["forget"], "no folder is named with -o.")
            return self.fill(None, execution)
        with self.entering(Path(self.output)) as request:
            return request.fill(Path(self.output), execution)

    @contextmanager
    def entering(self, folder: Path, to_write: bool = True) -> Iterator[Self]:
        """Holds the folder, and gives the request with the options that it remembers."""
        if self.output in ("", "-") or folder.is_file():
            raise UsageError(f"This command writes a folder, and {self.output!r} is not one.")
        with locked(folder) if to_write else nullcontext():
            manifest = read_manifest(folder)
            if manifest and not self.owns(folder, manifest.job):
                raise GenkitError(
                    f"{folder} belongs to another job ('{manifest.job}'), whose files would be "
                    "lost. Choose another folder with -o."
                )
            recorded = manifest.options if manifest and not self.forget else {}
            recorded = self._with_paths(recorded, partial(found_from, folder))
            options = {} if self.forget else self.remembered(folder, recorded)
            try:
                yield self.recalling(options)
            except GenkitError as error:
                if not (recalled := self._spelled_if_not_typed(options)):
                    raise
                advice = f"{folder} remembers {recalled}. To drop all that, add --forget."
                raise type(error)(f"{error}\n{advice}") from error

    def _spelled_if_not_typed(self, options: Options) -> str:
        return self.command.spelled({n: v for n, v in options.items() if n not in self.typed})

    def _with_paths(self, options: Options, change: Callable[[str], str]) -> dict[str, Any]:
        changed = {}
        for option in self.command.options:
            if option.name not in options or not option.remembered:
                continue
            value = option.checked(options[option.name])
            if option.kind == "path":
                value = tuple(map(change, value)) if option.repeatable else change(value)
            changed[option.name] = value
        return changed

    def write(
        self,
        folder: Path | None,
        name: str,
        files: Files,
        settled: Options,
        precious: Sequence[str] = (),
        continued: Sequence[str] = (),
    ) -> Result:
        """`name` is for a new folder. `settled` holds what the run chose itself, such as a seed,
        and None for each option that is not to be remembered.
        """
        options = {**self.in_force, **settled}
        options = {key: value for key, value in options.items() if value is not None}
        target = folder or OUTPUT / slug(name)
        recorded = self._with_paths(options, partial(relative_to, target))
        content = FolderContent(self.job, files, recorded, self.inputs, precious, continued)
        written = write_folder(target, content) if folder else write_new_folder(target, content)
        notices = [f"Kept the earlier {old.name} as {new}." for old, new in written.kept]
        return Result(path=written.path, files=written.files, notices=notices)
