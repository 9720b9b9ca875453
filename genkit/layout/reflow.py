"""Lays a page out afresh where its design has too little room: large print, booklets, mini cards.

Rows wrap, grids lose columns, and a table that cannot keep its columns becomes a list of records.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from genkit.layout.boxes import FLEXIBLE, Column, Flow, Once, Row, unwrapped
from genkit.layout.leaves import Figure, Lines, Ticks
from genkit.layout.markup import Grid
from genkit.layout.node import SLACK, Node
from genkit.layout.style import Style, Width
from genkit.layout.text import Span, Text

_COMFORTABLE_EMS = 12
_TALLEST_KEPT = 230
"""A taller block is split between pages, since keeping it whole would leave a hole."""
_PROSE_EMS = 22
_TABLE_EMS = (9, 6)
"""How narrow a table lets its text run before it gives up its columns."""


def reflow(node: Node, width: float, ems: float = _COMFORTABLE_EMS) -> Node:
    if isinstance(node, Once):
        if (width, ems) not in node.variants:
            node.variants[width, ems] = Once(reflow(node.node, width, ems))
        return node.variants[width, ems]
    inside = node.inside(width)
    if isinstance(node, Grid):
        widest = max((_need(cell) for cell in node.cells), default=1) + node.style.gap
        columns = max(min(int((inside + node.style.gap) / max(widest, 1)), node.style.cols), 1)
        rows = -(-len(node.cells) // columns)
        if columns < node.style.cols and rows:
            columns = -(-len(node.cells) // rows)  # As many rows, but evenly filled.
        wide = (inside - node.style.gap * (columns - 1)) / columns
        return Grid(node.style, node.width, [reflow(cell, wide) for cell in node.cells], columns)
    if isinstance(node, Flow):
        wide = node.columns(inside)[1]
        return Flow(node.style, node.width, [_stacked(child, wide) for child in node.children])
    if isinstance(node, Column):
        if node.is_table:
            return _table(node, inside)
        column = node.having([_stacked(child, inside) for child in node.children], node.style)
        if node.style.keep == "whole" and column.height(width, 1) > _TALLEST_KEPT:
            return column.having(column.children, replace(node.style, keep=""))
        return column
    return _row(node, inside, ems) if isinstance(node, Row) else node


def _stacked(child: Node, width: float) -> Node:
    """A child of a column, widened if its own width is now too small."""
    if child.width.points and _need(child) > child.width.points:
        wide = min(_need(child), width)
        return Row(Style(), FLEXIBLE, ()).having([reflow(child, wide)], [Width(wide)])
    return reflow(child, Column.width_of(child, width, 1))


def _need(node: Node, ems: float = _COMFORTABLE_EMS) -> float:
    """The least width at which the node reads well."""
    node = unwrapped(node)
    style = node.style
    if isinstance(node, Text):
        # An empty text with a rule is a place to write.
        whole = node.content_width(1) or (3 * style.min if style.edges else 0)
        is_prose = whole > _PROSE_EMS * style.min
        least_ems = max(ems, _TABLE_EMS[0]) if is_prose else ems
        need = min(whole, max(node.longest_word(), least_ems * style.min))
    elif isinstance(node, Ticks):
        need = min(node.content_width(1), 10 * (style.cell + style.gap))
    elif isinstance(node, Lines):
        need = node.width.points or 4 * style.cell
    elif isinstance(node, Figure):
        return node.natural_width(1) if style.h or node.width.points else 60
    elif isinstance(node, Row):
        need = sum(_need(child, ems) + style.gap for child in node.children) - style.gap
    elif isinstance(node, Column) and node.is_table:
        # Its widest cells may be in different rows.
        rows = [row.children for row in map(unwrapped, node.children) if isinstance(row, Row)]
        columns = zip(*rows, strict=False)
        need = sum(max(_need(cell, ems) for cell in column) for column in columns)
    elif isinstance(node, Column | Flow):
        need = max((_need(child, ems) for child in node.children), default=0)
    else:
        need = 0
    return max(need + style.pad[1] + style.pad[3] + SLACK, node.width.points)


def _row(row: Row, width: float, ems: float) -> Node:
    needs = [min(_need(child, ems), width) for child in row.children]
    given = row.share_out(width, 1)
    if all(need <= wide + 2 * SLACK for need, wide in zip(needs, given, strict=True)):
        return _filled(row, row.children, row.widths, width)
    essential = [child for child in row.children if child.style.large != "skip"]
    if len(essential) < len(row.children):
        return _row(row.having(essential, ()), width, ems)
    lines: list[list[tuple[Node, Width]]] = [[]]
    gap = row.style.gap
    for child, need in zip(row.children, needs, strict=True):
        if lines[-1] and sum(w.points + gap for _, w in lines[-1]) + need > width + SLACK:
            lines.append([])
        lines[-1].append((child, Width(need, child.width.share or _stretch(child))))
    bare = Row(Style(gap=gap, valign=row.style.valign), FLEXIBLE, ())
    rows = [
        _filled(row if len(lines) == 1 else bare, [n for n, _ in line], [w for _, w in line], width)
        for line in lines
    ]
    if len(rows) == 1:
        return rows[0]
    # A child alone on its line stands in a column, where it may be split between pages.
    stacked = [
        _widened(line.children[0], row.style.grow)
        if len(line.children) == 1 and line.widths[0].share
        else line
        for line in rows
    ]
    style = replace(row.style, gap=min(max(gap, 3), 8), valign="")
    return Column(style, row.width, stacked, row.layers)


def _widened(child: Node, grow: float) -> Node:
    child = unwrapped(child)
    if isinstance(child, Column):
        child = child.having(child.children, child.style)
        child.width = FLEXIBLE
    return Column(Style(grow=grow), FLEXIBLE, [child])


def _stretch(child: Node) -> float:
    """A panel of fixed width takes the room that wrapping has left."""
    return 0.001 if isinstance(unwrapped(child), Column | Text) and not child.width.fit else 0


def _filled(row: Row, children: Sequence[Node], widths: Sequence[Width], width: float) -> Row:
    given = row.having(children, widths).share_out(width, 1)
    return row.having(list(map(reflow, children, given)), widths)


def _table(table: Column, width: float) -> Node:
    rows = [row for row in map(unwrapped, table.children) if isinstance(row, Row)]
    if len({len(row.children) for row in rows}) != 1:
        return table.having([reflow(row, width) for row in table.children])
    columns = list(zip(*(row.children for row in rows), strict=True))
    inside = rows[-1].inside(width)
    for ems in _TABLE_EMS:
        needs = [max(_need(cell, ems) for cell in column) for column in columns]
        if fits := sum(needs) + rows[-1].style.gap * (len(needs) - 1) <= inside:
            break
    wanted = zip(needs, rows[-1].widths, strict=True)
    widths = [Width(need, want.share or 0.05) for need, want in wanted]
    labels = rows[0].children if table.heads else ()
    prose = [any(cell.natural_width(1) > width / 1.6 for cell in column) for column in columns]
    laid: list[Node] = []
    for row in map(unwrapped, table.children[0 if fits else table.heads :]):
        if not isinstance(row, Row):
            laid.append(reflow(row, width))
        elif fits:
            given = row.having(row.children, widths).share_out(inside, 1)
            cells = [
                reflow(cell, wide, ems) for cell, wide in zip(row.children, given, strict=True)
            ]
            laid.append(row.having(cells, widths))
        else:
            laid.append(reflow(_record(row, labels, prose, inside), width))
    result = table.having(laid)
    if not fits:
        result.heads = 0
    return result


def _record(row: Row, labels: Sequence[Node], prose: Sequence[bool], width: float) -> Row:
    """A table's row that stands by itself: each cell but the first is led by its heading."""
    cells = list(row.children)
    for index, heading in enumerate(map(unwrapped, labels)):
        cell = unwrapped(cells[index])
        label = unwrapped(heading.children[-1]) if isinstance(heading, Row) else heading
        if not (index and isinstance(label, Text) and label.text):
            continue
        color = cell.style.color
        lead = Span(f"{label.text.replace(chr(10), ' ')}: ", label.spans[0].typeface, color)
        if isinstance(cell, Text) and cell.text:
            cells[index] = Text(cell.style, FLEXIBLE, [lead, *cell.spans])
        else:
            name = Text(label.style, Width(fit=True), [lead])
            cells[index] = Row(Style(gap=4, valign="middle"), FLEXIBLE, [name, cell])
    # Each column of prose gets a line to itself.
    cells = [
        Column(Style(), Width(width), [c]) if p else c for c, p in zip(cells, prose, strict=True)
    ]
    return row.having(cells, (), replace(row.style, gap=3, pad=(4, 0, 4, 0), keep="whole"))
