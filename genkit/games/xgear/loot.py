"""Finds and rewards, for the Referee to hand out."""

from collections.abc import Collection

from msgspec.structs import replace

from genkit.core.seeds import stream
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.content import FLAIR, TREASURES
from genkit.games.xgear.model import (
    Item,
    Quality,
)
from genkit.games.xgear.prices import Kind, price_list
from genkit.games.xgear.vendors import drawn_item

_GOOD_SHARE = 0.5
_GREAT: Quality = "great"
_GREAT_EVERY = 5
_PRIZES = 4


def loot(game: XGearGame, seed: str, count: int, used: Collection[str] = ()) -> list[Item]:
    """Finds. The first and every fifth is Great, with Flair.

    Nothing repeats, nor is anything named in `used`, until its table is used up.
    """
    rng, names = stream(seed, "xgear loot"), set(used)
    treasures = sorted(game.shuffled(TREASURES, seed), key=lambda treasure: treasure.name in used)
    found = []
    for number in range(count):
        if number % _GREAT_EVERY == 0:
            treasure = treasures[number // _GREAT_EVERY % len(treasures)]
            flair = game.dealt(FLAIR, seed, number // _GREAT_EVERY)
            profile = tuple((aspect, _GREAT) for aspect in sorted(treasure.aspects))
            item = treasure.as_item(Kind(profile, treasure.slots))
            found.append(replace(item, flair=f"{flair.name}: {flair.text}†"))
            continue
        kinds = list(price_list(game.rules.prices))
        for avoided in (names, set()):
            if drawn := drawn_item(game, kinds, rng.random() < _GOOD_SHARE, avoided, rng):
                found.append(drawn)
                break
    return found


def prizes(game: XGearGame, seed: str, used: Collection[str]) -> list[Item]:
    """An adventure's Great reward, then a find for each of its riddles."""
    return loot(game, seed, _PRIZES, used)
