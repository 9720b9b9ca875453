"""The special pebble that every kobie treasures."""

from genkit.core.art import Art, Group, Shape, around, blob, mix
from genkit.core.seeds import stream
from genkit.games.kobie.art.pen import (
    GOLD,
    LEAF,
    PINK,
    WHITE,
    Parts,
    both,
    daub,
    dots,
    inked,
    moved,
    oval,
    spark,
    stroke,
    tint,
)  # fmt: skip

_COLORS = (
    "#cfd8e3", "#f5cfc4", "#cfe8c8", "#dccff2", "#f7e3ae", "#bfe3ee", "#e6d3bb", "#f8d0e0",
    "#c4e8dc", "#dedad2",
)  # fmt: skip
_EYES = stroke(both("M 13 -1 L 13 2"), 7)
_SMILE = stroke("M -6 9 Q 0 16 6 9", 3.2)
_FACES: tuple[Parts, ...] = (
    (_EYES, _SMILE),
    (stroke(both("M 8 3 Q 13 -5 18 3"), 3.4), inked("M -6 9 L 6 9 C 6 20 -6 20 -6 9 Z", PINK, 2.6)),
    (stroke(both("M 8 0 Q 13 6 18 0"), 3.4), stroke("M -3 12 Q 0 14 3 12", 3)),
    (stroke("M -13 -1 L -13 2", 7), stroke("M 18 -2 L 9 1 L 17 4", 3.2), _SMILE),
    (_EYES, stroke(both("M 0 10 Q 4 16 8 10"), 2.8)),
)
_EXTRAS: tuple[Parts, ...] = (
    (),
    (inked(spark(31, -30, 15, 4), GOLD, 2.6),),
    (inked(spark(-30, -29, 14, 4), WHITE, 2.6),),
)


def rock(seed: str) -> Art:
    rng = stream(ascii(seed), "rock")
    color = rng.choice(_COLORS)
    dark = mix(color, "#4a3a58", 0.22)
    count, squash, start = rng.choice((5, 6, 7, 8)), rng.uniform(0.74, 0.95), rng.uniform(0, 72)
    rim = [around(0, 0, rng.uniform(36, 45), start + i * 360 / count) for i in range(count)]
    path = blob([(x, min(y * squash, 31)) for x, y in rim])
    pattern = rng.choice((
        daub(dots((-22, -15), (-8, -22), (9, -17), (23, -14), (-14, 23), (17, 22)), dark, 5),
        daub("M -50 -6 Q -10 -14 30 -40", WHITE, 9),
        daub("M -50 -18 Q 0 -8 50 -20 M -50 -29 Q 0 -19 50 -31", dark, 4),
        tint("M -50 -14 Q -30 -4 -22 -16 Q -10 -8 -2 -18 Q 14 -10 20 -22 L 30 -50 L -50 -50", LEAF),
        daub("M -24 -12 Q -20 -20 -10 -22", WHITE, 5),
    ))  # fmt: skip
    shade = tint(f"{oval(0, 0, 60)} {moved(path, -4, -6)}", mix(color, dark, 0.5))
    parts = (
        Shape(path, color, shading=True),
        Group((shade, pattern), clip=path),
        Shape(path, None, "ink", 4.5),
        daub(dots((-22, 9), (22, 9)), mix(color, "#ff6f86", 0.5), 8),
        *rng.choice(_FACES),
        *rng.choice(_EXTRAS),
    )
    return Art((Group(parts, 50, 53),))
