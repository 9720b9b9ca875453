"""Sizes up a workbook before it is loaded.

The loader holds every cell of the rectangle that a sheet's values span, and each repeat of a
text, so a tiny file can ask for more memory than there is.
"""

import re
from collections import defaultdict
from functools import cache
from xml.parsers.expat import ParserCreate
from zipfile import BadZipFile, ZipFile

from genkit.core.errors import GenkitError
from genkit.inputs.columns import column_letters

MOST_UNPACKED_BYTES = 100_000_000
MOST_CELLS = 4_000_000

Merge = tuple[tuple[int, int], tuple[int, int]]
"""The first and the last (row, column) of merged cells, from 0."""


def survey(archive: ZipFile, source: object) -> dict[str, list[Merge]] | None:
    """Refuses what is too big. For ods, gives the merged cells, which the loader does not."""
    is_ods = "content.xml" in archive.namelist()
    walk = _OdsWalk(source) if is_ods else _XlsxWalk(source)
    walk.add_bytes(sum(part.file_size for part in archive.infolist()))
    parts = [name for name in archive.namelist() if name.lower().endswith(".xml")]
    if not is_ods and not any(name.lower().endswith("workbook.xml") for name in parts):
        raise BadZipFile
    shared_first = sorted(parts, key=lambda name: "sharedstrings" not in name.lower())
    for name in ["content.xml"] if is_ods else shared_first:
        parser = ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = walk.start
        parser.CharacterDataHandler = walk.text
        with archive.open(name) as part:
            parser.ParseFile(part)
    return walk.merges if isinstance(walk, _OdsWalk) else None


class _Walk:
    """Where the parser is, counted from 1, and how much it has seen."""

    def __init__(self, source: object) -> None:
        self.source = source
        self.row = self.column = self.height = self.width = 0
        self.cells_before = self.bytes = 0

    def start_sheet(self) -> None:
        self.cells_before += self.height * self.width
        self.row = self.column = self.height = self.width = 0

    def add_bytes(self, count: int) -> None:
        self.bytes += count
        if self.bytes > MOST_UNPACKED_BYTES:
            raise GenkitError(
                f"{self.source} unpacks to more than {MOST_UNPACKED_BYTES / 1e6:g} MB. "
                "Save the one sheet that you need as CSV."
            )

    def add_value(self) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        if self.cells_before + self.height * self.width > MOST_CELLS:
            raise GenkitError(
                f"{self.source} has values as far out as row {self.height:,} and column "
                f"{column_letters(self.width - 1)}, which spans over {MOST_CELLS:,} cells. "
                "Delete the stray cells, or copy the list to a new workbook."
            )


class _XlsxWalk(_Walk):
    def __init__(self, source: object) -> None:
        super().__init__(source)
        self.shared_lengths: list[int] = []
        self.in_shared_texts = self.in_shared_cell = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self.column += 1
                self.in_shared_cell = attributes.get("t") == "s"
                if place := re.fullmatch(r"([A-Za-z]{1,9})(\d+)", attributes.get("r", "")):
                    self.column, self.row = _column_number(place[1]), int(place[2])
            case "v" | "is":
                self.add_value()
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "si":
                self.shared_lengths.append(0)
                self.in_shared_texts = True
            case "sheetData":
                self.start_sheet()
                self.in_shared_texts = False

    def text(self, text: str) -> None:
        if self.in_shared_texts:
            self.shared_lengths[-1] += len(text)
        elif self.in_shared_cell and text.isdecimal():
            self.add_bytes(self.shared_lengths[int(text)])
            self.in_shared_cell = False


class _OdsWalk(_Walk):
    def __init__(self, source: object) -> None:
        super().__init__(source)
        self.merges: dict[str, list[Merge]] = defaultdict(list)
        self.sheet = ""
        self.rows_alike = self.columns_alike = 1

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        def count(attribute: str) -> int:
            return max(1, int(attributes.get(attribute, 1)))

        match tag:
            case "table:table-cell" | "table:covered-table-cell":
                if (rows := count("table:number-rows-spanned")) > 1:
                    top, left = self.row - 1, self.column
                    self.merges[self.sheet].append(((top, left), (top + rows - 1, left)))
                self.columns_alike = count("table:number-columns-repeated")
                self.column += self.columns_alike
                if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                    self.add_value()
                    self.text(attributes.get("office:string-value", ""))
            case "text:s":
                self.add_bytes(count("text:c") * self.rows_alike * self.columns_alike)
            case "table:table-row":
                self.rows_alike, self.columns_alike = count("table:number-rows-repeated"), 1
                self.row, self.column = self.row + self.rows_alike, 0
            case "table:table":
                self.start_sheet()
                self.sheet = attributes.get("table:name", "")

    def text(self, text: str) -> None:
        self.add_bytes(len(text.strip()) * (self.rows_alike * self.columns_alike - 1))


@cache
def _column_number(letters: str) -> int:
    return _column_number(letters[:-1]) * 26 + int(letters[-1], 36) - 9 if letters else 0
