"""Reads the times at which people answered, where those decide between two answers."""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta

from genkit.core.errors import GenkitError
from genkit.inputs.spreadsheet import name_rows

_YEAR_LAST = re.compile(r"(?<![\d:/.-])(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_REMEDY = 'Write them as 2027-03-01 14:30, or go by row order with --column timestamp="".'


def answer_times(
    column: Mapping[int, str], repeats: Sequence[Sequence[int]], source: object
) -> dict[int, datetime]:
    """Times by row number, for each group of repeated answers in which every row has one."""
    readings = _day_first_readings(list(column.values()))
    times: dict[int, datetime] = {}
    for rows in repeats:
        if not all(column.get(row) for row in rows):
            continue
        read = [
            {row: _parse(column[row], day_first, f"{source}, row {row}") for row in rows}
            for day_first in readings
        ]
        if len({tuple(sorted(rows, key=reading.__getitem__)) for reading in read}) > 1:
            raise GenkitError(
                f"{source}: {name_rows(rows)} are answers by one person, and which is the latest "
                f"depends on whether {column[rows[0]]!r} and {column[rows[-1]]!r} begin with "
                f"the day or the month. {_REMEDY}"
            )
        times |= read[0]
    return times


def _day_first_readings(column: Sequence[str]) -> list[bool]:
    """The one order that the column allows, or else both."""
    dates = [date for text in column if (date := _YEAR_LAST.search(text))]
    day_first = any(int(date[1]) > 12 or date[2] == "." for date in dates)
    month_first = any(int(date[3]) > 12 for date in dates)
    return [day_first] if day_first != month_first else [True, False]


def _parse(text: str, day_first: bool, place: str) -> datetime:
    from dateutil.parser import parse

    try:
        if re.fullmatch(r"\d{5}([.,]\d+)?", text):
            return _SPREADSHEET_EPOCH + timedelta(days=float(text.replace(",", ".")))
        if re.fullmatch(r"\d{10}(\d{3}|\.\d+)?", text):
            return datetime.fromtimestamp(float(f"{text[:10]}.{text[10:].lstrip('.')}"), UTC)
        # dateutil reads GMT+1 as an hour behind, and would apply `dayfirst` to 2027/03/01 too.
        time = parse(
            re.sub(r"(GMT|UTC)(?=[+-])|\(.*\)|\bUhr\b", "", text),
            default=datetime(2000, 1, 1),
            dayfirst=day_first and bool(_YEAR_LAST.search(text)),
            tzinfos=lambda _name, offset: offset or 0,
        )
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, ArithmeticError) as error:
        raise GenkitError(
            f"{place}: this person answered more than once, and {text[:40]!r} cannot be read as "
            f"a time to compare the answers by. {_REMEDY}"
        ) from error
