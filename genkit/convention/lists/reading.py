"""Shares the options for reading a spreadsheet among several lists."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from genkit.core.errors import GenkitError, UsageError
from genkit.inputs.columns import Vocabulary
from genkit.inputs.spreadsheet import Spreadsheet, read_spreadsheet


class Reading(NamedTuple):
    sheets: Sequence[str]
    columns: Mapping[str, str]
    encoding: str | None

    def of(self, path: Path, vocabulary: Vocabulary) -> Spreadsheet:
        return read_spreadsheet(path, vocabulary, self.sheets, self.columns, self.encoding)


def is_workbook(path: Path | str) -> bool:
    return Path(path).suffix.lower() in (".xlsx", ".xlsm", ".ods")


def reading_of_each(paths: Sequence[Path], vocabulary: Vocabulary, given: Reading) -> list[Reading]:
    """`2.name` is for the second list, and `name` for each list that has such a column."""
    if len(paths) == 1:
        return [given]
    readings = [
        Reading(given.sheets, {}, None) if is_workbook(path) else Reading((), {}, given.encoding)
        for path in paths
    ]
    for key, heading in given.columns.items():
        number, _, meaning = key.rpartition(".")
        if not number:
            meant = [
                index
                for index, path in enumerate(paths)
                if _fits(readings[index]._replace(columns={meaning: heading}), path, vocabulary)
            ]
        elif number.isdecimal() and 1 <= int(number) <= len(paths):
            meant = [int(number) - 1]
        else:
            raise UsageError(f"--column {key}: the lists are numbered from 1 to {len(paths)}.")
        # Where it fits no list, the first one's error says why.
        for index in meant or [0]:
            columns = {**readings[index].columns, meaning: heading}
            readings[index] = readings[index]._replace(columns=columns)
    return readings


def _fits(reading: Reading, path: Path, vocabulary: Vocabulary) -> bool:
    try:
        reading.of(path, vocabulary)
    except GenkitError as error:
        return not isinstance(error, UsageError)
    return True
