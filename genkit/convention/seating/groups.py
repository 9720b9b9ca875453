"""Finds who came together, and shares people among tables without parting them."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import heapify, heappop, heappush, heapreplace

from genkit.convention.labels import name_key
from genkit.convention.lists.names import split_names
from genkit.convention.signup import SignUp


def with_groups(signups: Sequence[SignUp]) -> list[SignUp]:
    """Gives one `group` to all who share an email, an order or a team, or ask for each other."""
    leaders: dict[str, str] = {}

    def leader(tie: str) -> str:
        while (above := leaders.get(tie, tie)) != tie:
            leaders[tie] = leaders.get(above, above)
            tie = above
        return tie

    def own_tie(signup: SignUp) -> str:
        return signup.email or f"{name_key(signup.written)} {signup.ties}"

    called = defaultdict(set)
    for signup in signups:
        for name in (signup.name, signup.written, *signup.name.split()[:1]):
            called[name_key(name)].add(own_tie(signup))
    for signup in signups:
        wanted = (name for part in signup.sit_with.split(",") for name in split_names(part))
        friends = [min(ties) for name in wanted if len(ties := called[name_key(name)]) == 1]
        for tie in (*signup.ties, *friends):
            first, *others = sorted({leader(own_tie(signup)), leader(tie)})
            leaders |= dict.fromkeys(others, first)
    return [signup._replace(group=leader(own_tie(signup))) for signup in signups]


def share_out(groups: Sequence[int], tables: int, capacity: int) -> list[list[int]]:
    """For each group, by its size, the table of each member, from 0.

    Tables are as even as the groups allow. More are added only to keep a group whole, and a group
    is parted only if it is larger than a table.
    """
    parts = [
        (index, size)
        for index, whole in enumerate(groups)
        for size in _even_parts(whole, capacity)
        if size > 1
    ]
    parts.sort(key=lambda part: -part[1])
    sizes = [size for _, size in parts]
    chosen = _spread(sizes, tables, capacity) or _packed(sizes, capacity)
    places: list[list[int]] = [[] for _ in groups]
    loads = [0] * max([tables, *(table + 1 for table in chosen)])
    for (index, size), table in zip(parts, chosen, strict=True):
        places[index] += [table] * size
        loads[table] += size
    alone = [index for index, size in enumerate(groups) for _ in range(size - len(places[index]))]
    emptiest = [(load, table) for table, load in enumerate(loads)]
    heapify(emptiest)
    seats = [heapreplace(emptiest, (emptiest[0][0] + 1, emptiest[0][1]))[1] for _ in alone]
    for index, table in zip(alone, sorted(seats), strict=True):
        places[index].append(table)
    return places


def _even_parts(size: int, capacity: int) -> list[int]:
    count = -(-size // capacity)
    return [len(range(part, size, count)) for part in range(count)]


def _spread(sizes: Sequence[int], tables: int, capacity: int) -> list[int]:
    """Each at the emptiest table. Empty if one does not fit there."""
    emptiest, chosen = [(0, table) for table in range(tables)], []
    for size in sizes:
        load, table = heappop(emptiest)
        if load + size > capacity:
            return []
        heappush(emptiest, (load + size, table))
        chosen.append(table)
    return chosen


def _packed(sizes: Sequence[int], capacity: int) -> list[int]:
    """Each at the fullest table that has room for it, or else at a new one."""
    with_room: dict[int, list[int]] = defaultdict(list)
    chosen, opened = [], 0
    for size in sizes:
        room = next((room for room in range(size, capacity) if with_room[room]), capacity)
        if room == capacity:
            with_room[room].append(opened)
            opened += 1
        chosen.append(with_room[room].pop())
        with_room[room - size].append(chosen[-1])
    return chosen
