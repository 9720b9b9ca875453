"""Asks `advance`'s questions on a terminal. Nothing is written until the last is answered."""

import re
import sys
from collections.abc import Sequence

import click

from genkit.cli.terminal import say
from genkit.core.errors import GenkitError, UsageError
from genkit.core.words import harmless
from genkit.games.questions import names_in
from genkit.jobs.advance import Asked, advanced
from genkit.jobs.requests.advance import AdvanceRequest

_BACK, _DONE = "back", "done"


def needs_asking(request: AdvanceRequest) -> bool:
    return not (request.pins or request.questions) and sys.stdin.isatty()


def answered(request: AdvanceRequest) -> AdvanceRequest:
    """The request, with an answer to each question that it had none for."""
    party, answers, target = request.party, request.answers, request.target
    if party.sessions:
        say(f"After session {len(party.sessions)}: {party.sessions[-1].title}")
        recorded = party.sessions[-1].changes
        say(
            *(f"Recorded already for {c.name}: {recorded[c.id]}" for c in party if c.id in recorded)
        )
    say(
        "Enter takes what is in brackets, or means nothing. Put ; between names.",
        f"Type {_BACK} for the question before, or {_DONE} to finish with a character.",
    )
    try:
        while True:
            _ask_the_rest(request, answers)
            changes = advanced(party, answers, request.house_rules).changes
            say("", *changes)
            where = f" in {harmless(str(target))}" if target else ""
            if not changes or click.confirm(f"Record this{where}?", default=True, err=True):
                break
            answers.popitem()
    except click.Abort as error:
        say("")
        raise GenkitError(_how_to_resume(request, answers)) from error
    done: AdvanceRequest = request.command.request(
        {**request.typed, "pins": answers}, request.standing
    )
    return done


def _ask_the_rest(request: AdvanceRequest, answers: dict[str, str]) -> None:
    seat, finished, again = "", "", False
    listed: Sequence[str] = ()
    while asked := next((each for each in request.asked(answers) if each.answer is None), None):
        number = asked.key.partition(".")[0]
        if number != seat:
            seat, listed = number, ()
            click.secho(harmless(f"\n{number}. {asked.character}"), bold=True, err=True)
        if number != finished and not again:
            _introduce(asked, is_listed=asked.choices == listed)
            listed = asked.choices or listed
        typed, again = "" if number == finished else _prompt(asked), False
        if typed.casefold() == _BACK:
            finished = ""
            if answers:
                answers.popitem()
        elif typed.casefold() == _DONE:
            finished = number
        else:
            try:
                request.asked({**answers, asked.key: typed})
                answers[asked.key] = typed
            except UsageError as error:
                say(f"    {error.__cause__ or error}")
                finished, again = "", True


def _menu(asked: Asked) -> dict[str, str]:
    names = asked.choices if asked.kind == "names" else ()
    return {str(number): name for number, name in enumerate(names, 1)}


def _introduce(asked: Asked, is_listed: bool) -> None:
    question = f"  {click.style(asked.label, bold=True)}. {asked.help}"
    if is_listed and _menu(asked):
        click.echo(f"{question} Numbers as above.", err=True)
    else:
        click.echo(question, err=True)
        say(*(f"    {number:>2}  {name}" for number, name in _menu(asked).items()))


def _prompt(asked: Asked) -> str:
    """In a list of names, a number stands for that line of the menu."""
    menu, is_shown = _menu(asked), bool(asked.default)
    while True:
        typed: str = click.prompt(
            "  ", asked.default, show_default=is_shown, prompt_suffix="> ", err=True
        ).strip()
        if asked.kind != "names":
            return typed
        names = re.findall(r"\d+", typed) if re.fullmatch(r"[\d,; ]+", typed) else names_in(typed)
        if all(name in menu for name in names if name.isdecimal()):
            return "; ".join(menu.get(name, name) for name in names)
        say("    Type a name, or a number that is listed.")


def _how_to_resume(request: AdvanceRequest, answers: dict[str, str]) -> str:
    stopped = "Stopped, and no file was changed."
    idle = {each.key for each in request.asked(answers) if each.answer in ("", each.default)}
    if not (given := {key: typed for key, typed in answers.items() if key not in idle}):
        return stopped
    words = request.command.spelled({**request.typed, "pins": given})
    return f"{stopped} To carry on with your answers:\ngenkit advance {words} --ask"
