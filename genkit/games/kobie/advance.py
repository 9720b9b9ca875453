"""What a kobie takes home. The game has no advancement, so skills and rocks stay as they are."""

from genkit.games import keepsakes

QUESTIONS = (
    keepsakes.losses("Mislaid", "An older reward or keepsake that was eaten, swapped or sat on."),
    keepsakes.rewards("Rewards", "What the quests paid: one of today’s, or any that you agreed."),
    keepsakes.keepsakes("Keepsakes", "Anything else that came home in a pocket."),
)
