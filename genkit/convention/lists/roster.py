"""Turns the rows of a sign-up list into sign-ups, and into reasons why others get no seat."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from genkit.convention.labels import in_room, name_key
from genkit.convention.lists import names
from genkit.convention.lists.cells import are_pronouns
from genkit.convention.lists.doubts import ask_about_unused, settled
from genkit.convention.lists.game_names import GameFinder
from genkit.convention.lists.merging import merged
from genkit.convention.lists.questions import Questions
from genkit.convention.lists.reading import Reading, reading_of_each
from genkit.convention.lists.remarks import printed_name
from genkit.convention.lists.responses import MOST_LETTERS, Attendee, Response
from genkit.convention.lists.sessions import SessionReader
from genkit.convention.lists.timestamps import answer_times, arrival_times
from genkit.convention.lists.vocabulary import vocabulary
from genkit.convention.other_games import Games
from genkit.convention.seating.groups import with_groups
from genkit.convention.signup import WALK_IN, NotSeated, Roster, SignUp
from genkit.core.errors import GenkitError, UsageError, squash
from genkit.core.words import listed
from genkit.inputs.columns import plain
from genkit.inputs.rows import RowPlace, name_rows
from genkit.inputs.spreadsheet import MOST_ROWS, Sheet

_KINDS_OF_NAME = ("name", "first-name", "last-name", "badge", "child", "child-last-name")
_MOST_SHEETS = 1_000


def read_roster(
    paths: Path | Sequence[Path],
    games: Games,
    sheets: Sequence[str] = (),
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    values: Mapping[str, str] | None = None,
) -> Roster:
    """`columns` gives the heading for a meaning, and `values` the meaning of a cell's text."""
    paths = [paths] if isinstance(paths, Path) else list(dict.fromkeys(paths))
    finder, questions = GameFinder(games), Questions(values or {})
    known, source = vocabulary(finder), listed(paths)
    lists: list[list[SignUp]] = []
    read: list[Sheet] = []
    not_seated: list[NotSeated] = []
    notices: list[str] = []
    remarked: list[RowPlace] = []
    each_one = reading_of_each(paths, known, Reading(sheets, columns or {}, encoding))
    for number, (path, reading) in enumerate(zip(paths, each_one, strict=True)):
        chosen = _one_kind_of_name(reading.columns)
        own, said = reading._replace(columns=chosen).of(path, known)
        meanings = {squash(meaning) for meaning in chosen}
        own = [settled(sheet, finder, meanings) for sheet in own]
        if len(paths) > 1:
            own = [_of_list(sheet, number, path) for sheet in own]
        lists.append([])
        for sheet in own:
            of = f"{number + 1}." if len(paths) > 1 else ""
            ask_about_unused(sheet, finder, meanings, questions, of)
            reader = SessionReader(sheet, finder)
            for index in range(len(sheet.rows)):
                response = Response(sheet, index, finder, questions)
                for entry in _entries(response, reader, len(paths) > 1):
                    if isinstance(entry, SignUp):
                        lists[-1].append(entry._replace(list_index=number) if number else entry)
                    else:
                        not_seated.append(entry)
                if response.remarks:
                    remarked.append(response.row)
                _check_size(sum(map(len, lists)), source)
        read += own
        notices += said
    questions.stop_if_any(source)
    signups, refunded = merged(lists) if len(lists) > 1 else (lists[0], [])
    signups = _without_named_guests(_with_times(signups, read, source))
    _check_size(sum(1 + signup.guests for signup in signups), source)
    headings = [c.heading for s in read for each in (*s.columns.values(), s.unused) for c in each]
    notices += [*_left_out(read), *questions.notices()]
    if remarked:
        notices.append(
            f"Remarks beside names are not printed: {name_rows(remarked)}. "
            'A nickname prints if it is in quotation marks, as in Ann "Sparks" Lee.'
        )
    return Roster(
        with_groups(signups),
        [*not_seated, *refunded],
        notices,
        _headings_used(read),
        list(dict.fromkeys(headings)),
        questions.that_can_wait(),
    )


def walk_ins(count: int) -> Roster:
    """Players with neither a name nor a game. Their numbers tell them apart on a rerun."""
    if not 1 <= count <= MOST_ROWS:
        raise UsageError(f"--players must be from 1 to {MOST_ROWS:,}.")
    numbers = range(1, count + 1)
    return Roster([SignUp(RowPlace(0, n), f"{WALK_IN} {n}", walk_in=True) for n in numbers])


def _headings_used(sheets: Sequence[Sheet]) -> dict[str, str]:
    used: dict[str, list[str]] = defaultdict(list)
    for sheet in sheets:
        for meaning, columns in sheet.columns.items():
            used[meaning] += (column.heading or column.letter for column in columns)
    return {meaning: ", ".join(dict.fromkeys(headings)) for meaning, headings in used.items()}


def _check_size(seats: int, source: str) -> None:
    if seats > MOST_ROWS:
        raise GenkitError(
            f"{source} asks for over {MOST_ROWS:,} seats. Split it into smaller files."
        )


def _of_list(sheet: Sheet, number: int, path: Path) -> Sheet:
    """With rows that say which list they are in."""
    name = f"{path.name}: {sheet.name}" if sheet.name else path.name
    rows = [RowPlace(number * _MOST_SHEETS + r.sheet_index, r.number, name) for r in sheet.rows]
    return sheet._replace(rows=rows)


def _one_kind_of_name(columns: Mapping[str, str]) -> dict[str, str]:
    """Names come from the columns that the user chose for them, and from no others."""
    chosen = {squash(meaning) for meaning, heading in columns.items() if heading}
    if "name" in chosen or {"firstname", "lastname"} <= chosen:
        return {kind: "" for kind in _KINDS_OF_NAME if squash(kind) not in chosen} | dict(columns)
    return dict(columns)


def _entries(
    response: Response, reader: SessionReader, has_other_lists: bool
) -> Iterator[SignUp | NotSeated]:
    """A sign-up for each person and slot in the row."""
    row = response.row
    if meaning := response.too_long():
        name = printed_name(response.text("name")[:MOST_LETTERS])
        yield NotSeated(row, name, f"its {meaning} cell is over {MOST_LETTERS} letters long")
        return
    attendees = response.attendees()
    if not attendees:
        yield NotSeated(row, "", "has no name")
        return
    if re.fullmatch(r"(grand )?totals?( \d+)?", plain(attendees[0].name)):
        yield NotSeated(row, attendees[0].name, "is a total, not a person")
        return
    absence = response.absence()
    reason = "" if absence.takes_back else absence.reason
    role = "player" if absence.reason else response.role()
    guests = 0 if absence.reason else response.guests()
    if role == "out":
        reason = "is not there to play"
    elif guests < 0:
        reason = "has a quantity of 0"
    sessions = [] if reason else reader.sessions(response, role == "gm")
    if not sessions:
        reason = reason or absence.reason or "chose no session"
        is_coming = not absence.reason and guests >= 0
        for attendee in attendees:
            # It may be the ticket for an answer in another list.
            if has_other_lists and absence.reason:
                yield _personal(SignUp(row, "", obstacle=reason), attendee, response)
            else:
                yield NotSeated(row, attendee.name, reason, is_coming=is_coming)
        return
    gm, room = response.name_in("gm"), response.label("room")
    table = response.label("table") or (f"{gm}’s table" if gm else "")
    for session in sessions:
        place = SignUp(
            row=row,
            name=gm,
            game=session.game.key,
            choice=session.game,
            slot=session.slot,
            any_slot=not session.slot,
            table=in_room(table, room) if table else "",
            room=room,
            obstacle=absence.reason or session.game.fault,
            cancelled=absence.takes_back and not session.game.fault,
        )
        if gm and not place.obstacle:
            yield place._replace(is_gm=True, is_mentioned=True)
        for number, attendee in enumerate(attendees):
            runs_it = gm and name_key(gm) in (name_key(attendee.name), name_key(attendee.written))
            yield _personal(place, attendee, response)._replace(
                is_gm=session.is_gm or bool(runs_it),
                guests=0 if number else max(0, guests + 1 - len(attendees)),
            )


def _personal(place: SignUp, attendee: Attendee, response: Response) -> SignUp:
    email = response.email()
    ties = [
        f"{column.letter} {name_key(cell)}"
        for column, cell in response.each("group")
        if not names.is_no_name(cell)
    ]
    if response.text("child") and (parent := response.text("name")):
        ties.append(f"parent {name_key(parent)}")
    return place._replace(
        name=attendee.name,
        written=attendee.written,
        is_nameless=attendee.is_nameless,
        pronouns=response.pronouns(),
        wish=response.name_in("character"),
        large_print=response.large_print(),
        email=email,
        ticket=response.text("ticket-number"),
        ties=(*ties, *filter(None, [email])),
        sit_with=response.text("sit-with"),
        is_child=response.is_child(),
    )


def _with_times(signups: Sequence[SignUp], sheets: Sequence[Sheet], source: str) -> list[SignUp]:
    answers = defaultdict(list)
    for signup in signups:
        answers[signup.list_index, signup.respondent].append(signup.row)
    stamps = {
        row: stamp
        for sheet in sheets
        for column in sheet.columns.get("timestamp", ())
        for row, stamp in zip(sheet.rows, column.exact, strict=True)
    }
    repeats = [rows for rows in answers.values() if len(set(rows)) > 1]
    times, arrivals = answer_times(stamps, repeats, source), arrival_times(stamps)
    return [s._replace(answered=times.get(s.row), signed_up=arrivals.get(s.row)) for s in signups]


def _without_named_guests(signups: Sequence[SignUp]) -> list[SignUp]:
    """Some sellers repeat an order's quantity on the row of each of its tickets."""

    def order(signup: SignUp) -> tuple[object, ...]:
        return signup.ties[:1], signup.slot, signup.game, signup.guests

    def holder(signup: SignUp) -> tuple[object, ...]:
        return order(signup), signup.ticket or signup.written

    holders = {holder(signup): signup for signup in signups if signup.guests and signup.ties}
    named = Counter(map(order, holders.values()))
    return [s._replace(guests=0) if named[order(s)] > s.guests else s for s in signups]


def _left_out(sheets: Sequence[Sheet]) -> Iterator[str]:
    if unused := dict.fromkeys(column.label for sheet in sheets for column in sheet.unused):
        yield f"Columns not used: {listed(unused)}."
    unprinted = [
        row
        for sheet in sheets
        for column in sheet.columns.get("pronouns", ())
        for row, cell in zip(sheet.rows, column.cells, strict=True)
        if len(cell) > 4 and not are_pronouns(cell)
    ]
    if unprinted:
        yield f"No pronouns are printed for {name_rows(unprinted)}, where the answer says more."
