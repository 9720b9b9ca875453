"""`--where` and `--sort`: which rows, in what order."""

import operator
import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from genkit.core.errors import UsageError, squash, suggest
from genkit.decks.rows import Row
from genkit.decks.table import Table
from genkit.decks.wording import is_nothing, is_ticked, members, number_in
from genkit.inputs.columns import SheetColumn, plain

_CONDITION = re.compile(r"(.+?)\s*(<=|>=|!=|==?|<|>|~)\s*(.*)", re.DOTALL)
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def where(rows: Sequence[Row], conditions: Sequence[str]) -> list[Row]:
    """The rows that meet every condition."""
    kept = list(rows)
    for condition in conditions:
        found = _CONDITION.fullmatch(condition.strip())
        name, sign, wanted = found.groups() if found else (condition, "=", "yes")
        cell_of, passes = _cells(rows, name, "--where"), _test(sign, wanted, condition)
        before, kept = kept, [row for row in kept if passes(cell_of(row))]
        if not kept:
            values = dict.fromkeys(part for row in before for part in members(cell_of(row)))
            raise UsageError(f"No card is left by --where {condition!r}.{suggest(wanted, values)}")
    return kept


def in_order(rows: Sequence[Row], keys: Sequence[str]) -> list[Row]:
    """By the first key, then the next. A minus sign reverses one. Empty cells come last."""
    ordered = list(rows)
    for key in reversed([name for each in keys for name in members(each)]):
        cell_of = _cells(rows, key.removeprefix("-"), "--sort")
        ordered.sort(key=lambda row: _rank(cell_of(row)), reverse=key.startswith("-"))
        ordered.sort(key=lambda row: is_nothing(cell_of(row)))
    return ordered


def _rank(cell: str) -> tuple[bool, Fraction, list[str]]:
    is_amount = re.match(r"(?i)\W*\d|cantrip", cell)
    number = number_in(cell) if is_amount else None
    words = [word.zfill(12) if word.isdigit() else word for word in plain(cell[:200]).split()]
    return number is None, number or Fraction(0), words


def _cells(rows: Sequence[Row], name: str, option: str) -> Callable[[Row], str]:
    """A sheet that lacks the column has empty cells in it."""
    tables = {row.table.name: row.table for row in rows}
    columns = {sheet: _column(table, name) for sheet, table in tables.items()}
    if not any(columns.values()):
        headings = [c.heading for table in tables.values() for c in table.meanings if c.heading]
        raise UsageError(f"{option}: there is no column {name!r}.{suggest(name, headings)}")
    return lambda row: column.cells[row.at] if (column := columns[row.table.name]) else ""


def _column(table: Table, name: str) -> SheetColumn | None:
    key = squash(name)
    likely = (
        *(column for column in table.meanings if key and squash(column.heading) == key),
        *(c for c in table.meanings if squash(c.heading) in (f"{key}s", f"{key}es")),
        *table.having(key)[:1],
        *(column for column in table.meanings if column.letter == name),
    )
    return likely[0] if likely else None


def _test(sign: str, wanted: str, condition: str) -> Callable[[str], bool]:
    if sign in _ORDERS:
        if (limit := number_in(wanted)) is None:
            raise UsageError(f'--where {condition!r} needs a number, as in "level<=3".')
        return lambda cell: (own := number_in(cell)) is not None and _ORDERS[sign](own, limit)
    if sign == "~":
        return lambda cell: wanted.casefold() in cell.casefold()
    choices = [wanted, *members(wanted)]
    if sign == "!=":
        return lambda cell: not any(_is(cell, choice) for choice in choices)
    return lambda cell: any(_is(cell, choice) for choice in choices)


def _is(cell: str, wanted: str) -> bool:
    """A cell that lists several things is each of them."""
    wanted = wanted.casefold()
    if wanted in ("yes", "true"):
        return is_ticked(cell)
    if wanted in ("no", "false"):
        return not is_ticked(cell)
    if not wanted:
        return is_nothing(cell)
    if re.fullmatch(r"[-+]?[\d./]+", wanted) and number_in(wanted) is not None:
        return number_in(cell) == number_in(wanted)
    return wanted in (cell.casefold(), *members(cell.casefold().replace("/", ",")))
