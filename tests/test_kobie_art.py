import math
import re
from collections.abc import Iterator

import pytest

from genkit.art.shapes import Group, Point, Shape
from genkit.games.kobie.art import ART
from genkit.games.kobie.art.icons import ICONS
from genkit.games.kobie.art.pen import Parts, segments
from genkit.layout.vector import Palette, drawn

COLORS = frozenset({"ink": "#241c18", "paper": "#ffffff", "current": "#7a1f1f"}.items())
SEEDS = [f"seed-{i}" for i in range(120)]
POINT = r"(?: -?\d+(?:\.\d+)?){2}"
PATH = re.compile(rf"M{POINT}(?: ?(?:[ML]{POINT}|Q(?:{POINT}){{2}}|C(?:{POINT}){{3}}|Z))+")


def shapes(parts: Parts) -> Iterator[Shape]:
    for part in parts:
        yield from shapes(part.parts) if isinstance(part, Group) else [part]


def along(path: str) -> Iterator[Point]:
    at = 0j
    for command, points in segments(path):
        if command == "C":
            b, c, d = (complex(*point) for point in points)
            for t in (0.25, 0.5, 0.75):
                p = (1 - t) ** 3 * at + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
                yield p.real, p.imag
        if points:
            at = complex(*points[-1])
            yield points[-1]


def reach(parts: Parts) -> Iterator[Point]:
    """Points on the outer edge of everything drawn, taking a clip as its group's edge."""
    for part in parts:
        if isinstance(part, Shape):
            pen = part.width / 2 if part.stroke else 0
            for x, y in along(part.path):
                yield from ((x - pen, y), (x + pen, y), (x, y - pen), (x, y + pen))
            continue
        cos, sin = math.cos(math.radians(part.turn)), math.sin(math.radians(part.turn))
        for x, y in along(part.clip) if part.clip else reach(part.parts):
            x, y = x * part.scale_x, y * part.scale_y
            yield part.x + x * cos - y * sin, part.y + x * sin + y * cos


def texts(name: str) -> list[str]:
    return {"portrait": SEEDS, "icon": list(ICONS)}.get(name, SEEDS[:8])


@pytest.mark.parametrize("name", ["portrait", "rock", "parade", "scene"])
def test_seeded_art_differs_and_repeats(name: str) -> None:
    arts = [ART[name](seed) for seed in SEEDS]
    assert len(set(arts)) == len(SEEDS)
    assert arts == [ART[name](seed) for seed in SEEDS]


@pytest.mark.parametrize("name", ART)
def test_any_text_gives_well_formed_art(name: str) -> None:
    for text in [*texts(name), "", " ", "竜 🐉", "\ud800", "x" * 5000]:
        parts = ART[name](text).parts
        for shape in shapes(parts):
            assert PATH.fullmatch(shape.path), shape.path
        for outline in (False, True):  # a colour name that was never filled in fails here
            drawn(parts, Palette(COLORS, outline))


@pytest.mark.parametrize("name", ART)
def test_art_stays_in_its_box(name: str) -> None:
    for text in texts(name):
        art = ART[name](text)
        assert all(0 <= x <= art.width and 0 <= y <= art.height for x, y in reach(art.parts)), text


def test_portraits_are_small() -> None:
    sizes = [
        sum(len(shape.path) for shape in shapes(ART["portrait"](seed).parts)) for seed in SEEDS
    ]
    assert sum(sizes) / len(sizes) < 7000


def test_card_backs_are_alike_and_cost_no_ink_as_line_art() -> None:
    assert ART["pattern"]("a") == ART["pattern"]("b")
    assert all(shape.shading for shape in shapes(ART["pattern"]("").parts))
