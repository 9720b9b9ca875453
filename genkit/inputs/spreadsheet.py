"""Reads a table from a CSV, TSV, xlsx or ods file, as people really save them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from genkit.core.errors import GenkitError, UsageError
from genkit.core.words import listed
from genkit.inputs.columns import ColumnFinder, Vocabulary, quoted
from genkit.inputs.decoding import decode, read_bytes
from genkit.inputs.delimited import possible_separators, split_rows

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

_Line = tuple[int, list[str]]


class SheetRow(NamedTuple):
    """The number that a spreadsheet program shows, and a cell for each meaning that was found."""

    number: int
    cells: dict[str, str]


class Spreadsheet(NamedTuple):
    """`columns` gives the heading that was used for each meaning."""

    rows: list[SheetRow]
    columns: dict[str, str]
    headings: list[str]
    notices: list[str]


def read_spreadsheet(
    path: Path,
    vocabulary: Vocabulary,
    sheet: str | None = None,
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
        lines, notices = _workbook_lines(data, sheet, finder, path)
    elif sheet:
        raise UsageError(f"{path} is a text file, which has no sheets. Leave out --sheet.")
    else:
        lines, notices = _text_lines(data, encoding, finder, path)
    return _table(lines, finder, path, notices)


def one_line(text: str) -> str:
    """Single spaces and nothing invisible. The wide space of a Japanese name is kept."""
    return re.sub(r"[^\S\u3000]+", " ", _clean(text))


def name_rows(numbers: Iterable[int]) -> str:
    """`row 3`, `rows 3 and 5`, `rows 3, 5, ... and 40 more`."""
    rows = sorted(numbers)
    shown = rows if len(rows) <= 8 else [*rows[:6], f"{len(rows) - 6:,} more"]
    return f"{'row' if len(rows) == 1 else 'rows'} {listed(shown)}"


def _clean(text: str) -> str:
    spaced = text.replace("\t", " ").replace("\xa0", " ")
    lines = (_INVISIBLE.sub("", line).strip() for line in spaced.splitlines())
    return unicodedata.normalize("NFC", "\n".join(lines).strip())


def _workbook_lines(
    data: bytes, sheet: str | None, finder: ColumnFinder, path: Path
) -> tuple[Iterator[_Line], list[str]]:
    from genkit.inputs.workbook import read_sheets

    sheets = read_sheets(data, sheet, path)
    tops = {name: top for name, lines in sheets.items() if (top := _top(lines))}
    fitting = [name for name, top in tops.items() if finder.suffices(_header(top, finder)[1])]
    names = fitting or list(tops)
    if not names:
        return iter(()), []
    if len(names) > 1:
        raise GenkitError(
            f"{path} has more than one sheet that could be meant: {quoted(names)}. "
            f'Say which with, for example, --sheet "{names[0]}".'
        )
    notices = [f'Read the sheet "{names[0]}". Choose another with --sheet.'] * (len(tops) > 1)
    return chain(tops[names[0]], sheets[names[0]]), notices


def _text_lines(
    data: bytes, encoding: str | None, finder: ColumnFinder, path: Path
) -> tuple[Iterator[_Line], list[str]]:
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
    top: list[_Line] = []
    with suppress(GenkitError):
        top.extend(islice(split_rows(text, separator, ""), _MOST_TITLE_ROWS))
    if not top:
        return -1, 0, 0
    _, headings = _header(top, finder)
    too_long = sum(len(cells) > len(headings) for _, cells in top)
    return len(finder.meanings_in(headings)), len(headings), -too_long


def _top(lines: Iterator[_Line]) -> list[_Line]:
    return list(islice(lines, _MOST_TITLE_ROWS))


def _header(top: list[_Line], finder: ColumnFinder) -> _Line:
    """The first row with the most known headings; failing that, the first of the fullest."""

    def likeness(line: _Line) -> tuple[int, int]:
        known = len(finder.meanings_in(line[1]))
        return known, 0 if known else sum(map(bool, line[1]))

    rows = [(number, list(map(one_line, cells[:MOST_COLUMNS]))) for number, cells in top]
    return max(rows, key=likeness)


def _table(
    lines: Iterator[_Line], finder: ColumnFinder, path: Path, notices: list[str]
) -> Spreadsheet:
    top = _top(lines)
    if not top:
        raise GenkitError(f"{path} is empty. It needs a row of headings and rows below that.")
    header_number, headings = _header(top, finder)
    indexes = finder.find(headings, path)
    columns = {meaning: headings[index] for meaning, index in indexes.items()}
    body = list(islice(chain(top, lines), _MOST_TITLE_ROWS + MOST_ROWS + 1))
    body = [line for line in body if line[0] > header_number]
    if len(body) > MOST_ROWS:
        raise GenkitError(f"{path} has more than {MOST_ROWS:,} rows. Split it into smaller files.")
    rows = []
    for number, cells in body:
        cells += [""] * (len(headings) - len(cells))
        found = {meaning: _clean(cells[index]) for meaning, index in indexes.items()}
        # Lists that were pasted one below another repeat their headings.
        if found != columns or len(columns) == 1:
            rows.append(SheetRow(number, found))
    if not rows:
        raise GenkitError(f"{path} has no rows below its headings in row {header_number}.")
    if too_long := [number for number, cells in body if "".join(cells[len(headings) :]).strip()]:
        notices.append(
            f"There are more cells than headings in {name_rows(too_long)}, and the last were not "
            "read. Put quotation marks round any text that holds the file's separator."
        )
    return Spreadsheet(rows, columns, headings, notices)
