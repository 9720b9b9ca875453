"""The outline, fill and border of a box."""

from functools import lru_cache

from genkit.art.shapes import line, polygon
from genkit.core.lengths import INCH
from genkit.layout.frames import Frame, Shape
from genkit.layout.style import Style

BLEED = INCH / 8
"""How far a box runs past each side that bleeds. Imposition clips it to the bleed in use."""
Bounds = tuple[float, float, float, float]
"""The x and y of a top left corner, a width and a height."""


def with_bleed(style: Style, x: float, y: float, width: float, height: float) -> Bounds:
    if not style.bleed:
        return x, y, width, height
    top, right, bottom, left = (BLEED if side in style.bleed else 0 for side in "trbl")
    return x - left, y + top, width + left + right, height + top + bottom


def clip(frame: Frame, content: Frame, style: Style, bounds: Bounds) -> None:
    """Adds what lies inside a box's outline."""
    x, y, width, height = bounds
    inside = Frame()
    inside.place(content, -x, -y)
    frame.place(inside.clipped(outline(style, width, height)), x, y)


def decorate(frame: Frame, style: Style, x: float, y: float, width: float, height: float) -> None:
    for shape in _shapes(style, width, height):
        frame.marks.append((x, y, shape))


@lru_cache(maxsize=4096)
def _shapes(style: Style, width: float, height: float) -> list[Shape]:
    path, dashes = outline(style, width, height), (style.dash,) if style.dash else ()
    if not style.edges:
        return [Shape(path, style.fill, style.stroke, style.line, dashes)]
    shapes = [Shape(path, style.fill)] if style.fill else []
    if style.stroke:
        sides = {"t": line((0, 0), (width, 0)), "b": line((0, -height), (width, -height))}
        sides |= {"l": line((0, 0), (0, -height)), "r": line((width, 0), (width, -height))}
        rules = " ".join(rule for side, rule in sides.items() if side in style.edges)
        shapes.append(Shape(rules, "", style.stroke, style.line, dashes))
    return shapes


def outline(style: Style, width: float, height: float) -> str:
    """The path round a box whose top left corner is the origin."""
    if style.radius:
        return _rounded(min(style.radius, width / 2, height / 2), width, -height)
    if cut := style.cut:
        upper = [(0, -cut), (cut, 0), (width, 0)]
        return polygon([*upper, (width, cut - height), (width - cut, -height), (0, -height)])
    return polygon([(0, 0), (width, 0), (width - style.slant, -height), (0, -height)])


def _rounded(radius: float, right: float, bottom: float) -> str:
    handle = radius * 0.4477
    x0, x1, x2, x3, x4, x5 = (
        f"{x:.2f}" for x in (0, handle, radius, right - radius, right - handle, right)
    )
    y0, y1, y2, y3, y4, y5 = (
        f"{y:.2f}" for y in (0, -handle, -radius, bottom + radius, bottom + handle, bottom)
    )
    return (
        f"M {x2} {y0} L {x3} {y0} C {x4} {y0} {x5} {y1} {x5} {y2} "
        f"L {x5} {y3} C {x5} {y4} {x4} {y5} {x3} {y5} "
        f"L {x2} {y5} C {x1} {y5} {x0} {y4} {x0} {y3} "
        f"L {x0} {y2} C {x0} {y1} {x1} {y0} {x2} {y0} Z"
    )
