"""Gathers what a list leaves open, so that one message can ask for all of it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from genkit.core.errors import GenkitError
from genkit.inputs.columns import SheetColumn, plain
from genkit.inputs.rows import RowPlace, name_rows

BLANK = "blank"
_MOST_SHOWN = 20


class Questions:
    """`values` are the user's answers so far: a meaning for `TEXT`, or for `HEADING: TEXT`."""

    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = {_key(text): meaning.strip() for text, meaning in values.items()}
        self._never_met = {_key(text): text for text in values}
        self._cells: dict[tuple[str, str], list[RowPlace]] = defaultdict(list)
        self._columns: dict[str, None] = {}

    def told(self, column: SheetColumn, cell: str) -> str | None:
        """What the user has said that the cell means."""
        if not self._values:
            return None
        for key in map(_key, (f"{column.heading}: {cell or BLANK}", cell or BLANK)):
            if key in self._values:
                self._never_met.pop(key, None)
                return self._values[key]
        return None

    def ask(
        self, column: SheetColumn, cell: str, row: RowPlace, doubt: str, *meanings: str
    ) -> None:
        """`doubt` ends a sentence about the cell. One of `meanings` is what the user should say."""
        # A shell would act on these, and values are matched without them.
        text = " ".join(re.sub(r'["$`!\\%=]', " ", cell).split()) or BLANK
        if self.told(column, cell) is not None or not cell:
            text = f"{plain(column.heading)}: {text}"
        options = " or ".join(f'--value "{text}={meaning}"' for meaning in meanings)
        shown = repr(cell[:60]) if cell else "An empty cell"
        self._cells[f"{shown} under {column.label} {doubt}", options].append(row)

    def ask_about_column(self, question: str) -> None:
        self._columns[question] = None

    def stop_if_any(self, path: Path) -> None:
        lines = list(self._columns)
        lines += [
            f"{about} ({name_rows(rows)}). Add {options}."
            for (about, options), rows in self._cells.items()
        ]
        if len(lines) > _MOST_SHOWN:
            lines[_MOST_SHOWN:] = [f"There are {len(lines) - _MOST_SHOWN:,} more."]
        if lines:
            heading = f"{path} leaves something open. Mend the list, or say what is meant:"
            raise GenkitError("\n  ".join([heading, *lines]))

    def notices(self) -> Iterator[str]:
        for text in self._never_met.values():
            yield f"No cell that is read says {text!r}, so its --value was not needed."


def _key(text: str) -> str:
    return plain(text) or text.strip()
