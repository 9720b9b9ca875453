"""Kobies to meet. They get in everywhere."""

from collections.abc import Iterator
from itertools import count

from genkit.games.kobie.generate import KobieGame, dealt_syllables
from genkit.games.npcs import Npc, dealt_npc


def locals_met(game: KobieGame, seed: str) -> Iterator[Npc]:
    for number in count():
        start, end = dealt_syllables(game, f"{seed} npcs", number)
        yield dealt_npc(game, seed, number, start + end)
