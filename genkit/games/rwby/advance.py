"""What a character brings back from a mission. The rules raise no number between missions."""

from collections.abc import Sequence
from typing import NamedTuple

from genkit.core.errors import squash
from genkit.games import keepsakes
from genkit.games.rwby.content import MISSIONS, RwbyGame


class Rewards(NamedTuple):
    """A mission's own reward does something, which the sheet writes out."""

    with_text: tuple[tuple[str, str], ...]
    plain: tuple[str, ...]


def sorted_rewards(game: RwbyGame, names: Sequence[str]) -> Rewards:
    texts = {squash(m.reward.name): m.reward.text for m in game.entries(MISSIONS) if m.reward}
    return Rewards(
        tuple((name, text) for name in names if (text := texts.get(squash(name)))),
        tuple(name for name in names if not texts.get(squash(name))),
    )


QUESTIONS = (
    keepsakes.losses("Used up or lost", "An older reward or keepsake that is gone for good."),
    keepsakes.rewards("Rewards", "What the mission paid: its own reward, or any that the QM gave."),
    keepsakes.keepsakes("Keepsakes", "A trophy, a scar, a nickname or a favour owed."),
)
