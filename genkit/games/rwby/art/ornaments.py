"""Shards for the backs of cards, and slashes for headings."""

from functools import cache
from itertools import pairwise

from genkit.art.shapes import Art, Group, Point, Shape, around, framed, polygon
from genkit.core.seeds import stream
from genkit.games.rwby.art.folders import ORNAMENTS


@cache
def pattern(_: str = "") -> Art:
    """Glass broken from the middle, which stays clear for a title. A half turn changes nothing."""
    rng = stream("rwby", "shards")
    radii, rays = (44, 60, 80, 104, 134, 172, 230), 14
    web = [
        [
            around(
                0, 0, radius * rng.uniform(0.88, 1.12), (ray + rng.uniform(-0.2, 0.2)) * 180 / rays
            )
            for ray in range(rays)
        ]
        for radius in radii
    ]
    for ring in web:
        ring.append((-ring[0][0], -ring[0][1]))
    filled: list[str] = []
    hollow: list[str] = []
    for depth, (inner, outer) in enumerate(pairwise(web)):
        for i in range(rays):
            a, b, c, d = inner[i], inner[i + 1], outer[i + 1], outer[i]
            for shard in rng.choice((((a, b, c), (a, c, d)), ((a, b, d), (b, c, d)))):
                size = min(0.46 + 0.11 * depth, 0.86)
                (filled if rng.random() < 0.55 else hollow).append(_shrunk(shard, size))
    half = (
        Shape(" ".join(filled), "current", shading=True),
        Shape(" ".join(hollow), stroke="current", width=0.5, shading=True),
    )
    halves = Group(half, 100, 140), Group(half, 100, 140, turn=180)
    return framed(halves, 200, 280)


def _shrunk(corners: tuple[Point, Point, Point], size: float) -> str:
    mid_x, mid_y = (sum(values) / 3 for values in zip(*corners, strict=True))
    points = ((mid_x + (x - mid_x) * size, mid_y + (y - mid_y) * size) for x, y in corners)
    return polygon((round(x), round(y)) for x, y in points)


def slashes(_: str = "") -> Art:
    return ORNAMENTS["slashes"].art()
