"""Works out which games a row asks for, and in which slots."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from genkit.convention.labels import slot_key
from genkit.convention.lists import cells
from genkit.convention.lists.game_names import GameFinder, offers_to_run, rank_in
from genkit.convention.lists.responses import MOST_LETTERS, Response
from genkit.convention.signup import GameChoice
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
_SITTING_OUT = re.compile(
    r"(a )?(break|lunch|skip|nothing|unavailable|not available|sit(ting)? out)"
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
        if self._naming_games.intersection(sessions):
            self._naming_games.update(c for c in sessions if not finder.named_in(c.heading))
        naming_games = [column for column in tickets if column in self._naming_games]
        # An event called "Kobie Quest Day" says less than tickets that differ.
        self._game_tickets = sorted(naming_games, key=lambda c: len(c.counts) == 1)
        self._timed_titles = [
            column
            for column in titles
            if len({when_of(when_in(cell)) for cell in column.counts if when_in(cell)}) > 1
        ]
        self._every_slot = cache(_slots_named_in)

    def sessions(self, response: Response, is_gm: bool) -> list[Session]:
        """Empty if the row turns down every slot. A slot that it offers to run is not played in."""
        game = self._game(response)
        sessions = [s._replace(is_gm=s.is_gm or is_gm) for s in self._asked_for(response, game)]
        offered = in_order([response.game_in(*each) for each in response.each("offers")])
        if running := self._listed(response, "gm-slots"):
            runs = in_order([offered, game, self._finder.find("any")])._replace(then=())
            taken = {"", *map(slot_key, running)}
            playing = [s for s in sessions if s.game.is_made and slot_key(s.slot) not in taken]
            playing = [s._replace(is_gm=False) for s in playing]
            return [*(Session(runs, slot, is_gm=True) for slot in running), *playing]
        if not (offered.is_made or offered.fault):
            return sessions
        if not (response.text("role") or any(session.is_gm for session in sessions)):
            sessions = [session._replace(is_gm=True) for session in sessions]
        return [s._replace(game=offered) if s.is_gm and s.game == game else s for s in sessions]

    def _asked_for(self, response: Response, game: GameChoice) -> list[Session]:
        if "session" in self._sheet.columns:
            return self._ticked(response, game)
        if any(_NO_SLOT.fullmatch(plain(cell)) for _, cell in response.each("slot", "day")):
            return []
        if listed := self._listed_titles(response):
            return listed
        return [Session(game, slot) for slot in self._slots(response)]

    def _game(self, response: Response) -> GameChoice:
        later = sorted(response.each("second-choice"), key=lambda c: rank_in(c[0].heading) or 1)
        chosen = in_order([response.game_in(*each) for each in (*response.each("game"), *later)])
        if chosen.is_made or chosen.fault:
            return chosen
        tickets = dict(response.each("ticket"))
        for column in (*self._game_tickets, *tickets):
            cell = tickets[column]
            told = response.questions.told(column, cell) or ""
            is_a_title = column in self._game_tickets and not _ADMISSION.search(plain(cell))
            is_ours = any(self._finder.find(text).is_made for text in (told, cell))
            if cell and (is_a_title or is_ours or told == "other"):
                return response.game_in(column, cell)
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
        by_slot: dict[str, dict[int, list[Session]]] = defaultdict(lambda: defaultdict(list))
        for column, cell in response.each("session"):
            rank = rank_in(column.heading) or rank_in(cell) or 0
            for session in self._in_column(response, column, cell, game):
                by_slot[session.slot][rank].append(session)
        sessions = []
        for ranks in by_slot.values():
            ranked = [ranks[rank] for rank in sorted(ranks)]
            choice = in_order([_any_of([session.game for session in same]) for same in ranked])
            sessions.append(ranked[0][0]._replace(game=choice))
        return sessions

    def _in_column(
        self, response: Response, column: SheetColumn, cell: str, game: GameChoice
    ) -> Iterator[Session]:
        told = response.questions.told(column, cell)
        text = {"in": "yes", "out": "no"}.get(told or "", told) or cell
        is_out = cells.status_of(text) not in ("in", None) or _SITTING_OUT.fullmatch(plain(text))
        if cells.is_blank(cell) or is_out or cells.yes_or_no(text) is False:
            return
        is_ranked = "choice" in plain(text) and rank_in(text) is not None
        if self._finder.named_in(column.heading):
            game = self._finder.find(column.heading)
        elif is_ranked:
            # A grid's heading is its question, then its row in square brackets.
            game = self._finder.choice(column.heading.rpartition("[")[2].rstrip("] "))
        role, times = cells.role_of(text), [""]
        is_a_word = role and (len(text.split()) == 1 or re.match(r"(?i)i\b(?!.*\brun \w)", text))
        if self._finder.find(text).is_made:
            game = self._finder.choice(text)
        elif when_in(text) and not when_of(text).rest:
            times = split_slots(text)
        elif is_ranked or is_a_word or cells.status_of(text) or plain(text) == "available":
            pass
        elif column in self._naming_games:
            game, role = response.game_in(column, cell), "gm" if offers_to_run(text) else None
        elif not role:
            response.ask(column, cell, "could mean coming or not", "in", "out")
        heading = when_in(column.heading)
        for time in times:
            slots = [_joined(heading, time)] if heading or time else self._slots(response)
            yield from (Session(game, slot, role == "gm") for slot in slots)


def in_order(choices: Sequence[GameChoice]) -> GameChoice:
    """The first that names a game, with the rest behind it. Failing that, the first fault."""
    made = [choice for choice in choices if choice.is_made]
    if len(made) > 1:
        return made[0]._replace(then=tuple(made[1:]))
    return next(iter(made or [choice for choice in choices if choice.fault]), GameChoice())


def _any_of(choices: Sequence[GameChoice]) -> GameChoice:
    keys = dict.fromkeys(key for choice in choices for key in (choice.key, *choice.any_of) if key)
    if len(choices) > 1 and len(keys) > 1:
        return GameChoice(any_of=tuple(sorted(keys)))
    return in_order(choices)._replace(then=choices[0].then)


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
