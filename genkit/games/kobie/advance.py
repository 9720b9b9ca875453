"""What a kobie takes home. The game has no advancement, so skills and rocks stay as they are."""

from genkit.games import keepsakes
from genkit.games.kobie.generate import KobieGame
from genkit.games.kobie.model import QUESTS, Kobie

QUESTIONS = (
    keepsakes.losses("Mislaid", "An older keepsake or reward that was eaten or sat on."),
    keepsakes.gains(
        "keepsakes", "One of today’s, or anything else that came home in a pocket.", offered=True
    ),
    keepsakes.gains("rewards", "A title, a promise or a year’s free buns: whatever you agreed."),
)


def powers(game: KobieGame) -> dict[str, str]:
    kept = (quest.keepsake for quest in game.entries(QUESTS) if quest.keepsake)
    return {keepsake.name: keepsake.power for keepsake in kept}


def winnings(game: KobieGame, kobie: Kobie) -> tuple[keepsakes.Line, ...]:
    return keepsakes.lines(kobie, powers(game))
