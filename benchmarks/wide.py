"""Every command, small and large, through the command line and through the Python API."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks import samples
from benchmarks.report import figure, table
from benchmarks.timing import ROOT, Command, Effort, baseline, genkit, python, race
from genkit import games

_PACK = (ROOT / "templates/samples/example-pack").as_posix()
_DEALT = "characters", "quests", "gear", "bosses", "enemies"
"""The decks that can be of any size."""
_PDF, _FOLDER = "--seed wide -o {out}.pdf", "--seed wide -o {out}"
_PATIENCE = 0.6


class Case(NamedTuple):
    """In `line` and `call`, `{n}` is a size and `{file}` is what `sample` makes for it."""

    work: str
    line: str
    call: str
    sizes: tuple[int, ...] = (0,)
    sample: Callable[[Path, int], str] = lambda folder, size: ""

    def commands(self, folder: Path, size: int) -> tuple[Command, Command]:
        blanks = {"n": size, "file": self.sample(folder, size), "out": "{out}"}
        script = f"from genkit.api import *; {self.call.format(**blanks)}"
        return genkit(self.line.format(**blanks)), python("-c", script)


def _rendered(what: str, options: str = "") -> str:
    return f"render({what}, '{{out}}.pdf', {options})"


def _generated(game: str, options: str = "") -> str:
    return f"generate('{game}', {{n}}, seed='wide', {options})"


def _of_game(game: str) -> Iterator[Case]:
    sheets, kit = f"{game} sheets -n {{n}} {_PDF}", f"{game} kit -n {{n}} {_FOLDER}"
    yield Case(f"{game} sheets", sheets, _rendered(_generated(game)), (4, 1000))
    large = _rendered(_generated(game), "large_print=True")
    yield Case(f"{game} sheets, large print", f"{sheets} --large-print", large, (4, 200))
    for deck in games.load(game).all_decks():
        option, count = ("-n {n}", "{n}") if deck in _DEALT else ("", "None")
        yield Case(
            f"{game} cards {deck}, duplex",
            f"{game} cards {deck} {option} --layout duplex {_PDF}",
            _rendered(f"deck('{game}', '{deck}', {count}, seed='wide')", "layout='duplex'"),
            (9, 500) if option else (0,),
        )
    handouts = _rendered(f"handout('{game}', 'all', seed='wide')")
    yield Case(f"{game} handout all", f"{game} handout all {_PDF}", handouts)
    people = f"make('{game} npcs', count={{n}}, seed='wide', output='{{out}}.pdf')"
    yield Case(f"{game} npcs", f"{game} npcs -n {{n}} {_PDF}", people, (6, 100))
    yield Case(f"{game} kit", kit, f"make_kit('{game}', '{{out}}', {{n}}, seed='wide')", (4,))


def _cases() -> Iterator[Case]:
    for game in games.KEYS:
        yield from _of_game(game)
    vendors = _rendered(_generated("xgear", "kind='vendors'"))
    yield Case("xgear vendors", f"xgear vendors -n {{n}} {_PDF}", vendors, (1, 200))
    for game, story in (("kobie", "quest"), ("xgear", "adventure"), ("rwby", "mission")):
        told = _rendered(f"run('{game}', '{story}', seed='wide')[1]")
        yield Case(f"{game} {story}", f"{game} {story} {_PDF}", told)
    for game in ("xgear", "rwby"):
        line = f"{game} simulate --runs {{n}} --seed wide"
        simulate = f"run('{game}', 'simulate', runs={{n}}, seed='wide')"
        yield Case(f"{game} simulate, runs", line, simulate, (200, 2000))
    yield Case(
        "advance",
        "advance {file} --set sp=+5 -o {out}.json",
        "make('advance', saved='{file}', pins=dict(sp='+5'), output='{out}.json')",
        (4,),
        samples.party,
    )
    yield Case("demo", f"demo {_FOLDER}", "make('demo', seed='wide', output='{out}')")
    yield Case(
        "kobie sheets with a pack",
        f"kobie sheets -n {{n}} --pack '{_PACK}' {_PDF}",
        _rendered(_generated("kobie", f"packs=[{_PACK!r}]")),
        (4, 1000),
    )
    yield Case(
        "xgear sheets as PNG",
        f"xgear sheets -n {{n}} --format png {_FOLDER}",
        f"list(pictures({_generated('xgear')}))",
        (1, 10),
    )
    yield Case(
        "cards from a file",
        "cards {file} -o {out}.pdf",
        _rendered("deck_from_file('{file}')"),
        (9, 1000),
        samples.cards,
    )
    for note, worldwide in (("", False), (", names in other scripts", True)):
        yield Case(
            f"render{note}",
            "render {file} -o {out}.pdf",
            _rendered("load('{file}')"),
            (9, 1000),
            partial(samples.party, worldwide=worldwide),
        )
        yield Case(
            f"convention{note}",
            f"convention {{file}} {_FOLDER}",
            "make_convention('{file}', '{out}', seed='wide')",
            (12, 100),
            partial(samples.roster, worldwide=worldwide),
        )


def report(folder: Path, effort: Effort) -> str:
    base = race({"": baseline()}, folder, 3 * effort.repeats, 2)[""].seconds
    rows = []
    for case in _cases():
        for size in case.sizes[: 1 if effort.quick else None]:
            commands = dict(enumerate(case.commands(folder, size)))
            line, call = race(commands, folder, effort.repeats, _PATIENCE).values()
            figures = line.seconds, call.seconds, line.seconds / base, line.megabytes
            rows.append((case.work, f"{size:,}" if size else "", *map(figure, figures)))
    headings = "Work", "Size", "Command, s", "API, s", "Command against the import", "Peak MB"
    return table(headings, rows)
