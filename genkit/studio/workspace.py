"""The studio's own folder, and the only files that a page may name.

A page never sends a path. It sends a handle, which is one of:

    given/DROP/NAME    a copy of what was dropped on the page
    parties/NAME       one step in a party's history
    events/NAME        a convention's folder
    own/ID/NAME        what was named on the command line, or by a convention that was
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice, takewhile
from operator import eq
from pathlib import Path
from threading import Lock
from typing import Any, Literal

import msgspec

from genkit.convention.saved import SAVED
from genkit.core.errors import GenkitError, UsageError
from genkit.core.files import relative_to, write_file
from genkit.core.installed import SAMPLES
from genkit.core.manifest import hash_of
from genkit.inputs import packs, spreadsheet
from genkit.jobs import saved
from genkit.jobs.folder_request import OUTPUT
from genkit.jobs.replacing import PARTY_FILE

FOLDER = OUTPUT / "studio"
GIVEN, PARTIES, EVENTS, PROOFS = (
    FOLDER / name for name in ("given", "parties", "events", "proofs")
)
WORK, _OWN = FOLDER / "work.json", FOLDER / "own.json"
LIMITS = {
    ".json": saved.MOST_BYTES,
    **dict.fromkeys((*packs.PICTURE_ENDINGS, ".ttf"), packs.LARGEST_FILE),
    "": spreadsheet.MOST_BYTES,
}
"""The most bytes in an upload, by its ending."""
_NAME = re.compile(r'[^.\\/:*?"<>|\x00-\x1f][^\\/:*?"<>|\x00-\x1f]{0,199}(?<![. ])')
_DEEPEST = 10
_MOST_WATCHED = 3_000


class Own(msgspec.Struct, frozen=True):
    """What the studio was started on. `brings` are the pictures and packs that a party names."""

    path: str
    kind: Literal["pack", "party", "sheet", "event", "brought"]
    brings: tuple[str, ...] = ()

    @property
    def handle(self) -> str:
        return f"own/{hash_of(os.fsencode(self.path))}/{Path(os.path.abspath(self.path)).name}"

    def watched(self) -> Iterator[Path]:
        path = Path(self.path)
        yield path / SAVED if self.kind == "event" else path
        if self.kind == "pack":
            yield from islice(path.rglob("*"), _MOST_WATCHED)
        elif self.kind == "sheet":
            for pattern in ("*", "*/*"):
                beside = islice(path.parent.glob(pattern), _MOST_WATCHED)
                yield from (each for each in beside if each.suffix.lower() in packs.PICTURE_ENDINGS)


class Workspace:
    def __init__(self, start: Path | None, defaults: Callable[[], Mapping[str, Any]]) -> None:
        self.defaults = defaults
        self._own: dict[str, Own] = _read(_OWN, dict[str, Own])
        self._uploads = 0
        self._saving = Lock()
        self._brought: set[Path] = set()
        self.start: Own | None = None
        if start:
            self._take_up(start)

    def _take_up(self, path: Path) -> None:
        self.start = _examined(path)
        self._record(self.start)

    def _record(self, own: Own) -> None:
        self._own = {**self._own, own.handle: own}
        write_file(_OWN, msgspec.json.encode(self._own))

    def bring(self, path: str) -> str:
        """The handle of a list, font or pack that the user's own convention names."""
        if Path(path).is_relative_to(GIVEN):
            return Path(path).relative_to(FOLDER).as_posix()
        own = Own(_unlike_a_flag(path), "brought")
        self._brought = {*self._brought, Path(path)}
        if own.handle not in self._own:
            self._record(own)
        return own.handle

    @property
    def own_events(self) -> list[Path]:
        return [Path(own.path) for own in self._own.values() if own.kind == "event"]

    def event_folder(self, handle: object) -> Path:
        folder = self.path(handle)
        if folder.parent != EVENTS and folder not in self.own_events:
            raise UsageError("The studio writes only in its own folder, or the event it was given.")
        return folder

    def look_again(self) -> None:
        """An edit to the party that the studio was started on may name other files."""
        if self.start and self.start.kind == "party" and Path(self.start.path).is_file():
            self._take_up(Path(self.start.path))

    def path(self, handle: object) -> Path:
        if isinstance(handle, str) and handle in self._own:
            return Path(self._own[handle].path)
        kind, *names = str(handle).split("/")
        is_plain = 0 < len(names) <= _DEEPEST and all(map(_NAME.fullmatch, names))
        if is_plain and FOLDER / kind in (GIVEN, PARTIES, EVENTS):
            path = FOLDER.joinpath(kind, *names)
            if path.resolve().is_relative_to(FOLDER.resolve()):
                return path
        raise UsageError(f"{str(handle)[:80]!r} is not a file that the studio was given.")

    def reach(self, named: Iterable[Path]) -> list[str]:
        """What a job on those files may read. A spreadsheet's pictures lie beside it."""
        roots, named = [str(GIVEN), *self.defaults().get("packs", ())], set(named)
        for own in self._own.values():
            roots += [own.path, *own.brings]
            if own.kind == "sheet" and Path(own.path) in named:
                roots.append(str(Path(own.path).parent))
        return roots

    def upload(self, name: str, size: int, read: Callable[[], bytes]) -> None:
        path = self.path(f"given/{name}")
        most = LIMITS.get(path.suffix.lower(), LIMITS[""])
        if size > most:
            raise GenkitError(f"{path.name} is over {most / 1e6:g} MB, the most for such a file.")
        write_file(path, read())
        self._uploads += 1

    def example(self, drop: str, patterns: Iterable[str]) -> list[str]:
        """Some of our samples, as if they had been dropped in."""
        handles = []
        for path in (path for pattern in patterns for path in sorted(SAMPLES.glob(pattern))):
            name = f"{drop}/{path.relative_to(SAMPLES).as_posix()}"
            self.upload(name, 0, path.read_bytes)
            handles.append(f"given/{name}")
        return handles

    def namesake(self, recorded: str) -> Path | None:
        """The given file or folder whose path ends most like one from another place."""
        wanted = recorded.replace("\\", "/").rstrip("/").split("/")[::-1]
        own = (Path(path) for each in self._own.values() for path in (each.path, *each.brings))
        found = [path for path in (*GIVEN.rglob("*"), *own) if path.name == wanted[0]]

        def likeness(path: Path) -> tuple[int, float]:
            return sum(takewhile(bool, map(eq, wanted, path.parts[::-1]))), path.stat().st_mtime

        return max(filter(Path.exists, found), key=likeness, default=None)

    @property
    def work(self) -> dict[str, Any]:
        """The page's own record of where it was."""
        work: dict[str, Any] = _read(WORK, dict[str, Any])
        return work

    def keep(self, changes: Mapping[str, Any]) -> None:
        """A page sends only what it changed, so that one tab does not undo another."""
        with self._saving:
            write_file(WORK, msgspec.json.encode(_merged(self.work, changes)))

    def start_stamp(self) -> str:
        """Changes when what the studio was started on is saved."""
        times = []
        for path in (*self.start.watched(), *sorted(self._brought)) if self.start else ():
            with suppress(OSError):  # An editor may save by removing and renaming.
                times.append((str(path), path.stat().st_mtime_ns, path.stat().st_size))
        return hash_of(repr(times).encode())

    def stamp(self) -> str:
        """Changes with any file that a warm cache may hold."""
        return f"{self.start_stamp()} {self._uploads}"


def _merged(old: object, changes: object) -> object:
    """With a JSON merge patch (RFC 7386), in which null takes a key out."""
    if not isinstance(changes, Mapping):
        return changes
    kept = old if isinstance(old, dict) else {}
    merged = kept | {key: _merged(kept.get(key), value) for key, value in changes.items()}
    return {key: value for key, value in merged.items() if value is not None}


def _unlike_a_flag(path: str) -> str:
    return f"./{path}" if path.startswith("-") else path


def _read(path: Path, shape: Any) -> Any:
    try:
        return msgspec.json.decode(path.read_bytes(), type=shape)
    except (FileNotFoundError, msgspec.DecodeError):
        return {}


def _examined(path: Path) -> Own:
    if not path.exists():
        raise UsageError(f"There is no file or folder {path}.")
    where = _unlike_a_flag(relative_to(Path(), path))
    if (path / PARTY_FILE).is_file():
        return _examined(path / PARTY_FILE)
    if path.is_dir():
        return Own(where, "event" if (path / SAVED).is_file() else "pack")
    if path.name in ("pack.toml", SAVED):
        return _examined(path.parent)
    if path.suffix.lower() == ".json":
        # A fault in the file is shown on the page, where mending it redraws.
        with suppress(GenkitError):
            if not saved.game_named_in(path):
                return Own(where, "sheet")
            batch = saved.read(path, saved.Wanted(house_rules=True))
            pictures = filter(None, (getattr(item, "picture", "") for item in batch))
            return Own(where, "party", (*pictures, *(str(p.folder) for p in batch.game.packs)))
        return Own(where, "party")
    return Own(where, "sheet")
