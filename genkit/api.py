"""The Python API. docs/api.md is its manual; options are named as on the command line."""

from collections.abc import Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from genkit import games
from genkit.core.document import Report
from genkit.core.errors import GenkitError as GenkitError
from genkit.core.errors import UsageError as UsageError
from genkit.core.errors import choose
from genkit.core.files import locked, write_file, write_folder
from genkit.core.machine import available_cores, can_fork
from genkit.core.print_options import Execution, PrintOptions
from genkit.core.seeds import settled_seed
from genkit.games import AnyGame
from genkit.games.base import DEFAULT_LOCALE, Order
from genkit.inputs.options import options_as, take
from genkit.inputs.packs import Pack
from genkit.jobs import saved
from genkit.jobs.batch import (
    PARTY,
    Generated,
    checked_players,
    make_order,
    one_table,
    rerolled,
    settings_for,
)
from genkit.jobs.batch import Batch as Batch
from genkit.jobs.job import Job as Job
from genkit.jobs.job import batch_job, deck_job, game_job, handout_job

if TYPE_CHECKING:
    from genkit.convention.run import Outcome
    from genkit.jobs.printouts import Printout

File = str | PathLike[str]


def generate(
    game: str,
    n: int = 1,
    *,
    seed: str | None = None,
    pins: Mapping[str, str] | None = None,
    names: Sequence[str] = (),
    kind: str = "characters",
    packs: Sequence[File] = (),
    locale: str = DEFAULT_LOCALE,
    **settings: Any,
) -> Batch:
    """`n` characters, or with `kind="vendors"` vendors. `settings` are the game's own options."""
    loaded, seed = games.load(game, packs, locale), settled_seed(seed)
    subject = loaded.subjects[choose("kind", kind, loaded.subjects)]
    items = Generated(subject, seed, n, options_as(loaded.settings_type, settings), pins or {})
    if names and subject.key != "characters":
        raise UsageError(f"Only characters have players, not {subject.key}.")
    return Batch(loaded, subject, seed, list(items), checked_players(names, n))


def load(
    path: File,
    *,
    packs: Sequence[File] = (),
    locale: str = DEFAULT_LOCALE,
    house_rules: bool = False,
) -> Batch:
    """A saved file, checked against the rules unless `house_rules` is set."""
    return saved.read(Path(path), packs, locale, house_rules)


def save(batch: Batch, path: File) -> Path:
    return write_file(Path(path), saved.dump(batch))


def reroll(batch: Batch, *fields: str, only: Sequence[int] = (), seed: str | None = None) -> Batch:
    """A batch with new values of those fields, for everyone or for `only` (counted from 1)."""
    return rerolled(batch, fields, only, batch.seed if seed is None else seed)


def render(
    what: Batch | Job, path: File | None = None, *, form: str = "sheets", **printing: Any
) -> bytes:
    """The PDF of a job, or of a batch as sheets, cards or tents; also written to `path`."""
    data = _printout(what, form, printing).pdf()
    if path is not None:
        write_file(Path(path), data)
    return data


def pictures(
    what: Batch | Job, *, form: str = "sheets", **printing: Any
) -> Iterator[tuple[str, bytes]]:
    """What `render` prints, as a file name and a 300 dpi PNG for each page."""
    return _printout(what, form, printing).pictures()


def deck(
    game: str, name: str, n: int | None = None, *, party: Batch | None = None, **options: Any
) -> Job:
    """A deck to `render`. `options` are those of `generate`."""
    loaded, order = _order(game, n, party, options)
    return _reusable(deck_job(loaded, name, order))


def handout(game: str, name: str, *, party: Batch | None = None, **options: Any) -> Job:
    """A handout, or `all` of them, to `render`."""
    loaded, order = _order(game, None, party, options)
    return _reusable(handout_job(loaded, name, order))


def deck_from_file(
    path: File,
    *,
    sheet: str | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    packs: Sequence[File] = (),
) -> Job:
    """A deck from a spreadsheet, to `render`."""
    from genkit.jobs.user_deck import user_deck_job

    opened = [Pack(Path(folder), games.KEYS) for folder in packs]
    return user_deck_job(Path(path), sheet, columns or {}, encoding, opened)[0]


def run(
    game: str, command: str, *, party: Batch | None = None, **options: Any
) -> tuple[Report, Job | None]:
    """One of a game's own commands, such as `roll`: its report, and its pages if it has any."""
    tools = games.game_class(game).tools
    command = choose("command", command, tools)
    tool = tools[command]
    own = options_as(tool.options, take(options, tool.options.__struct_fields__))
    loaded, order = _order(game, None if party else options.pop("players", PARTY), party, options)
    report = tool.run(loaded, one_table(order) if tool.party else order, own)
    return report, report.document and game_job(loaded, command, report.document)


def make_kit(
    game: str, folder: File, players: int = PARTY, *, party: Batch | None = None, **options: Any
) -> Batch:
    """Writes a table's kit, and returns its party. Takes the options of `generate` and `render`."""
    from genkit.jobs import kit

    execution, printing = (
        _running(options),
        options_as(PrintOptions, take(options, PrintOptions.__struct_fields__)),
    )
    made = kit.make_kit(
        *_order(game, None if party else players, party, options), printing, execution
    )
    with locked(Path(folder)):
        write_folder(Path(folder), made.files())
    return made.party


def make_convention(roster: File | int, folder: File, **options: Any) -> "Outcome":
    """Writes a convention's folder, from a sign-up list or for a number of walk-ins."""
    from genkit.convention.run import Request, run_convention

    execution, printing = (
        _running(options),
        options_as(PrintOptions, take(options, PrintOptions.__struct_fields__)),
    )
    options["packs"] = list(map(str, options.get("packs", ())))
    source = roster if isinstance(roster, int) else Path(roster)
    return run_convention(source, Path(folder), options_as(Request, options), printing, execution)


def _order(
    game: str, count: int | None, party: Batch | None, options: dict[str, Any]
) -> tuple[AnyGame, Order[Any, Any]]:
    packs, locale = options.pop("packs", ()), options.pop("locale", DEFAULT_LOCALE)
    loaded = (
        party.game
        if party and not packs and party.game.key == game
        else games.load(game, packs, locale)
    )
    seed, pins = options.pop("seed", None), options.pop("pins", None) or {}
    names = options.pop("names", ())
    settings = settings_for(loaded, options, party)
    return loaded, make_order(loaded, seed, settings, count, pins, party, names)


def _reusable(job: Job) -> Job:
    return job._replace(document=job.document._replace(pieces=list(job.document.pieces)))


def _running(options: dict[str, Any]) -> Execution:
    """Spawned workers would run an unguarded script again, so they must be asked for."""
    return Execution(options.pop("cores", available_cores() if can_fork() else 1))


def _printout(what: Batch | Job, form: str, options: dict[str, Any]) -> "Printout":
    from genkit.jobs.printouts import print_job

    job, execution = what if isinstance(what, Job) else batch_job(what, form), _running(options)
    return print_job(job, options_as(PrintOptions, options), execution)
