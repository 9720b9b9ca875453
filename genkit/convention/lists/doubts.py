"""Settles the columns that can only be judged beside the others, and asks about the rest."""

import re
from collections.abc import Collection, Sequence
from operator import attrgetter

from genkit.convention.lists.cells import status_of, yes_or_no
from genkit.convention.lists.column_signs import (
    answered,
    holds_moments,
    holds_times,
    is_background,
    is_yes_or_no,
    may_name_the_player,
)
from genkit.convention.lists.game_names import GameFinder
from genkit.convention.lists.questions import Questions
from genkit.convention.slots import when_in, when_of
from genkit.inputs.columns import SheetColumn, plain
from genkit.inputs.spreadsheet import Sheet

_MOST_DAYS = 7
_POSITION = attrgetter("position")
_WHO_PLAYS = re.compile(
    r"\b(status|paid|payment|approv\w+|confirm\w*|attend(ing|ance)?|coming|cancel\w*|refund\w*"
    r"|wait ?list\w*|playing|active|eligible|rsvp)\b"
)
_WHO_RUNS = re.compile(r"\b([gdq]m(ing)?|(game|dungeon) ?master|referee|run|running)\b")
_WHERE = re.compile(r"\b(table(?! size)|room|location|venue|area|zone|floor|building|station)\b")
_WHEN = re.compile(r"\b(slot|session|shift|wave|heat|sitting|period)s?\b")


def settled(sheet: Sheet, finder: GameFinder, chosen: Collection[str]) -> Sheet:
    """`chosen` are the meanings for which the user named a column, or said there is none."""
    columns, unused = dict(sheet.columns), list(sheet.unused)
    sessions = columns.get("session", [])
    is_lone = len(sessions) == 1 and not finder.named_in(sessions[0].heading)
    if is_lone and sessions[0].share(finder.named_in) and "game" not in {*columns, *chosen}:
        columns["game"] = columns.pop("session")
    if tickets := columns.pop("ticket", None):
        varied = [column for column in tickets if len(column.counts) > 1]
        naming = [*columns.get("game", []), *(c for c in varied if c.share(finder.named_in))]
        unused += [column for column in naming[1:] if _disagree(naming[0], column, finder)]
        if kept := [column for column in tickets if column not in unused]:
            columns["ticket"] = kept
    if "date" in columns and "date" not in chosen:
        times = [when_of(cell) for column in columns.get("slot", []) for cell in column.filled]
        lacks_day = times and not any(when.has_day for when in times) and "day" not in columns
        # Alone, or with many values, it may as well be the day on which people signed up.
        if not (lacks_day and 1 < len(columns["date"][0].counts) <= _MOST_DAYS):
            unused += columns.pop("date")
    for meaning in ("day", "slot"):
        if meaning in columns and meaning not in chosen and _is_the_events_own(columns[meaning][0]):
            unused += columns.pop(meaning)
    return sheet._replace(columns=columns, unused=sorted(unused, key=_POSITION))


def ask_about_unused(
    sheet: Sheet, finder: GameFinder, chosen: Collection[str], questions: Questions, of: str
) -> None:
    """Of each column that looks as if it decides who plays, when, where or as what."""
    doubts = [
        (column, doubt)
        for column in sheet.unused
        if column not in sheet.ignored and column.filled and not is_background(column)
        if (doubt := _doubt(column, sheet, finder)) and doubt[1] not in chosen
    ]
    ignore = ",".join(c.letter for c in sorted([*sheet.ignored, *dict(doubts)], key=_POSITION))
    for column, (what, meaning) in doubts:
        name = column.heading if re.fullmatch(r"[\w ?#/-]+", column.heading) else column.letter
        text = f"{column.label} (column {column.letter}) looks as if it decides {what}."
        questions.ask_about_column(text, meaning, name, ignore, of)


def _doubt(column: SheetColumn, sheet: Sheet, finder: GameFinder) -> tuple[str, str] | None:
    """What the column may decide, and the meaning to give it then."""
    heading, values = plain(column.heading), set(answered(column).filled)
    if column.share(finder.named_in) > 0.3:
        return "which game people play", "second-choice"
    if may_name_the_player(column) and not _repeats_a_name(column, sheet):
        return "what name to print", "badge"
    answers = {yes_or_no(cell) for cell in column.cells}
    if _WHO_RUNS.search(heading) and is_yes_or_no(column) and True in answers:
        return "who runs a table", "role"
    is_mixed = {True, False} <= answers or {status_of(cell) for cell in values} > {"in"}
    is_amount = column.share(lambda cell: re.search(r"\d[.,]\d\d|[2-9]|\d\d", cell)) > 0
    if _WHO_PLAYS.search(heading) and is_mixed and not is_amount:
        return "who plays", "status"
    if when_in(column.heading) and is_yes_or_no(column) and len(answers) > 1:
        return "when people play", "session"
    if len(values) < 2 or is_yes_or_no(column):
        return None
    slots = [sheet.columns.get(meaning, []) for meaning in ("slot", "day", "date", "session")]
    when = [each for columns in slots for each in columns]
    is_headed_as_a_time = heading in ("date", "day", "time") and not holds_moments(column)
    if holds_times(column) or is_headed_as_a_time or _WHEN.search(heading):
        days = {when_of(cell)[:2] for cell in values}
        is_dates = all(when_of(cell).date for cell in values)
        has_days = any(when_of(cell).has_day for each in when for cell in each.counts)
        is_a_record = is_dates and (has_days or (len(days) > _MOST_DAYS and not when))
        if _splits(column, when) and not is_a_record and not re.search(r"\b(ends?|id)\b", heading):
            return "when people play", "day" if "slot" in sheet.columns else "slot"
    where = [*when, *sheet.columns.get("table", []), *sheet.columns.get("room", [])]
    is_shared = len(values) <= len(column.filled) / 2 or "table" in sheet.columns
    if _WHERE.search(heading) and is_shared and _splits(column, where):
        is_table = "table" in heading and "table" not in sheet.columns
        return "where people sit", "table" if is_table else "room"
    return None


def _repeats_a_name(column: SheetColumn, sheet: Sheet) -> bool:
    return all(cell in sheet.cell("name", index) for index, cell in enumerate(column.cells))


def _disagree(first: SheetColumn, second: SheetColumn, finder: GameFinder) -> bool:
    pairs = {*zip(first.cells, second.cells, strict=True)}
    return any(len({finder.find(cell).key for cell in pair} - {""}) > 1 for pair in pairs)


def _splits(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Whether it tells apart rows that the other columns leave together."""
    seen: dict[tuple[str, ...], str] = {}
    return any(
        seen.setdefault(tuple(other.cells[index] for other in others), cell) != cell
        for index, cell in enumerate(column.cells)
        if cell
    )


def _is_the_events_own(column: SheetColumn) -> bool:
    """A ticket seller's `Event date`, which is the same for all and tells no slots apart."""
    return len(column.counts) == 1 and bool(re.search("^event|^start|date", plain(column.heading)))
