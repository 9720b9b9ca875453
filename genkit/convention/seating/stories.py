"""Gives each table of our games a story, which it then keeps."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from genkit.convention.model import Table, TableStory, digest
from genkit.convention.other_games import Games
from genkit.core.seeds import shuffled_order


def with_stories(tables: Sequence[Table], games: Games, seed: str) -> list[Table]:
    """Nobody plays a story that they know, a GM keeps theirs, and neighbours have different ones.

    The tables come slot by slot.
    """
    dealer = _Dealer(games, seed)
    for table in tables:
        dealer.note(table)
    done = {}
    for _, together in groupby(tables, lambda table: table.slot):
        lacking = [table for table in together if table.game in games and not table.story]
        # Those whose GM has one go first, so that their neighbours can avoid it.
        for table in sorted(lacking, key=lambda table: not dealer.of_its_gm(table)):
            story = dealer.of_its_gm(table) or dealer.fresh(table)
            done[table.place] = replace(table, story=story)
            dealer.note(done[table.place])
    return [done.get(table.place, table) for table in tables]


def repeats(tables: Sequence[Table]) -> Iterator[str]:
    """A latecomer may take a seat at a story that they know."""
    met: dict[tuple[object, str, str], Table] = {}
    for table in tables:
        for seat in table.players if table.story else ():
            assert table.story
            other = met.setdefault((seat.identity, table.game, table.story.title), table)
            if other.slot != table.slot:
                yield (
                    f"{seat.player} meets “{table.story.title}” at both {other.full_label} "
                    f"and {table.full_label}."
                )


class _Dealer:
    def __init__(self, games: Games, seed: str) -> None:
        self._games, self._seed = games, seed
        self._played: dict[object, set[str]] = defaultdict(set)
        self._run: dict[object, list[TableStory]] = defaultdict(list)
        self._uses: Counter[tuple[str, ...]] = Counter()
        self._titles: dict[str, list[str]] = {}

    def note(self, table: Table) -> None:
        if story := table.story:
            self._uses.update([(story.title,), (story.title, table.slot)])
            for seat in table.players:
                self._played[seat.identity, table.game].add(story.title)
            for gm in table.gms:
                self._run[gm.identity, table.game].append(story)

    def _known(self, table: Table) -> set[str]:
        players = [(seat.identity, table.game) for seat in table.players]
        known = {story.title for player in players for story in self._run[player]}
        gms = [(gm.identity, table.game) for gm in table.gms]
        return known.union(*(self._played[person] for person in (*players, *gms)))

    def of_its_gm(self, table: Table) -> TableStory | None:
        prepared = [story for gm in table.gms for story in self._run[gm.identity, table.game]]
        known = self._known(table) if prepared else set()
        return next((story for story in prepared if story.title not in known), None)

    def fresh(self, table: Table) -> TableStory:
        if table.game not in self._titles:
            titles = self._games[table.game].story_titles()
            order = shuffled_order(self._seed, f"{table.game} tables", len(titles))
            self._titles[table.game] = [titles[index] for index in order]
        known, uses = self._known(table), self._uses
        title = min(
            self._titles[table.game], key=lambda t: (t in known, uses[t, table.slot], uses[t,])
        )
        return TableStory(title, f"{self._seed[:50]}-{digest(table.place)[:4]}")
