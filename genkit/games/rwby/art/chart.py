"""The six attributes as a radar chart."""

from genkit.art.shapes import Art, Label, Shape, around, line, polygon
from genkit.core.errors import UsageError

TOP = 5
# Zero is a small ring rather than the centre, so that a weak character still has a shape.
_RADII = (6, 12.4, 18.8, 25.2, 31.6, 38)
_POINTS = tuple(
    tuple(around(50, 50, radius, angle) for radius in _RADII) for angle in range(0, 360, 60)
)
_RINGS = [polygon(ring) for ring in zip(*_POINTS, strict=True)]
_SPOKES = [line(axis[0], axis[TOP]) for axis in _POINTS]
_GRID = Shape(" ".join(_RINGS[:TOP] + _SPOKES), stroke="#b4b4b4", width=0.35)
_RIM = Shape(_RINGS[TOP], stroke="#707070", width=0.6)
_LABELS = (
    Label("STR", 50, 5.5, 7.5),
    Label("AGI", 91, 25.5, 7.5),
    Label("END", 91, 74.5, 7.5),
    Label("PER", 50, 94.5, 7.5),
    Label("WIL", 9, 74.5, 7.5),
    Label("DIS", 9, 25.5, 7.5),
)


def chart(text: str) -> Art:
    """Six numbers, from the top axis clockwise. No numbers leave the grid for a pencil."""
    if not text.strip():
        return Art((_GRID, _RIM), labels=_LABELS)
    try:
        corners = [
            axis[round(min(max(float(word), 0), TOP))]
            for axis, word in zip(_POINTS, text.split(), strict=True)
        ]
    except ValueError:
        raise UsageError(
            f"A chart takes six numbers, such as '5 3 2 0 1 4', not {text!r}."
        ) from None
    path = polygon(corners)
    fill, edge = Shape(path, "#e2e2e2", shading=True), Shape(path, stroke="current", width=1.8)
    return Art((fill, _GRID, _RIM, edge), labels=_LABELS)
