"""Sizes up a workbook before it is loaded, and notes what the loader does not give.

The loader holds every cell of the rectangle that a sheet's values span, and each repeat of a
text, so a tiny file can ask for more memory than there is.
"""

import re
from dataclasses import dataclass, field
from functools import cache
from xml.parsers.expat import ParserCreate
from zipfile import BadZipFile, ZipFile

from genkit.core.errors import GenkitError
from genkit.inputs.columns import column_letters
from genkit.inputs.rows import MOST_CELLS, UNCOMPUTED

MOST_UNPACKED_BYTES = 100_000_000

Position = tuple[int, int]
"""A row and a column, from 0."""


@dataclass
class Survey:
    """`merges` (first and last cells) and `shown` (text) are by sheet, and for ods only."""

    is_ods: bool
    has_formats_or_formulas: bool = False
    merges: dict[str, list[tuple[Position, Position]]] = field(default_factory=dict)
    shown: dict[str, dict[Position, str]] = field(default_factory=dict)


def survey(archive: ZipFile, source: object) -> Survey:
    """Refuses what is too big."""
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
        if isinstance(walk, _OdsWalk):
            parser.EndElementHandler = walk.end
        with archive.open(name) as part:
            parser.ParseFile(part)
    return walk.found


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
        self.found = Survey(is_ods=False)
        self.in_styled_number = False
        self.shared_lengths: list[int] = []
        self.in_shared_texts = self.in_shared_cell = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self.column += 1
                self.in_shared_cell = attributes.get("t") == "s"
                is_number = attributes.get("t", "n") in ("n", "d")
                self.in_styled_number = is_number and attributes.get("s", "0") != "0"
                if place := re.fullmatch(r"([A-Za-z]{1,9})(\d+)", attributes.get("r", "")):
                    self.column, self.row = _column_number(place[1]), int(place[2])
            case "v" | "is":
                self.add_value()
                self.found.has_formats_or_formulas |= self.in_styled_number
            case "f":
                self.add_value()
                self.found.has_formats_or_formulas = True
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
        self.found = Survey(is_ods=True)
        self.shown: list[str] | None = None
        """The text so far of a cell that holds a number, a date or a formula."""
        self.in_paragraph = self.in_comment = self.lacks_result = False
        self.sheet = ""
        self.rows_alike = self.columns_alike = 1

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        def count(attribute: str) -> int:
            return max(1, int(attributes.get(attribute, 1)))

        match tag:
            case "table:table-cell" | "table:covered-table-cell":
                if (rows := count("table:number-rows-spanned")) > 1:
                    top, left = self.row - 1, self.column
                    self.found.merges[self.sheet].append(((top, left), (top + rows - 1, left)))
                self.columns_alike = count("table:number-columns-repeated")
                self.column += self.columns_alike
                if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                    self.add_value()
                    self.text(attributes.get("office:string-value", ""))
                kind = attributes.get("office:value-type")
                is_formula = "table:formula" in attributes
                self.shown = [] if is_formula or kind not in (None, "string", "boolean") else None
                self.lacks_result = is_formula and not kind
            case "office:annotation":
                self.in_comment = True
            case "text:p" if not self.in_comment:
                self.in_paragraph = True
                self.lacks_result = False
                if self.shown:
                    self.shown.append("\n")
            case "text:s":
                self.add_bytes(count("text:c") * self.rows_alike * self.columns_alike)
                self.text(" ")
            case "table:table-row":
                self.rows_alike, self.columns_alike = count("table:number-rows-repeated"), 1
                self.row, self.column = self.row + self.rows_alike, 0
            case "table:table":
                self.start_sheet()
                self.sheet = attributes.get("table:name", "")
                self.found.merges[self.sheet], self.found.shown[self.sheet] = [], {}

    def end(self, tag: str) -> None:
        match tag:
            case "office:annotation":
                self.in_comment = False
            case "text:p":
                self.in_paragraph = False
            case "table:table-cell" if self.shown or self.lacks_result:
                text = "".join(self.shown or [UNCOMPUTED])
                for row in range(self.row - self.rows_alike, self.row):
                    for column in range(self.column - self.columns_alike, self.column):
                        self.found.shown[self.sheet][row, column] = text

    def text(self, text: str) -> None:
        self.add_bytes(len(text.strip()) * (self.rows_alike * self.columns_alike - 1))
        if self.shown is not None and self.in_paragraph:
            self.shown.append(text)


@cache
def _column_number(letters: str) -> int:
    return _column_number(letters[:-1]) * 26 + int(letters[-1], 36) - 9 if letters else 0
