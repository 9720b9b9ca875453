"""The rows of CSV and TSV text."""

import csv
import io
import re
from collections.abc import Iterator

from genkit.core.errors import GenkitError

_SEPARATORS = ",;\t|"


def possible_separators(text: str) -> tuple[str, str]:
    """The separators to try, and the text without Excel's `sep=` line."""
    if declared := re.match(r'"?sep=([^\r\n"])"?[,;\t ]*(\r\n?|\n)', text, re.IGNORECASE):
        return declared[1], text[declared.end() :]
    return _SEPARATORS, text


def split_rows(text: str, separator: str, source: object) -> Iterator[tuple[int, list[str]]]:
    """Rows that hold something, numbered as a spreadsheet program would number them."""
    record: list[str] = []
    space_after_quote = re.compile(rf'" +(?={re.escape(separator)}|$)')

    def lines() -> Iterator[str]:
        for line in io.StringIO(text, newline=None):
            record.append(line)
            yield space_after_quote.sub('"', line)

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
            if len(record) > 1 or record[0].count('"') % 2 or "limit" in str(error):
                raise GenkitError(
                    f'{source}, row {number}: a quotation mark (") is never closed, or a cell is '
                    "far too long. Mend that row, or save the file from a spreadsheet program."
                ) from error
            # Typed by hand, as in: "Ace" McGee,kobie
            cells = record[0].split(separator)
        if any(map(str.strip, cells)):
            yield number, cells
