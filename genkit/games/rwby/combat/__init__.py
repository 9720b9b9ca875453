"""Fights: who is in one, how it plays out, and how one is sized to a team."""
