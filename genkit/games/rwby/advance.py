"""What a character brings back from a mission. The rules raise no number between missions."""

from genkit.games import keepsakes
from genkit.games.rwby.content import MISSIONS, RwbyGame
from genkit.games.rwby.model import Hunter

QUESTIONS = (
    keepsakes.losses("Used up or lost", "An older reward or keepsake that is gone for good."),
    keepsakes.gains(
        "rewards", "What the mission paid: its own reward, or any that the QM gave.", offered=True
    ),
    keepsakes.gains("keepsakes", "A trophy, a scar, a nickname or a favour owed."),
)


def winnings(game: RwbyGame, hunter: Hunter) -> tuple[keepsakes.Line, ...]:
    rewards = (mission.reward for mission in game.entries(MISSIONS) if mission.reward)
    return keepsakes.lines(hunter, {reward.name: reward.text for reward in rewards})
