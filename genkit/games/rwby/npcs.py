"""People of Remnant to meet."""

from collections.abc import Iterator
from itertools import count

from genkit.art.shapes import subject_of
from genkit.games.npcs import Npc, dealt_npc
from genkit.games.rwby.art.costumes import costume_for
from genkit.games.rwby.art.figures import UNARMED
from genkit.games.rwby.content import NAMES, SURNAMES, RwbyGame


def people_met(game: RwbyGame, seed: str) -> Iterator[Npc]:
    for number in count():
        first = game.dealt(NAMES, f"{seed} npcs", number)
        name = f"{first.name} {game.dealt(SURNAMES, f'{seed} npcs', number)}"
        npc = dealt_npc(game, seed, number, name)
        parts = (npc.portrait, first.color, "", UNARMED, costume_for(npc.role))
        yield npc._replace(portrait=subject_of(parts))
