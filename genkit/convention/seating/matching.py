"""Recognises the people of an earlier run in a changed list."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from genkit.convention.labels import name_key, slot_key, table_key
from genkit.convention.lists.cells import are_pronouns
from genkit.convention.lists.names import NO_NAME
from genkit.convention.lists.remarks import printed_name
from genkit.convention.model import Convention, Person, Seat, Table, digest
from genkit.convention.signup import SignUp
from genkit.inputs.rows import RowPlace

_NO_ROW = RowPlace(0, 0)


class Booking(NamedTuple):
    """A person, and where they sit or ask to sit. An empty `table` asks for any."""

    person: Person
    slot: str
    game: str
    table: str
    is_gm: bool = False
    wish: str = ""
    row: RowPlace = _NO_ROW
    dropped: bool = False
    written: str = ""
    room: str = ""
    group: str = ""
    ticket: str = ""
    ranks: Mapping[str, int] = {}
    """The games that will do, each with its place in the order of choice, from 0."""
    is_child: bool = False
    signed_up: float | None = None

    @property
    def name(self) -> str:
        return name_key(self.person.player or "")

    @property
    def listed_name(self) -> str:
        """The name that the list goes by, even if another is printed."""
        return name_key(self.written) or self.name

    @property
    def session(self) -> tuple[str, str, bool]:
        return slot_key(self.slot), self.game, self.is_gm


def row_hash(signup: SignUp, salt: str) -> str:
    """Changes with what the row asks for, and not with its position or its unused columns."""
    where = slot_key(signup.slot), signup.game, table_key(signup.table), signup.is_gm
    details = signup.pronouns, signup.wish, signup.large_print
    room = [name_key(signup.room)] if signup.room else []
    return digest(salt, signup.written or signup.name, signup.email, where, details, *room)


def request_of(signup: SignUp, game: str, ranks: Mapping[str, int], salt: str) -> Booking:
    person = Person(
        player=signup.name,
        pronouns=signup.pronouns,
        large_print=signup.large_print,
        walk_in=signup.walk_in or signup.is_nameless,
        email_hash=digest(salt, signup.email) if signup.email else "",
        row_hash=row_hash(signup, salt),
    )
    return Booking(
        person=person,
        slot=signup.slot,
        game=game,
        table=signup.table,
        is_gm=signup.is_gm,
        wish=signup.wish,
        row=signup.row,
        written=signup.written,
        room=signup.room,
        group=signup.group,
        ticket=signup.ticket,
        ranks=ranks,
        is_child=signup.is_child,
        signed_up=signup.signed_up,
    )


def bookings_in(convention: Convention) -> list[Booking]:
    """Everyone with a place, in table order, and then everyone who once had one."""
    seated = [booking for table in convention.tables for booking in _bookings_at(table)]
    dropped = [
        Booking(kept.seat, kept.slot, kept.game, kept.table, dropped=True)
        for kept in convention.dropped
    ]
    return [_with_nothing_private(booking) for booking in (*seated, *dropped)]


def _with_nothing_private(booking: Booking) -> Booking:
    """A saved seat may hold an address or an answer that must not be saved or printed again."""
    seat = booking.person
    if not isinstance(seat, Seat) or not seat.player:
        return booking
    pronouns = seat.pronouns if are_pronouns(seat.pronouns) else ""
    cleaned = replace(seat, player=printed_name(seat.player) or NO_NAME, pronouns=pronouns)
    return booking._replace(person=cleaned, written=seat.player)


def _bookings_at(table: Table) -> list[Booking]:
    return [
        Booking(person, table.slot, table.game, table.name, not isinstance(person, Seat))
        for person in (*table.gms, *table.players)
    ]


# From the surest sign to the weakest. A booking that lacks what a sign needs gives "".
_SIGNS: Sequence[Callable[[Booking], Hashable]] = (
    lambda b: b.person.row_hash and (b.name, b.person.row_hash, b.game),
    lambda b: b.person.row_hash and (b.listed_name, b.person.row_hash, b.game),
    lambda b: b.person.email_hash and (b.name, b.person.email_hash, b.session),
    lambda b: (b.name, b.session, table_key(b.table), b.person.pronouns),
    lambda b: (b.name, b.session, b.person.pronouns),
    lambda b: (b.name, b.session),
    lambda b: (b.listed_name, b.session),
    # The seat went by its ticket's number.
    lambda b: (name_key(b.ticket) or b.listed_name, b.session),
    # The name was corrected: in convention.json, or in the list.
    lambda b: b.person.row_hash and (b.person.row_hash, b.game),
    lambda b: b.person.email_hash and not b.dropped and (b.person.email_hash, b.session),
)

# For a seat in a slot that is no longer on the list, which may only have been renamed.
_SIGNS_IN_ANY_SLOT: Sequence[Callable[[Booking], Hashable]] = (
    lambda b: (b.listed_name, b.game, b.is_gm),
    lambda b: (name_key(b.ticket) or b.listed_name, b.game, b.is_gm),
)


def match(requests: Sequence[Booking], earlier: Sequence[Booking]) -> dict[int, int]:
    """For each earlier booking that is still wanted, the request that it answers, by index."""
    matched: dict[int, int] = {}
    unmatched = list(range(len(requests)))
    slots = {slot_key(request.slot) for request in requests}
    everyone = list(enumerate(earlier))
    stranded = [(i, b) for i, b in everyone if not b.dropped and slot_key(b.slot) not in slots]
    for signs, bookings in ((_SIGNS, everyone), (_SIGNS_IN_ANY_SLOT, stranded)):
        for sign in signs:
            waiting: dict[Hashable, deque[int]] = defaultdict(deque)
            for index in unmatched:
                if key := sign(requests[index]):
                    waiting[key].append(index)
            for index, booking in bookings:
                if index not in matched and (alike := waiting.get(sign(booking))):
                    matched[index] = alike.popleft()
            found = set(matched.values())
            unmatched = [index for index in unmatched if index not in found]
    return matched
