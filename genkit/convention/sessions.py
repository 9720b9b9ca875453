"""Works out which games a row asks for, and in which slots."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from genkit.convention import cells
from genkit.convention.game_names import GameChoice, GameFinder
from genkit.convention.responses import MOST_LETTERS, Response
from genkit.convention.slots import split_slots, when_in, when_of
from genkit.inputs.columns import SheetColumn, plain
from genkit.inputs.spreadsheet import Sheet

MOST_SLOTS = 30
_EVERY_SLOT = re.compile(r"(both|all|every)( (of them|days?|slots?|sessions?|weekend))?|weekend")
_EVERY_DAY = re.compile(r"\b(weekend|(both|all|two|three|[234]) (days|day pass))\b")
_NO_SLOT = re.compile(r"(none|neither)( of .*)?")
_ADMISSION = re.compile(
    r"\b(pass|admission|entry|tickets?|general|early ?bird|adults?|child|student|family|standard"
    r"|regular|vip|free|concession|member|attendee|player|rsvp|registration|weekend|[gdq]m)\b"
)
_TITLE_SEPARATOR = re.compile(r"[,;\n](?![^()]*\))")


class Session(NamedTuple):
    game: GameChoice
    slot: str
    is_gm: bool = False


class SessionReader:
    """Reads the rows of one sheet, knowing what its columns hold as a whole."""

    def __init__(self, sheet: Sheet, finder: GameFinder) -> None:
        self._sheet, self._finder = sheet, finder
        tickets = sheet.columns.get("ticket", [])
        titles = [*sheet.columns.get("game", []), *tickets]
        sessions = sheet.columns.get("session", [])
        self._naming_games = {c for c in (*titles, *sessions) if c.share(finder.named_in)}
        naming_games = [column for column in tickets if column in self._naming_games]
        # An event called "Kobie Quest Day" says less than tickets that differ.
        self._game_tickets = sorted(naming_games, key=lambda c: len(c.counts) == 1)
        self._timed_titles = [
            column
            for column in titles
            if len({when_of(when_in(cell)) for cell in column.counts if when_in(cell)}) > 1
        ]
        self._every_slot = cache(_slots_named_in)

    def sessions(self, response: Response) -> list[Session]:
        """Empty if the row turns down every slot."""
        game = self._game(response)
        if "session" in self._sheet.columns:
            return self._ticked(response, game)
        if any(_NO_SLOT.fullmatch(plain(cell)) for _, cell in response.each("slot", "day")):
            return []
        if listed := self._listed_titles(response):
            return listed
        return [Session(game, slot) for slot in self._slots(response)]

    def _game(self, response: Response) -> GameChoice:
        choices = [response.game_in(*each) for each in response.each("game", "second-choice")]
        if playable := next((choice for choice in choices if choice.key or choice.any_of), None):
            return playable
        if faulty := next((choice for choice in choices if choice.fault), None):
            return faulty
        tickets = dict(response.each("ticket"))
        for column in (*self._game_tickets, *tickets):
            choice = response.game_in(column, tickets[column])
            if choice.key or choice.any_of:
                return choice
            is_admission = _ADMISSION.search(plain(tickets[column]))
            if choice.fault and column in self._game_tickets and not is_admission:
                return choice
        return GameChoice(self._finder.find(self._sheet.name).key)

    def _slots(self, response: Response) -> list[str]:
        days = self._listed(response, "day") or self._listed(response, "date")
        times = self._listed(response, "slot")
        slots = [_joined(day, time) for day, time in product(days or [""], times or [""])]
        titles = [[self._sheet.name]]
        for column in self._timed_titles:
            title = response.lines_in(column)
            is_for_all = _EVERY_DAY.search(plain(title)) and not when_in(title)
            titles.append(self._every_slot(column) if is_for_all else split_slots(title))
        for parts in titles:
            extras = [when_in(part) for part in parts[:MOST_SLOTS] if when_in(part)]
            slots = [_completed(slot, extra) for slot in slots for extra in extras or [""]]
        return list(dict.fromkeys(slots))

    def _listed(self, response: Response, meaning: str) -> list[str]:
        for column, cell in response.each(meaning):
            if _EVERY_SLOT.fullmatch(plain(cell)) and (every := self._every_slot(column)):
                return every
            # A line break parts the items of some forms' ticked lists.
            cell = "; ".join(response.lines_in(column).splitlines())
            if label := response.checked_label(column, cell, "slot"):
                slots = split_slots(label)
                if len(slots) <= MOST_SLOTS and max(map(len, slots)) <= MOST_LETTERS:
                    return slots
                response.ask(column, cell, "is too long for a list of slots", "SLOT")
        return []

    def _listed_titles(self, response: Response) -> list[Session]:
        """From a ticked list such as `Kobie Quest (Sat 10:00), xGear Quest (Sun 14:00)`."""
        for column in self._timed_titles:
            titles = _TITLE_SEPARATOR.split(response.lines_in(column))[:MOST_SLOTS]
            are_whole = all(when_in(title) and when_of(title).rest for title in titles)
            if len(titles) > 1 and are_whole and column in self._naming_games:
                return [Session(response.game_in(column, t.strip()), when_in(t)) for t in titles]
        return []

    def _ticked(self, response: Response, game: GameChoice) -> list[Session]:
        by_slot: dict[str, Session] = {}
        for column, cell in response.each("session"):
            for session in self._in_column(response, column, cell, game):
                other = by_slot.setdefault(session.slot, session)
                if keys := {other.game.key, session.game.key} - {""}:
                    choice = self._finder.find(" ".join(sorted(keys)))
                    by_slot[session.slot] = other._replace(game=choice)
        return list(by_slot.values())

    def _in_column(
        self, response: Response, column: SheetColumn, cell: str, game: GameChoice
    ) -> Iterator[Session]:
        told = response.questions.told(column, cell)
        text = {"in": "yes", "out": "no"}.get(told or "", told) or cell
        is_out = cells.status_of(text) not in ("in", None) or plain(text) == "unavailable"
        if cells.is_blank(cell) or is_out or cells.yes_or_no(text) is False:
            return
        if self._finder.named_in(column.heading):
            game = self._finder.find(column.heading)
        role, chosen, times = cells.role_of(text), self._finder.find(text), [""]
        if chosen.key or chosen.any_of:
            game = chosen
        elif when_in(text) and not when_of(text).rest:
            times = split_slots(text)
        elif not (role or cells.status_of(text) or plain(text) == "available"):
            if column not in self._naming_games:
                response.ask(column, cell, "could mean coming or not", "in", "out")
            game = chosen
        heading = when_in(column.heading)
        for time in times:
            slots = [_joined(heading, time)] if heading or time else self._slots(response)
            yield from (Session(game, slot, role == "gm") for slot in slots)


def _slots_named_in(column: SheetColumn) -> list[str]:
    cells_with_times = (cell for cell in column.counts if when_in(cell))
    slots = {slot for cell in cells_with_times for slot in split_slots(cell)}
    return sorted(slots)[:MOST_SLOTS]


def _joined(day: str, time: str) -> str:
    return time if day in time else f"{day} {time}".strip()


def _completed(slot: str, extra: str) -> str:
    """The slot, with a day or a time from elsewhere if it lacks one."""
    has, offered = when_of(slot), when_of(extra)
    if not slot or (offered.has_day and not has.has_day):
        holds_the_slot = offered.has_time and offered.start == has.start and not has.rest
        return extra if holds_the_slot else _joined(extra, slot)
    if has.has_day and not has.has_time and offered.has_time:
        return extra if offered.has_day else f"{slot} {extra}"
    return slot
