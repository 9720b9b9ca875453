"""Dice, seeds, tables, packs, saved files and errors. Knows no game."""
