"""People of Remnant to meet."""

from collections.abc import Iterator
from itertools import count

from genkit.games.npcs import Npc, dealt_npc
from genkit.games.rwby.content import MELEE_FORMS, NAMES, SURNAMES, RwbyGame


def people_met(game: RwbyGame, seed: str) -> Iterator[Npc]:
    for number in count():
        first = game.dealt(NAMES, f"{seed} npcs", number)
        name = f"{first.name} {game.dealt(SURNAMES, f'{seed} npcs', number)}"
        npc = dealt_npc(game, seed, number, name)
        weapon = game.dealt(MELEE_FORMS, f"{seed} npcs", number)
        parts = (npc.portrait, first.color, "", weapon.form)
        yield npc._replace(portrait="|".join(part.replace("|", " ") for part in parts))
