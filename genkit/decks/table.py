"""Reads a card file as tables, and settles what each column means."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from genkit.core.errors import GenkitError, choose, squash
from genkit.decks.json_rows import json_lines, unpacked
from genkit.decks.meanings import (
    HEADINGS,
    LISTS,
    LONGEST_NUMBER,
    MEANINGS,
    by_cells,
    header_of,
    likeliest_title,
)
from genkit.decks.pictures import PictureFolder, is_picture
from genkit.decks.wording import is_nothing
from genkit.inputs.columns import IGNORE, Meaning, SheetColumn, Vocabulary, quoted, words_of
from genkit.inputs.rows import RowPlace, name_rows
from genkit.inputs.spreadsheet import Sheet, read_lines, read_spreadsheet, refuse_errors

MOST_DETAILS = 30
"""Facts, stats and paragraphs on a typical card."""
_MOST_LETTERS_BESIDE_THE_TEXT = 2_000
"""About two cards more. Such columns mostly hold the text again, translated or in HTML."""
_WEB_PICTURE = re.compile(r"""(<img\s[^<>]{0,200}src=["']?|!\[[^][]{0,200}\]\()https?://""")


class Reading(NamedTuple):
    """How to read a file: each is the option of that name."""

    sheets: Sequence[str] = ()
    columns: Mapping[str, str] = {}
    encoding: str | None = None
    headings: bool | None = None


class Table(NamedTuple):
    """One sheet. `meanings` has every column, from the left."""

    name: str
    rows: list[RowPlace]
    meanings: dict[SheetColumn, str]

    @property
    def printed(self) -> list[SheetColumn]:
        return [column for column, meaning in self.meanings.items() if meaning != IGNORE]

    def having(self, meaning: str) -> list[SheetColumn]:
        return [column for column, its in self.meanings.items() if its == meaning]


def read_tables(path: Path, reading: Reading) -> tuple[list[Table], list[str]]:
    chosen = _chosen(reading.columns)
    vocabulary = Vocabulary(
        {**dict.fromkeys(chosen, Meaning()), **HEADINGS},
        needs=("title", "text"),
        header=partial(header_of, has_headings=reading.headings),
    )
    if path.suffix.lower() == ".json":
        lines, notices = json_lines(path)
        sheets = read_lines(lines, path, vocabulary, reading.sheets, chosen).sheets
    else:
        sheets, notices = read_spreadsheet(
            path, vocabulary, reading.sheets, chosen, reading.encoding
        )
    try:
        tables = [_table(sheet, chosen, path) for sheet in sheets]
    except GenkitError as error:
        if len(sheets) == 1 or reading.sheets:
            raise
        advice = f'Or print fewer sheets, as in --sheet "{sheets[0].name}".'
        raise GenkitError(f"{error} {advice}") from error
    if any(table.rows[0].number == 1 for table in tables) and path.suffix.lower() != ".json":
        notices.append("Found no headings, so row 1 is a card. If it is not, add --headings.")
    left_off = [
        column.heading or column.letter
        for sheet, table in zip(sheets, tables, strict=True)
        for column in table.having(IGNORE)
        if column.letter not in (each.letter for each in sheet.ignored)
        and not all(map(is_nothing, column.counts))
    ]
    if left_off:
        notices.append(
            f"Columns not printed: {', '.join(dict.fromkeys(left_off))}. "
            f'To print one, say what it holds, as in --column footer="{left_off[0]}".'
        )
    if rows := [row for table in tables for row in _rows_with_web_pictures(table)]:
        notices.append(
            f"Pictures on the web are not fetched: {name_rows(rows)}. "
            "To print one, save it beside the file, and give its name instead."
        )
    return tables, notices


def _rows_with_web_pictures(table: Table) -> list[RowPlace]:
    printed = table.printed
    return [
        row
        for at, row in enumerate(table.rows)
        if any(_WEB_PICTURE.search(column.cells[at]) for column in printed)
    ]


def _chosen(columns: Mapping[str, str]) -> dict[str, str]:
    """Each column of a list gets a meaning to itself, such as `facts 2`."""
    chosen: dict[str, str] = {}
    for typed, headings in columns.items():
        spelt = squash(typed).replace("color", "colour")
        meaning = choose("kind of column", spelt if "colour" in spelt else typed, MEANINGS)
        if meaning in LISTS:
            listed = enumerate(headings.split(","))
            chosen |= {f"{meaning} {number}": heading for number, heading in listed}
        else:
            chosen[meaning] = headings
    return chosen


def _table(sheet: Sheet, chosen: Mapping[str, str], path: Path) -> Table:
    named = {
        column.letter: meaning.partition(" ")[0]
        for meaning, columns in sheet.columns.items()
        for column in (columns if meaning in LISTS else _best(meaning, columns))
    }
    every = {c.letter: c for each in (*sheet.columns.values(), sheet.unused) for c in each}
    in_order = sorted(every.values(), key=lambda column: column.position)
    # Listed facts keep the order in which they were listed.
    listed = [sheet.columns[key][0] for key in chosen if " " in key and key in sheet.columns]
    columns = [
        _unpacked(c) for c in dict.fromkeys([c for c in in_order if c not in listed] + listed)
    ]
    named |= {column.letter: IGNORE for column in sheet.ignored}
    _drop_pictures_that_are_words(columns, named, chosen, PictureFolder(path.parent))
    table = Table(sheet.name, sheet.rows, _guessed(columns, named, chosen))
    source = f'{path}, sheet "{sheet.name}"' if sheet.name else str(path)
    unread = [column for column in columns if not column.filled and column.letter not in named]
    refuse_errors(table.printed + unread, [row.number for row in sheet.rows], source)
    if not any(column.filled for column in table.printed):
        raise GenkitError(
            f'{source} has nothing to print. Name a column: --column title="HEADING".'
        )
    return table


def _best(meaning: str, rivals: Sequence[SheetColumn]) -> Sequence[SheetColumn]:
    """The likeliest comes first, but "Card #" is a number however much it reads like "Card"."""
    return [c for c in rivals if meaning != "title" or "#" not in c.heading][:1]


def _unpacked(column: SheetColumn) -> SheetColumn:
    if not any(cell[0] in "[{" for cell in column.counts):
        return column
    return replace(column, cells=[unpacked(cell) for cell in column.cells])


def _drop_pictures_that_are_words(
    columns: Sequence[SheetColumn],
    named: dict[str, str],
    chosen: Mapping[str, str],
    folder: PictureFolder,
) -> None:
    """An "Art" column may name the artist, and a "Symbol" column hold the symbol itself."""
    for column in columns:
        meaning = named.get(column.letter, "")
        is_guessed = meaning in ("art", "emblem") and meaning not in chosen
        is_words = is_guessed and not any(is_picture(c) or folder.has(c) for c in column.counts)
        if is_words and squash(column.heading) != "emblem":
            del named[column.letter]


def _guessed(
    columns: Sequence[SheetColumn], named: Mapping[str, str], chosen: Mapping[str, str]
) -> dict[SheetColumn, str]:
    titles = next((column.cells for column in columns if named.get(column.letter) == "title"), ())
    meanings = {c: named.get(c.letter) or by_cells(c, titles) for c in columns}
    free = [column for column in columns if column.letter not in named]

    def is_open(meaning: str) -> bool:
        return meaning not in chosen and meaning not in named.values()

    for column in free:
        is_short = all(len(cell) <= LONGEST_NUMBER for cell in column.counts)
        meaning = "number" if column.heading.endswith("#") and is_short else meanings[column]
        if meaning != IGNORE and column.share(is_picture) > 0.5:
            meaning = "emblem"
        if meaning in (*LISTS, IGNORE):
            continue
        meanings[column] = meaning if is_open(meaning) else "facts"
        named = {**named, column.letter: meanings[column]}
    facts = [column for column in free if meanings[column] == "facts"]
    if is_open("title"):
        # Many files repeat a row for each copy.
        kinds = len(set(zip(*(column.cells for column in columns), strict=True)))
        has_prose = "text" in meanings.values() or any(map(_is_prose, free))
        if title := likeliest_title(facts, kinds, has_prose):
            meanings[title] = "title"
    details = [column for column in free if meanings[column] in ("facts", "paragraphs")]
    if is_open("text") and any(map(_is_prose, details)):
        meanings |= _bodies(details, has_title="title" in meanings.values())
    if "facts 0" in chosen:  # The user has said which of the rest to print.
        meanings |= {column: IGNORE for column in free if meanings[column] in LISTS}
    if "paragraphs 0" in chosen:
        meanings |= {column: IGNORE for column in free if meanings[column] == "paragraphs"}
    return meanings


def _bodies(details: Sequence[SheetColumn], has_title: bool) -> dict[SheetColumn, str]:
    """The longest is the text. "Attack text" beside "Defence text" must keep its label, though."""
    longest = max(filter(_is_prose, details), key=lambda column: sum(map(len, column.filled)))
    noun = words_of(longest.heading)[1:][-1:]
    twins = [column for column in details if noun and words_of(column.heading)[1:][-1:] == noun]
    return dict.fromkeys(twins, "paragraphs") if has_title and len(twins) > 1 else {longest: "text"}


def _is_prose(column: SheetColumn) -> bool:
    is_full = len(column.filled) > len(column.cells) / 2
    return is_full and column.share(lambda cell: len(cell) > 40 or cell[-1] in ".?!") > 0.5


def refuse_too_many_columns(table: Table, path: Path, reading: Reading) -> None:
    details = [column for each in LISTS[:3] for column in table.having(each)]
    filled = (sum(not is_nothing(c.cells[at]) for c in details) for at in range(len(table.rows)))
    if (typical := median(filled)) > MOST_DETAILS:
        names = [column.heading or column.letter for column in details]
        raise GenkitError(
            f"{path} has {typical:.0f} details to a card, and a card holds {MOST_DETAILS}: "
            f'{quoted(names)}. Say which to print, as in --column facts="{",".join(names[:3])}".'
        )
    paragraphs = table.having("paragraphs")
    if len(paragraphs) > 2 and "paragraphs 0" not in _chosen(reading.columns):
        lengths = (sum(len(c.cells[at]) for c in paragraphs) for at in range(len(table.rows)))
        if (typical := median(lengths)) > _MOST_LETTERS_BESIDE_THE_TEXT:
            names = [column.heading or column.letter for column in paragraphs]
            raise GenkitError(
                f"{path} has {typical:,.0f} characters to a card besides its text, in "
                f'{quoted(names)}. Say which to print, as in --column paragraphs="{names[0]}".'
            )
