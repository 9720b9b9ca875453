"""Kobies by the table. Nothing is balanced: the mismatch is the joke."""

from functools import lru_cache

from genkit.core.errors import GenkitError
from genkit.core.seeds import stream
from genkit.games.base import Game, Settings
from genkit.games.kobie import model
from genkit.games.kobie.model import Kobie
from genkit.games.kobie.rules import Rules
from genkit.games.subject import Deal

KobieGame = Game[Kobie, Rules, Settings]


@lru_cache(maxsize=8)
def families(game: KobieGame) -> dict[str, list[str]]:
    """The skills, with near-synonyms together."""
    found: dict[str, list[str]] = {}
    for skill in game.entries(model.SKILLS):
        found.setdefault(skill.family or skill.name.casefold(), []).append(skill.name)
    if len(found) <= game.rules.skill_count:
        raise GenkitError(
            f"The table 'skills' has {len(found)} families, and a kobie needs a choice of "
            f"more than {game.rules.skill_count}. Add skills of other families."
        )
    return found


def dealt_syllables(game: KobieGame, seed: str, number: int) -> tuple[str, str]:
    """A name's first and last. Each lap of the first ones meets the last ones a step further on."""
    lap, step = divmod(number, len(game.entries(model.NAME_STARTS)))
    return game.dealt(model.NAME_STARTS, seed, step), game.dealt(model.NAME_ENDS, seed, step + lap)


def deal_table(game: KobieGame, deal: Deal) -> list[Kobie]:
    rules, rng = game.rules, stream(deal.seed, "kobie", deal.number)
    every, each = list(families(game).values()), rules.skill_count
    # While the families last, no two kobies at a table share even a similar skill.
    if len(every) >= each * deal.size and not deal.settings.wild:
        drawn = rng.sample(every, each * deal.size)
    else:
        drawn = [family for _ in range(deal.size) for family in rng.sample(every, each)]
    skills = [family[int(rng.random() * len(family))] for family in drawn]
    table = []
    for seat in range(deal.size):
        champion, failure, *rest = skills[seat * each : (seat + 1) * each]
        skilled, unskilled = tuple(rest[: rules.skilled]), tuple(rest[rules.skilled :])
        table.append(
            Kobie(
                champion=champion,
                failure=failure,
                skilled=skilled,
                unskilled=unskilled,
                **deal.values(seat, rng),
            )
        )
    return table
