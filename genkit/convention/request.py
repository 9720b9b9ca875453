"""`convention`: its request and options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from genkit.convention.decisions import OpenQuestions
from genkit.core.errors import UsageError
from genkit.core.files import slug
from genkit.core.print_options import Execution
from genkit.jobs import options as shared
from genkit.jobs.folder_request import OUTPUT, FolderRequest
from genkit.jobs.option import Kind, Option
from genkit.jobs.request import Command, Options

if TYPE_CHECKING:
    from genkit.convention.overview import Overview
    from genkit.convention.run import Outcome

_OF_THE_LIST = ("sheets", "columns", "values", "encoding")


@dataclass(frozen=True, kw_only=True)
class ConventionRequest(FolderRequest):
    roster: Sequence[str] = ()
    players: int | None = None
    sheets: Sequence[str] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    values: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None
    own: Options = field(default_factory=dict)
    """Those that were given of the fields of `seating.Options`."""
    badges: str = "card"
    packs: Sequence[str] = ()
    locale: str | None = None
    duplex: bool = False
    house_rules: bool = False
    same_event: bool = False
    dry_run: bool = False

    def run(self, execution: Execution) -> "Outcome":
        folder = self._folder()
        with self.entering(folder, to_write=not self.dry_run) as request:
            return request.fill(folder, execution)

    def preview(self) -> "Overview":
        """The seating, or the questions that stop it. Nothing is laid out or written."""
        from genkit.convention.overview import Overview
        from genkit.convention.run import seated

        folder = self._folder()
        with self.entering(folder, to_write=False) as request:
            request._need_people()
            try:
                return seated(request, folder).overview
            except OpenQuestions as stop:
                return Overview(request.own.get("seed", ""), tuple(stop.questions))

    def _folder(self) -> Path:
        if self.roster and self.players is not None:
            raise UsageError("Give either a sign-up list or --players N.")
        if self.output is not None:
            return Path(self.output)
        self._need_people()
        return OUTPUT / slug(Path(self.roster[0]).stem if self.roster else "walk-ins")

    def remembered(self, folder: Path, options: Options) -> Options:
        from genkit.convention.lists.reading import is_workbook
        from genkit.convention.saved import options_printed_with

        replaced: tuple[str, ...] = ()
        if self.players is not None:
            replaced = ("roster", *_OF_THE_LIST)
        elif self.roster:
            replaced = ("players",)
            # Only a workbook has sheets, and only text has an encoding.
            workbooks = list(map(is_workbook, self.roster))
            replaced += ("encoding",) if all(workbooks) else ()
            replaced += () if any(workbooks) else ("sheets",)
        options = options or options_printed_with(folder, self.printing.fonts, self.packs)
        return {name: value for name, value in options.items() if name not in replaced}

    def _need_people(self) -> None:
        if not self.roster and self.players is None:
            raise UsageError("Give either a sign-up list or --players N.")

    def fill(self, folder: Path | None, execution: Execution) -> "Outcome":
        from genkit.convention.run import run_convention

        assert folder is not None
        self._need_people()
        if not self.roster:
            self.refuse(_OF_THE_LIST, "walk-ins have no list.")
        if not self.duplex:
            self.refuse(["offset"], "it is for two sides. Add --duplex.")
        return run_convention(self, folder, execution)


def _in_the_saved_file(name: str, help: str, is_number: bool = False) -> Option:
    """convention.json remembers it, and may be edited."""
    kind: Kind = "number" if is_number else "text"
    return Option(name, f"--{name.replace('_', '-')}", help, kind, group="own", remembered=False)


COMMAND = Command(
    "convention",
    "Seat a games day from its sign-up lists, and print a kit for every table.\n\nA LIST is CSV, "
    "TSV, xlsx or ods, with a column of names. Run it again into the same folder when a list "
    "changes: the folder remembers every option, and nobody else moves.",
    'genkit convention signups.csv -o spring --event "Spring Games Day"',
    ConventionRequest,
    [
        Option("roster", "", kind="path", metavar="LIST", repeatable=True),
        Option("players", "--players", "Walk-ins, in place of a list.", "number"),
        _in_the_saved_file("event", "The event's name, for covers and sheets."),
        _in_the_saved_file("date", "The event's date, printed as typed."),
        _in_the_saved_file("game", "The game for rows that name none, or 'any'."),
        _in_the_saved_file("table_size", "The most players at a table that genkit makes up.", True),
        Option("tables", "--tables", "The most tables in one slot.", "number", group="own"),
        Option(
            "gm_limit",
            "--gm-limit/--no-gm-limit",
            "Make a table only if it has a GM; on by default.",
            "flag",
            group="own",
        ),
        Option(
            "seats",
            "--seat",
            'Move someone: "Jo Lee=3" or "Jo Lee @ Sat 10:00=3".',
            "pairs",
            "NAME=TABLE",
            group="own",
        ),
        Option(
            "stories",
            "--stories/--no-stories",
            "A story for each table; on by default.",
            "flag",
            group="own",
        ),
        Option(
            "badges", "--badges", "Plain card, or Avery labels.", choices=("card", "5395", "L4785")
        ),
        _in_the_saved_file("spares", "Spare characters at each table; 1 by default.", True),
        _in_the_saved_file("seed", shared.SEED.help),
        Option(
            "duplex", "--duplex/--no-duplex", "Two-sided, with the rules behind sheets.", "flag"
        ),
        shared.flag(
            "dry_run", "Show the seating and page counts; write nothing.", remembered=False
        ),
        shared.flag("same_event", "Take a list of quite other people.", remembered=False),
        *shared.SPREADSHEET,
        Option(
            "values",
            "--value",
            'What a cell means, such as "Pending=out" or "Helper=gm".',
            "pairs",
            "TEXT=MEANING",
            has_free_keys=True,
        ),
        shared.HOUSE_RULES,
        *shared.FOLDER,
        *shared.LOOK,
        shared.LARGE_PRINT,
        shared.OFFSET,
        Option(
            "packs", "--pack", shared.PACKS.help, "path", "DIR", repeatable=True, remembered=False
        ),
        shared.LOCALE,
    ],
)
