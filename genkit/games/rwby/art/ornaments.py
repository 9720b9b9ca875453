"""Shards for the backs of cards, and slashes for headings."""

from functools import cache
from itertools import pairwise

from genkit.art.shapes import Art, Group, Point, Shape, around
from genkit.core.seeds import stream
from genkit.games.rwby.art.pen import poly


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
    return Art((Group(halves, clip=poly("0 0, 200 0, 200 280, 0 280")),), 200, 280)


def _shrunk(corners: tuple[Point, Point, Point], size: float) -> str:
    mid_x, mid_y = (sum(values) / 3 for values in zip(*corners, strict=True))
    points = ((mid_x + (x - mid_x) * size, mid_y + (y - mid_y) * size) for x, y in corners)
    return poly(", ".join(f"{round(x)} {round(y)}" for x, y in points))


@cache
def slashes(_: str = "") -> Art:
    bars = ((0, 30), (35, 18), (58, 11), (74, 7), (86, 4), (95, 3), (103, 2), (109, 1))
    path = poly(*(f"{x} 20, {x + 10} 0, {x + 10 + wide} 0, {x + wide} 20" for x, wide in bars))
    return Art((Shape(path, "current"),), 120, 20)
