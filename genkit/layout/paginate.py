"""Fits a `<page>` to faces of a given size: as it is, in smaller type, or on more faces."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from genkit.core.errors import GenkitError
from genkit.core.lengths import Size, describe
from genkit.layout.boxes import FLEXIBLE, PLAIN, Column, Row
from genkit.layout.frames import Field, Frame
from genkit.layout.markup import PagePart
from genkit.layout.node import SLACK, Node
from genkit.layout.reflow import reflow
from genkit.layout.style import Style, Width

_SCALES = (1, 0.95, 0.9, 0.84, 0.76, 0.68)
_HEADING_DEPTH = 60
_SHRINK_TO_SAVE = 4
"""Type shrinks to save a face only in documents of up to this many, and on any card."""
_TALLEST_CARD = 450
_CLEAR_OF_A_CUT = 10


class Face(NamedTuple):
    """One side of a sheet or card. Its background is drawn apart, since it may bleed."""

    frame: Frame
    background: str


class Area(NamedTuple):
    """The room for a face. `zoom` is the type's scale to start from; `tight` asks for a reflow."""

    size: Size
    zoom: float = 1
    tight: bool = False
    first_page: int = 0
    """In a book, the number of the first face."""


def paginate(page: PagePart, area: Area, folio: Callable[[str], Node]) -> list[Face]:
    """`folio` makes the element that numbers the faces, when there are several."""
    width, height = area.size
    sections: list[list[Node]] = [[]]
    parts: dict[str, list[Node]] = {"footer": [], "continued": []}
    for child in page.children:
        tag = child.tag if isinstance(child, PagePart) else ""
        if tag == "break":
            sections.append([])
        else:
            laid = reflow(child, page.inside(width)) if area.tight else child
            parts.get(tag, sections[-1]).append(laid)
    footer, continued = parts["footer"], parts["continued"]
    shell = replace(page.style, fill="", valign="")
    # Blocks that were designed for another size would be spread too far apart.
    valign = "" if area.tight and page.style.valign == "spread" else page.style.valign
    flow = Style(gap=shell.gap, grow=1, valign=valign, align=shell.align)
    bodies = [
        Column(flow, FLEXIBLE, section) for section in sections if section or not sections[1:]
    ]
    steps = 0 if area.tight else round((shell.zoom - 1) * 20)
    larger = [1 + step / 20 for step in range(steps, 0, -1)]
    scales = [scale * area.zoom for scale in (*larger, *_SCALES)]

    def painted(column: Column, scale: float) -> Face:
        frame = Frame()
        column.paint(frame, 0, 0, width, height, scale)
        frame.fields = _from_the_top(frame.fields)
        return Face(frame.grouped(), page.style.fill)

    def in_shell(children: Sequence[Node]) -> Column:
        return Column(shell, FLEXIBLE, children, page.layers)

    def numbered(words: str) -> Node:
        # A design that runs to the edge has no margin to keep the number from the cut.
        right, bottom = (_CLEAR_OF_A_CUT if not side else 0 for side in shell.pad[1:3])
        number = Column(Style(pad=(0, right, bottom, 0)), Width(fit=True), [folio(words)])
        return Row(Style(gap=6, valign="bottom"), FLEXIBLE, [_stack(footer), number])

    def label(index: int, count: int) -> str:
        return str(area.first_page + index) if area.first_page else f"{index + 1}/{count}"

    def pour(body: Node | None, scale: float) -> list[tuple[list[Node], float]]:
        faces: list[tuple[list[Node], float]] = []
        while body:
            above = continued if faces else []
            if in_shell(above).height(width, scale) > height / 2:
                above = []  # A title that long would leave no room for what continues.
            empty = in_shell([*above, _stack([]), numbered("88/88")])
            room = height - empty.height(width, scale)
            head, body = body.split(page.inside(width), room, scale, True)
            if head is None:
                raise GenkitError(f"its design does not fit {describe(area.size)}.")
            faces.append(([*above, head], scale))
        return faces

    if len(bodies) == 1:
        whole = in_shell([*bodies, *([numbered(label(0, 1))] if area.first_page else footer)])
        for scale in scales:
            if whole.height(width, scale) <= height + SLACK:
                return [painted(whole, scale)]
    faces = []
    for body in bodies:
        best = pour(body, scales[0])
        if len(best) > 1 and (len(best) <= _SHRINK_TO_SAVE or height <= _TALLEST_CARD):
            best = min([best, *(pour(body, scale) for scale in scales[1:])], key=len)
        faces += best
    return [
        painted(in_shell([*content, numbered(label(index, len(faces)))]), scale)
        for index, (content, scale) in enumerate(faces)
    ]


def _from_the_top(fields: list[Field]) -> list[Field]:
    """The tab order starts in the heading, even where a side column is painted before it."""
    band = max((field.y for field in fields), default=0) - _HEADING_DEPTH
    first = next((index for index, field in enumerate(fields) if field.y > band), 0)
    return fields[first:] + fields[:first]


def _stack(children: Sequence[Node]) -> Column:
    return Column(PLAIN, FLEXIBLE, children)
