"""The logotype, icons, tokens, and a sparse pattern for the backs of cards."""

from functools import cache

from genkit.art.shapes import Art, Shape, circle, placed
from genkit.core.seeds import stream
from genkit.games.kobie.art.folders import ICONS, MOTIFS, TITLES, TOKENS


def icon(name: str) -> Art:
    """A name that is not known gets the star, so a user's own template still prints."""
    return (ICONS.find(name) or ICONS["star"]).art()


def logotype(_text: str) -> Art:
    return TITLES["logotype"].art()


def token(name: str) -> Art:
    return TOKENS.choose("token", name).art()


def pattern(_text: str) -> Art:
    """The same whatever the text: a back must not give its card away."""
    return _wallpaper()


@cache
def _wallpaper() -> Art:
    rng = stream("", "wallpaper")
    motifs, specks = [], []
    for row in range(9):
        for column in range(5 - row % 2):
            x, y = 20 + 40 * column + 20 * (row % 2), 20 + 30 * row
            motif = MOTIFS[("pebble", "star", "footprints")[(column + 2 * (row % 2)) % 3]]
            motifs.append(placed(motif.part(), x, y, turn=rng.randrange(-30, 31)))
            if x < 160:
                specks.append(circle(x + 20, y, 1))
    return Art((*motifs, Shape(" ".join(specks), "current", shading=True)), 200, 280)
