"""`python -m benchmarks`, which `python run.py bench` runs."""

import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path

import click

from benchmarks import ink, peers, targets, wide
from benchmarks.report import machine, rewrite
from benchmarks.timing import ROOT, Effort, genkit, python, run
from genkit import games

SECTIONS = {
    "peers": peers.report,
    "targets": targets.report,
    "huge": targets.huge_convention,
    "wide": wide.report,
    "ink": ink.report,
}
BY_DEFAULT = "peers", "targets"
IN_THE_MANUAL = *BY_DEFAULT, "huge"
PAGE = ROOT / "docs" / "performance.md"


def _warm_up(folder: Path) -> None:
    """Compiles the modules and templates, and fills the cache, as a user's first run does."""
    run(python("-m", "compileall", "-q", ROOT / "genkit"), folder)
    run(genkit("demo -o demo"), folder)
    run(genkit("convention --players 30 -o convention"), folder)
    for game in games.KEYS:
        run(genkit(f"{game} sheets -n 200 --seed bench -o {game}.pdf"), folder)


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option(
    "--repeats",
    type=click.IntRange(min=1),
    metavar="N",
    help="The most runs of each command; slow ones get fewer. 5, or 1 with --quick.",
)
@click.option("--quick", is_flag=True, help="Shrink the jobs, to check that everything runs.")
@click.option("--write", is_flag=True, help="Put the figures in docs/performance.md.")
def main(sections: tuple[str, ...], repeats: int | None, quick: bool, write: bool) -> None:
    """Measure genkit, and print the figures as Markdown. By default, peers and targets."""
    if quick and write:
        raise click.UsageError("The figures of --quick mean nothing, so they cannot be written.")
    if not all(map(find_spec, ("psutil", "typst", "_rl_accel"))):
        raise click.ClickException("The bench extra is missing. Use 'python run.py bench'.")
    effort = Effort(repeats or (1 if quick else 5), quick)
    if quick:
        click.echo("The jobs are shrunk, so the figures and results below mean nothing.\n")
    with tempfile.TemporaryDirectory() as scratch:
        try:
            _warm_up(Path(scratch))
            for name in sections or BY_DEFAULT:
                click.echo(f"## {name}\n")
                packages = ["typst" if name == "peers" else "reportlab"]
                figures = SECTIONS[name](Path(scratch), effort)
                figures += f"\n\n{machine(packages)}."
                click.echo(f"{figures}\n")
                if write and name in IN_THE_MANUAL:
                    rewrite(PAGE, name, figures)
        except subprocess.CalledProcessError as error:
            said = error.stderr.decode(errors="replace")
            raise click.ClickException(f"{' '.join(error.cmd)} failed:\n{said}") from error


if __name__ == "__main__":
    main(prog_name="python run.py bench")
