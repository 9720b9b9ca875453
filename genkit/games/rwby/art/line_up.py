"""A team across the foot of a poster, each in a slanting panel, clear of the rest."""

from collections.abc import Iterator, Sequence

from genkit.art.shapes import Group, Shape, darkened, mix, placed, polygon, rectangle
from genkit.games.rwby.art import portraits
from genkit.games.rwby.art.figures import figure
from genkit.games.rwby.art.outlines import Box

_WIDTH, _FOOT, _TALLEST = 400, 474, 112
_WIDEST, _LONGEST_ROW, _MOST_ARMED = 112, 7, 5
_SLANT, _GAP = 7, 2
_ARMED_WIDTH, _HEAD_HEIGHT = 178, 128
"""How much of a portrait must show for its weapon to, and for its face."""
_LARGEST = _TALLEST / portraits.HEIGHT


def line_up(team: Sequence[str]) -> Iterator[Shape | Group]:
    """From left to right, in two rows if there are many. Narrow panels have no room for weapons."""
    across = len(team) if len(team) <= _LONGEST_ROW else (len(team) + 1) // 2
    rows = [team[at : at + across] for at in range(0, len(team), across)]
    width, is_armed = min((_WIDTH - 6 * _SLANT) / across, _WIDEST), len(team) <= _MOST_ARMED
    if is_armed:
        size = min((width - 2 * _GAP) / _ARMED_WIDTH, _LARGEST)
        height = size * portraits.HEIGHT
    else:
        height = _TALLEST / len(rows)
        size = min(height / _HEAD_HEIGHT, _LARGEST)
    highest = _FOOT - height * len(rows)
    yield Shape(rectangle(0, highest + 22, _WIDTH, _WIDTH), "ink", shading=True)
    for number, row in enumerate(rows):
        top = highest + number * height
        for place, who in enumerate(row):
            left = (_WIDTH - width * len(row)) / 2 + place * width
            box = left + _GAP, top, left + width - _GAP, top + height
            yield from _panel(who, box, round(size, 3), is_armed)


def _panel(portrait: str, box: Box, size: float, is_armed: bool) -> tuple[Shape | Group, ...]:
    left, top, right, bottom = box
    who = figure(portrait)
    color = darkened(who.colors["current"], 0.62)  # Or a white coat would vanish.
    corners = (left + _SLANT, top), (right + _SLANT, top), (right - _SLANT, bottom)
    frame = polygon((*corners, (left - _SLANT, bottom)))
    streak = polygon(((right + _SLANT, top + 14), corners[2], (left - _SLANT, bottom)))
    body = portraits.half_figure(who, is_armed=is_armed)
    inside = (
        Shape(streak, mix(color, "#ffffff", 0.25), shading=True),
        placed(body, (left + right - portraits.WIDTH * size) / 2, top, size),
    )
    return (
        Shape(frame, mix(color, "#ffffff", 0.58)),
        Group(inside, clip=frame),
        Shape(frame, stroke="ink", width=3.6),
        Shape(frame, stroke="paper", width=1.6, shading=True),
    )
