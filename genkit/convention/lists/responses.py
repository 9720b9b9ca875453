"""Reads one row of a sign-up list: who is coming, to what, when and as what."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from genkit.convention.lists import cells, names
from genkit.convention.lists.game_names import GameFinder, another_game
from genkit.convention.lists.questions import Questions
from genkit.convention.lists.remarks import each_name, parted, printed_name
from genkit.convention.signup import GameChoice
from genkit.inputs.columns import SheetColumn, plain
from genkit.inputs.spreadsheet import Sheet, one_line

MOST_LETTERS = 200
MOST_GUESTS = 100
_MOST_READ = 2_000
_GM_TICKET = re.compile(
    r"^([gdq]m|(game|dungeon|quest) ?master|referee)s?( (ticket|pass|badge|admission|seat)\b.*)?$"
    r"|\b([gdq]m|(game|dungeon|quest) ?master) (ticket|pass|badge|seat)\b|\b[gdq]m$"
)
_CHILD = re.compile(r"\b(child|kid|junior|under ?(\d|1[0-6])s?)\b")
_OWN_NAMES = ("name", "first-name", "last-name", "child", "badge")
_AGE = re.compile(
    r"(?i)(~|aged?|about|approx\.?|almost|nearly|just)? ?(?P<years>\d\d?(\.\d+)?(E\+\d\d?)?)\b"
)
_GROWN_UP = 14
"""The age from which someone may sit apart from their family."""
_TOLD_YES = {"in": True, "yes": True, "out": False, "no": False}


class Attendee(NamedTuple):
    """`written` is the name that the list goes by, where `name` is the one to print."""

    name: str
    written: str
    is_nameless: bool = False


class Absence(NamedTuple):
    reason: str = ""
    takes_back: bool = False


class Response:
    """One row. What it leaves open goes to `questions`, and is read as nothing meanwhile."""

    def __init__(self, sheet: Sheet, index: int, finder: GameFinder, questions: Questions) -> None:
        self.sheet, self.index, self.finder, self.questions = sheet, index, finder, questions
        self.row = sheet.rows[index]

    def each(self, *meanings: str) -> Iterator[tuple[SheetColumn, str]]:
        for meaning in meanings:
            for column in self.sheet.columns.get(meaning, ()):
                yield column, one_line(self.lines_in(column))

    def lines_in(self, column: SheetColumn) -> str:
        """With its line breaks, and cut short where it is past any use."""
        return column.cells[self.index][: _MOST_READ + 1]

    def text(self, meaning: str) -> str:
        """Empty for `N/A` and the like."""
        return next((cell for _, cell in self.each(meaning) if not cells.is_blank(cell)), "")

    def ask(self, column: SheetColumn, cell: str, doubt: str, *meanings: str) -> None:
        self.questions.ask(column, cell, self.row, doubt, *meanings)

    def too_long(self) -> str:
        """The meaning of a cell that is longer than anything worth printing."""
        for meaning in (*_OWN_NAMES, "gm", "table", "room", "character"):
            if any(len(cell) > MOST_LETTERS for _, cell in self.each(meaning)):
                return meaning
        return ""

    def attendees(self) -> list[Attendee]:
        """The children that a parent names, or else the person who answered."""
        family = self.name_in("child-last-name")
        children = [
            f"{child} {family}" if family and family not in child else child
            for column, cell in self.each("child")
            for child in each_name(one_line(self._name(column, cell)))
            if not names.is_no_name(child)
        ]
        people = [(child, names.without_contacts(child)) for child in children]
        people = people or [self._own_name()]
        badge = self.name_in("badge") if len(people) == 1 else ""
        attendees = []
        for written, printed in people:
            if name := badge or printed:
                attendees.append(Attendee(name, written or name))
            elif written:
                attendees.append(Attendee(names.NO_NAME, written, is_nameless=True))
        return attendees

    def name_in(self, meaning: str) -> str:
        """An optional name, such as a nickname, with nothing private in it."""
        for column, cell in self.each(meaning):
            # A character may well be "Grog, Slayer of Rats".
            tidied = names.without_contacts if meaning == "character" else printed_name
            name = one_line(tidied(self._name(column, cell)))
            if not names.is_no_name(name) and not self._is_talk(name):
                return name
        return ""

    def email(self) -> str:
        given = self.text("email")
        return given.casefold() if "@" in given else names.email_in(self.text("name"))

    def pronouns(self) -> str:
        beside_names = (parted(cell).pronouns for _, cell in self._own_names())
        text = self.text("pronouns") or next(filter(None, beside_names), "")
        may_print = all(cells.yes_or_no(cell) for _, cell in self.each("share-pronouns"))
        return text if may_print and cells.are_pronouns(text) else ""

    def large_print(self) -> bool:
        for column, cell in self.each("large-print"):
            if cells.asks_for_large_print(cell) or plain(cell) == "large":
                return True
            if self.ticked(column, cell, "may or may not ask for large print"):
                return True
        said = (*self.each("access"), *self.remarks)
        return any(cells.asks_for_large_print(cell) for _, cell in said if cell)

    @cached_property
    def remarks(self) -> list[tuple[SheetColumn, str]]:
        """What was typed beside a name, and is not printed."""
        return [(c, remark) for c, cell in self._own_names() for remark in parted(cell).remarks]

    def _own_names(self) -> Iterator[tuple[SheetColumn, str]]:
        for column, _ in self.each(*_OWN_NAMES):
            yield column, self.lines_in(column)[:MOST_LETTERS]

    def ticked(self, column: SheetColumn, cell: str, doubt: str) -> bool:
        told = self.questions.told(column, cell) or ""
        answer = _TOLD_YES.get(told.casefold(), cells.yes_or_no(cell))
        if answer is None and not cells.is_blank(cell):
            self.ask(column, cell, doubt, "yes", "no")
        return bool(answer)

    def guests(self) -> int:
        """How many seats the row asks for beside its own: -1 if it asks for none at all."""
        extra = 0
        for meaning, own in (("quantity", 1), ("guests", 0)):
            for column, cell in self.each(meaning):
                told = self.questions.told(column, cell) or ""
                text = told if told.isdecimal() else cell
                number = re.fullmatch(r"\+?(\d{1,3})([.,]00?)?( [^\W\d]+)?", text)
                if number and int(number[1]) <= MOST_GUESTS:
                    extra += int(number[1]) - own
                elif not cells.is_blank(text) and cells.yes_or_no(text) is not False:
                    self.ask(column, cell, f"is not a number up to {MOST_GUESTS}", "1")
        return extra

    def absence(self) -> Absence:
        """Why the row gets no seat, whatever else it says."""
        titles = [plain(cell) for _, cell in self.each("game", "ticket", "table", "role", "slot")]
        if any(map(cells.WAITING.search, titles)) or self._is_marked("wait-list"):
            return Absence("is on the waiting list")
        if self._is_marked("cancelled") or any(re.search(r"\bcancell?ed\b", t) for t in titles):
            return Absence("cancelled", takes_back=True)
        statuses = {self._status(column, cell): cell for column, cell in self.each("status")}
        statuses |= {self._remarked_status(column, remark): "" for column, remark in self.remarks}
        if "waiting" in statuses:
            return Absence("is on the waiting list")
        for status in ("returned", "cancelled"):
            if (cell := statuses.get(status)) is not None:
                said = f" ({cell[:40]})" if cell and "cancel" not in plain(cell) else ""
                return Absence(f"cancelled{said}", takes_back=status == "cancelled")
        if None in statuses:
            for column, cell in self.each("status"):
                if self._status(column, cell) is None:
                    self.ask(column, cell, "could mean coming or not", "in", "out")
        return Absence()

    def role(self) -> cells.Role:
        for column, cell in self.each("role"):
            if cells.is_blank(cell):
                continue
            told = self.questions.told(column, cell) or ""
            role = "out" if told == "out" else cells.role_of(told) or cells.role_of(cell)
            answer = cells.yes_or_no(cell)
            if role:
                return role
            if answer:
                return "gm"
            if answer is None and not (self.text("offers") or self.text("gm-slots")):
                self.ask(column, cell, "is not a role that genkit knows", "gm", "player", "out")
        for column, cell in self.each("ticket"):
            told = self.questions.told(column, cell) or ""
            if told == "out" or (not told and cells.NOT_PLAYING.search(plain(cell))):
                return "out"
            if told == "gm" or (not told and _GM_TICKET.search(plain(cell))):
                return "gm"
        return "player"

    def label(self, meaning: str) -> str:
        """A slot, a table or a room, which is printed as it stands."""
        for column, cell in self.each(meaning):
            return self.checked_label(column, cell, meaning)
        return ""

    def checked_label(self, column: SheetColumn, cell: str, meaning: str) -> str:
        told = self.questions.told(column, cell)
        if told and told not in (*_TOLD_YES, "gm", "player"):
            return "" if told == "any" else one_line(told)
        if cells.is_blank(cell) or self.finder.is_indifferent(cell):
            return ""
        # What several rows say alike was offered by the form, as a table's name may be.
        is_talk = names.is_sentence(cell) and (meaning == "slot" or column.counts[cell] < 2)
        if is_talk or names.has_contact(cell) or len(cell) > _MOST_READ:
            self.ask(column, cell, f"does not look like a {meaning}", meaning.upper(), "any")
            return ""
        if meaning == "room" and re.fullmatch(r"\d+\w?|\w\d*", cell):
            return f"Room {cell}"
        return re.sub(r"^(\d+)\.0$|(\d:\d\d):00\b", r"\1\2", cell)

    def game_in(self, column: SheetColumn, cell: str) -> GameChoice:
        told = self.questions.told(column, cell) or ""
        if told == "other":
            return another_game(cell)
        if told and told not in (*_TOLD_YES, "gm", "player"):
            return self.finder.choice(told)
        if told == "out":
            return GameChoice(fault="is not there to play")
        choice = self.finder.choice("" if cells.is_blank(cell) else cell)
        if choice.fault and (near := self.finder.near_miss(cell)):
            doubt = f"may be {near} or another game, so it has no table"
            self.questions.ask(column, cell, self.row, doubt, near, "other", stops=False)
        return choice

    def is_child(self) -> bool:
        age = _AGE.match(self.text("age"))
        said = (plain(cell) for _, cell in self.each("ticket", "role", "age"))
        is_young = bool(age and float(age["years"]) < _GROWN_UP)
        is_one = (_CHILD.search(text) and "adult" not in text for text in said)
        return is_young or bool(self.text("child")) or any(is_one)

    def _own_name(self) -> tuple[str, str]:
        """As it is written, and as it is printed."""
        parts = [
            "".join(self._name(column, cell) for column, cell in self.each(meaning))
            for meaning in ("first-name", "name", "last-name")
        ]
        first, name, last = map(printed_name, parts)
        columns = self.sheet.columns
        # Beside only one half of a split name, "Name" is the other half, unless it holds both.
        is_half = ("first-name" in columns) != ("last-name" in columns) and first + last not in name
        if is_half or not name:
            return one_line(" ".join(parts)), " ".join(filter(None, (first, name, last)))
        return one_line(parts[1]), name

    def _name(self, column: SheetColumn, cell: str) -> str:
        """With its line breaks, which may set a remark apart."""
        if not names.is_garbled(cell):
            return self.lines_in(column)
        if told := self.questions.told(column, cell):
            return one_line(told)
        doubt = "looks garbled. If others do too, the file needs another --encoding"
        self.ask(column, cell, doubt, "THE NAME")
        return cell

    @staticmethod
    def _is_talk(name: str) -> bool:
        words = name.split()
        return len(words) > 3 and (names.is_sentence(name) or sum(map(str.islower, words)) > 4)

    def _is_marked(self, meaning: str) -> bool:
        """A date, or a place in a queue, marks a row as a yes does."""
        return any(
            re.search("[1-9]", cell)
            or cells.status_of(cell) in ("waiting", "returned")
            or re.match("cancel|withdr", plain(cell))
            or self.ticked(column, cell, "could mean yes or no")
            for column, cell in self.each(meaning)
            if cell and not re.fullmatch(r"(not|no) (cancell?ed|refunded)", plain(cell))
        )

    def _remarked_status(self, column: SheetColumn, remark: str) -> cells.Status:
        """As in `Bo (cancelled)`. More words, as in `absent Sunday`, may mean something less."""
        is_told = self.questions.told(column, remark) is not None
        if not is_told and cells.yes_or_no(remark) is not None:
            return "in"
        status = self._status(column, remark) or "in"
        if status != "in" and not is_told and " " in remark:
            self.ask(column, remark, "could mean coming or not", "in", "out")
            return "in"
        return status

    def _status(self, column: SheetColumn, cell: str) -> cells.Status | None:
        told = _TOLD_YES.get((self.questions.told(column, cell) or "").casefold())
        if told is not None:
            return "in" if told else "returned"
        # Among ticks, an empty cell may be a no or only not yet a yes.
        if not cell and column.filled and all(map(cells.is_tick, column.filled[:20])):
            return None
        return cells.status_of(cell)
