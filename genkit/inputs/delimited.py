"""The rows of CSV and TSV text."""

import csv
import io
import re
from collections.abc import Iterator

from genkit.core.errors import GenkitError
from genkit.inputs.rows import Line

_SEPARATORS = ",;\t|"
_QUOTED = r'"(?:[^"]++|"")*+"'


def possible_separators(text: str) -> tuple[str, str]:
    """The separators to try, and the text without Excel's `sep=` line."""
    if declared := re.match(r'"?sep=([^\r\n"])"?[,;\t ]*(\r\n?|\n)', text, re.IGNORECASE):
        return declared[1], text[declared.end() :]
    return _SEPARATORS, text


def split_rows(text: str, separator: str, source: object) -> Iterator[Line]:
    """Rows that hold something, numbered as a spreadsheet program would number them."""
    record: list[str] = []

    def lines() -> Iterator[str]:
        for line in io.StringIO(_without_spaces_round_quotes(text, separator), newline=None):
            record.append(line)
            yield line

    # Strict, because a quote left open would swallow the rows below it without a word.
    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    while True:
        number += 1
        record.clear()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            is_open = len(record) > 1 or record[0].count('"') % 2
            if is_open or len(record[0]) > csv.field_size_limit():
                raise GenkitError(
                    f'{source}, row {number}: a quotation mark (") is never closed, or a cell is '
                    "far too long. Mend that row, or save the file from a spreadsheet program."
                ) from error
            # Typed by hand, as in: "Ace" McGee,kobie
            cells = record[0].split(separator)
        is_a_code_fence = len(cells) == 1 and re.fullmatch(r"```\w*\s*", cells[0])
        if any(map(str.strip, cells)) and not is_a_code_fence:
            is_loose = not cells[-1].strip() and _has_loose_separator("".join(record), separator)
            yield Line(number, cells, has_loose_separator=is_loose)


def _without_spaces_round_quotes(text: str, separator: str) -> str:
    """Whole cells are matched, so that nothing inside the quotes is touched."""
    edge = rf"[^{re.escape(separator)}\r\n]"
    return re.sub(rf"(?<!{edge}) *+({_QUOTED}) *+(?!{edge})", r"\1", text)


def _has_loose_separator(record: str, separator: str) -> bool:
    """True of `Bolt,Deal 3, then rest,` and not of a row that is spaced alike throughout."""
    later_cells = re.sub(_QUOTED, "", record).split(separator)[1:]
    return len({cell.startswith(" ") for cell in later_cells if cell.strip()}) > 1
