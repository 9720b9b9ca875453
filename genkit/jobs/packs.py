"""Starts a pack, and tries one on every table and document."""

from collections.abc import Callable, Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import TypeVar

from genkit import games
from genkit.core.errors import GenkitError, suggest
from genkit.core.files import write_file
from genkit.core.packs import Pack
from genkit.core.printing import Printing, Running
from genkit.jobs.batch import make_order
from genkit.jobs.samples import sample_jobs

T = TypeVar("T")
_SEED = "pack-check"


def _walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, Traversable]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _walk(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry


def new_pack(folder: Path, example: bool = False) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise GenkitError(f"{folder} is already in use. Name a new or empty folder.")
    source = files("genkit.templates") / "samples" / ("example-pack" if example else "starter-pack")
    for name, entry in _walk(source):
        write_file(folder / name, entry.read_bytes())


def pack_problems(folder: Path) -> list[str]:
    from genkit.jobs.kit import make_kit
    from genkit.jobs.studio import print_job, printer_for
    from genkit.render.press import blamed_on

    problems: list[str] = []

    def attempt(step: Callable[..., T], *arguments: object) -> T | None:
        try:
            return step(*arguments)
        except GenkitError as error:
            problems.append(str(error))
            return None

    def compile_template(name: str) -> None:
        press = printer_for(None, Printing(), Running(), [Pack(folder, games.KEYS)]).press("page")
        with blamed_on(name):
            press.templates.get_template(name)

    def print_everything(game: games.AnyGame) -> None:
        for _, job in sample_jobs(game, _SEED):
            layout = "duplex" if job.document.form == "card" else ""
            attempt(print_job, job, Printing(layout=layout), Running())
        order = make_order(game, _SEED, game.settings_type(), None, {}, None)
        make_kit(game, order, Printing(), Running())

    if not attempt(Pack, folder, games.KEYS):
        return problems
    ours = [name for name, _ in _walk(files("genkit.templates")) if name.endswith(".xml")]
    own = {
        p.relative_to(folder / "templates").as_posix(): p for p in folder.glob("templates/**/*.xml")
    }
    for name, path in sorted(own.items()):
        attempt(compile_template, name)
        is_used = any(
            name.encode() in other.read_bytes() for other in own.values() if other != path
        )
        if name not in ours and not is_used:
            problems.append(f"{path}: replaces no template, and none uses it.{suggest(name, ours)}")
    for key in games.KEYS:
        game = attempt(games.load, key, [folder])
        if game and None not in [attempt(game.entries, table) for table in game.tables]:
            attempt(print_everything, game)
    return list(dict.fromkeys(problems))
