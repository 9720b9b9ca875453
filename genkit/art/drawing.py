"""A drawing from an SVG file: its named parts, and its colours by class."""

from collections.abc import Mapping

from genkit.art.shapes import Art, Group, Point, rectangle, shapes_in

THEME_COLORS = ("ink", "paper")
CLASS_MARK = "="
"""In an unpainted shape, `skin=#c98f62` is a colour class and the file's own colour for it."""
_MOST_PAINTED = 100


class Drawing:
    """Painted parts are remembered, so the same part in the same colours is the same object."""

    def __init__(
        self,
        name: str,
        box: tuple[float, float, float, float],
        groups: Mapping[str, Group],
        points: Mapping[str, Point],
        data: Mapping[str, str],
        overflows: bool,
    ) -> None:
        self.name = name
        self.left, self.top, self.width, self.height = box
        self.groups = groups
        """Each `<g id>`, unpainted. The whole drawing is under the empty name."""
        self.points = points
        """The centre of each `<circle id>`, to mark where another drawing goes."""
        self.data = data
        """The root's `data-` attributes, without that prefix."""
        self.overflows = overflows
        """Whether anything may reach past the `viewBox`."""
        self._frame = rectangle(*box)
        paints = {paint for shape in shapes_in(groups[""]) for paint in (shape.fill, shape.stroke)}
        self._classes = {
            paint.partition(CLASS_MARK)[0] for paint in paints if paint and paint[0] != "#"
        }
        self._painted: dict[tuple[str | None, ...], Group] = {}

    def has(self, part: str) -> bool:
        return part in self.groups

    def part(self, name: str = "", /, **colors: str) -> Group:
        """A `<g id>` where it lies in the file, or the whole. A missing part is an empty group.

        `skin="#c98f62"` paints `fill-skin` and `stroke-skin`, and `current=` paints `currentColor`.
        """
        key = (name, *map(colors.get, self._classes))
        if key not in self._painted:
            if len(self._painted) > _MOST_PAINTED:
                self._painted.clear()
            self._painted[key] = _painted(self.groups.get(name, Group(())), colors)
        return self._painted[key]

    def art(self, **colors: str) -> Art:
        """The whole drawing, cut off at its `viewBox`, as a template places it."""
        whole = self.part(**colors)
        frame = self._frame if self.overflows else None
        return Art(
            (Group(whole.parts, -self.left, -self.top, clip=frame),), self.width, self.height
        )

    @property
    def path(self) -> str:
        """Every outline as one path, for code that cuts one drawing out of another."""
        return " ".join(shape.path for shape in shapes_in(self.groups[""]))

    def fitted(self, x: float, y: float, width: float, height: float, /, **colors: str) -> Group:
        """The whole drawing, as large as fits in the middle of a box."""
        scale = min(width / self.width, height / self.height)
        x += (width - self.width * scale) / 2 - self.left * scale
        y += (height - self.height * scale) / 2 - self.top * scale
        return Group(self.part(**colors).parts, x, y, scale, scale)


def _painted(group: Group, colors: Mapping[str, str]) -> Group:
    def color(paint: str | None) -> str | None:
        if paint is None:
            return None
        name, _, own = paint.partition(CLASS_MARK)
        return colors.get(name) or (name if name in THEME_COLORS else own or name)

    parts = [
        _painted(part, colors)
        if isinstance(part, Group)
        else part._replace(fill=color(part.fill), stroke=color(part.stroke))
        for part in group.parts
    ]
    return group._replace(parts=tuple(parts))
