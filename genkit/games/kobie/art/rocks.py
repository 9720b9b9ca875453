"""The special pebble that every kobie treasures."""

from genkit.art.dealer import Dealer
from genkit.art.shapes import Art, Group, Shape, blob, circle, mix, points_of, warped
from genkit.games.kobie.art.folders import ROCK_FACES, ROCK_GLINTS, ROCK_PATTERNS, ROCK_SHAPES

_COLORS = (
    "#cfd8e3", "#f5cfc4", "#cfe8c8", "#dccff2", "#f7e3ae", "#bfe3ee", "#e6d3bb", "#f8d0e0",
    "#c4e8dc", "#dedad2",
)  # fmt: skip
_CHEEKS = f"{circle(-22, 9, 4)} {circle(22, 9, 4)}"


def rock(seed: str) -> Art:
    dealer = Dealer(ascii(seed), "rock")
    rng = dealer.rng
    color = rng.choice(_COLORS)
    dark = mix(color, "#4a3a58", 0.22)
    corners = points_of(dealer.deal(ROCK_SHAPES).path)
    side = rng.choice((1, -1))
    path = blob([(side * x + rng.uniform(-2, 2), y + rng.uniform(-2, 2)) for x, y in corners])
    lit = warped(path, lambda x, y: (round(x - 4), round(y - 6)))
    shade = Shape(f"{circle(0, 0, 60)} {lit}", mix(color, dark, 0.5), shading=True)
    parts = (
        Shape(path, color),
        Group((shade, dealer.deal(ROCK_PATTERNS).part(speckle=dark)), clip=path),
        Shape(path, None, "ink", 4.5),
        Shape(_CHEEKS, mix(color, "#ff6f86", 0.5), shading=True),
        dealer.deal(ROCK_FACES).part(),
        dealer.deal(ROCK_GLINTS).part(),
    )
    return Art((Group(parts, 50, 53),))
