"""genkit against its own targets: small jobs, large print, file size and conventions."""

import csv
from collections.abc import Iterator, Mapping
from pathlib import Path

from benchmarks import samples, studio
from benchmarks.report import TARGET_HEADINGS, Row, at_most, figure, table
from benchmarks.timing import Effort, baseline, genkit, measure, race
from genkit import api, games

_PDF, _FOLDER = "--seed bench -o {out}.pdf", "--seed bench -o {out}"
_PATIENCE = 4


def _against_the_import(folder: Path, effort: Effort) -> Iterator[Row]:
    players = samples.roster(folder, effort.size(200))
    pictures = f"xgear sheets -n {effort.size(20)} --format png {_FOLDER}"
    jobs: Mapping[str, tuple[str, float]] = {
        "`--help`": ("--help", 1),
        **{f"One sheet, {game}": (f"{game} sheets -n 1 {_PDF}", 2) for game in games.KEYS},
        **{f"Kit, {game}": (f"{game} kit {_FOLDER}", 3.5) for game in games.KEYS},
        "20 PNG sheets": (pictures, 7),
        "Convention of 200": (f"convention {players} {_FOLDER}", 12),
    }
    commands = {"": baseline()} | {work: genkit(line) for work, (line, _) in jobs.items()}
    # Short runs are the noisiest, and cheap to repeat.
    costs = race(commands, folder, 2 * effort.repeats + 1, _PATIENCE)
    for work, (_, limit) in jobs.items():
        seconds = costs[work].seconds
        yield at_most(work, seconds / costs[""].seconds, limit, "x the import", seconds)


def _large_print(folder: Path, effort: Effort) -> Iterator[Row]:
    for game in games.KEYS:
        line = f"{game} sheets -n {effort.size(300)} {_PDF}"
        commands = {"ordinary": genkit(line), "large": genkit(f"{line} --large-print")}
        ordinary, large = race(commands, folder, effort.repeats, _PATIENCE / 2).values()
        ratio = large.seconds / ordinary.seconds
        yield at_most(f"300 large-print sheets, {game}", ratio, 2.5, "x ordinary", large.seconds)


def _file_sizes(effort: Effort) -> Iterator[Row]:
    further = effort.size(200)
    for game in games.KEYS:
        few, many = (len(api.render(api.generate(game, n, seed="bench"))) for n in (1, 1 + further))
        yield at_most(f"Each further sheet, {game}", (many - few) / further / 1000, 8, " KB")


def _late_row(folder: Path, effort: Effort) -> Row:
    players = samples.roster(folder, effort.size(600))
    command = genkit(f"convention {players} --seed bench -o late")
    first = measure(command, folder).seconds
    with (folder / players).open("a", encoding="utf-8", newline="") as file:
        csv.writer(file).writerow(("Lottie Latecomer", "xgear"))
    again = measure(command, folder).seconds
    return at_most("One late row among 600", again / first, 0.4, "x the first run", again)


def _first_runs(folder: Path) -> str:
    sheet, kit = (
        figure(measure(genkit(line), folder, is_first_run=True).seconds)
        for line in (f"xgear sheets -n 1 {_PDF}", f"xgear kit {_FOLDER}")
    )
    return f"With empty caches, an xGear sheet takes {sheet} s, and its kit {kit} s."


def report(folder: Path, effort: Effort) -> str:
    rows = [
        *_against_the_import(folder, effort),
        *_large_print(folder, effort),
        *_file_sizes(effort),
        *studio.rows(folder, effort),
        _late_row(folder, effort),
    ]
    return f"{table(TARGET_HEADINGS, rows)}\n\n{_first_runs(folder)}"


def huge_convention(folder: Path, effort: Effort) -> str:
    rosters = (samples.roster(folder, effort.size(size)) for size in (1000, 10_000))
    commands = (genkit(f"convention {each} {_FOLDER}") for each in rosters)
    big, huge = (measure(command, folder, with_memory=True) for command in commands)
    rows = [
        at_most("Convention of 10,000", huge.seconds / big.seconds, 11, "x 1,000", huge.seconds),
        at_most("Its memory", huge.megabytes, 600, " MB"),
    ]
    return table(TARGET_HEADINGS, rows)
