"""What a character's Semblance does in a mission's fights, for their sheet."""

from typing import NamedTuple

from genkit.games.rwby.combat.encounter import SEMBLANCE_THRESHOLD
from genkit.games.rwby.combat.fighters import use_of
from genkit.games.rwby.content import RwbyGame
from genkit.games.rwby.missions.wording import semblance_uses
from genkit.games.rwby.model import Hunter


class FightUse(NamedTuple):
    name: str
    threshold: int
    text: str


def fight_use(game: RwbyGame, hunter: Hunter) -> FightUse:
    use = use_of(game, hunter)
    return FightUse(use.title(), SEMBLANCE_THRESHOLD, semblance_uses(game.rules)[use])
