"""A team across the foot of a poster, each in a slanting panel, clear of the rest."""

from collections.abc import Iterator, Sequence

from genkit.art.shapes import Group, Shape, mix, placed, polygon, rectangle
from genkit.games.rwby.art import portraits
from genkit.games.rwby.art.figures import figure
from genkit.games.rwby.art.outlines import Box

_WIDTH, _TOP, _FOOT = 400, 362, 474
_WIDEST, _LONGEST_ROW = 112, 7
_SLANT, _GAP = 7, 2
_ARMED_WIDTH, _HEAD_HEIGHT = 168, 128
"""How much of a portrait must show for its weapon to, and for its face."""
_SMALLEST_ARMED = 0.45


def line_up(team: Sequence[str]) -> Iterator[Shape | Group]:
    """From left to right, in two rows if there are many."""
    half = (len(team) + 1) // 2
    rows = [team] if len(team) <= _LONGEST_ROW else [team[:half], team[half:]]
    height = (_FOOT - _TOP) / len(rows)
    yield Shape(rectangle(0, _FOOT - 1, _WIDTH, _WIDTH), "ink", shading=True)
    for number, row in enumerate(rows):
        top, width = _TOP + number * height, min((_WIDTH - 6 * _SLANT) / len(row), _WIDEST)
        for place, who in enumerate(row):
            left = (_WIDTH - width * len(row)) / 2 + place * width
            yield from _panel(who, (left + _GAP, top, left + width - _GAP, top + height))


def _panel(portrait: str, box: Box) -> tuple[Shape | Group, ...]:
    left, top, right, bottom = box
    who, middle = figure(portrait), (left + right) / 2
    color = who.colors["current"]
    corners = (left + _SLANT, top), (right + _SLANT, top), (right - _SLANT, bottom)
    frame = polygon((*corners, (left - _SLANT, bottom)))
    streak = polygon(((right + _SLANT, top + 14), corners[2], (left - _SLANT, bottom)))

    tallest = (bottom - top) / portraits.HEIGHT
    size = min((right - left) / _ARMED_WIDTH, tallest)
    is_armed = size >= _SMALLEST_ARMED
    size = round(size if is_armed else min((bottom - top) / _HEAD_HEIGHT, 0.51), 2)
    y = max(bottom - portraits.HEIGHT * size + 1, top - 1)
    body = portraits.half_figure(who, is_armed=is_armed)
    inside = (
        Shape(streak, mix(color, "#ffffff", 0.22), shading=True),
        placed(body, middle - portraits.WIDTH * size / 2, y, size),
    )
    return (
        Shape(frame, mix(color, "#ffffff", 0.62), "ink", 4),
        Group(inside, clip=frame),
        Shape(frame, stroke="paper", width=1.8, shading=True),
    )
