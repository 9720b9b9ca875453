"""Puts a command's result where the user asked, and says what was written and how to print it."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click

from genkit.cli.terminal import harmless, progress, say, show_bytes, show_text
from genkit.core import files
from genkit.core.errors import UsageError
from genkit.core.print_options import PrintOptions
from genkit.core.words import counted
from genkit.inputs.options import options_as, take

OUTPUT = Path("output")
_SUFFIXES = {"pdf": ".pdf", "json": ".json", "text": ".txt", "png": ".png"}


class Result(NamedTuple):
    """What a command can give, each made only if it is asked for. `job` may return a printout."""

    name: str
    seed: str = ""
    job: Callable[[], Any] | None = None
    json: Callable[[], bytes] | None = None
    text: Callable[[], str] | None = None
    inputs: Sequence[Path] = ()


def printing_from(options: dict[str, Any]) -> PrintOptions:
    return options_as(PrintOptions, take(options, PrintOptions.__struct_fields__))


def format_of(options: dict[str, Any]) -> str:
    """The format that was asked for, or that `-o` implies, among those of this command."""
    parameter = next(p for p in click.get_current_context().command.params if p.name == "format")
    offered: Sequence[str] = getattr(parameter.type, "choices", ())
    suffix = Path(options["output"] or "").suffix.lower()
    implied = next((name for name, ending in _SUFFIXES.items() if ending == suffix), None)
    if not options["format"] and implied and implied not in offered:
        raise UsageError(f"This command makes {' or '.join(offered)}, not {implied}.")
    usual = "png" if options.get("layout") == "tts" else offered[0]
    chosen: str = options["format"] or implied or usual
    return chosen


def deliver(result: Result, options: dict[str, Any]) -> None:
    kind, target = format_of(options), options["output"]
    printing = printing_from(dict(options))
    seed = [f"seed {result.seed}"] if result.seed else []
    if kind in ("json", "text"):
        make = result.json if kind == "json" else result.text
        if make is None:
            raise UsageError(f"This can be made as pdf or png, not {kind}.")
        data = make()
        if target in (None, "-") and not options["opens"]:
            show_text(data) if isinstance(data, str) else show_bytes(data)
            return say(*(f"Made with {each}." for each in seed))
        body = f"{harmless(data)}\n".encode() if isinstance(data, str) else data
        return report(_write(result, target, kind, body), seed, options)
    if target == "-" and sys.stdout.isatty():
        raise UsageError(f"A {kind.upper()} would garble the terminal. Pipe it, or name a file.")

    from genkit.jobs.printouts import Printout, print_job

    assert result.job is not None
    with progress() as execution:
        job = result.job()
        printout = job if isinstance(job, Printout) else print_job(job, printing, execution)
    if kind == "pdf":
        written = _write(result, target, kind, printout.pdf())
    elif len(printout.pages) == 1 and not (target and Path(target).is_dir()):
        written = _write(result, target, kind, next(printout.pictures())[1])
    elif target == "-":
        raise UsageError("Several pictures cannot go to standard output. Name a folder with -o.")
    else:
        folder = target and target.removesuffix(".png").removesuffix(".PNG")
        with progress() as execution:
            execution.expect(len(printout.pages))
            pictures = printout.pictures(execution.advance)
            written = write_folder(result.name, folder, pictures, result.inputs)
    facts = [counted(len(printout.pages), "page" if kind == "pdf" else "picture"), *seed]
    return report(written, facts, options, printout.advice(), *printout.warnings())


def write_folder(
    name: str, target: str | None, content: files.Files, inputs: Sequence[Path] = ()
) -> Path:
    if target is None:
        return files.write_new_folder(OUTPUT / files.slug(name), content)
    with files.locked(folder_named(target)):
        return files.write_folder(Path(target), content, inputs)


def folder_named(target: str) -> Path:
    if target in ("", "-") or Path(target).is_file():
        raise UsageError(f"This command writes a folder, and {target!r} is not one.")
    return Path(target)


def report(
    written: Path | None, facts: Sequence[str], options: dict[str, Any], *advice: str
) -> None:
    details = f" ({', '.join(facts)})" if facts else ""
    say(f"Wrote {written or 'to standard output'}{details}.", *advice)
    if options.get("opens") and written:
        click.launch(str(written.resolve()))


def _write(result: Result, target: str | None, kind: str, data: bytes) -> Path | None:
    name = files.slug(result.name) + _SUFFIXES[kind]
    if target == "-":
        show_bytes(data)
        return None
    if target is None or target.endswith(("/", "\\")) or Path(target).is_dir():
        return files.write_new_file((OUTPUT if target is None else Path(target)) / name, data)
    return files.write_file(Path(target), data, result.inputs)
