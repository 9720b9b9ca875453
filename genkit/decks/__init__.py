"""A deck for any game, from a file of the user's own."""
