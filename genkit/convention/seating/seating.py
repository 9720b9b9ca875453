"""Seats a sign-up list, leaving everyone from an earlier run where they are."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from genkit.convention.decisions import Answer, OpenQuestions, Question
from genkit.convention.lists.game_names import GameFinder
from genkit.convention.model import (
    MOST_AT_A_TABLE,
    Convention,
    digest,
)
from genkit.convention.other_games import Games, game_of
from genkit.convention.seating import answers, choices, flags, stories
from genkit.convention.seating.allotting import Limits
from genkit.convention.seating.keeping import Seating
from genkit.convention.seating.matching import Booking, bookings_in, request_of, row_hash
from genkit.convention.seating.moves import with_moves
from genkit.convention.seating.plan import Plan, changes_since, stamped
from genkit.convention.signup import NotSeated, Roster
from genkit.core.errors import GenkitError, UsageError, suggest
from genkit.core.seeds import new_seed
from genkit.core.words import listed
from genkit.inputs.columns import quoted
from genkit.inputs.spreadsheet import one_line

_SAVED_OPTIONS = ("seed", "event", "date", "game", "table_size", "spares")


class Options(NamedTuple):
    """What is None is taken from the earlier run, or else has its default."""

    seed: str | None = None
    event: str | None = None
    date: str | None = None
    game: str | None = None
    table_size: int | None = None
    spares: int | None = None
    tables: int | None = None
    gm_limit: bool = True
    stories: bool = True
    seats: Mapping[str, str] = {}


def seat(
    roster: Roster,
    games: Games,
    options: Options,
    earlier: Convention | None = None,
    advance: Callable[[int], object] = lambda players: None,
) -> Plan:
    """`advance` is told the number of players at each table as it gets its characters."""
    if options.seats and earlier is None:
        # A move names a table of the seating that there would be without it.
        unmoved = seat(roster, games, options._replace(seats={}), None, advance)
        return seat(roster, games, options, unmoved.convention)._replace(changes=None)
    convention = _with_options(earlier, options, games)
    bookings = bookings_in(convention)
    requests, not_seated, warnings, unused_moves = _requests(
        roster, bookings, convention, games, options.seats
    )
    offered = {game for request in requests if request.is_gm for game in request.ranks}
    convention = replace(convention, run_by_gms=tuple(sorted({*convention.run_by_gms, *offered})))
    limits = Limits(options.tables, options.gm_limit)
    seating = Seating(convention, games, requests, limits)
    seating.keep(bookings)
    not_seated = sorted([*not_seated, *seating.place_newcomers()])
    tables = seating.finish(earlier is not None and earlier.spares != convention.spares, advance)
    if not (tables or seating.waiting):
        raise _nobody_seated(roster, not_seated, games)
    if options.stories:
        tables = stories.with_stories(tables, seating.library)
    else:
        tables = [replace(table, story=None) for table in tables]
    convention = replace(
        convention,
        tables=tuple(stamped(table, convention) for table in tables),
        waiting=tuple(seating.waiting),
        dropped=tuple(seating.dropped),
        parties_drawn=dict(sorted(seating.casting.parties_drawn.items())),
    )
    rows = defaultdict(list)
    for request in requests:
        rows[request.person.row_hash].append(request.row)
    notices = [*roster.notices, *seating.notices, *seating.casting.notices]
    if earlier and earlier.seed not in ("", convention.seed):
        notices.append("The new seed is for new characters only. To redraw all, use a new folder.")
    repeats = stories.repeats(tables, seating.library)
    warnings = [*flags.about_families(tables, requests), *repeats, *warnings]
    questions = [
        *flags.decisions(convention, games, limits, not_seated),
        *roster.questions,
        *map(Question, [*flags.about_tables(convention, games), *warnings]),
    ]
    clashes = [Question(str(row)) for row in not_seated if row.is_a_clash]
    keys = {*games, *(t.game for t in tables), *(key for w in seating.waiting for key in w.wants)}
    return Plan(
        convention,
        not_seated,
        [*(question.text for question in questions), *notices],
        changes_since(earlier, convention.tables, seating.left) if earlier else None,
        dict(rows),
        {key: game_of(games, key).printed_title for key in sorted(keys)},
        [*questions, *clashes],
        unused_moves,
    )


def _with_options(earlier: Convention | None, options: Options, games: Games) -> Convention:
    if options.tables is not None and options.tables < 1:
        raise UsageError("--tables must be at least 1.")
    given = {key: value for key in _SAVED_OPTIONS if (value := getattr(options, key)) is not None}
    for key, least in (("table_size", 1), ("spares", 0)):
        if not least <= given.get(key, least) <= MOST_AT_A_TABLE:
            option = key.replace("_", "-")
            raise UsageError(f"--{option} must be from {least} to {MOST_AT_A_TABLE}.")
    convention = replace(earlier or Convention(tables=()), **given)
    found = GameFinder(games).find(convention.game)
    game = choices.ANY if found.is_open else found.key
    if convention.game and not game:
        raise UsageError(f"There is no game {convention.game!r}.{suggest(convention.game, games)}")
    seed = convention.seed or new_seed()
    return replace(
        convention,
        seed=seed,
        salt=convention.salt or digest("salt", seed),
        game=game,
        event=one_line(convention.event),
        date=one_line(convention.date),
    )


def _requests(
    roster: Roster,
    bookings: Sequence[Booking],
    convention: Convention,
    games: Games,
    moves: Mapping[str, str],
) -> tuple[list[Booking], list[NotSeated], list[str], list[str]]:
    """Who is to be seated, in an order that does not depend on the list's; who is not; what the
    front desk should check; and the moves that fit nobody."""
    seated = {booking.person.row_hash: booking.game for booking in bookings if not booking.dropped}
    signups = answers.with_settled_slots(
        choices.with_one_title(roster.signups, convention), convention
    )
    held = {
        signup: game
        for signup in signups
        if not signup.obstacle and (game := seated.get(row_hash(signup, convention.salt)))
    }
    signups, not_seated = answers.standing_answers(signups, held)
    signups, clashes = answers.without_clashes(signups, held)
    signups, unused_moves = with_moves(signups, moves, convention)
    requests, coming = [], []
    for signup, game, ranks in choices.with_games(signups, held, bookings, convention, games):
        if game:
            coming.append(signup)
            party = answers.with_guests(signup)
            requests += [request_of(each, game, ranks, convention.salt) for each in party]
        elif not signup.is_mentioned:
            reason = f"{flags.NO_GAME} (fill it in, or give --game)"
            row = NotSeated(signup.row, signup.name, reason, is_coming=True, slot=signup.slot)
            not_seated.append(row)
    # The hashes shuffle people by the seed.
    requests.sort(
        key=lambda r: (
            [r.row] if r.person.walk_in else [],
            r.person.email_hash or r.person.row_hash,
            r.person.row_hash,
            r.slot,
            r.table,
        )
    )
    warnings = [*answers.likely_repeats(coming), *answers.slots_chosen(coming)]
    return requests, list({*roster.not_seated, *not_seated, *clashes}), warnings, unused_moves


def _nobody_seated(roster: Roster, not_seated: Sequence[NotSeated], games: Games) -> GenkitError:
    has_no_games = roster.signups and not any(signup.game for signup in roster.signups)
    if roster.headings and "game" not in roster.columns and has_no_games:
        answers = tuple(Answer(game.printed_title, {"game": key}) for key, game in games.items())
        return OpenQuestions(
            f"Cannot tell which column holds the game. The columns are {quoted(roster.headings)}. "
            'Say which with --column game="HEADING", or give everyone one game with '
            f"--game {listed(games, 'or')}.",
            [Question("No column holds a game. What does everyone play?", answers, stops=True)],
        )
    reasons = [str(row) for row in not_seated[:10]]
    if len(not_seated) > len(reasons):
        reasons.append(f"{len(not_seated):,} rows in all were not seated.")
    message = "\n  ".join(["Nobody on the list can be seated.", *reasons])
    return OpenQuestions(message, roster.questions) if roster.questions else GenkitError(message)
