"""`pack new` and `pack check`."""

from dataclasses import dataclass
from pathlib import Path

from genkit.core.errors import GenkitError
from genkit.core.files import write_file
from genkit.core.installed import SAMPLES
from genkit.core.print_options import Execution
from genkit.core.words import counted
from genkit.jobs import options as shared
from genkit.jobs.option import Option
from genkit.jobs.request import Command, Request, Result


@dataclass(frozen=True, kw_only=True)
class NewPackRequest(Request):
    folder: str
    example: bool = False

    def run(self, execution: Execution) -> Result:
        folder = Path(self.folder)
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise GenkitError(f"{folder} is already in use. Name a new or empty folder.")
        source = SAMPLES / ("example-pack" if self.example else "starter-pack")
        files = [
            write_file(folder / path.relative_to(source), path.read_bytes())
            for path in sorted(source.rglob("*"))
            if path.is_file()
        ]
        advice = f"Edit pack.toml and the lists, then add --pack {folder} to any command."
        return Result(path=folder, files=files, summary=[f"Wrote {folder}. {advice}"])


@dataclass(frozen=True, kw_only=True)
class CheckPackRequest(Request):
    folder: str

    def run(self, execution: Execution) -> Result:
        from genkit.jobs.pack_check import pack_problems

        if problems := pack_problems(Path(self.folder)):
            heading = f"{counted(len(problems), 'problem')} in the pack:"
            raise GenkitError("\n".join([heading, *problems]))
        verdict = f"{self.folder} has no problems: every table loads and every document prints."
        return Result(summary=[verdict])


_FOLDER = Option("folder", "", kind="path", metavar="DIR", required=True)
NEW = Command(
    "pack new",
    "Write a small, commented starter pack.",
    "genkit pack new my-pack",
    NewPackRequest,
    [_FOLDER, shared.flag("example", "Write a whole reskin, Kobies in Space, instead.")],
)
CHECK = Command(
    "pack check",
    "Report each problem in a pack, with its remedy.",
    "genkit pack check my-pack",
    CheckPackRequest,
    [_FOLDER],
)
