"""What a page can have done. Each action takes its JSON and a job, and gives plain data."""

from base64 import b64encode
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from genkit import games
from genkit.core.document import Piece
from genkit.core.reach import confined_to
from genkit.jobs.folder_request import OUTPUT
from genkit.jobs.replacing import PARTY_FILE
from genkit.studio import decks, events
from genkit.studio.easel import Easel
from genkit.studio.jobs import Job, Jobs
from genkit.studio.maker import make
from genkit.studio.menu import menu
from genkit.studio.parties import Change, Parties
from genkit.studio.proofs import Proofs, names_in
from genkit.studio.tasks import Task, Wish, task_for
from genkit.studio.wording import for_the_page
from genkit.studio.workspace import Workspace

T = TypeVar("T")
Action = Callable[[dict[str, Any], Job], object]
_COVER, _COVER_PIXELS = (400, 480), 840
_FEWEST_PIXELS, _MOST_PIXELS = 200, 3_000


def sane_pixels(pixels: int) -> int:
    return min(max(pixels, _FEWEST_PIXELS), _MOST_PIXELS)


class _Where(msgspec.Struct):
    seat: int = 0
    pixels: int = 1_100


class Studio:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.jobs = workspace, Jobs()
        self.proofs = Proofs(self.jobs)
        self._easel = Easel(workspace.stamp)
        self._parties = parties = Parties(workspace, self._easel)
        changes = parties.show, parties.deal, parties.resize, parties.edit
        more = parties.players, parties.questions, parties.advance
        self.actions: dict[str, Action] = {
            "menu": lambda body, job: self._drawing(lambda: menu(workspace), job),
            "open": self._open,
            "glimpse": self._glimpse,
            "prove": self._prove,
            "make": self._make,
            "survey": partial(self._reading, decks.survey),
            "seating": partial(self._reading, events.seating),
            "reopen": lambda body, job: self._returning(events.reopened, body.get("folder")),
            "adopt": lambda body, job: self._returning(events.adopted, body.get("drop")),
            **{each.__name__: partial(self._changing, each) for each in (*changes, *more)},
        }

    def _drawing(
        self, work: Callable[[], T], job: Job | None = None, task: Task | None = None
    ) -> T:
        def confined() -> T:
            self._easel.refresh()
            with confined_to(task.reach if task else self.workspace.reach(())):
                return work()

        return self.jobs.in_turn(confined, job)

    def _task(self, body: dict[str, Any]) -> Task:
        return task_for(msgspec.convert(body, Wish), self.workspace)

    def _changing(self, change: Callable[[Change], T], body: dict[str, Any], job: Job) -> T:
        return self._drawing(partial(change, msgspec.convert(body, Change)), job)

    def _open(self, body: dict[str, Any], job: Job) -> object:
        self.jobs.in_turn(self.workspace.look_again)
        return self._changing(self._parties.open, body, job)

    def _returning(self, take_up: Callable[[Workspace, str], T], name: object) -> T:
        return self.jobs.in_turn(partial(take_up, self.workspace, str(name)))

    def _reading(self, read: Callable[[Task, Job], T], body: dict[str, Any], job: Job) -> T:
        task = self._task(body)
        return self._drawing(partial(read, task, job), job, task)

    def _glimpse(self, body: dict[str, Any], job: Job) -> object:
        task, where = self._task(body), msgspec.convert(body, _Where)
        draw = partial(self._easel.glimpse, task, max(where.seat, 0), sane_pixels(where.pixels))
        jpeg, index, idle = self._drawing(draw, job, task)
        picture = f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
        return {"picture": picture, "index": index, "idle": idle, "line": _to_keep(task).line}

    def _prove(self, body: dict[str, Any], job: Job) -> object:
        task = self._task(body)
        proof = self.proofs.prove(task, job)
        notices = [*map(for_the_page, proof["notices"])]
        return {**proof, "notices": notices, "line": _to_keep(task).line}

    def _make(self, body: dict[str, Any], job: Job) -> object:
        task = _to_keep(self._task(body))
        made = make(task, job)
        files, party = names_in(made), None
        if PARTY_FILE in files and Path(made.path).is_dir():
            # A kit adds its session to the party, and the next kit goes on from there.
            change = msgspec.convert(body, Change)
            party = self._drawing(partial(self._parties.adopt, files[PARTY_FILE], change))
        return {
            "id": self.proofs.keep(made),
            "line": task.line,
            "path": made.path,
            "files": list(files),
            "notices": [*map(for_the_page, made.notices)],
            "summary": made.summary,
            "party": party,
        }

    def face(self, party: dict[str, Any], seat: int) -> bytes:
        return self._drawing(partial(self._parties.face, Change(party), seat))

    def cover(self, key: str) -> bytes:
        piece = Piece("shared/studio-cover.xml")
        return self._drawing(
            lambda: self._easel.ornament(games.load(key), piece, _COVER, _COVER_PIXELS)
        )


def _to_keep(task: Task) -> Task:
    """Left to itself, JSON or text would go to standard output."""
    is_data = task.typed.get("format") in ("json", "text")
    return task.having(output=f"{OUTPUT}/") if is_data else task
