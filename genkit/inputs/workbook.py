"""The rows of xlsx and ods workbooks, with each cell as a spreadsheet program shows it."""

import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from typing import Any
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from genkit.core.errors import GenkitError, choose
from genkit.inputs.rows import UNCOMPUTED, Line
from genkit.inputs.workbook_survey import Position, survey

_DAMAGED = (
    BadZipFile, CalamineError, EOFError, ExpatError, LookupError, OSError, ParseError, RuntimeError,
    TypeError, ValueError, ZlibError,
)  # fmt: skip
_MOMENT = date | time | timedelta
# General, text, and the two date formats that each computer shows in its own country's way.
_UNFORMATTED = ("General", "@", "mm-dd-yy", "m/d/yy h:mm")

_Grid = list[list[Any]]


def read_sheets(data: bytes, wanted: Sequence[str], source: object) -> dict[str, Iterator[Line]]:
    """The rows of the wanted sheets, or of every visible one, by the sheet's name."""
    try:
        found = survey(ZipFile(io.BytesIO(data)), source)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        grids, merges, shown = {}, found.merges, found.shown
        for name in _sheet_names(book, wanted):
            sheet = book.get_sheet_by_name(name, load_merged_cells=not found.is_ods)
            grids[name] = sheet.to_python(False, preserve_errors=True, empty_as_none=True)
            if not found.is_ods:
                merges[name] = sheet.merged_cell_ranges
        if found.has_formats_or_formulas:
            shown = _shown_in_xlsx(data, grids)
    except _DAMAGED as error:
        raise GenkitError(
            f"{source} is damaged, or is not an xlsx or ods workbook. "
            "Open it in a spreadsheet program and save it again as xlsx or CSV."
        ) from error
    return {
        name: _lines(grid, shown.get(name, {}), merges.get(name, []))
        for name, grid in grids.items()
    }


def _sheet_names(book: CalamineWorkbook, wanted: Sequence[str]) -> list[str]:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if not wanted:
        return [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    names = [sheet.name for sheet in sheets]
    return [typed if typed in names else choose("sheet", typed, names) for typed in wanted]


def _shown_in_xlsx(data: bytes, grids: Mapping[str, _Grid]) -> dict[str, dict[Position, str]]:
    """The cells that show something other than their value. calamine knows no formats."""
    from openpyxl import load_workbook

    shown: dict[str, dict[Position, str]] = {name: {} for name in grids}
    # openpyxl warns of each feature that it would lose in saving, and nothing is saved.
    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(data), read_only=True)
        for name, grid in grids.items():
            sheet: Any = book[name]
            sheet.reset_dimensions()
            for cell in (cell for cells in sheet for cell in cells if cell.value is not None):
                row, column = cell.row - 1, cell.column - 1
                value = grid[row][column] if row < len(grid) and column < len(grid[row]) else None
                if value is None and cell.data_type == "f":
                    shown[name][row, column] = UNCOMPUTED
                elif type(value) in (int, float) or isinstance(value, _MOMENT):
                    shown[name][row, column] = _formatted(value, cell.number_format)
    return shown


def _formatted(value: Any, number_format: str) -> str:
    from xlfmt import format_value

    if number_format in _UNFORMATTED:
        return _as_typed(value)
    try:
        number = value / timedelta(days=1) if isinstance(value, timedelta) else value
        return str(format_value(number, number_format))
    except ArithmeticError:  # Too many digits for the format: a spreadsheet would show ####.
        return _as_typed(value)


def _lines(
    grid: _Grid, shown: Mapping[Position, str], merges: Sequence[tuple[Position, Position]]
) -> Iterator[Line]:
    texts = [[_as_typed(value) for value in values] for values in grid]
    width = max([len(grid[0]) if grid else 0, *(column + 1 for _, column in shown)])
    texts += [[] for _ in range(len(texts), max((row + 1 for row, _ in shown), default=0))]
    for cells in texts:
        cells += [""] * (width - len(cells))
    for (row, column), text in shown.items():
        texts[row][column] = text
    filled = [any(map(str.strip, cells)) for cells in texts]
    # A game or a table that is merged down the side of several rows belongs to each of them.
    for (top, left), (bottom, _) in merges:
        for cells in texts[top + 1 : bottom + 1]:
            if left < width:
                cells[left] = texts[top][left]
    for row, cells in enumerate(texts):
        if filled[row]:
            values = enumerate(grid[row] if row < len(grid) else ())
            moments = {at: _as_typed(value) for at, value in values if isinstance(value, _MOMENT)}
            yield Line(row + 1, cells, moments)


def _as_typed(cell: object) -> str:
    match cell:
        case str():
            return cell
        case None:
            return ""
        case CellError():
            return cell.value
        case bool():
            return str(cell).upper()
        case float():
            return f"{cell:.15g}"
        case datetime():
            return f"{cell.date()} {_as_typed(cell.time())}"
        case time():
            return _as_typed(datetime.combine(datetime.min, cell) - datetime.min)
        case timedelta():
            minutes, seconds = divmod(round(cell.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(cell)
