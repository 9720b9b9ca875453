"""Settles which rows ask for a seat, and in which slot."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from genkit.convention.labels import name_key, table_key
from genkit.convention.model import Convention
from genkit.convention.signup import NotSeated, SignUp
from genkit.convention.slots import one_spelling, overlap, slot_order
from genkit.core.words import sentence_case
from genkit.inputs.rows import name_rows

Held = Mapping[SignUp, str]
"""The game of each sign-up that already has a seat."""


def with_settled_slots(signups: Sequence[SignUp], earlier: Convention) -> list[SignUp]:
    """Each slot has one spelling, and whoever left the slot open is given one."""
    spelling = one_spelling((s.slot for s in signups), list({t.slot for t in earlier.tables}))
    signups = [signup._replace(slot=spelling[signup.slot]) for signup in signups]
    sizes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for signup in signups:
        if signup.slot and not signup.obstacle:
            for place in (("", ""), (signup.game, ""), (signup.game, table_key(signup.table))):
                sizes[place][signup.slot] += 1
    had = {
        name_key(person.player or ""): table.slot
        for table in earlier.tables
        for person in (*table.gms, *table.players)
        if sizes and (not table.slot or table.slot in sizes["", ""])
    }
    has_slots = any(table.slot for table in earlier.tables)

    def slot_for(signup: SignUp) -> str:
        slot = had.get(name_key(signup.name))
        if slot or (slot == "" and has_slots):
            return slot
        at_table = sizes[signup.game, table_key(signup.table)]
        rivals = at_table or sizes[signup.game, ""] or sizes["", ""]
        return min(rivals, key=lambda slot: (-rivals[slot], slot_order(slot), slot), default="")

    return [s._replace(slot=slot_for(s)) if s.any_slot else s for s in signups]


def standing_answers(signups: Sequence[SignUp], held: Held) -> tuple[list[SignUp], list[NotSeated]]:
    """Each person's last word for each slot, and the rows that ask for no seat or were replaced."""

    def recency(signup: SignUp) -> tuple[object, ...]:
        when = signup.answered.timestamp() if signup.answered else 0
        return signup.list_index, when, signup in held, signup.row

    by_person = defaultdict(list)
    for signup in signups:
        if not signup.is_mentioned:
            by_person[signup.respondent].append(signup)
    standing, not_seated = [], []
    for answers in by_person.values():
        # An offer to run, in a list of its own, outranks a wish to play.
        if running := {s.list_index for s in answers if s.is_gm and not s.obstacle}:
            answers = [s for s in answers if s.list_index in running]
        last = max((s for s in answers if not s.cancelled), key=recency, default=answers[0])
        # Cancelling one game says nothing about a seat at another.
        last = max((s for s in answers if s.game in ("", last.game)), key=recency)
        # Further tickets in one name are for people whom the buyer has not named.
        tickets = {s.ticket: s for s in answers if s.ticket and s.game == last.game}
        further = [s for s in tickets.values() if s.ticket != last.ticket and not s.obstacle]
        if further and last.obstacle:
            last = further.pop()
        for signup in answers:
            if signup.obstacle:
                is_coming = signup.obstacle == signup.choice.fault
                row = NotSeated(signup.row, signup.name, signup.obstacle, slot=signup.slot)
                not_seated.append(row._replace(is_coming=is_coming))
            elif signup is last:
                standing.append(signup._replace(guests=signup.guests + len(further)))
            elif signup.list_index != last.list_index and signup.game == last.game:
                continue
            elif signup.row != last.row and not (further and signup.ticket in tickets):
                stays = last.row < signup.row and last.answered == signup.answered
                why = "already has its seat" if stays else "is the later one"
                reason = f"changed answer: row {last.row} {why}"
                not_seated.append(NotSeated(signup.row, signup.name, reason))
    return [*standing, *_mentioned_gms(signups, standing)], not_seated


def _mentioned_gms(signups: Sequence[SignUp], standing: Sequence[SignUp]) -> Iterator[SignUp]:
    """The GMs whom players' rows name, once each, unless they have rows of their own."""
    known = {
        (name_key(name), gm.slot, table_key(gm.table))
        for gm in standing
        if gm.is_gm
        for name in (gm.name, gm.written)
    }
    for gm in sorted((s for s in signups if s.is_mentioned), key=lambda s: (not s.game, s.name)):
        if (place := (name_key(gm.name), gm.slot, table_key(gm.table))) not in known:
            known.add(place)
            yield gm


def without_clashes(signups: Sequence[SignUp], held: Held) -> tuple[list[SignUp], list[NotSeated]]:
    """Of a person's slots that overlap, they keep the one with a seat already, or the earlier."""
    kept: dict[object, list[SignUp]] = defaultdict(list)
    not_seated = []
    for signup in sorted(signups, key=lambda s: (s not in held, slot_order(s.slot), s.row)):
        others = kept[signup.person]
        clash = next((other for other in others[-30:] if overlap(other.slot, signup.slot)), None)
        if clash and signup not in held:
            reason = f"{signup.slot} clashes with their seat at {clash.slot} (row {clash.row})"
            not_seated.append(NotSeated(signup.row, signup.name, reason, is_a_clash=True))
        else:
            others.append(signup)
    return [signup for own in kept.values() for signup in own], not_seated


def likely_repeats(signups: Sequence[SignUp]) -> Iterator[str]:
    """People of one name who have seats at the same time, and may be one person."""
    namesakes = defaultdict(list)
    for signup in sorted(signups, key=lambda s: s.row):
        if not signup.is_nameless:
            namesakes[name_key(signup.written or signup.name)].append(signup)
    for rows in namesakes.values():
        slots = Counter(signup.slot for signup in rows)
        some = list(slots)[:30]
        busy = {a for a in slots if slots[a] > 1 or any(a != b and overlap(a, b) for b in some)}
        if repeats := [signup for signup in rows if signup.slot in busy]:
            yield (
                f"{sentence_case(name_rows(signup.row for signup in repeats))}: {rows[0].name} has "
                f"{len(repeats)} places at the same time. If that is one person, the list repeats."
            )


def slots_chosen(signups: Sequence[SignUp]) -> Iterator[str]:
    """For the people who left the slot open, where there was more than one to choose from."""
    if len({signup.slot for signup in signups}) > 1:
        for signup in sorted(signups, key=lambda s: s.row):
            if signup.any_slot and signup.slot:
                yield f"Row {signup.row} ({signup.name}) chose no slot, and has {signup.slot}."


def with_guests(host: SignUp) -> Iterator[SignUp]:
    yield host
    guest = SignUp(host.row, "", host.game, host.slot, host.table, is_nameless=True)
    for number in range(1, host.guests + 1):
        yield guest._replace(
            name=f"Guest {number} of {host.name}",
            room=host.room,
            group=host.group,
            signed_up=host.signed_up,
        )
