"""The half of the game that its generators need: the rules, and the tables made ready to use."""

from functools import cached_property

from genkit.games.base import Game
from genkit.games.xgear.content import ITEMS, TABLES, ItemEntry, Shelves, shelve
from genkit.games.xgear.model import Outcast, XGearSettings
from genkit.games.xgear.prices import Kind, price_list
from genkit.games.xgear.rules import Rules


class XGearGame(Game[Outcast, Rules, XGearSettings]):
    key = "xgear"
    table_size = 6
    character_type = Outcast
    rules_type = Rules
    settings_type = XGearSettings
    tables = TABLES

    @cached_property
    def shelves(self) -> Shelves:
        return shelve(self.entries(ITEMS), price_list(self.rules.prices))

    def stock(self, kind: Kind) -> list[ItemEntry]:
        """Every entry that could be an item of this kind."""
        return list(self.shelves[kind][1])


Catalogue = XGearGame
