"""Which sub bosses a district has, and where each is weak."""

from collections.abc import Sequence

from genkit.core.seeds import stream
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.content import BOSSES, Boss, Location


def bosses_of(game: XGearGame, seed: str, district: str) -> Sequence[Boss]:
    """Those with the district's number of locations, in seeded order."""
    bosses = [game.dealt(BOSSES, seed, place) for place in range(len(game.entries(BOSSES)))]
    wanted = game.rules.boss_locations(district)
    return [boss for boss in bosses if len(boss.locations) == wanted] or bosses


def weak_spot(boss: Boss, seed: str) -> Location:
    return stream(seed, "xgear boss", boss.name).choice(boss.locations)
