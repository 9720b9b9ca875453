"""One run of a convention: read the list, seat it, and replace the folder's files together."""

from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from genkit.convention.folder import SAVED, Folder
from genkit.convention.model import MOST_AT_A_TABLE
from genkit.convention.plan import Plan
from genkit.convention.roster import read_roster, walk_ins
from genkit.convention.saved import load_convention
from genkit.convention.seating import Options, seat
from genkit.core.files import locked, write_folder
from genkit.core.print_options import Execution, PrintOptions
from genkit.core.records import Record
from genkit.core.seeds import settled_seed
from genkit.core.words import counted
from genkit.games import KEYS, load
from genkit.games.base import DEFAULT_LOCALE


class Outcome(NamedTuple):
    plan: Plan
    page_counts: dict[str, int]
    notices: list[str]
    advice: str
    has_changes: bool


class Request(Record, frozen=True):
    """Each field is the option of the same name. What is None is taken from the earlier run."""

    seed: str | None = None
    event: Annotated[str, Meta(max_length=200)] | None = None
    date: Annotated[str, Meta(max_length=200)] | None = None
    game: str | None = None
    table_size: Annotated[int, Meta(ge=1, le=MOST_AT_A_TABLE)] | None = None
    spares: Annotated[int, Meta(ge=0, le=MOST_AT_A_TABLE)] | None = None
    sheet: str | None = None
    columns: dict[str, str] | None = None
    encoding: str | None = None
    packs: tuple[str, ...] = ()
    locale: str = DEFAULT_LOCALE
    duplex: bool = False
    house_rules: bool = False
    dry_run: bool = False


def run_convention(
    source: Path | int, folder: Path, request: Request, printing: PrintOptions, execution: Execution
) -> Outcome:
    """`source` is a sign-up list, or a number of walk-ins."""
    games = {key: load(key, request.packs, request.locale) for key in KEYS}
    if isinstance(source, int):
        roster, inputs = walk_ins(source), []
    else:
        sheets = [request.sheet] if request.sheet else []
        roster = read_roster(source, games, sheets, request.columns, request.encoding)
        inputs = [source]
    options = Options(*(getattr(request, field) for field in Options._fields))
    if request.seed is not None:
        options = options._replace(seed=settled_seed(request.seed))
    with nullcontext() if request.dry_run else locked(folder):
        saved = folder / SAVED
        earlier = load_convention(saved, games, request.house_rules) if saved.exists() else None
        plan = seat(roster, games, options, earlier)
        plan = _noting_options(plan, _look_options(request, printing))
        made = Folder(plan, games, printing, execution, request.duplex)
        if not request.dry_run:
            write_folder(folder, made.files(), inputs, adopt=[SAVED])
    used = ", ".join(f"{meaning}={heading!r}" for meaning, heading in roster.columns.items())
    notices = [*([f"Columns used: {used}."] if used else []), *plan.notices, *made.unprintable()]
    advice = made.printout("", ()).advice()
    return Outcome(plan, made.page_counts(), notices, advice, made.has_changes)


def _look_options(request: Request, printing: PrintOptions) -> str:
    """The options that change every page, much as they were typed."""
    switches = {
        "--duplex": request.duplex,
        "--ink-saver": printing.ink_saver,
        "--large-print": printing.large_print,
    }
    options = [f"--paper {printing.paper}", *(name for name, on in switches.items() if on)]
    options += [f"--font {Path(font).name}" for font in printing.fonts]
    return " ".join(options + [f"--pack {Path(pack).name}" for pack in request.packs])


def _noting_options(plan: Plan, options: str) -> Plan:
    """A forgotten `--duplex` would otherwise spoil a reprint without a word."""
    notices, before = list(plan.notices), plan.convention.printed_with
    if before not in (None, options):
        notices.append(
            f"The last run had {before}, and this one has {options}. Every file now follows this "
            "run, but changes.pdf holds only changes to the seating."
        )
    return plan._replace(convention=replace(plan.convention, printed_with=options), notices=notices)


def seating_lines(plan: Plan) -> Iterator[str]:
    for table in plan.tables:
        gm = f"; GM {table.gm}" if table.gm else ""
        players = counted(len(table.players), "player")
        yield f"{table.full_label}: {plan.game_titles[table.game]}, {players}{gm}"
        yield from (f"  {s.player or '(spare)'}: {s.character.name}" for s in table.seats)
