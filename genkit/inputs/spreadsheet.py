"""Reads a table from a CSV, TSV, xlsx or ods file, as people really save them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from genkit.core.errors import GenkitError, UsageError
from genkit.inputs.columns import (
    ERROR_CELL,
    ColumnFinder,
    SheetColumn,
    Vocabulary,
    column_letters,
    quoted,
)
from genkit.inputs.decoding import decode, read_bytes
from genkit.inputs.delimited import possible_separators, split_rows
from genkit.inputs.rows import MOST_CELLS, UNCOMPUTED, Line, RowPlace, name_rows

MOST_ROWS = 20_000
MOST_BYTES = 20_000_000
MOST_COLUMNS = 1_000
_MOST_TITLE_ROWS = 30
# Colour and control codes, zero-width spaces and direction overrides: they act on a terminal.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|"
    "[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


class Sheet(NamedTuple):
    """`columns` are by meaning. `ignored` are those of the `unused` that the user set aside.

    `name` is empty unless several sheets are read.
    """

    name: str
    rows: list[RowPlace]
    columns: dict[str, list[SheetColumn]]
    unused: list[SheetColumn]
    ignored: list[SheetColumn]

    def cell(self, meaning: str, index: int) -> str:
        """Empty if no column has that meaning."""
        return self.columns[meaning][0].cells[index] if meaning in self.columns else ""


class Spreadsheet(NamedTuple):
    sheets: list[Sheet]
    notices: list[str]


def read_spreadsheet(
    path: Path,
    vocabulary: Vocabulary,
    sheets: Sequence[str] = (),
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> Spreadsheet:
    """`columns` maps a meaning to a heading, to a column letter, or to "" for no column."""
    finder = ColumnFinder(vocabulary, columns or {})
    data = read_bytes(path, MOST_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise GenkitError(
            f"{path} is an old .xls workbook, or has a password. Save it as plain xlsx or CSV."
        )
    if data.startswith(b"PK\x03\x04"):
        if encoding:
            raise UsageError(f"{path} is a workbook, which is Unicode. Leave out --encoding.")
        lines_by_sheet, notices = _workbook_lines(data, sheets, finder, path)
    elif sheets:
        raise UsageError(f"{path} is a text file, which has no sheets. Leave out --sheet.")
    else:
        lines, notices = _text_lines(data, encoding, finder, path)
        lines_by_sheet = {"": lines}
    read: list[Sheet] = []
    for index, (name, lines) in enumerate(lines_by_sheet.items()):
        read.append(_sheet(lines, finder, path, index, name if len(lines_by_sheet) > 1 else ""))
        _check_row_count(sum(len(sheet.rows) for sheet in read), path)
    return Spreadsheet(read, notices)


def one_line(text: str) -> str:
    """Single spaces and nothing invisible. The wide space of a Japanese name is kept."""
    return re.sub(r"[^\S\u3000]+", " ", _clean(text))


def _clean(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text.strip()
    spaced = text.replace("\t", " ").replace("\xa0", " ")
    lines = (_INVISIBLE.sub("", line).strip() for line in spaced.splitlines())
    return unicodedata.normalize("NFC", "\n".join(lines).strip())


def _workbook_lines(
    data: bytes, wanted: Sequence[str], finder: ColumnFinder, path: Path
) -> tuple[dict[str, Iterator[Line]], list[str]]:
    from genkit.inputs.workbook import read_sheets

    sheets = read_sheets(data, wanted, path)
    if wanted:
        return sheets, []
    tops = {name: top for name, lines in sheets.items() if (top := _top(lines))}
    fitting = [name for name, top in tops.items() if finder.suffices(_header(top, finder).cells)]
    names = fitting or list(tops)
    if not names:
        return {"": iter(())}, []
    if len(names) > 1:
        options = " ".join(f'--sheet "{name}"' for name in names[:6])
        raise GenkitError(
            f"{path} has more than one sheet that could be meant: {quoted(names)}. "
            f"Name each that you want read, as in {options}."
        )
    name = names[0]
    notices = [f'Read the sheet "{name}". Choose others with --sheet.'] if len(tops) > 1 else []
    return {name: chain(tops[name], sheets[name])}, notices


def _text_lines(
    data: bytes, encoding: str | None, finder: ColumnFinder, path: Path
) -> tuple[Iterator[Line], list[str]]:
    notices = []
    if encoding:
        text = _decode_as(data, encoding, path)
    else:
        text, found = decode(data, path)
        if not found.startswith("utf") and not text.isascii():
            notices.append(
                f"{path.name} is not Unicode, and was read as Windows-1252 ({found}). If letters "
                "look wrong, name its encoding, as in --encoding cp1250, or save it as UTF-8."
            )
    if "\0" in text or text.startswith("%PDF"):
        raise GenkitError(f"{path} holds binary data, not a table. Save it as CSV, xlsx or ods.")
    separators, text = possible_separators(text.lstrip("\ufeff"))
    separator = max(separators, key=lambda separator: _fit(text[:200_000], separator, finder))
    return split_rows(text, separator, path), notices


def _decode_as(data: bytes, encoding: str, path: Path) -> str:
    try:
        return data.decode(encoding)
    except LookupError as error:
        raise UsageError(
            f"There is no encoding {encoding!r}. Try utf-8, cp1250, cp1251 or shift_jis."
        ) from error
    except ValueError as error:
        raise GenkitError(f"{path} is not in {encoding}. Try another --encoding.") from error


def _fit(text: str, separator: str, finder: ColumnFinder) -> tuple[int, int, int]:
    """Higher where the separator brings out more known headings, and rows that fit under them."""
    top: list[Line] = []
    with suppress(GenkitError):
        top.extend(islice(split_rows(text, separator, ""), _MOST_TITLE_ROWS))
    if not top:
        return -1, 0, 0
    headings = _header(top, finder).cells
    too_long = sum(len(line.cells) > len(headings) for line in top)
    return len(finder.meanings_in(headings)), len(headings), -too_long


def _top(lines: Iterator[Line]) -> list[Line]:
    return list(islice(lines, _MOST_TITLE_ROWS))


def _header(top: list[Line], finder: ColumnFinder) -> Line:
    """The first row with the most known headings; failing that, the first of the fullest."""

    def width(line: Line) -> int:
        return sum(map(bool, line.cells))

    def likeness(line: Line) -> tuple[int, int]:
        known = len(finder.meanings_in(line.cells))
        return known, 0 if known else width(line)

    rows = [Line(line.number, list(map(one_line, line.cells[:MOST_COLUMNS]))) for line in top]
    best = max(rows, key=likeness)
    # Answers such as "Player" and "Attending" can outscore the real headings above them.
    full = (row for row in rows if row.number < best.number and width(row) >= max(3, width(best)))
    return next((row for row in full if finder.suffices(row.cells)), best)


def _sheet(lines: Iterator[Line], finder: ColumnFinder, path: Path, index: int, name: str) -> Sheet:
    source = f'{path}, sheet "{name}"' if name else str(path)
    top = _top(lines)
    if not top:
        raise GenkitError(f"{source} is empty. It needs a row of headings and rows below that.")
    header = _header(top, finder)
    below = (line for line in chain(top, lines) if line.number > header.number)
    body = list(islice(below, MOST_ROWS + 1))
    _check_row_count(len(body), path)
    if len(body) * len(header.cells) > MOST_CELLS:
        raise GenkitError(f"{source} has over {MOST_CELLS:,} cells. Delete the columns not needed.")
    body = [line for line in body if not _repeats_headings(line, header.cells, source)]
    _refuse_long_rows(body, len(header.cells), source)
    all_columns = [_column(body, position, text) for position, text in enumerate(header.cells)]
    columns = finder.find(all_columns, source)
    if not body:
        raise GenkitError(f"{source} has no rows below its headings in row {header.number}.")
    used = {column for each in columns.values() for column in each}
    _refuse_errors([column for column in all_columns if column in used], body, source)
    unused = [c for c in all_columns if c not in used and (c.heading or c.filled)]
    rows = [RowPlace(index, line.number, name) for line in body]
    return Sheet(name, rows, columns, unused, finder.ignored(all_columns, source))


def _check_row_count(count: int, path: Path) -> None:
    if count > MOST_ROWS:
        raise GenkitError(f"{path} has more than {MOST_ROWS:,} rows. Split it into smaller files.")


def _column(body: Sequence[Line], index: int, heading: str) -> SheetColumn:
    cells = [_clean(line.cells[index]) if index < len(line.cells) else "" for line in body]
    exact = [line.moments.get(index, cell) for line, cell in zip(body, cells, strict=True)]
    return SheetColumn(column_letters(index), heading, cells, exact)


def _repeats_headings(line: Line, headings: list[str], source: str) -> bool:
    """Lists that were pasted one below another repeat their headings."""
    if len(headings) == 1 or one_line(line.cells[0]) not in headings:
        return False
    cells = [one_line(cell) for cell in line.cells[: len(headings)]]
    if cells != headings and sorted(cells) == sorted(headings):
        raise GenkitError(
            f"{source}: row {line.number} repeats the headings in another order. "
            "Put the columns below it in the same order as those above."
        )
    return cells == headings


def _refuse_long_rows(body: Sequence[Line], width: int, source: str) -> None:
    too_long = [
        RowPlace(0, line.number)
        for line in body
        if len(line.cells) > width
        and (line.has_loose_separator or "".join(line.cells[width:]).strip())
    ]
    if too_long:
        raise GenkitError(
            f"{source}: {name_rows(too_long)} {'has' if len(too_long) == 1 else 'have'} more cells "
            "than there are headings. Put quotation marks round any text that holds the file's "
            'separator, as in "Lee, Ann", or give the last column a heading.'
        )


def _refuse_errors(columns: Iterable[SheetColumn], body: Sequence[Line], source: str) -> None:
    faults = [
        f"cell {column.letter}{line.number} "
        + ("is a formula with no stored result" if cell == UNCOMPUTED else f"shows {cell}")
        for column in columns
        for line, cell in zip(body, column.cells, strict=True)
        if ERROR_CELL.fullmatch(cell)
    ]
    if faults:
        more = f"; {len(faults) - 6:,} more are like them" if len(faults) > 6 else ""
        raise GenkitError(
            f"{source}: {'; '.join(faults[:6])}{more}. Open the file in a spreadsheet program, "
            "mend any cell that shows an error, and save it again."
        )
