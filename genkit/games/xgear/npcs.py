"""Citizens of St Jon to meet."""

from collections.abc import Iterator
from itertools import count

from genkit.games.npcs import Npc, dealt_npc
from genkit.games.people import dealt_name
from genkit.games.xgear.catalogue import XGearGame


def citizens_met(game: XGearGame, seed: str) -> Iterator[Npc]:
    for number in count():
        yield dealt_npc(game, seed, number, dealt_name(game.locale, seed, "xgear npcs", number))
