"""Reads the times at which people answered, which decide between answers and order a queue."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import product
from typing import NamedTuple

from genkit.core.errors import GenkitError
from genkit.inputs.rows import RowPlace, name_rows

_YEAR_LAST = re.compile(r"(?<![\d:/.-])(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_REMEDY = 'Write them as 2027-03-01 14:30, or go by row order with --column timestamp="".'
# Hours ahead of UTC. Some abbreviations have two uses, or leave summer time open.
_ZONES: Mapping[str, Sequence[float]] = {
    "EST": [-5], "EDT": [-4], "CST": [-6, 8], "CDT": [-5], "MST": [-7], "MDT": [-6], "PST": [-8],
    "PDT": [-7], "AKST": [-9], "AKDT": [-8], "HST": [-10], "AST": [-4, 3], "ADT": [-3],
    "NST": [-3.5], "NDT": [-2.5], "ET": [-5, -4], "CT": [-6, -5], "MT": [-7, -6], "PT": [-8, -7],
    "BST": [1], "WET": [0], "WEST": [1], "CET": [1], "CEST": [2], "MEZ": [1], "MESZ": [2],
    "EET": [2], "EEST": [3], "MSK": [3], "IST": [1, 5.5], "SGT": [8], "HKT": [8], "JST": [9],
    "KST": [9], "AWST": [8], "ACST": [9.5], "ACDT": [10.5], "AEST": [10], "AEDT": [11],
    "NZST": [12], "NZDT": [13], "UTC": [0],
}  # fmt: skip
_ANY_ZONE = (-12, 14)
_MOST_OPEN_ZONES = 6


class _Stamp(NamedTuple):
    """A time on the clock, and the name of its zone, which is empty if none is given."""

    clock: datetime
    zone: str


def answer_times(
    column: Mapping[RowPlace, str], repeats: Sequence[Sequence[RowPlace]], source: object
) -> dict[RowPlace, datetime]:
    """Times by row, for each group of repeated answers in which every row has one."""
    orders = _day_first_readings(list(column.values()))
    times: dict[RowPlace, datetime] = {}
    for rows in repeats:
        if not all(column.get(row) for row in rows):
            continue
        readings = [
            [*_in_utc({row: _parse(column[row], order, f"{source}, row {row}") for row in rows})]
            for order in orders
        ]
        latest = [{max(rows, key=time.__getitem__) for time in each} for each in readings]
        if len(set().union(*latest)) != 1:
            is_zone = len(latest[0]) != 1
            raise GenkitError(
                f"{source}: {name_rows(rows)} are answers by one person, and which is the latest "
                f"depends on whether {column[rows[0]]!r} and {column[rows[-1]]!r} "
                f"{'are in one time zone' if is_zone else 'begin with the day or the month'}. "
                + _REMEDY
            )
        times |= readings[0][0]
    return times


def arrival_times(column: Mapping[RowPlace, str]) -> dict[RowPlace, float]:
    """Seconds, for each row whose time can be read.

    Where day and month could be either way round, sign-ups took weeks and not most of a year.
    """
    readings = []
    for day_first in _day_first_readings(list(column.values())):
        seconds = {}
        for text in set(column.values()) - {""}:
            with suppress(GenkitError):
                seconds[text] = _parse(text, day_first, "").clock.replace(tzinfo=UTC).timestamp()
        readings.append(seconds)
        if not any(map(_YEAR_LAST.search, seconds)):
            break
    best = min(readings, key=lambda s: max(s.values(), default=0) - min(s.values(), default=0))
    return {row: best[text] for row, text in column.items() if text in best}


def _in_utc(stamps: Mapping[RowPlace, _Stamp]) -> Iterator[dict[RowPlace, datetime]]:
    """The times, for each thing that their zones could mean."""
    zones = {stamp.zone: _ZONES.get(stamp.zone, _ANY_ZONE) for stamp in stamps.values()}
    if sum(len(hours) > 1 for hours in zones.values()) > _MOST_OPEN_ZONES:
        return
    for hours in product(*zones.values()):
        ahead = dict(zip(zones, hours, strict=True))
        yield {
            row: clock.replace(tzinfo=UTC) - timedelta(hours=ahead[zone])
            for row, (clock, zone) in stamps.items()
        }


def _day_first_readings(column: Sequence[str]) -> list[bool]:
    """The one order that the column allows, or else both."""
    dates = [date for text in column if (date := _YEAR_LAST.search(text))]
    day_first = any(int(date[1]) > 12 or date[2] == "." for date in dates)
    month_first = any(int(date[3]) > 12 for date in dates)
    return [day_first] if day_first != month_first else [True, False]


def _parse(text: str, day_first: bool, place: str) -> _Stamp:
    from dateutil.parser import parse

    named = [""]

    def note_zone(name: str | None, offset: int | None) -> int:
        named.append("UTC" if offset is not None else name or "")
        return offset or 0

    # dateutil reads GMT+1 as an hour behind, and would apply `dayfirst` to 2027/03/01 too.
    tidy = re.sub(r"(?<![+-]\d{4}) \(([A-Z]{2,5})\)", r" \1", text)
    tidy = re.sub(r"(GMT|UTC)(?=[+-])|\(.*\)|\bUhr\b", "", tidy)
    try:
        if re.fullmatch(r"\d{5}([.,]\d+)?", text):
            return _Stamp(_SPREADSHEET_EPOCH + timedelta(days=float(text.replace(",", "."))), "")
        if re.fullmatch(r"\d{10}(\d{3}|\.\d+)?", text):
            seconds = float(f"{text[:10]}.{text[10:].lstrip('.')}")
            return _Stamp(datetime.fromtimestamp(seconds, UTC), "UTC")
        time = parse(
            tidy,
            default=datetime(2000, 1, 1),
            dayfirst=day_first and bool(_YEAR_LAST.search(text)),
            tzinfos=note_zone,
        )
        if not 1900 < time.year < 3000:
            raise ValueError(text)
        return _Stamp(time.astimezone(UTC), named[-1])
    except (ValueError, ArithmeticError) as error:
        raise GenkitError(
            f"{place}: this person answered more than once, and {text[:40]!r} cannot be read as "
            f"a time to compare the answers by. {_REMEDY}"
        ) from error
