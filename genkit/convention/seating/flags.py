"""What an organiser should decide or know about a seating."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from genkit.convention.decisions import Answer, Question
from genkit.convention.labels import slot_key
from genkit.convention.model import Convention, Table
from genkit.convention.other_games import Games, game_of, is_other
from genkit.convention.seating.allotting import NO_TABLE, Limits
from genkit.convention.seating.choices import ANY
from genkit.convention.seating.matching import Booking
from genkit.convention.signup import NotSeated
from genkit.core.words import counted, listed, sentence_case

NO_GAME = "names no game"


def lacking_a_gm(convention: Convention, games: Games) -> list[Table]:
    """An event that has never had a GM leaves them to be arranged some other way."""
    if not (convention.run_by_gms or any(table.gms for table in convention.tables)):
        return []
    return [
        table
        for table in convention.tables
        if not table.gms
        and (
            games[table.game].needs_gm
            if table.game in games
            else table.game in convention.run_by_gms
        )
    ]


def decisions(
    convention: Convention, games: Games, limits: Limits, not_seated: Sequence[NotSeated]
) -> Iterator[Question]:
    for table in lacking_a_gm(convention, games):
        title = game_of(games, table.game).printed_title
        yield Question(f"{table.full_label} has no GM for {title}.")
    queues = defaultdict(list)
    for waiter in convention.waiting:
        queues[waiter.slot, waiter.reason].append(waiter)
    for (slot, reason), waiters in queues.items():
        who = counted(len(waiters), "person waits", "people wait")
        wanted = Counter(game_of(games, waiter.wants[0]).printed_title for waiter in waiters)
        titles = listed(title for title, _ in wanted.most_common(3))
        if reason == NO_TABLE:
            answer = Answer("Add a table", {"tables": (limits.tables or 0) + 1})
        else:
            answer = Answer("Make tables without a GM", {"gm_limit": False})
        names = f": {listed(each.player for each in waiters)}" if len(waiters) <= 3 else ""
        cause = f"{slot}: {reason}" if slot else sentence_case(reason)
        yield Question(f"{cause}, so {who} for {titles}{names}.", (answer,))
    if undecided := [row.name for row in not_seated if row.reason.startswith(NO_GAME)]:
        names = listed(undecided if len(undecided) < 4 else [*undecided[:2], "others"])
        who = counted(len(undecided), "sign-up names", "sign-ups name")
        answer = Answer("Seat them at any game", {"game": ANY})
        is_blank = any(row.reason.startswith(f"{NO_GAME} (") for row in not_seated)
        yield Question(f"{who} no game: {names}.", (answer,) if is_blank else ())
    for slot, count in Counter(table.slot for table in convention.tables).items():
        if limits.tables is not None and count > limits.tables:
            yield Question(
                f"{slot or 'The event'} has {count} tables, over the limit of {limits.tables}. "
                "Tables that are given, or were printed before, are kept."
            )


def about_families(tables: Sequence[Table], requests: Sequence[Booking]) -> Iterator[str]:
    """Children with none of their group's adults, and adults who gave up a game to avoid that."""
    places = {(p.row_hash, slot_key(t.slot)): t for t in tables for p in (*t.gms, *t.players)}
    groups = defaultdict(list)
    for request in requests:
        if table := places.get((request.person.row_hash, slot_key(request.slot))):
            groups[request.group, table.slot].append((request, table))
    for members in groups.values():
        with_adults = {table.place for request, table in members if not request.is_child}
        for request, table in members:
            name = request.person.player
            if request.is_child and with_adults and table.place not in with_adults:
                yield f"{name} is a child, and has none of their adults at {table.full_label}."
            elif table.game not in request.ranks:
                yield f"{name} chose another game, but sits with a child at {table.full_label}."


def about_tables(convention: Convention, games: Games) -> Iterator[str]:
    sharing = defaultdict(list)
    for table in convention.tables:
        game, size = game_of(games, table.game), len(table.players)
        sharing[table.place[0], table.place[2]].append(table)
        has = f"{table.full_label} has {counted(size, 'player')}"
        if is_other(table.game):
            if size + len(table.gms) < game.party_sizes.start:
                yield f"{has} for {game.title}."
        elif size not in game.party_sizes:
            sizes = " to ".join(map(str, sorted({game.party_sizes[0], game.party_sizes[-1]})))
            yield f"{has}; {game.title} is made for {sizes}."
        elif size > (convention.table_size or size):
            yield f"{has}, over the table size of {convention.table_size}."
        if len(table.gms) > 1:
            yield f"{table.full_label} has {len(table.gms)} GMs: {table.gm}."
    for tables in sharing.values():
        if len(tables) > 1:
            titles = listed(game_of(games, table.game).title for table in tables)
            yield f"{tables[0].full_label} is given for {titles}. Each has its own packet."
    characters = (seat.character for table in convention.tables for seat in table.seats)
    names = Counter(character.name for character in characters if character)
    if repeated := [name for name, uses in names.items() if uses > 1]:
        shown = repeated if len(repeated) <= 6 else [*repeated[:5], f"{len(repeated) - 5:,} more"]
        yield f"Character names used more than once: {listed(shown)}."
