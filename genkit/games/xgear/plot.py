"""Which sub bosses a district has, and where each is weak."""

from msgspec.structs import replace

from genkit.core.seeds import stream
from genkit.games.base import Order
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.content import BOSSES, Boss, Location
from genkit.games.xgear.events import boss_ranks
from genkit.games.xgear.model import Outcast, XGearSettings, district_named

_SPARES_IN_A_KIT = 3


def in_district(game: XGearGame, boss: Boss, district: str) -> Boss:
    """With the district's number of locations."""
    locations = (boss.locations + boss.more_locations)[: game.rules.boss_locations(district)]
    return replace(boss, locations=locations, more_locations=())


def spare_bosses(game: XGearGame, order: Order[Outcast, XGearSettings], finale: Boss) -> list[Boss]:
    """For the event cards that turn one up: those that the party met longest ago, if ever."""
    district = district_named(order.settings.district)
    if not boss_ranks(district):
        return []
    last_met = {name: number for number, each in enumerate(order.earlier, 1) for name in each.used}
    wanted = game.rules.boss_locations(district)

    def staleness(boss: Boss) -> tuple[int, bool, bool]:
        is_short = len(boss.locations + boss.more_locations) < wanted
        met = max(last_met.get(boss.name, 0), last_met.get(boss.question, 0))
        return met, is_short, len(boss.locations) != wanted

    dealt = game.shuffled(BOSSES, order.seed)
    others = sorted((boss for boss in dealt if boss.name != finale.name), key=staleness)
    return [in_district(game, boss, district) for boss in others[:_SPARES_IN_A_KIT]]


def weak_spot(boss: Boss, seed: str) -> Location:
    return stream(seed, "xgear boss", boss.name).choice(boss.locations)
