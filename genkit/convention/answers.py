"""Settles which rows ask for a seat, and at which game."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from genkit.convention.labels import slot_key, table_key
from genkit.convention.model import Convention
from genkit.convention.signup import Games, NotSeated, SignUp
from genkit.core.words import listed


def standing_answers(
    signups: Sequence[SignUp], held: Mapping[int, str]
) -> tuple[list[SignUp], list[NotSeated]]:
    """Each person's last word for each slot, and the rows that ask for no seat or were replaced.

    `held` gives the game of each row, by number, that already has a seat.
    """

    def recency(signup: SignUp) -> tuple[float, bool, int]:
        return signup.answered.timestamp() if signup.answered else 0, signup.row in held, signup.row

    by_person = defaultdict(list)
    for signup in signups:
        by_person[signup.respondent].append(signup)
    standing, not_seated = [], []
    for answers in by_person.values():
        last = max((s for s in answers if not s.cancelled), key=recency, default=answers[0])
        # Cancelling one game says nothing about a seat at another.
        last = max((s for s in answers if s.game in ("", last.game)), key=recency)
        for signup in answers:
            if signup.obstacle:
                not_seated.append(NotSeated(signup.row, signup.name, signup.obstacle))
            elif signup is last:
                standing.append(signup)
            else:
                stays = last.row < signup.row and last.answered == signup.answered
                why = "already has its seat" if stays else "is the later one"
                reason = f"changed answer: row {last.row} {why}"
                not_seated.append(NotSeated(signup.row, signup.name, reason))
    return standing, not_seated


def games_for_blanks(
    signups: Sequence[SignUp], held: Mapping[int, str], convention: Convention, games: Games
) -> dict[int, str]:
    """By row number, the game of each row that names none, where there is a way to tell."""
    at_table = defaultdict(set)
    for signup in signups:
        if signup.game and signup.table:
            at_table[slot_key(signup.slot), table_key(signup.table)].add(signup.game)
    found = {}
    for signup in signups:
        if signup.game:
            continue
        others = at_table.get((slot_key(signup.slot), table_key(signup.table)), set())
        beside = min(others) if len(others) == 1 else ""
        had = held.get(signup.row, "")
        game = (had or beside or convention.game) if signup.table else (convention.game or had)
        if game:
            found[signup.row] = game
    undecided = [signup.row for signup in signups if signup.walk_in and signup.row not in found]
    shares = _shared_out(len(undecided), Counter(found.values()), convention.table_size, games)
    return found | dict(zip(undecided, shares, strict=False))


def no_game_reason(games: Games) -> str:
    return f"names no game (fill it in, or give --game {listed(games, 'or')})"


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
