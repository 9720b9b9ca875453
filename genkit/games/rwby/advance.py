"""What a character brings back from a mission. The rules raise no number between missions."""

from genkit.games import keepsakes

QUESTIONS = (
    keepsakes.losses("Used up or lost", "An older reward or keepsake that is gone for good."),
    keepsakes.rewards("Rewards", "What the mission paid: its own reward, or any that the QM gave."),
    keepsakes.keepsakes("Keepsakes", "A trophy, a scar, a nickname or a favour owed."),
)
