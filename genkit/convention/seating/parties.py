"""Who must sit together in one slot, and at which games they could."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from genkit.convention.seating.matching import Booking
from genkit.convention.seating.placing import Arrival


class Company(NamedTuple):
    """People for one table. `games` suit them all, the best liked first."""

    members: Sequence[Arrival]
    games: Sequence[str]

    @property
    def first(self) -> Booking:
        return self.members[0].request

    @property
    def has_a_child(self) -> bool:
        return any(member.request.is_child for member in self.members)

    def playing(self, game: str) -> list[Arrival]:
        """A character from an earlier table is kept only for the same game."""
        return [
            member if member.request.game == game else Arrival(member.request._replace(game=game))
            for member in self.members
        ]


def companies(arrivals: Sequence[Arrival], capacity: Callable[[str], int]) -> Iterator[Company]:
    """A group with no game in common parts by game, unless that would leave a child."""
    groups: dict[object, list[Arrival]] = defaultdict(list)
    for index, arrival in enumerate(arrivals):
        groups[arrival.request.group or index, arrival.request.room].append(arrival)
    for group in groups.values():
        children = [member for member in group if member.request.is_child]
        games = _in_common(group)
        if not games and 0 < len(children) < len(group) <= capacity(children[0].request.game):
            games = _in_common(children) or _in_common(children[:1])
        if games:
            yield from _table_sized(Company(group, games), capacity)
            continue
        by_game = defaultdict(list)
        for member in group:
            by_game[member.request.game].append(member)
        for part in by_game.values():
            yield from _table_sized(Company(part, _in_common(part)), capacity)


def _in_common(group: Sequence[Arrival]) -> list[str]:
    requests = [member.request for member in group]
    games = [game for game in requests[0].ranks if all(game in each.ranks for each in requests)]
    return sorted(
        games,
        key=lambda game: (
            sum(each.ranks[game] for each in requests),
            sum(each.game != game for each in requests),
        ),
    )


def _table_sized(whole: Company, capacity: Callable[[str], int]) -> Iterator[Company]:
    """Even parts of a group that is larger than a table, with its adults shared among them."""
    count = -(-len(whole.members) // capacity(whole.games[0]))
    if count == 1:
        yield whole._replace(games=[g for g in whole.games if capacity(g) >= len(whole.members)])
        return
    adults_first = sorted(whole.members, key=lambda member: member.request.is_child)
    for part in range(count):
        group = f"{whole.first.group}{' ' * part}"
        members = [m._replace(request=m.request._replace(group=group)) for m in adults_first]
        yield Company(members[part::count], whole.games[:1])
