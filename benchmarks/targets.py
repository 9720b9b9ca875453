"""genkit against its own targets: start-up, growth, memory and file size."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks import samples
from benchmarks.report import TARGET_HEADINGS, Row, at_most, figure, table
from benchmarks.timing import Effort, baseline, genkit, race
from genkit import api, games

_ROLLS = "kobie roll", "xgear roll luck", "rwby roll"
_PATIENCE = 6


def _short_jobs(folder: Path, effort: Effort) -> Iterator[Row]:
    limits = {f"{game} sheets -n 1 --seed bench -o {{out}}.pdf": 2 for game in games.KEYS}
    limits |= dict.fromkeys(("--help", *_ROLLS), 1)
    limits[f"convention {samples.roster(folder, effort.size(200))} --seed bench -o {{out}}"] = 12
    commands = {"": baseline()} | {line: genkit(line) for line in limits}
    # Short runs are the noisiest, and cheap to repeat.
    costs = race(commands, folder, 3 * effort.repeats, _PATIENCE)
    for line, limit in limits.items():
        seconds, base = costs[line].seconds, costs[""].seconds
        work = f"`{line.partition(' --seed')[0]}`: {seconds:.3f} s against the import's {base:.3f}"
        yield at_most(work, seconds / base, limit)


def _batches(folder: Path, effort: Effort, game: str) -> Iterator[Row]:
    def line(count: int, ending: str = "pdf", what: str = "sheets") -> str:
        return f"{game} {what} -n {effort.size(count)} --seed bench -o {{out}}.{ending}"

    lines = {
        "batch": line(2000),
        "generated": line(2000, "json"),
        "started": line(1, "json"),
        "sheets": line(1000),
        "cards": line(1000, what="cards characters --layout duplex"),
    }
    if game == "xgear":
        lines["huge"] = line(20_000)
    commands = {key: genkit(each) for key, each in lines.items()}
    costs = race(commands, folder, effort.repeats, _PATIENCE)
    took = {key: cost.seconds for key, cost in costs.items()}
    share = 100 * (took["generated"] - took["started"]) / took["batch"]
    yield at_most(
        f"{game}: generating's share of 2,000 sheets ({figure(took['batch'])} s)", share, 33.3, "%"
    )
    yield at_most(f"{game}: memory for 2,000 sheets", costs["batch"].megabytes, 200, " MB")
    yield at_most(
        f"{game}: 1,000 duplex cards against 1,000 sheets", took["cards"] / took["sheets"], 1
    )
    few, many = (len(api.render(api.generate(game, count, seed="bench"))) for count in (1, 201))
    yield at_most(f"{game}: file size for each further sheet", (many - few) / 200_000, 8, " KB")
    if "huge" in costs:
        work = f"{game}: 20,000 sheets ({figure(took['huge'])} s) against 2,000"
        yield at_most(work, took["huge"] / took["batch"], 11)
        yield at_most(f"{game}: memory for 20,000 sheets", costs["huge"].megabytes, 500, " MB")


def _conventions(folder: Path, effort: Effort) -> Iterator[Row]:
    rosters = {size: samples.roster(folder, effort.size(size)) for size in (100, 1000, 10_000)}
    commands = {
        size: genkit(f"convention {roster} --seed bench -o {{out}}")
        for size, roster in rosters.items()
    }
    costs = race(commands, folder, effort.repeats, _PATIENCE)
    for size in (1000, 10_000):
        seconds = costs[size].seconds
        work = f"A convention of {size:,} ({figure(seconds)} s) against {size // 10:,}"
        yield at_most(work, seconds / costs[size // 10].seconds, 11)
    yield at_most("Memory for a convention of 10,000", costs[10_000].megabytes, 600, " MB")


def report(folder: Path, effort: Effort) -> str:
    rows = list(_short_jobs(folder, effort))
    for game in games.KEYS:
        rows += _batches(folder, effort, game)
    return table(TARGET_HEADINGS, [*rows, *_conventions(folder, effort)])
