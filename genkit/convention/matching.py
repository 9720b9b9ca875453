"""Recognises the people of an earlier run in a changed list."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from genkit.convention.labels import name_key, slot_key, table_key
from genkit.convention.model import Convention, Person, Seat, Table, digest
from genkit.convention.signup import SignUp


class Booking(NamedTuple):
    """A person, and where they sit or ask to sit. An empty `table` asks for any."""

    person: Person
    slot: str
    game: str
    table: str
    is_gm: bool = False
    wish: str = ""
    row: int = 0
    dropped: bool = False

    @property
    def name(self) -> str:
        return name_key(self.person.player or "")

    @property
    def session(self) -> tuple[str, str, bool]:
        return slot_key(self.slot), self.game, self.is_gm


def row_hash(signup: SignUp, salt: str) -> str:
    """Changes with what the row asks for, and not with its position or its unused columns."""
    where = slot_key(signup.slot), signup.game, table_key(signup.table), signup.is_gm
    details = signup.pronouns, signup.wish, signup.large_print
    return digest(salt, signup.name, signup.email, where, details)


def request_of(signup: SignUp, game: str, salt: str) -> Booking:
    person = Person(
        player=signup.name,
        pronouns=signup.pronouns,
        large_print=signup.large_print,
        walk_in=signup.walk_in,
        email_hash=digest(salt, signup.email) if signup.email else "",
        row_hash=row_hash(signup, salt),
    )
    return Booking(person, signup.slot, game, signup.table, signup.is_gm, signup.wish, signup.row)


def bookings_in(convention: Convention) -> list[Booking]:
    """Everyone with a place, in table order, and then everyone who once had one."""
    seated = [booking for table in convention.tables for booking in _bookings_at(table)]
    return seated + [
        Booking(kept.seat, kept.slot, kept.game, kept.table, dropped=True)
        for kept in convention.dropped
    ]


def _bookings_at(table: Table) -> list[Booking]:
    return [
        Booking(person, table.slot, table.game, table.name, not isinstance(person, Seat))
        for person in (*table.gms, *table.players)
    ]


# From the surest sign to the weakest. A booking that lacks what a sign needs gives "".
_SIGNS: Sequence[Callable[[Booking], Hashable]] = (
    lambda b: b.person.row_hash and (b.name, b.person.row_hash, b.game),
    lambda b: b.person.email_hash and (b.name, b.person.email_hash, b.session),
    lambda b: (b.name, b.session, table_key(b.table), b.person.pronouns),
    lambda b: (b.name, b.session, b.person.pronouns),
    lambda b: (b.name, b.session),
    # The name was corrected: in convention.json, or in the list.
    lambda b: b.person.row_hash and (b.person.row_hash, b.game),
    lambda b: b.person.email_hash and not b.dropped and (b.person.email_hash, b.session),
)


def match(requests: Sequence[Booking], earlier: Sequence[Booking]) -> dict[int, int]:
    """For each earlier booking that is still wanted, the request that it answers, by index."""
    matched: dict[int, int] = {}
    unmatched = list(range(len(requests)))
    for sign in _SIGNS:
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index in unmatched:
            if key := sign(requests[index]):
                waiting[key].append(index)
        for index, booking in enumerate(earlier):
            if index not in matched and (alike := waiting.get(sign(booking))):
                matched[index] = alike.popleft()
        found = set(matched.values())
        unmatched = [index for index in unmatched if index not in found]
    return matched
