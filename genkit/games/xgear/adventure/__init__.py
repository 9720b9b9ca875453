"""A one-shot whodunit: the case, its place on the map, the proof that it is fair, and its pages."""
