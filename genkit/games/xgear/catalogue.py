"""The game's type, and its gear table made ready to shop from."""

from collections.abc import Sequence
from functools import lru_cache

from genkit.games.base import Game
from genkit.games.xgear.content import ITEMS, ItemEntry, Shelves, Stock, shelve
from genkit.games.xgear.model import Outcast, XGearSettings
from genkit.games.xgear.prices import Kind, price_list
from genkit.games.xgear.rules import Rules

XGearGame = Game[Outcast, Rules, XGearSettings]


@lru_cache(maxsize=8)
def shelves(game: XGearGame) -> Shelves:
    return shelve(game.entries(ITEMS), price_list(game.rules.prices))


def whole_stock(game: XGearGame) -> Stock:
    """For a kind, every entry that could be an item of it."""
    by_kind = shelves(game)
    return lambda kind: by_kind[kind][1]


def repeats(game: XGearGame, kind: Kind) -> Sequence[ItemEntry]:
    """For a shelf that a pack leaves short. A repeat is better than no gear for an Aspect."""
    return whole_stock(game)(kind) if len(kind.profile) == 1 else ()
