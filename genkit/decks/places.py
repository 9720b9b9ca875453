"""Where each fact stands, which is the same on every card of a sheet."""

from collections.abc import Mapping

from genkit.core.errors import squash
from genkit.decks.table import Table
from genkit.decks.wording import is_nothing, label
from genkit.inputs.columns import SheetColumn

LONGEST_PAIR = 44
"""The letters of two facts that share a line."""
_CASTING = ("castingtime", "casttime", "range", "components", "duration")

Places = list[tuple[SheetColumn, ...]]


def is_for_casting(heading: str) -> bool:
    return squash(heading) in _CASTING


def places_of(table: Table) -> Places:
    """One or two columns a line. What casting a spell needs leads, as in spell books."""
    lengths = {column: _usual_length(column) for column in table.having("facts")}
    columns = [column for column, length in lengths.items() if length]
    casting = [column for name in _CASTING for column in columns if squash(column.heading) == name]
    others = [column for column in columns if column not in casting]
    # A column that most cards leave empty would leave its neighbour stranded.
    rare = [column for column in others if len(_cells(column)) < len(column.cells) / 2]
    usual = [column for column in others if column not in rare]
    return [*_paired(casting, lengths), *_paired(usual, lengths), *((column,) for column in rare)]


def _paired(columns: list[SheetColumn], lengths: Mapping[SheetColumn, int]) -> Places:
    lines: Places = []
    for column in columns:
        has_room = lines and len(lines[-1]) == 1
        if has_room and lengths[lines[-1][0]] + lengths[column] <= LONGEST_PAIR:
            lines[-1] += (column,)
        else:
            lines.append((column,))
    return lines


def _cells(column: SheetColumn) -> list[str]:
    return [cell for cell in column.filled if not is_nothing(cell)]


def _usual_length(column: SheetColumn) -> int:
    """With its label, two cards in three have no more letters. An empty column has none."""
    lengths = sorted(map(len, _cells(column)))
    return len(label(column.heading)) + 2 + lengths[len(lengths) * 2 // 3] if lengths else 0
