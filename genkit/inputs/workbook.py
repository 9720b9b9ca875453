"""The rows of xlsx and ods workbooks, with each cell as a person would have typed it."""

import io
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from genkit.core.errors import GenkitError, choose
from genkit.inputs.workbook_survey import Merge, survey

_DAMAGED = (
    BadZipFile, CalamineError, EOFError, ExpatError, LookupError, RuntimeError, ValueError,
    ZlibError,
)  # fmt: skip


def read_sheets(
    data: bytes, wanted: str | None, source: object
) -> dict[str, Iterator[tuple[int, list[str]]]]:
    """The numbered rows of the wanted sheet, or of every visible one, by the sheet's name."""
    try:
        ods_merges = survey(ZipFile(io.BytesIO(data)), source)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        if wanted:
            names = [sheet.name for sheet in sheets]
            names = [wanted if wanted in names else choose("sheet", wanted, names)]
        rows = {}
        for name in names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=ods_merges is None)
            merges = sheet.merged_cell_ranges if ods_merges is None else ods_merges.get(name, [])
            rows[name] = _rows(sheet, merges)
    except _DAMAGED as error:
        raise GenkitError(
            f"{source} is damaged, or is not an xlsx or ods workbook. "
            "Open it in a spreadsheet program and save it again as xlsx or CSV."
        ) from error
    return rows


def _rows(sheet: CalamineSheet, merges: list[Merge]) -> Iterator[tuple[int, list[str]]]:
    grid = sheet.to_python(skip_empty_area=False)
    filled = [any(cell != "" for cell in cells) for cells in grid]
    # A game or a table that is merged down the side of several rows belongs to each of them.
    for (top, left), (bottom, _) in merges:
        for cells in grid[top + 1 : bottom + 1]:
            if left < len(cells):
                cells[left] = grid[top][left]
    for index, cells in enumerate(grid):
        if filled[index] and any(map(str.strip, typed := [_as_typed(cell) for cell in cells])):
            yield index + 1, typed


def _as_typed(cell: object) -> str:
    match cell:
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
