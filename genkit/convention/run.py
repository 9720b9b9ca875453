"""One run of a convention: read the list, seat it, and replace the folder's files together."""

from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import shorten
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from genkit.convention.labels import name_key
from genkit.convention.lists.roster import read_roster, walk_ins
from genkit.convention.messages import notices_of, seating_lines
from genkit.convention.model import Convention, Person, digest
from genkit.convention.other_games import Games
from genkit.convention.overview import Overview, overview_of
from genkit.convention.request import ConventionRequest
from genkit.convention.saved import SAVED, checked_convention, read_convention
from genkit.convention.seating.moves import key_of
from genkit.convention.seating.plan import Plan
from genkit.convention.seating.seating import Options, seat
from genkit.convention.signup import Roster
from genkit.core.errors import GenkitError, UsageError, suggest
from genkit.core.files import relative_to
from genkit.core.print_options import Execution
from genkit.core.seeds import settled_seed
from genkit.core.words import counted, listed
from genkit.games import KEYS, load
from genkit.games.base import DEFAULT_LOCALE
from genkit.jobs.request import Result
from genkit.jobs.saved_packs import packs_in_force

if TYPE_CHECKING:
    from genkit.convention.paper.folder import Folder

_LONGEST_HEADING = 200
_LEAST_IN_COMMON = 0.25
"""Of the shorter list's people. With fewer, the two lists are taken for two events."""


@dataclass(frozen=True, kw_only=True)
class Outcome(Result):
    plan: Plan
    overview: Overview
    page_counts: dict[str, int]


class Seated(NamedTuple):
    """A convention before any of it is printed."""

    plan: Plan
    overview: Overview
    earlier: Convention | None
    games: Games
    packs: tuple[str, ...]
    notices: list[str]


def seated(request: ConventionRequest, folder: Path) -> Seated:
    saved = folder / SAVED
    as_saved = read_convention(saved) if saved.exists() else None
    recorded = as_saved.packs if as_saved else ()
    packs, notices = packs_in_force(saved, recorded, request.packs, "packs" in request.typed)
    games = {key: load(key, packs, request.locale or DEFAULT_LOCALE) for key in KEYS}
    if request.roster:
        reading = request.sheets, request.columns, request.encoding, request.values
        roster = read_roster(list(map(Path, request.roster)), games, *reading)
    else:
        roster = walk_ins(request.players or 0)
    earlier = checked_convention(as_saved, saved, games, request.house_rules) if as_saved else None
    if earlier and not request.same_event:
        _refuse_another_event(roster, earlier, folder)
    plan = seat(roster, games, _seating_options(request), earlier)
    for who in plan.unused_moves:
        if who in request.typed.get("seats", ()) and not (earlier and _had_a_seat(who, earlier)):
            hint = suggest(who, (signup.name for signup in roster.signups))
            raise UsageError(f"--seat: {who!r} is not on the list, or not in that slot.{hint}")
        notices.append(f"--seat names {who!r}, who is not on the list.")
    recorded = tuple(relative_to(folder, pack) for pack in packs)
    plan = plan._replace(convention=replace(plan.convention, packs=recorded))
    if roster.columns:
        short = {key: shorten(text, 60, placeholder="…") for key, text in roster.columns.items()}
        used = ", ".join(f"{meaning}={heading!r}" for meaning, heading in short.items())
        notices.append(f"Columns used: {used}.")
    return Seated(plan, overview_of(plan, games), earlier, games, tuple(map(str, packs)), notices)


def printed(
    request: ConventionRequest,
    event: Seated,
    folder: Path,
    scratch: Path | None,
    execution: Execution,
) -> "Folder":
    from genkit.convention.paper.folder import Folder
    from genkit.convention.paper.press import Press, Setup

    convention = event.plan.convention
    setup = Setup(
        seed=convention.seed,
        event=convention.event,
        date=convention.date,
        printing=request.printing,
        duplex=request.duplex,
        badges=request.badges,
        packs=tuple(str(Path(pack).resolve()) for pack in event.packs),
        locale=request.locale or DEFAULT_LOCALE,
    )
    return Folder(event.plan, event.overview, Press(setup, event.games), folder, scratch, execution)


def run_convention(request: ConventionRequest, folder: Path, execution: Execution) -> Outcome:
    from genkit.convention.paper.changes import CHANGES

    event = seated(request, folder)
    plan, overview, earlier = event.plan, event.overview, event.earlier
    with nullcontext() if request.dry_run else TemporaryDirectory() as scratch:
        made = printed(request, event, folder, Path(scratch) if scratch else None, execution)
        counts = made.page_counts()
        if request.dry_run:
            lengths = [f"{name}: {counted(count, 'page')}" for name, count in counts.items()]
            written = Result(data="\n".join([*seating_lines(overview, plan), "", *lengths]))
        else:
            written = request.write(folder, "", made.files(earlier), {}, [CHANGES], [SAVED])
    players = counted(sum(len(table.players) for table in plan.tables), "player")
    waiting = f", {len(overview.waiting):,} waiting" if overview.waiting else ""
    facts = f"{players} at {counted(len(plan.tables), 'table')}{waiting}, seed {overview.seed}"
    if request.dry_run:
        summary = [f"Nothing was written ({facts})."]
    elif earlier is None:
        files = (f"{f.name} ({counted(counts[f.name], 'page')})" for f in made.for_the_shop)
        advice = "The first page of all.pdf says what to print on what."
        summary = [f"Wrote {folder} ({facts}).", f"Print {listed(files)}.", advice]
    else:
        advice = (
            f"{CHANGES} holds what is new." if made.has_changes(earlier) else "Nothing changed."
        )
        summary = [f"Wrote {folder} ({facts}).", advice]
    return Outcome(
        path=written.path,
        files=written.files,
        data=written.data,
        seed=overview.seed,
        notices=list(notices_of(plan, [*event.notices, *written.notices], [*made.unprintable()])),
        summary=summary,
        plan=plan,
        overview=overview,
        page_counts=counts,
    )


def _had_a_seat(who: str, earlier: Convention) -> bool:
    """A move may be typed again after its person has left the list."""
    people = [(seat, table.slot) for table in earlier.tables for seat in table.players]
    people += [(kept.seat, kept.slot) for kept in earlier.dropped]
    return any(who == key_of(p, slot, tagged) for p, slot in people for tagged in (False, True))


def _seating_options(request: ConventionRequest) -> Options:
    options = Options(**request.own)
    for name, text in (("event", options.event), ("date", options.date)):
        if len(text or "") > _LONGEST_HEADING:
            raise UsageError(f"--{name} is at most {_LONGEST_HEADING} characters.")
    return options if options.seed is None else options._replace(seed=settled_seed(options.seed))


def _refuse_another_event(roster: Roster, earlier: Convention, folder: Path) -> None:
    """Two events' lists may well have one file name, and the second would unseat the first."""
    people: list[Person] = [p for table in earlier.tables for p in (*table.gms, *table.players)]
    people += earlier.waiting
    before = {name_key(person.player or "") for person in people}
    people += [kept.seat for kept in earlier.dropped]
    names = {name_key(person.player or "") for person in people}
    emails = {person.email_hash for person in people}
    now = {name_key(signup.name) for signup in roster.signups}
    in_common = {
        name_key(signup.name)
        for signup in roster.signups
        if not names.isdisjoint(map(name_key, {signup.name, signup.written, signup.ticket} - {""}))
        or (signup.email and digest(earlier.salt, signup.email) in emails)
    }
    if len(in_common) < _LEAST_IN_COMMON * min(len(before), len(now)):
        raise GenkitError(
            f"{folder} seats {counted(len(before), 'person', 'people')}, and this list has "
            f"{len(in_common) or 'none'} of them, so it looks like another event. Choose another "
            "folder with -o. If it is the same event, add --same-event."
        )
