"""One run of a convention: read the list, seat it, and replace the folder's files together."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from genkit.convention.folder import CHANGES, Folder
from genkit.convention.labels import name_key
from genkit.convention.model import Convention, Person, digest
from genkit.convention.plan import Plan
from genkit.convention.request import ConventionRequest
from genkit.convention.roster import read_roster, walk_ins
from genkit.convention.saved import SAVED, load_convention, packs_of
from genkit.convention.seating import Options, seat
from genkit.convention.signup import Roster
from genkit.core.errors import GenkitError, UsageError
from genkit.core.files import relative_to
from genkit.core.print_options import Execution
from genkit.core.seeds import settled_seed
from genkit.core.words import counted
from genkit.games import KEYS, load
from genkit.games.base import DEFAULT_LOCALE
from genkit.jobs.request import Result
from genkit.jobs.saved_packs import packs_in_force

_LONGEST_HEADING = 200
_LEAST_IN_COMMON = 0.25
"""Of the shorter list's people. With fewer, the two lists are taken for two events."""


@dataclass(frozen=True, kw_only=True)
class Outcome(Result):
    plan: Plan
    page_counts: dict[str, int]


def run_convention(request: ConventionRequest, folder: Path, execution: Execution) -> Outcome:
    saved = folder / SAVED
    recorded = packs_of(saved) if saved.exists() else ()
    packs, notices = packs_in_force(saved, recorded, request.packs, "packs" in request.typed)
    games = {key: load(key, packs, request.locale or DEFAULT_LOCALE) for key in KEYS}
    if request.roster is None:
        roster = walk_ins(request.players or 0)
    else:
        reading = request.sheets, request.columns, request.encoding, request.values
        roster = read_roster(Path(request.roster), games, *reading)
    earlier = load_convention(saved, games, request.house_rules) if saved.exists() else None
    if earlier and not request.same_event:
        _refuse_another_event(roster, earlier, folder)
    plan = seat(roster, games, _seating_options(request), earlier)
    recorded = tuple(relative_to(folder, pack) for pack in packs)
    plan = plan._replace(convention=replace(plan.convention, packs=recorded))
    made = Folder(plan, games, request.printing, execution, request.duplex)

    if roster.columns:
        used = ", ".join(f"{meaning}={heading!r}" for meaning, heading in roster.columns.items())
        notices.append(f"Columns used: {used}.")
    notices += [*plan.notices, *made.unprintable()]
    notices += [f"Not seated: {row}" for row in plan.not_seated]
    counts, seed = made.page_counts(), plan.convention.seed
    seated = counted(sum(len(table.players) for table in plan.tables), "player")
    pages = counted(counts["all.pdf"], "page")
    facts = f"{seated} at {counted(len(plan.tables), 'table')}, {pages} in all.pdf, seed {seed}"
    if request.dry_run:
        lengths = [f"{name}: {counted(count, 'page')}" for name, count in counts.items()]
        written = Result(data="\n".join([*_seating_lines(plan), "", *lengths]))
        summary = [f"Nothing was written ({facts})."]
    else:
        written = request.write(folder, "", made.files(folder), {}, [CHANGES], continued=[SAVED])
        if plan.changes is None:
            advice = "The first page of all.pdf says what to print on what."
        else:
            advice = f"{CHANGES} holds what is new." if made.has_changes else "Nothing changed."
        summary = [f"Wrote {folder} ({facts}).", advice, made.printout("", ()).advice()]
    return Outcome(
        path=written.path,
        files=written.files,
        data=written.data,
        seed=seed,
        notices=[*notices, *written.notices],
        summary=summary,
        plan=plan,
        page_counts=counts,
    )


def _seating_options(request: ConventionRequest) -> Options:
    for name, text in (("event", request.event), ("date", request.date)):
        if len(text or "") > _LONGEST_HEADING:
            raise UsageError(f"--{name} is at most {_LONGEST_HEADING} characters.")
    options = Options(*(getattr(request, field) for field in Options._fields))
    return options if request.seed is None else options._replace(seed=settled_seed(request.seed))


def _refuse_another_event(roster: Roster, earlier: Convention, folder: Path) -> None:
    """Two events' lists may well have one file name, and the second would unseat the first."""
    people: list[Person] = [p for table in earlier.tables for p in (*table.gms, *table.players)]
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


def _seating_lines(plan: Plan) -> Iterator[str]:
    for table in plan.tables:
        gm = f"; GM {table.gm}" if table.gm else ""
        players = counted(len(table.players), "player")
        yield f"{table.full_label}: {plan.game_titles[table.game]}, {players}{gm}"
        yield from (f"  {s.player or '(spare)'}: {s.character.name}" for s in table.seats)
