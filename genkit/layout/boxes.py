"""Containers: columns, rows, flowing columns, and parts that are laid out only once."""

from collections.abc import Sequence

from msgspec.structs import replace

from genkit.layout.decoration import with_bleed
from genkit.layout.frames import Frame
from genkit.layout.node import ACROSS, DOWN, SLACK, Node, Split
from genkit.layout.style import Style, Width

PLAIN, FLEXIBLE = Style(), Width(share=1)
_NARROWEST_FLOW = 165
_WIDEST_SPREAD = 30


class Layer(Node):
    """Lies under the other children of its box, over the whole box, and takes no room."""

    def __init__(self, content: Node) -> None:
        super().__init__(content.style, content.width)
        self.content = content


class Box(Node):
    def __init__(
        self, style: Style, width: Width, children: Sequence[Node], layers: Sequence[Node] = ()
    ) -> None:
        super().__init__(style, width)
        self.children, self.layers = children, layers

    def _paint_layers(
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        top, right, bottom, left = self.style.pad
        whole = x - left, y + top, width + left + right, height + top + bottom
        for layer in self.layers:
            layer.paint(frame, *with_bleed(self.style, *whole), scale)


class Column(Box):
    """Children from the top down. A table's first `heads` rows repeat wherever it continues."""

    is_table = False
    heads = 0
    _last: tuple[object, list[float]] = None, []

    def having(self, children: Sequence[Node], style: Style | None = None) -> "Column":
        column = Column(style or self.part_style(), self.width, children, self.layers)
        column.is_table, column.heads = self.is_table, self.heads
        return column

    @staticmethod
    def width_of(child: Node, width: float, scale: float) -> float:
        return width if child.width.share else min(child.natural_width(scale), width)

    def content_width(self, scale: float) -> float:
        return max((child.natural_width(scale) for child in self.children), default=0)

    def _child_heights(self, width: float, scale: float) -> list[float]:
        """Kept from measuring, since painting asks again."""
        if self._last[0] != (width, scale):
            heights = [
                node.height(width if node.width.share else self.width_of(node, width, scale), scale)
                for node in self.children
            ]
            self._last = (width, scale), heights
        return self._last[1]

    def content_height(self, width: float, scale: float) -> float:
        heights = self._child_heights(width, scale)
        return sum(heights) + self.style.gap * max(len(heights) - 1, 0)

    def paint_content(
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        if self.layers:
            self._paint_layers(frame, x, y, width, height, scale)
        style, gap = self.style, self.style.gap
        heights = self._child_heights(width, scale)
        spare = max(height - sum(heights) - gap * (len(heights) - 1), 0)
        growth = sum([child.style.grow for child in self.children])
        if growth:
            spare /= growth
        elif style.valign == "spread" and len(heights) > 1:
            gap += min(spare / (len(heights) - 1), _WIDEST_SPREAD)
        else:
            y -= spare * DOWN[style.valign]
        for child, tall in zip(self.children, heights, strict=True):
            tall += spare * child.style.grow
            wide = width if child.width.share else self.width_of(child, width, scale)
            child.paint(frame, x + (width - wide) * ACROSS[style.align], y, wide, tall, scale)
            y -= tall + gap

    def split_content(self, width: float, room: float, scale: float, force: bool) -> Split:
        children = self.children
        taken: list[Node] = []
        rest: list[Node] = []
        leading = True  # Nothing but headings is placed yet.
        for index, child in enumerate(children):
            wide = self.width_of(child, width, scale)
            head, tail = child.split(wide, room, scale, force and leading)
            if head and tail and child.width.fit:
                head.width = Width(wide)  # Fitted afresh, a part would be narrower and taller.
            if head:
                taken.append(head)
                room -= head.height(wide, scale) + self.style.gap
                leading = leading and (index < self.heads or head.style.keep == "next")
            if tail:
                rest = [tail, *children[index + 1 :]]
                while not head and taken and taken[-1].style.keep == "next":
                    if force and leading:
                        break
                    rest.insert(0, taken.pop())
                break
        if rest and len(taken) <= self.heads:
            return None, self
        tail = self.having([*children[: self.heads], *rest]) if rest else None
        return self.having(taken), tail


class Row(Box):
    """Children side by side. `widths` overrides theirs, so that a table's columns line up."""

    widths: Sequence[Width] = ()
    _last: tuple[object, list[tuple[Node, float]]] = None, []

    def having(
        self, children: Sequence[Node], widths: Sequence[Width], style: Style | None = None
    ) -> "Row":
        row = Row(style or self.style, self.width, children, self.layers)
        row.widths = widths
        return row

    def share_out(self, width: float, scale: float) -> list[float]:
        wanted = self.widths or [child.width for child in self.children]
        width = most = max(width - self.style.gap * (len(wanted) - 1), 1)
        fixed, shares = [], 0.0
        for child, want in zip(self.children, wanted, strict=True):
            fixed.append(child.natural_width(scale) if want.fit else want.points)
            shares += want.share
            if want.share and not want.points:
                most = width * 0.85  # However wide the others wish to be, it keeps a little room.
        taken = sum(fixed)
        if taken > most:
            fixed, taken = [points * most / taken for points in fixed], most
        each = (width - taken) / shares if shares else 0
        return [points + each * want.share for points, want in zip(fixed, wanted, strict=True)]

    def content_width(self, scale: float) -> float:
        gaps = self.style.gap * (len(self.children) - 1)
        return sum(child.natural_width(scale) for child in self.children) + gaps

    def _placed(self, width: float, scale: float) -> list[tuple[Node, float]]:
        """Kept from measuring, since painting asks again."""
        if self._last[0] != (width, scale):
            widths = self.share_out(width, scale)
            self._last = (width, scale), list(zip(self.children, widths, strict=True))
        return self._last[1]

    def content_height(self, width: float, scale: float) -> float:
        return max([node.height(wide, scale) for node, wide in self._placed(width, scale)] or [0])

    def paint_content(
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        if self.layers:
            self._paint_layers(frame, x, y, width, height, scale)
        style, placed = self.style, self._placed(width, scale)
        if style.align != "left":
            used = sum(wide + style.gap for _, wide in placed) - style.gap
            x += (width - used) * ACROSS[style.align]
        for child, wide in placed:
            tall = child.height(wide, scale) if style.valign else height
            child.paint(frame, x, y - (height - tall) * DOWN[style.valign], wide, tall, scale)
            x += wide + style.gap

    def split_content(self, width: float, room: float, scale: float, force: bool) -> Split:
        placed = self._placed(width, scale)
        parts = [child.split(wide, room, scale, True) for child, wide in placed] if force else []
        if not any(head and head.height(width, scale) for head, _ in parts):
            return None, self
        widths, style = [Width(wide) for _, wide in placed], replace(self.style, h=0, valign="")
        head, tail = (
            self.having([part or Node(PLAIN, FLEXIBLE) for part in side], widths, style)
            if any(side)
            else None
            for side in zip(*parts, strict=True)
        )
        return head, tail


class Flow(Box):
    """Children that run down one column and on into the next, like a newspaper's."""

    def __init__(self, style: Style, width: Width, children: Sequence[Node]) -> None:
        super().__init__(style, width, children)
        self._balanced: dict[tuple[float, float], Row] = {}

    def columns(self, width: float) -> tuple[int, float, float]:
        """How many columns there is room for, the width of each, and the gutter."""
        count = max(min(self.style.cols, int(width / _NARROWEST_FLOW)), 1)
        gutter = 2.5 * self.style.gap
        return count, (width - gutter * (count - 1)) / count, gutter

    def _pour(
        self, width: float, room: float, scale: float, force: bool
    ) -> tuple[Row, Node | None]:
        count, wide, gutter = self.columns(width)
        rest: Node | None = Column(Style(gap=self.style.gap), FLEXIBLE, self.children)
        columns = []
        for _ in range(count):
            head, rest = rest.split(wide, room, scale, force) if rest else (None, None)
            columns.append(head or Node(PLAIN, FLEXIBLE))
        return Row(Style(gap=gutter), FLEXIBLE, columns), rest

    def _balance(self, width: float, scale: float) -> Row:
        if (width, scale) not in self._balanced:
            count, wide, _ = self.columns(width)
            high = Column(Style(gap=self.style.gap), FLEXIBLE, self.children).height(wide, scale)
            low = high / count - SLACK
            while high - low > 3:
                middle = (low + high) / 2
                left_over = self._pour(width, middle, scale, False)[1]
                low, high = (middle, high) if left_over else (low, middle)
            self._balanced[width, scale] = self._pour(width, high, scale, False)[0]
        return self._balanced[width, scale]

    def content_width(self, scale: float) -> float:
        return _NARROWEST_FLOW * self.style.cols

    def content_height(self, width: float, scale: float) -> float:
        return self._balance(width, scale).height(width, scale)

    def paint_content(
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        self._balance(width, scale).paint(frame, x, y, width, height, scale)

    def split_content(self, width: float, room: float, scale: float, force: bool) -> Split:
        row, rest = self._pour(width, room, scale, force)
        if not row.height(width, scale):
            return None, self
        style = self.part_style()
        tail = Flow(style, self.width, rest.children) if isinstance(rest, Column) else None
        return Column(style, self.width, [row]), tail


class Once(Node):
    """A part that comes back on many pages: it is measured and painted once for each size."""

    def __init__(self, node: Node) -> None:
        super().__init__(node.style, node.width)
        self.node = node
        self._painted: dict[tuple[float, float, float], Frame] = {}
        self._widths: dict[float, float] = {}
        self.variants: dict[object, Once] = {}
        """The same part as fitted to a table or reflowed, kept so that it too is reused."""

    def content_height(self, width: float, scale: float) -> float:
        return self.node.content_height(width, scale)

    def content_width(self, scale: float) -> float:
        if scale not in self._widths:
            self._widths[scale] = self.node.content_width(scale)
        return self._widths[scale]

    def split(self, width: float, room: float, scale: float, force: bool) -> Split:
        head, tail = self.node.split(width, room, scale, force)
        return self if head is self.node else head, self if tail is self.node else tail

    def paint(
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        part = self._painted.get((width, height, scale))
        if part is None:
            part = Frame()
            self.node.paint(part, 0, 0, width, height, scale)
            part = self._painted[width, height, scale] = part.grouped()
        frame.place(part, x, y)


def unwrapped(node: Node) -> Node:
    return unwrapped(node.node) if isinstance(node, Once) else node
