"""Reads a table from a CSV, TSV, xlsx or ods file, as people really save them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from genkit.core.errors import GenkitError, UsageError, choose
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
    comments: Sequence[RowPlace] = ()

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
    read = _sheets(lines_by_sheet, finder, path)
    if comments := [row for sheet in read for row in sheet.comments]:
        notices.append(f"Left out {name_rows(comments)}, since # or // starts a comment.")
    return Spreadsheet(read, notices)


def read_lines(
    lines_by_sheet: Mapping[str, Iterator[Line]],
    path: Path,
    vocabulary: Vocabulary,
    sheets: Sequence[str],
    columns: Mapping[str, str],
) -> Spreadsheet:
    """As `read_spreadsheet`, for rows that came from another kind of file."""
    names = [choose("sheet", typed, lines_by_sheet) for typed in sheets] or lines_by_sheet
    wanted = {name: lines_by_sheet[name] for name in names}
    return Spreadsheet(_sheets(wanted, ColumnFinder(vocabulary, columns), path), [])


def _sheets(
    lines_by_sheet: Mapping[str, Iterator[Line]], finder: ColumnFinder, path: Path
) -> list[Sheet]:
    read: list[Sheet] = []
    for index, (name, lines) in enumerate(lines_by_sheet.items()):
        read.append(_sheet(lines, finder, path, index, name if len(lines_by_sheet) > 1 else ""))
        _check_row_count(sum(len(sheet.rows) for sheet in read), path)
    return read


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
    if len(names) > 1 and not finder.vocabulary.header:
        options = " ".join(f'--sheet "{name}"' for name in names[:6])
        raise GenkitError(
            f"{path} has more than one sheet that could be meant: {quoted(names)}. "
            f"Name each that you want read, as in {options}."
        )
    noun = "sheet" if len(names) == 1 else "sheets"
    notices = [f"Read the {noun} {quoted(names)}. Choose others with --sheet."]
    lines: dict[str, Iterator[Line]] = {name: chain(tops[name], sheets[name]) for name in names}
    return lines, notices if len(tops) > 1 else []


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
    number, headings, *_ = _header(top, finder)
    too_long = sum(len(line.cells) > len(headings) for line in top)
    if not number:  # With no headings, only rows of one width show that it is a separator.
        widths = [len(line.cells) for line in top]
        return 0, mode(widths) if widths.count(mode(widths)) > 0.8 * len(top) else 0, -too_long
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
    if finder.vocabulary.header:
        return finder.vocabulary.header(rows, finder)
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
    comments = [RowPlace(index, line.number, name) for line in body if _is_a_comment(line, header)]
    body = [line for line in body if not _is_a_comment(line, header)]
    body = [line for line in body if not _repeats_headings(line, header.cells, source)]
    _refuse_long_rows(body, len(header.cells), source)
    all_columns = [_column(body, position, text) for position, text in enumerate(header.cells)]
    columns = finder.find(all_columns, source)
    if not body:
        raise GenkitError(f"{source} has no rows below its headings in row {header.number}.")
    used = {column for each in columns.values() for column in each}
    refuse_errors([c for c in all_columns if c in used], [line.number for line in body], source)
    unused = [c for c in all_columns if c not in used and (c.heading or any(c.cells))]
    rows = [RowPlace(index, line.number, name) for line in body]
    return Sheet(name, rows, columns, unused, finder.ignored(all_columns, source), comments)


def _check_row_count(count: int, path: Path) -> None:
    if count > MOST_ROWS:
        raise GenkitError(f"{path} has more than {MOST_ROWS:,} rows. Split it into smaller files.")


def _column(body: Sequence[Line], index: int, heading: str) -> SheetColumn:
    cells = [_clean(line.cells[index]) if index < len(line.cells) else "" for line in body]
    exact = [line.moments.get(index, cell) for line, cell in zip(body, cells, strict=True)]
    return SheetColumn(column_letters(index), heading, cells, exact)


def _is_a_comment(line: Line, header: Line) -> bool:
    """A whole row is never one, since Markdown's headings and other text may start so too."""
    is_marked = re.match(r"(#+|//)(\s|[-=]{2}|$)", line.cells[0])
    return bool(is_marked) and len(header.cells) > 2 and len(line.cells) != len(header.cells)


def _repeats_headings(line: Line, headings: list[str], source: str) -> bool:
    """Lists that were pasted one below another repeat their headings."""
    if len(headings) == 1 or not any(headings) or one_line(line.cells[0]) not in headings:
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


def refuse_errors(columns: Iterable[SheetColumn], rows: Sequence[int], source: str) -> None:
    faults = [
        f"cell {column.letter}{number} "
        + ("is a formula with no stored result" if cell == UNCOMPUTED else f"shows {cell}")
        for column in columns
        for number, cell in zip(rows, column.cells, strict=True)
        if ERROR_CELL.fullmatch(cell)
    ]
    if faults:
        more = f"; {len(faults) - 6:,} more are like them" if len(faults) > 6 else ""
        raise GenkitError(
            f"{source}: {'; '.join(faults[:6])}{more}. Open the file in a spreadsheet program, "
            "mend any cell that shows an error, and save it again."
        )
