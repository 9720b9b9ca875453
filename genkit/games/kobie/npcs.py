"""Kobies to meet. They get in everywhere."""

from collections.abc import Iterator
from itertools import count

from genkit.games.kobie.generate import KobieGame
from genkit.games.kobie.model import NAME_ENDS, NAME_STARTS
from genkit.games.npcs import Npc, dealt_npc


def locals_met(game: KobieGame, seed: str) -> Iterator[Npc]:
    for number in count():
        lap = number // len(game.entries(NAME_STARTS))
        start = game.dealt(NAME_STARTS, f"{seed} npcs", number)
        end = game.dealt(NAME_ENDS, f"{seed} npcs", number % len(game.entries(NAME_STARTS)) + lap)
        yield dealt_npc(game, seed, number, start + end)
