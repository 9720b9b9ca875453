"""How enemies are written down: layers of polygons, back to front, on a 140 by 100 field."""

from typing import NamedTuple

from genkit.art.shapes import Group, Shape
from genkit.games.rwby.art.pen import both, poly, whole

WIDTH, HEIGHT = 140, 100

INK = Shape("", "ink", width=0.9)
OVER = Shape("", "ink", "paper", 0.9)  # ink on ink, parted by a pale edge
DARK = Shape("", "ink", solid=True)  # a hollow, which stays black in line art
BONE = Shape("", "paper", "ink", 1.1)
STEEL = Shape("", "#a9adb3", "ink", 1)
MARK = Shape("", "current", solid=True)
EYE = Shape("", "current", "ink", 1.1, solid=True)
LAMP = Shape("", "current", "paper", 1.1, solid=True)  # the edge keeps it visible on ink in grey
SEAM = Shape("", stroke="paper", width=0.9)
WIRE = Shape("", stroke="ink", width=1.1)


class Layer(NamedTuple):
    """Kept as text until it is drawn, so that importing the bestiary costs nothing."""

    paint: Shape
    outlines: tuple[str, ...]
    paired: bool

    def group(self) -> Group:
        # One shape an outline: in a shared path, overlaps would be holes.
        shapes = tuple(self.paint._replace(path=self._path(points)) for points in self.outlines)
        return Group(shapes, x=WIDTH // 2 if self.paired else 0)

    def _path(self, points: str) -> str:
        path = poly(points) if self.paint.fill else poly(points).removesuffix(" Z")
        if not self.paired:
            return path
        return whole(points, 0) if self.paint.fill and points.startswith("0 ") else both(path, 0)


def one(paint: Shape, *outlines: str) -> Layer:
    """Outlines as they are, measured from the top left."""
    return Layer(paint, outlines, paired=False)


def pair(paint: Shape, *outlines: str) -> Layer:
    """Outlines measured from the middle and reflected. One that starts there joins its twin."""
    return Layer(paint, outlines, paired=True)
