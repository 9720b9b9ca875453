"""Games that genkit makes no characters for, but whose tables are part of the event."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple

from genkit.core.errors import squash
from genkit.games.base import Game

OTHER = "other: "
"""Before a title, it makes the key of another game."""

Games = Mapping[str, Game[Any, Any, Any]]


class OtherGame(NamedTuple):
    """What seating needs to know of a game, under the names that `Game` has for it."""

    title: str
    printed_title: str
    gm_title: str = "GM"
    needs_gm: bool = False
    table_size: int = 6
    party_sizes: range = range(2, 7)


def is_other(key: str) -> bool:
    return key.startswith(OTHER)


def game_of(games: Games, key: str) -> Game[Any, Any, Any] | OtherGame:
    title = key.removeprefix(OTHER)
    return OtherGame(title, title) if is_other(key) else games[key]


def title_key(title: str) -> str:
    """The same for `D&D 5e`, `DnD 5E` and `Dungeons and Dragons 5e`."""
    title = unicodedata.normalize("NFKC", title.removeprefix(OTHER))
    words = re.sub(r"^the |\band\b", "", title.casefold())
    return re.sub("^(dungeonsdragons|dnd)", "dd", squash(words)) or words
