"""Turns a command of the catalogue into Click's: parse, run the request, show the result."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from genkit.cli.defaults import user_defaults
from genkit.cli.dialogue import answered, needs_asking
from genkit.cli.terminal import progress, say, show_bytes, show_text
from genkit.core.errors import GenkitError, UsageError
from genkit.core.words import two_columns
from genkit.jobs.document_request import DocumentRequest
from genkit.jobs.folder_request import OUTPUT, FolderRequest
from genkit.jobs.option import Option
from genkit.jobs.request import Command
from genkit.jobs.requests.advance import AdvanceRequest

_OPEN = click.Option(["--open", "opens"], is_flag=True, default=False, help="Open the result.")
_ASK = click.Option(["--ask", "asks"], is_flag=True, default=False, help="Ask what --set leaves.")


def click_command(command: Command[Any]) -> click.Command:
    parameters = [_parameter(option) for option in command.options]
    if issubclass(command.request_type, FolderRequest):
        parameters.append(_OPEN)
    if command.request_type is AdvanceRequest:
        parameters.append(_ASK)
    sections = [f"\b\n{title}:\n{two_columns(rows)}" for title, rows in command.lists.items()]
    return click.Command(
        command.words.split()[-1],
        help=command.about,
        short_help=command.about.partition("\n")[0],
        epilog="\n\n".join([*sections, f"\b\nExample:\n  {command.example}"]),
        params=parameters,
        callback=partial(_run, command),
    )


def _parameter(option: Option) -> click.Parameter:
    """Click only splits the words. The request checks them, as it does for every front."""
    more: dict[str, Any] = {"type": click.Path(readable=False) if option.kind == "path" else str}
    if option.choices:
        more["shell_complete"] = partial(_complete, option.choices)
    if not option.flags:
        metavar = option.metavar if option.required else f"[{option.metavar}]"
        if option.repeatable:
            metavar, more["nargs"] = f"{metavar}...", -1
        return click.Argument([option.name], required=option.required, metavar=metavar, **more)
    names = [*option.flags.split(), option.name]
    if option.kind == "flag":
        return click.Option(names, help=option.help, is_flag=True, default=None)
    if option.kind == "number":
        more |= {"type": int, "metavar": "N"}
    elif option.choices:
        more["metavar"] = f"[{'|'.join(option.choices)}]"
    else:
        more["metavar"] = option.metavar or "TEXT"
    is_repeatable = option.repeatable or option.kind == "pairs"
    help = f"{option.help} Repeatable." if is_repeatable else option.help
    return click.Option(names, help=help, multiple=True, callback=partial(_value, option), **more)


def _complete(choices: Sequence[str], _context: object, _param: object, start: str) -> list[str]:
    return [choice for choice in choices if choice.startswith(start)]


def _value(option: Option, _context: object, _param: object, given: Sequence[Any]) -> Any:
    if option.kind == "pairs":
        return option.pairs_in(given)
    if option.repeatable:
        return given
    if len(set(given)) > 1:
        raise UsageError(f"{option.flag} is given twice, as {given[0]} and {given[-1]}. Keep one.")
    return given[0] if given else None


def _run(command: Command[Any], /, opens: bool = False, asks: bool = False, **typed: Any) -> None:
    request = command.request(typed, user_defaults())
    if isinstance(request, DocumentRequest):
        if opens and request.output == "-":
            raise UsageError("--open needs a file. Name one with -o.")
        if opens and request.is_data and request.output is None:
            request = command.request({**typed, "output": f"{OUTPUT}/"}, request.standing)
        if request.output == "-" and not request.is_data and sys.stdout.isatty():
            kind = request.kind.upper()
            raise UsageError(f"A {kind} would garble the terminal. Pipe it, or name a file.")
    if isinstance(request, AdvanceRequest) and (asks or needs_asking(request)):
        request = answered(request)
    if command.opening:
        say(command.opening)
    with progress() as execution:
        result = request.run(execution)
    if isinstance(result.data, str):
        show_text(result.data)
    elif result.data is not None:
        show_bytes(result.data)
    say(*result.notices, *result.summary)
    if opens and result.path and click.launch(str(result.path.resolve())):
        raise GenkitError(f"{result.path} is written, but no program here would open it.")
