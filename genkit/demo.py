"""`demo`: a folder with a sample of everything."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from genkit.core.print_options import Execution
from genkit.core.seeds import settled_seed
from genkit.core.words import counted
from genkit.games.base import DEFAULT_LOCALE
from genkit.jobs import options as shared
from genkit.jobs.folder_request import OUTPUT, FolderRequest
from genkit.jobs.request import Command, Result


@dataclass(frozen=True, kw_only=True)
class DemoRequest(FolderRequest):
    seed: str | None = None
    packs: Sequence[str] = ()
    locale: str = DEFAULT_LOCALE

    def fill(self, folder: Path | None, execution: Execution) -> Result:
        from genkit.convention.sample import sample_files
        from genkit.jobs.samples import demo_files

        seed = settled_seed(self.seed)
        name = f"demo-{seed}"
        files = demo_files(folder or OUTPUT / name, seed, self.printing, self.packs, self.locale)
        options = {**self.in_force, "seed": seed, "forget": None}
        day = ((f"convention/{file}", data) for file, data in sample_files(options, execution))
        written = self.write(folder, name, chain(files, day), {"seed": seed})
        pdfs = counted(sum(path.suffix == ".pdf" for path in written.files), "PDF")
        summary = [
            f"Wrote {written.path} ({pdfs}, seed {seed}).",
            "Start with sheets.pdf in each game's folder. Print at 100%; the decks are two-sided.",
        ]
        return replace(written, seed=seed, summary=summary)


COMMAND = Command(
    "demo",
    "Make a folder with a sample of everything.",
    "genkit demo --paper a4 --open",
    DemoRequest,
    [shared.SEED, *shared.FOLDER, *shared.LOOK, shared.LARGE_PRINT, shared.PACKS, shared.LOCALE],
    opening="Making one of everything...",
)
