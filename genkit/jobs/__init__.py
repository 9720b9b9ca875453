"""Whole jobs: games joined to the renderer, and to files."""
