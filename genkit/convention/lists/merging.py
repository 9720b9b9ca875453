"""Joins several lists, such as a form and a ticket export, counting each person once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from genkit.convention.labels import name_key
from genkit.convention.signup import NotSeated, SignUp
from genkit.convention.slots import slot_order, when_of
from genkit.inputs.columns import words_of


class _Entry(NamedTuple):
    """One person's rows in one list."""

    list_index: int
    rows: list[SignUp]

    @property
    def email(self) -> str:
        return self.rows[0].email

    @property
    def names_a_game(self) -> bool:
        return any(row.game or row.any_of for row in self.rows)


def merged(lists: Sequence[Sequence[SignUp]]) -> tuple[list[SignUp], list[NotSeated]]:
    """A row that names no game, as most tickets do, only adds to what another list says."""
    signups = [row for rows in lists for row in rows if row.is_mentioned or row.is_nameless]
    not_seated: list[NotSeated] = []
    slots = sorted({row.slot for rows in lists for row in rows}, key=lambda s: (slot_order(s), s))
    timed = [slot for slot in slots if when_of(slot).has_time]
    for entries in _people(lists):
        answers = [entry for entry in entries if entry.names_a_game] or entries[-1:]
        tickets = [entry for entry in entries if entry not in answers]
        rows = [row for entry in answers for row in entry.rows]
        if len(entries) > 1:
            rows = _as_one_person(rows, [row for entry in entries for row in entry.rows])
        refund = next((e.rows[0] for e in tickets if all(r.obstacle for r in e.rows)), None)
        if refund:
            not_seated.append(NotSeated(refund.row, rows[0].name, refund.obstacle))
        else:
            signups += [_in_a_real_slot(row, timed) for row in rows]
    return signups, not_seated


def _people(lists: Sequence[Sequence[SignUp]]) -> Iterator[list[_Entry]]:
    own_rows = defaultdict(list)
    for index, rows in enumerate(lists):
        for row in rows:
            if not (row.is_mentioned or row.is_nameless):
                own_rows[index, name_key(row.written), row.email].append(row)
    entries = [_Entry(index, rows) for (index, _, _), rows in own_rows.items()]
    called: dict[str, list[list[_Entry]]] = defaultdict(list)
    at_address: dict[str, list[list[_Entry]]] = defaultdict(list)
    people: list[list[_Entry]] = []
    for entry in entries:
        first = entry.rows[0]
        names = dict.fromkeys(map(name_key, (first.written, first.name)))
        namesakes = {id(p): p for name in names for p in called[name] if _is_elsewhere(entry, p)}
        relatives = [p for p in at_address[entry.email][-30:] if _is_elsewhere(entry, p)]
        likely = (
            [p for p in namesakes.values() if p[0].email == entry.email]
            or [p for p in relatives if _is_short_for(first.written, p[0].rows[0].written)]
            or [p for p in namesakes.values() if _may_have_two_emails(entry, p[0])]
        )
        if len(likely) == 1:
            likely[0].append(entry)
            continue
        people.append([entry])
        for name in names:
            called[name] = [*called[name][-30:], people[-1]]
        if entry.email:
            at_address[entry.email].append(people[-1])
    yield from people


def _is_elsewhere(entry: _Entry, person: Sequence[_Entry]) -> bool:
    return all(other.list_index != entry.list_index for other in person)


def _is_short_for(one: str, other: str) -> bool:
    """`Sam Roe` and `Samuel Roe`, whichever comes first."""
    shorter, longer = sorted((words_of(one) or [""], words_of(other) or [""]))
    return longer[0].startswith(shorter[0]) and shorter[1:][-1:] == longer[1:][-1:]


def _may_have_two_emails(one: _Entry, other: _Entry) -> bool:
    """A ticket often bears its buyer's address."""
    return not (one.email and other.email and one.names_a_game and other.names_a_game)


def _as_one_person(answers: Sequence[SignUp], everything: Sequence[SignUp]) -> list[SignUp]:
    first, rows = answers[0], [*answers, *everything]
    return [
        answer._replace(
            name=first.name,
            written=first.written,
            email=next((row.email for row in rows if row.email), ""),
            first_row=first.row,
            pronouns=next((row.pronouns for row in answers if row.pronouns), ""),
            large_print=any(row.large_print for row in rows),
            is_child=any(row.is_child for row in rows),
            ties=tuple(sorted({tie for row in rows for tie in row.ties})),
            ticket=answer.ticket if answer.list_index == first.list_index else "",
        )
        for answer in answers
    ]


def _in_a_real_slot(signup: SignUp, timed: Sequence[str]) -> SignUp:
    """A day's pass stands for that day's first slot."""
    when = when_of(signup.slot)
    if when.weekday and not when.has_time:
        on_that_day = (slot for slot in timed if when_of(slot).weekday == when.weekday)
        return signup._replace(slot=next(on_that_day, signup.slot))
    return signup
