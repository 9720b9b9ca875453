"""Gathers what a list leaves open, so that one message can ask for all of it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from genkit.convention.decisions import Answer, OpenQuestions, Question
from genkit.inputs.columns import SheetColumn, plain
from genkit.inputs.rows import RowPlace, name_rows

BLANK = "blank"
_MOST_SHOWN = 20


class _Doubt(NamedTuple):
    about: str
    text: str
    """What stands for the cell in `--value`."""
    meanings: tuple[str, ...]
    stops: bool


class Questions:
    """`values` are the user's answers so far: a meaning for `TEXT`, or for `HEADING: TEXT`."""

    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = {_key(text): meaning.strip() for text, meaning in values.items()}
        self._never_met = {_key(text): text for text in values}
        self._cells: dict[_Doubt, list[RowPlace]] = defaultdict(list)
        self._columns: dict[str, Question] = {}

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
        self,
        column: SheetColumn,
        cell: str,
        row: RowPlace,
        doubt: str,
        *meanings: str,
        stops: bool = True,
    ) -> None:
        """`doubt` ends a sentence about the cell. One of `meanings` is what the user should say."""
        # A shell would act on these, and values are matched without them.
        text = " ".join(re.sub(r'["$`!\\%=]', " ", cell).split()) or BLANK
        if self.told(column, cell) is not None or not cell:
            text = f"{plain(column.heading)}: {text}"
        shown = repr(cell[:60]) if cell else "An empty cell"
        about = f"{shown} under {column.label} {doubt}" if stops else f"{shown} {doubt}"
        self._cells[_Doubt(about, text, meanings, stops)].append(row)

    def ask_about_column(self, text: str, meaning: str, column: str, ignore: str, of: str) -> None:
        """`of` goes before each meaning, to say which list is meant where there are several."""
        answers = (
            Answer("Yes", {"columns": {f"{of}{meaning}": column}}),
            Answer("No", {"columns": {f"{of}ignore": ignore}}),
        )
        advice = f'If so, add --column {of}{meaning}="{column}"; if not, --column {of}ignore='
        self._columns[f'{text} {advice}"{ignore}".'] = Question(text, answers, stops=True)

    def _of_cells(self, stops: bool) -> Iterator[tuple[str, Question]]:
        """Each as the terminal says it, and as data."""
        for doubt, rows in self._cells.items():
            if doubt.stops == stops:
                text = f"{doubt.about} ({name_rows(rows)})."
                options = " or ".join(f'--value "{doubt.text}={each}"' for each in doubt.meanings)
                answers = (Answer(each, {"values": {doubt.text: each}}) for each in doubt.meanings)
                yield f"{text} Add {options}.", Question(text, tuple(answers), stops)

    def stop_if_any(self, source: object) -> None:
        asked = self._columns | dict(self._of_cells(stops=True))
        lines = list(asked)
        if len(lines) > _MOST_SHOWN:
            lines[_MOST_SHOWN:] = [f"There are {len(lines) - _MOST_SHOWN:,} more."]
        if lines:
            heading = f"{source} leaves something open. Mend the list, or say what is meant:"
            raise OpenQuestions("\n  ".join([heading, *lines]), list(asked.values()))

    def that_can_wait(self) -> list[Question]:
        return [question for _, question in self._of_cells(stops=False)]

    def notices(self) -> Iterator[str]:
        for text in self._never_met.values():
            yield f"No cell that is read says {text!r}, so its --value was not needed."


def _key(text: str) -> str:
    return plain(text) or text.strip()
