"""Personal emblems: a rosette, a crest or a figure, bare or in a frame."""

from functools import cache
from random import Random

from genkit.core.art import Art, Group, Shape
from genkit.core.seeds import stream
from genkit.games.rwby.art import motifs
from genkit.games.rwby.art.pen import both, spun

# Paths are four times the size, so that whole numbers stay true after turning.
_FINE = 4
_ARMS, _FRAMES = tuple(motifs.ARMS), tuple(motifs.FRAMES)
_CHARGES, _FIGURES = tuple(motifs.CHARGES.values()), tuple(motifs.FIGURES.values())
_SUPPORTERS = tuple(both(half, 0) for half in motifs.SUPPORTERS.values())


def emblem(seed: str) -> Art:
    rng = stream(seed, "emblem")
    paths, style = _motif(rng), rng.random()
    if style < 0.4:
        return _placed(1, paths)
    outline, room = motifs.FRAMES[rng.choice(_FRAMES)]
    field = _copies(outline, 1, 1 / room)
    if style < 0.7:  # the motif is cut out of a solid badge
        return _placed(room, (field, *paths))
    return _placed(room, (field, _copies(outline, 1, 0.91 / room), *paths))


def _motif(rng: Random) -> tuple[str, ...]:
    family = rng.random()
    if family < 0.4:
        arm, counts = motifs.ARMS[rng.choice(_ARMS)]
        return _copies(arm, rng.choice(counts)), _copies(rng.choice(motifs.HUBS))
    if family < 0.87:
        return _copies(rng.choice(_CHARGES)), _copies(rng.choice(_SUPPORTERS))
    return (_copies(rng.choice(_FIGURES)),)


@cache
def _copies(path: str, count: int = 1, scale: float = 1) -> str:
    return spun(path, count, _FINE * scale)


def _placed(size: float, paths: tuple[str, ...]) -> Art:
    scale = 0.98 * size / _FINE
    return Art((Group((Shape(" ".join(paths), "current", width=4),), 50, 50, scale, scale),))
