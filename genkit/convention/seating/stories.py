"""Gives each table of our games a story, which it then keeps."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, product

from msgspec.structs import replace

from genkit.convention.model import Table, TableStory, digest
from genkit.convention.other_games import Games
from genkit.core.seeds import shuffled_order

_STORIES_IN_A_POOL = 3
"""Enough that the next table is not giving away the ending, and few enough to make each once."""
_SEEDS_TRIED = 12


class Library:
    """Knows what each story holds: a Kobie table plays three quests under the first one's title."""

    def __init__(self, games: Games, seed: str) -> None:
        self.games, self.seed = games, seed
        self._held: dict[tuple[str, TableStory], frozenset[tuple[str, str]]] = {}

    def held(self, game: str, story: TableStory | None) -> frozenset[tuple[str, str]]:
        """Each title, with its game."""
        if story is None or game not in self.games:
            return frozenset()
        if (game, story) not in self._held:
            titles = self.games[game].titles_played(story.title, story.seed or self.seed)
            self._held[game, story] = frozenset((game, title) for title in titles)
        return self._held[game, story]


def with_stories(tables: Sequence[Table], library: Library) -> list[Table]:
    """Nobody plays a story that they know, a GM keeps theirs, and the tables share a few.

    The tables come slot by slot.
    """
    dealer = _Dealer(library)
    for table in tables:
        dealer.note(table)
    done = {}
    for _, together in groupby(tables, lambda table: table.slot):
        lacking = [table for table in together if table.game in library.games and not table.story]
        # Those whose GM has one go first, so that their neighbours can avoid it.
        for table in sorted(lacking, key=lambda table: not dealer.of_its_gm(table)):
            story = dealer.of_its_gm(table) or dealer.of_the_pool(table)
            done[table.place] = replace(table, story=story)
            dealer.note(done[table.place])
    return [done.get(table.place, table) for table in tables]


def repeats(tables: Sequence[Table], library: Library) -> Iterator[str]:
    """A latecomer may find room only at a story that they know."""
    met: dict[object, Table] = {}
    for table in tables:
        for seat in table.players:
            for game, title in sorted(library.held(table.game, table.story)):
                other = met.setdefault((seat.identity, game, title), table)
                if other.slot != table.slot:
                    yield (
                        f"{seat.player} meets “{title}” at both {other.full_label} "
                        f"and {table.full_label}."
                    )
                    break


class _Dealer:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._played: dict[object, set[tuple[str, str]]] = defaultdict(set)
        self._run: dict[object, list[TableStory]] = defaultdict(list)
        self._pools: dict[str, dict[str, TableStory]] = defaultdict(dict)
        self._uses: Counter[tuple[str, ...]] = Counter()

    def note(self, table: Table) -> None:
        if story := table.story:
            self._pools[table.game].setdefault(story.title, story)
            self._uses[table.game, story.title, table.slot] += 1
            for seat in table.players:
                self._played[seat.identity] |= self._library.held(table.game, story)
            for gm in table.gms:
                self._run[gm.identity, table.game].append(story)

    def _held_by(self, game: str, stories: Iterable[TableStory]) -> set[tuple[str, str]]:
        return {title for story in stories for title in self._library.held(game, story)}

    def _known(self, table: Table) -> set[tuple[str, str]]:
        run = (story for seat in table.players for story in self._run[seat.identity, table.game])
        played = (self._played[person.identity] for person in (*table.players, *table.gms))
        return self._held_by(table.game, run).union(*played)

    def _unknown(self, table: Table, stories: Iterable[TableStory]) -> list[TableStory]:
        known = self._known(table)
        return [each for each in stories if known.isdisjoint(self._library.held(table.game, each))]

    def of_its_gm(self, table: Table) -> TableStory | None:
        prepared = [story for gm in table.gms for story in self._run[gm.identity, table.game]]
        return next(iter(self._unknown(table, prepared)), None)

    def of_the_pool(self, table: Table) -> TableStory:
        """The least played in its slot. The pool grows only while small, or if all are known."""
        pool = self._pools[table.game]
        unknown = self._unknown(table, pool.values())

        def uses(story: TableStory) -> int:
            return self._uses[table.game, story.title, table.slot]

        best = min(unknown, key=uses, default=None)
        if best and (len(pool) >= _STORIES_IN_A_POOL or not uses(best)):
            return best
        return self._fresh(table)

    def _fresh(self, table: Table) -> TableStory:
        """One with nothing that the table knows and, if there is one, nothing from the pool."""
        game, library = table.game, self._library
        titles = library.games[game].story_titles()
        known, pooled = self._known(table), self._held_by(game, self._pools[game].values())
        order = [titles[n] for n in shuffled_order(library.seed, f"{game} tables", len(titles))]
        order.sort(key=lambda title: ((game, title) in known, (game, title) in pooled))
        tried = []
        for title, attempt in product(order[:2], range(_SEEDS_TRIED)):
            story = TableStory(title, f"{library.seed[:50]}-{digest(game, title, attempt)[:4]}")
            held = library.held(game, story)
            tried.append(((len(held & known), len(held & pooled)), story))
            if not held & (known | pooled):
                break
        return min(tried, key=lambda each: each[0])[1]
