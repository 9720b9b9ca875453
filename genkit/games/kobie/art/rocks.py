"""The special pebble that every kobie treasures."""

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, Shape, blob, circle, mix, points_of, warped
from genkit.games.kobie.art.folders import (
    ROCK_FACES,
    ROCK_GLINTS,
    ROCK_PATTERNS,
    ROCK_SHAPES,
    ROCK_TRAITS,
)

_COLORS = (
    "#cfd8e3", "#f5cfc4", "#cfe8c8", "#dccff2", "#f7e3ae", "#bfe3ee", "#e6d3bb", "#f8d0e0",
    "#c4e8dc", "#dedad2",
)  # fmt: skip
_CHEEKS = f"{circle(-22, 9, 4)} {circle(22, 9, 4)}"


def rock(seed: str) -> Art:
    """It has the trait that its words name, such as a moustache or a wink."""
    dealer, trait = Dealer(ascii(seed), "rock"), likeliest(ROCK_TRAITS, seed)
    rng = dealer.rng

    def feature(name: str, folder: ArtSet) -> Drawing:
        return folder[trait.data[name]] if trait and name in trait.data else dealer.deal(folder)

    color = rng.choice(_COLORS)
    dark = mix(color, "#4a3a58", 0.22)
    corners = points_of(feature("shape", ROCK_SHAPES).path)
    side = rng.choice((1, -1))
    path = blob([(side * x + rng.uniform(-2, 2), y + rng.uniform(-2, 2)) for x, y in corners])
    lit = warped(path, lambda x, y: (round(x - 4), round(y - 6)))
    shade = Shape(f"{circle(0, 0, 60)} {lit}", mix(color, dark, 0.5), shading=True)
    parts = (
        Shape(path, color),
        Group((shade, feature("pattern", ROCK_PATTERNS).part(speckle=dark)), clip=path),
        Shape(path, None, "ink", 4.5),
        Shape(_CHEEKS, mix(color, "#ff6f86", 0.5), shading=True),
        trait.part("face") if trait and trait.has("face") else feature("face", ROCK_FACES).part(),
        trait.part("worn") if trait else dealer.deal(ROCK_GLINTS).part(),
    )
    return Art((Group(parts, 50, 53),))
