"""Shorthand for drawing in one colour, with short paths."""

from genkit.art.shapes import Point, Shape


def cut(*paths: str) -> Shape:
    """A woodcut block. Inner paths are true holes, so it prints on any background."""
    return Shape(" ".join(paths), "current", solid=True)


def stroke(path: str, width: float) -> Shape:
    return Shape(path, stroke="current", width=width, solid=True)


def poly(points: str) -> str:
    """A closed path through points written as `"0 0, 10 0, 5 8"`."""
    return "M " + points.replace(",", " L") + " Z"


def box(x: float, y: float, width: float, height: float) -> str:
    right, foot = x + width, y + height
    return f"M {x:g} {y:g} L {right:g} {y:g} L {right:g} {foot:g} L {x:g} {foot:g} Z"


def through(*points: Point) -> str:
    return "M " + " L ".join(f"{x:.4g} {y:.4g}" for x, y in points)


def disc(x: float, y: float, radius: float) -> str:
    """A circle in half the bytes of `core.art.circle`."""
    k = round(radius * 0.5523, 1)
    left, right, top, foot = x - radius, x + radius, y - radius, y + radius
    return (
        f"M {right:g} {y:g} C {right:g} {y + k:g} {x + k:g} {foot:g} {x:g} {foot:g}"
        f" C {x - k:g} {foot:g} {left:g} {y + k:g} {left:g} {y:g}"
        f" C {left:g} {y - k:g} {x - k:g} {top:g} {x:g} {top:g}"
        f" C {x + k:g} {top:g} {right:g} {y - k:g} {right:g} {y:g} Z"
    )
