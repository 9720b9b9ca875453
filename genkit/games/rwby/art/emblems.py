"""Personal emblems: a rosette, a crest or a figure, bare or in a frame."""

from functools import cache
from random import Random

from genkit.art.shapes import Art, Group, Shape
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
    paths = _motif(rng)
    if len(paths) > 1 and rng.random() < 0.36:  # lone figures are few: bare ones would repeat
        return _placed(1, paths)
    outline, room = motifs.FRAMES[rng.choice(_FRAMES)]
    field = _copies(outline, 1, 1 / room)
    if rng.random() < 0.5:  # the motif is cut out of a solid badge
        return _placed(room, (field, *paths))
    return _placed(room, (field, _copies(outline, 1, 0.91 / room), *paths))


def _motif(rng: Random) -> tuple[str, ...]:
    family = rng.random()
    if family < 0.38:
        arm, counts = motifs.ARMS[rng.choice(_ARMS)]
        arms = _copies(arm, rng.choice(counts), phase=rng.choice((0, 0.5)))
        return arms, _copies(rng.choice(motifs.HUBS))
    if family < 0.9:
        pair = _copies(rng.choice(_SUPPORTERS), phase=rng.choice((0, 0, 0.5)))  # or upside down
        return _copies(rng.choice(_CHARGES)), pair
    return (_copies(rng.choice(_FIGURES)),)


@cache
def _copies(path: str, count: int = 1, scale: float = 1, phase: float = 0) -> str:
    return spun(path, count, _FINE * scale, phase)


def _placed(size: float, paths: tuple[str, ...]) -> Art:
    scale = 0.98 * size / _FINE
    # Without a stroke of its own, line art would get a hairline at this scale.
    shape = Shape(" ".join(paths), "current", "current", 2.8)
    return Art((Group((shape,), 50, 50, scale, scale),))
