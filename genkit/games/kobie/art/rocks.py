"""The special pebble that every kobie treasures."""

from genkit.art.shapes import Art, Group, Shape, blob, mix
from genkit.core.seeds import stream
from genkit.games.kobie.art.pen import (
    GOLD,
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
# Each leaves the middle clear for a face.
_SHAPES = (
    ((0, -30), (32, -21), (44, 8), (26, 30), (-24, 30), (-44, 8), (-32, -20)),
    ((2, -43), (26, -26), (36, 10), (22, 35), (-20, 35), (-35, 10), (-24, -26)),
    ((6, -40), (26, -18), (43, 20), (24, 32), (-26, 32), (-43, 18), (-20, -22)),
    ((0, -26), (22, -35), (42, -16), (34, 16), (0, 37), (-34, 16), (-42, -16), (-22, -35)),
    ((-4, -23), (24, -33), (43, -8), (34, 25), (-4, 32), (-38, 22), (-42, -8), (-26, -22)),
    ((-18, -30), (16, -35), (35, -18), (40, 14), (24, 32), (-22, 32), (-40, 16), (-36, -14)),
    ((-14, -38), (14, -30), (38, -16), (43, 16), (20, 33), (-30, 30), (-42, 4), (-30, -16)),
)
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
    (),
    (inked(spark(31, -30, 15, 4), GOLD, 2.6),),
    (inked(spark(-30, -29, 14, 4), WHITE, 2.6),),
)


def rock(seed: str) -> Art:
    rng = stream(ascii(seed), "rock")
    color = rng.choice(_COLORS)
    dark = mix(color, "#4a3a58", 0.22)
    rim = rng.choice(_SHAPES)
    side = rng.choice((1, -1))
    path = blob([(side * x + rng.uniform(-2, 2), y + rng.uniform(-2, 2)) for x, y in rim])
    pattern = rng.choice((
        Shape(dots((-22, -13), (-8, -19), (9, -15), (23, -18), (17, 22)), None, dark, 4.5),
        daub("M -50 -6 Q -10 -14 30 -40", WHITE, 9),
        Shape("M -50 -18 Q 0 -8 50 -20 M -50 -29 Q 0 -19 50 -31", None, dark, 3),
        tint("M -50 -10 Q -25 -4 -6 -16 Q 16 -26 50 -12 L 0 -150", dark),
        daub("M -22 -10 Q -19 -16 -12 -18", WHITE, 5),
    ))  # fmt: skip
    shade = tint(f"{oval(0, 0, 60)} {moved(path, -4, -6)}", mix(color, dark, 0.5))
    parts = (
        Shape(path, color),
        Group((shade, pattern), clip=path),
        Shape(path, None, "ink", 4.5),
        daub(dots((-22, 9), (22, 9)), mix(color, "#ff6f86", 0.5), 8),
        *rng.choice(_FACES),
        *rng.choice(_EXTRAS),
    )
    return Art((Group(parts, 50, 53),))
