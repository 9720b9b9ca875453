"""Bézier curves."""

Point = tuple[float, float]


def cubic(start: Point, handle: Point, end: Point) -> tuple[Point, Point, Point]:
    """A quadratic curve's points as a cubic one's, whose handles reach two thirds of the way."""
    (x0, y0), (x, y), (x1, y1) = start, handle, end
    return ((x0 + 2 * x) / 3, (y0 + 2 * y) / 3), ((x1 + 2 * x) / 3, (y1 + 2 * y) / 3), end
