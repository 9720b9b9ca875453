"""Slots are solved one by one, so this evens out what the earlier ones could not foresee."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from genkit.convention.seating.parties import Company
from genkit.convention.seating.placing import Draft, Hall

_MOST_GIVING_WAY = 3


def even_out(
    hall: Hall, left_out: Sequence[Company], seated: Mapping[Draft, Sequence[Company]]
) -> Iterator[tuple[Company, Sequence[Company]]]:
    """Gives those who wait twice the seats of as many who wait nowhere and play elsewhere too.

    Only `seated` may be asked to give way. Yields each party that got in, with those who now wait.
    """
    waits = Counter(person for party in left_out for person in _people(party))
    seats = Counter(
        person.identity
        for table in hall.tables.values()
        for person in (*table.staying, *(new.request.person for new in table.arrivals))
    )
    at_table = defaultdict(list, {table: list(parties) for table, parties in seated.items()})

    def can_spare_it(party: Company) -> bool:
        return all(seats[person] > 1 and not waits[person] for person in _people(party))

    def exchanges(party: Company) -> Iterator[tuple[Draft, Sequence[Company]]]:
        for game in party.games:
            for table in hall.tables_of(party.first.slot, game, party.first.room):
                willing = [other for other in reversed(at_table[table]) if can_spare_it(other)]
                for count in range(1, min(len(party.members), _MOST_GIVING_WAY) + 1):
                    for some in combinations(willing, count):
                        if sum(len(other.members) for other in some) == len(party.members):
                            yield table, some

    for party in left_out:
        if all(waits[person] < 2 for person in _people(party)):
            continue
        if exchange := next(exchanges(party), None):
            table, giving_way = exchange
            for other in giving_way:
                at_table[table].remove(other)
                for arrival in other.playing(table.game):
                    table.arrivals.remove(arrival)
                waits.update(_people(other))
                seats.subtract(_people(other))
            table.arrivals += party.playing(table.game)
            waits.subtract(_people(party))
            seats.update(_people(party))
            yield party, giving_way


def _people(party: Company) -> list[tuple[str, str]]:
    return [member.request.person.identity for member in party.members]
