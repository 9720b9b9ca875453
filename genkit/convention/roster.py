"""Turns the rows of a sign-up list into sign-ups, and into reasons why others get no seat."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from genkit.convention.labels import names_a_time
from genkit.convention.signup import Games, NotSeated, Roster, SignUp
from genkit.convention.timestamps import answer_times
from genkit.convention.vocabulary import (
    CANCELLED,
    COMING,
    RETURNED,
    VOCABULARY,
    WAITING,
    GameFinder,
    is_gm,
    is_yes,
    plain,
)
from genkit.core.errors import UsageError, squash
from genkit.inputs.spreadsheet import MOST_ROWS, name_rows, one_line, read_spreadsheet

MOST_LETTERS = 200
_PRINTED = ("name", "slot", "table", "pronouns", "character")
_NO_ANSWER = re.compile(r"[-–—?.]*|#?n/a|none|null|tb[acd]|any|no preference", re.IGNORECASE)
_NO_WISH = re.compile(r"(no|yes|random|surprise me)[.!]*", re.IGNORECASE)

_Cells = dict[str, str]


def read_roster(
    path: Path,
    games: Games,
    sheets: Sequence[str] = (),
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> Roster:
    parts = [_read_sheet(path, games, sheet, columns, encoding) for sheet in sheets or [""]]
    return parts[0]._replace(
        signups=[signup for part in parts for signup in part.signups],
        not_seated=[row for part in parts for row in part.not_seated],
        notices=[notice for part in parts for notice in part.notices],
    )


def _read_sheet(
    path: Path, games: Games, sheet: str, columns: Mapping[str, str] | None, encoding: str | None
) -> Roster:
    table = read_spreadsheet(path, VOCABULARY, sheet, _one_kind_of_name(columns or {}), encoding)
    rows = {row.number: _tidy(row.cells) for row in table.rows}
    finder = GameFinder(games)
    signups, not_seated = [], []
    for number, cells in rows.items():
        if reason := _why_not_an_answer(cells):
            not_seated.append(NotSeated(number, cells["name"][:MOST_LETTERS], reason))
        else:
            signups.append(_signup(number, cells, games, finder))
    answers = defaultdict(list)
    for signup in signups:
        answers[signup.respondent].append(signup.row)
    times = answer_times(
        {number: cells["timestamp"] for number, cells in rows.items()},
        [repeat for repeat in answers.values() if len(repeat) > 1],
        path,
    )
    coming = {signup.row: rows[signup.row] for signup in signups if not signup.obstacle}
    return Roster(
        [signup._replace(answered=times.get(signup.row)) for signup in signups],
        not_seated,
        [*table.notices, *_doubts(coming, table.columns)],
        table.columns,
        table.headings,
    )


def walk_ins(count: int) -> Roster:
    """Players with neither a name nor a game. Their numbers tell them apart on a rerun."""
    if not 1 <= count <= MOST_ROWS:
        raise UsageError(f"--players must be from 1 to {MOST_ROWS:,}.")
    return Roster([SignUp(n, f"Walk-in {n}", walk_in=True) for n in range(1, count + 1)])


def _one_kind_of_name(columns: Mapping[str, str]) -> dict[str, str]:
    """Choosing a column of whole names sets aside those of split names, and the reverse."""
    chosen = {squash(meaning) for meaning, heading in columns.items() if heading}
    if "name" in chosen:
        return {"first-name": "", "last-name": "", **columns}
    return {"name": "", **columns} if {"firstname", "lastname"} <= chosen else dict(columns)


def _tidy(found: _Cells) -> _Cells:
    cells = dict.fromkeys(VOCABULARY.columns, "")
    cells |= {meaning: one_line(text) for meaning, text in found.items()}
    for meaning in ("game", "day", "slot", "table", "character", "email"):
        if _NO_ANSWER.fullmatch(cells[meaning]):
            cells[meaning] = ""
    for meaning in ("slot", "table"):
        cells[meaning] = re.sub(r"^(\d+)\.0$", r"\1", cells[meaning])
    if cells["day"] not in cells["slot"]:
        cells["slot"] = f"{cells['day']} {cells['slot']}".strip()
    first, name, last = cells["first-name"], cells["name"], cells["last-name"]
    # Beside only one half of a split name, "Name" is the other half, unless it holds both.
    is_half = ("first-name" in found) != ("last-name" in found) and first + last not in name
    if is_half or not name:
        cells["name"] = " ".join(filter(None, (first, name, last)))
    return cells


def _why_not_an_answer(cells: _Cells) -> str:
    """Why the row neither asks for a seat nor takes back an earlier answer."""
    if not cells["name"]:
        return "has no name"
    if re.fullmatch(r"(grand )?totals?( \d+)?", plain(cells["name"])):
        return "is a total, not a person"
    for meaning in _PRINTED:
        if len(cells[meaning]) > MOST_LETTERS:
            return f"its {meaning} cell is over {MOST_LETTERS} letters long"
    labels = (plain(cells[meaning]) for meaning in ("status", "game", "table", "role", "slot"))
    if is_yes(cells["wait-list"]) or any(map(WAITING.search, labels)):
        return "is on the waiting list"
    if RETURNED.search(plain(cells["status"])):
        return f"cancelled ({cells['status'][:40]})"
    return ""


def _signup(number: int, cells: _Cells, games: Games, finder: GameFinder) -> SignUp:
    game, obstacle = finder.find(cells["game"])
    cancellation = _cancellation(cells)
    return SignUp(
        row=number,
        name=cells["name"],
        game=game,
        slot=cells["slot"],
        table=cells["table"],
        is_gm=bool(cells["role"]) and is_gm(cells["role"], games),
        pronouns=cells["pronouns"],
        wish="" if _NO_WISH.fullmatch(cells["character"]) else cells["character"],
        large_print=is_yes(cells["large-print"]),
        email=cells["email"].casefold(),
        obstacle=cancellation or obstacle,
        cancelled=bool(cancellation) and not obstacle,
    )


def _cancellation(cells: _Cells) -> str:
    status = plain(cells["status"])
    labels = plain(f"{cells['game']} {cells['table']} {cells['role']}")
    if is_yes(cells["cancelled"]) or re.search(r"\bcancell?ed\b", labels):
        return "cancelled"
    if CANCELLED.search(status):
        return "cancelled" + (f" ({cells['status'][:40]})" if "cancel" not in status else "")
    return ""


def _doubts(rows: Mapping[int, _Cells], columns: Mapping[str, str]) -> Iterator[str]:
    """What was seated on a guess."""
    unknown: dict[str, list[int]] = defaultdict(list)
    for number, cells in rows.items():
        status = cells["status"]
        if status and not is_yes(status) and not COMING.fullmatch(plain(status)):
            unknown[status[:40]].append(number)
    for status, numbers in unknown.items():
        yield f"The status '{status}' was taken to mean attending, in {name_rows(numbers)}."
    several = [
        number for number, cells in rows.items() if re.match(r"[2-9]|1\d", cells["quantity"])
    ]
    if several:
        yield (
            f"The quantity is more than 1 in {name_rows(several)}. "
            "A row gets one seat, so add a row for each further player."
        )
    times = {names_a_time(title) for title in {cells["game"] for cells in rows.values()}} - {()}
    if len(times) > 1 and columns.keys().isdisjoint(("slot", "day")):
        heading = columns["game"]
        yield (
            f'"{heading}" mentions different days or times, but all were seated in one slot. To '
            f'keep them apart, add --column game="{heading}" --column slot="{heading}".'
        )
