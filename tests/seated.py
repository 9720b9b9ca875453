"""Reads a seating back as an organiser would."""

from tiny_games import GAMES

from genkit.convention.overview import overview_of
from genkit.convention.paper import listings


def seating_csv(plan):
    return listings.seating_csv(overview_of(plan, GAMES))
