"""The games. Each is a package here whose `game` module holds a `GAME` class."""

from collections.abc import Sequence
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any

from genkit.core.errors import choose
from genkit.games.base import DEFAULT_LOCALE, Game
from genkit.inputs.packs import Pack

KEYS = ("kobie", "xgear", "rwby")
AnyGame = Game[Any, Any, Any]


def game_class(key: str) -> type[AnyGame]:
    found: type[AnyGame] = import_module(f"genkit.games.{choose('game', key, KEYS)}.game").GAME
    return found


def load(
    key: str, packs: Sequence[str | PathLike[str]] = (), locale: str = DEFAULT_LOCALE
) -> AnyGame:
    return game_class(key)([Pack(Path(folder), KEYS) for folder in packs], locale)
