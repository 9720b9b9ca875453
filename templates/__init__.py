"""The page templates and themes, one folder a game."""
