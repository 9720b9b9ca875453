"""Every command, for the fronts to offer. Most are built only when they are named."""

from functools import cache
from importlib import import_module
from typing import Any

from genkit import games
from genkit.core.errors import choose
from genkit.jobs.request import Command
from genkit.jobs.requests import kit, offerings, packs, sheets, stories, tools

Commands = dict[str, Command[Any]]


def _by_last_word(*commands: Command[Any]) -> Commands:
    return {command.words.split()[-1]: command for command in commands}


GENERAL = {
    "demo": "genkit.demo",
    "render": "genkit.jobs.requests.render",
    "advance": "genkit.jobs.requests.advance",
    "cards": "genkit.jobs.requests.own_cards",
    "convention": "genkit.convention.request",
    "calibrate": "genkit.jobs.requests.calibrate",
}
"""The module that holds each as its `COMMAND`."""
PACK = _by_last_word(packs.NEW, packs.CHECK)


def general(name: str) -> Command[Any]:
    command: Command[Any] = import_module(GENERAL[name]).COMMAND
    return command


@cache
def of_game(key: str) -> Commands:
    game = games.load(key)
    return _by_last_word(
        *(sheets.command(game, kind) for kind in game.subjects),
        offerings.cards_command(game),
        offerings.handout_command(game),
        kit.command(game),
        stories.command(game),
        *(tools.command(game, name) for name in game.tools),
    )


def find(words: str) -> Command[Any]:
    """The command that is typed as, say, `convention` or `xgear kit`."""
    first, _, second = words.strip().partition(" ")
    first = choose("game or command", first, [*games.KEYS, *GENERAL, "pack"])
    if first in GENERAL and not second:
        return general(first)
    group: Commands = {}
    if first in games.KEYS:
        group = of_game(first)
    elif first == "pack":
        group = PACK
    return group[choose(f"{first} command", second, group)]
