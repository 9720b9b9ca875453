"""Steers newcomers away from tables whose story, which is printed already, they know."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from genkit.convention.seating.placing import Arrival, Draft, Hall, in_groups
from genkit.convention.seating.stories import Library


def avoid_known_stories(
    hall: Hall,
    library: Library,
    free_to_move: Sequence[Arrival],
    settled: Collection[tuple[Draft, str]],
) -> None:
    """`free_to_move` have just been given a table. `settled` are the groups that had one before."""
    movable = {new.request.person.row_hash for new in free_to_move}
    met: dict[object, Counter[object]] = defaultdict(Counter)
    told = [table for table in hall.tables.values() if table.story]
    for table in told:
        for person in (*table.gms, *table.staying, *(new.request.person for new in table.arrivals)):
            met[person.identity].update(library.held(table.game, table.story))

    def knows(group: Sequence[Arrival], table: Draft, own: Draft) -> bool:
        """From any table but their own."""
        titles, here = library.held(own.game, table.story), library.held(own.game, own.story)
        people = (met[new.request.person.identity] for new in group)
        return any(seen[title] > int(title in here) for seen in people for title in titles)

    for table in told:
        for group in in_groups(table.arrivals):
            first = group[0].request
            is_free = all(new.request.person.row_hash in movable for new in group)
            has_company = first.group and (table, first.group) in settled
            if not is_free or has_company or not knows(group, table, table):
                continue
            others = hall.with_room(table, first.room, len(group))
            if other := next((each for each in others if not knows(group, each, table)), None):
                for new in group:
                    table.arrivals.remove(new)
                    other.arrivals.append(new)
                    met[new.request.person.identity].subtract(library.held(table.game, table.story))
                    met[new.request.person.identity].update(library.held(other.game, other.story))
