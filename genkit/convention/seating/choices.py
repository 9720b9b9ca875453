"""Settles which games each sign-up could play, and which it plays if no limit is in the way."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from genkit.convention.labels import name_key, slot_key, table_key
from genkit.convention.model import Convention
from genkit.convention.other_games import Games, is_other, title_key
from genkit.convention.seating.answers import Held
from genkit.convention.seating.matching import Booking
from genkit.convention.signup import GameChoice, SignUp

ANY = "any"
"""As `--game`, it lets rows that name no game play whichever has room."""
_MOST_OTHERS = 20
Ranks = dict[str, int]
"""The games that will do, each with its place in the order of choice, from 0."""


def with_one_title(signups: Sequence[SignUp], earlier: Convention) -> list[SignUp]:
    """Each other game has one spelling: an earlier run's, or else the commonest."""
    uses = Counter(key for s in signups for key in (s.game, *_keys(s.choice)) if is_other(key))
    if not uses:
        return list(signups)
    before = [*(table.game for table in earlier.tables), *earlier.run_by_gms]
    spelling: dict[str, str] = {}
    for key in (*filter(is_other, before), *sorted(uses, key=lambda key: (-uses[key], key))):
        spelling.setdefault(title_key(key), key)
    settled = {key: spelling[title_key(key)] for key in uses}

    def spelt(choice: GameChoice) -> GameChoice:
        return choice._replace(
            key=settled.get(choice.key, choice.key),
            any_of=tuple(settled.get(key, key) for key in choice.any_of),
            then=tuple(map(spelt, choice.then)),
        )

    return [s._replace(game=settled.get(s.game, s.game), choice=spelt(s.choice)) for s in signups]


def _keys(choice: GameChoice) -> list[str]:
    return [key for each in (choice, *choice.then) for key in (each.key, *each.any_of)]


def with_games(
    signups: Sequence[SignUp],
    held: Held,
    bookings: Sequence[Booking],
    convention: Convention,
    games: Games,
) -> list[tuple[SignUp, str, Ranks]]:
    """The game is empty for a row that names none and gives no hint."""
    at_table = defaultdict(set)
    others: dict[str, set[str]] = defaultdict(set)
    for signup in signups:
        if signup.game and signup.table:
            at_table[slot_key(signup.slot), table_key(signup.table)].add(signup.game)
        named = _keys(signup.choice) if signup.is_gm else [signup.game]
        others[signup.slot].update(filter(is_other, named))
    players = Counter((signup.slot, signup.game) for signup in signups)
    popular = {
        slot: sorted(keys, key=lambda key: (-players[slot, key], key))[:_MOST_OTHERS]
        for slot, keys in others.items()
    }
    known = set[str]().union(*others.values())
    with_friends = {(signup.slot, signup.game, signup.group) for signup in signups if signup.group}
    # These may sit at a game that they did not choose.
    with_children = {(signup.slot, signup.group) for signup in signups if signup.is_child}
    # Someone who edits their row keeps a game that is still among their choices.
    before = {(b.name, slot_key(b.slot), b.is_gm): b.game for b in reversed(bookings)}

    def ranks_of(signup: SignUp) -> Ranks:
        first = signup.choice
        if convention.game == ANY and not (signup.game or first.any_of or signup.table):
            first = GameChoice(any_of=tuple(games), is_open=True)
        ranks = {signup.game: 0} if signup.game else {}
        if signup.game and signup.table:
            return ranks
        for rank, choice in enumerate((first, *first.then)):
            # What stands beside a game in a cell may be only a remark.
            listed = [key for key in choice.any_of if key in games or key in known]
            keys = [*filter(None, [choice.key]), *listed] or list(choice.any_of[:1])
            if choice.is_open and not signup.is_gm:
                keys += [key for key in popular[signup.slot] if not _is_refused(key, choice.but)]
            ranks |= {key: rank for key in keys if key not in ranks}
        return ranks

    def game_for(signup: SignUp, ranks: Ranks) -> str:
        tables = at_table.get((slot_key(signup.slot), table_key(signup.table)), set())
        beside = min(tables) if len(tables) == 1 else ""
        had = held.get(signup, "")
        if not ranks:
            default = "" if convention.game == ANY else convention.game
            return (had or beside or default) if signup.table else (default or had)
        last = before.get((name_key(signup.name), slot_key(signup.slot), signup.is_gm), "")
        if had and (signup.slot, signup.group) in with_children:
            return had
        for game in (had, last, beside):
            if game in ranks:
                return game
        return max(
            ranks,
            key=lambda key: (
                -ranks[key],
                (signup.slot, key, signup.group) in with_friends,
                key == convention.game,
                key in games,
                players[signup.slot, key],
            ),
        )

    ranked = [ranks_of(signup) for signup in signups]
    found = [game_for(*each) for each in zip(signups, ranked, strict=True)]
    undecided = [index for index, s in enumerate(signups) if s.walk_in and not found[index]]
    shares = _shared_out(len(undecided), Counter(found), convention.table_size, games)
    for index, game in zip(undecided, shares, strict=False):
        found[index] = game
    every = zip(signups, found, ranked, strict=True)
    return [(signup, game, ranks or {game: 0}) for signup, game, ranks in every]


def _is_refused(key: str, but: str) -> bool:
    """`D&D` rules out `D&D 5e` too."""
    title, refused = title_key(key), title_key(but.strip())
    return bool(refused) and (title in refused or refused in title)


def _shared_out(
    count: int, seated: Mapping[str, int], table_size: int | None, games: Games
) -> Iterator[str]:
    """Games for walk-ins: the free seats, then a whole table of each game in turn."""
    sizes = {key: table_size or game.table_size for key, game in games.items()}
    for key, size in sizes.items():
        free = min(count, -seated.get(key, 0) % size)
        yield from [key] * free
        count -= free
    suits_a_few = min(games, key=lambda key: games[key].party_sizes.start)
    for key in cycle(sizes):
        if count <= 0:
            return
        too_few = count < min(sizes[key], games[key].party_sizes.start)
        yield from [suits_a_few if too_few else key] * sizes[key]
        count -= sizes[key]
