"""Every command, for the fronts to offer. A game's are built only when it is named."""

from functools import cache
from typing import Any

from genkit import demo, games
from genkit.convention import request as convention
from genkit.core.errors import choose
from genkit.jobs.request import Command
from genkit.jobs.requests import (
    advance,
    calibrate,
    kit,
    offerings,
    own_cards,
    packs,
    render,
    sheets,
    stories,
    tools,
)

Commands = dict[str, Command[Any]]


def _by_last_word(*commands: Command[Any]) -> Commands:
    return {command.words.split()[-1]: command for command in commands}


GENERAL = _by_last_word(
    demo.COMMAND,
    render.COMMAND,
    advance.COMMAND,
    own_cards.COMMAND,
    convention.COMMAND,
    calibrate.COMMAND,
)
PACK = _by_last_word(packs.NEW, packs.CHECK)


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
        return GENERAL[first]
    group = of_game(first) if first in games.KEYS else PACK if first == "pack" else {}
    return group[choose(f"{first} command", second, group)]
