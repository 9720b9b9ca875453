"""Characters and vendors on the page. Each change is a new saved file, so any can be undone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from genkit.core.document import Piece
from genkit.core.errors import GenkitError, squash
from genkit.core.files import relative_to, write_file, write_new_file
from genkit.core.manifest import hash_of
from genkit.core.print_options import Execution
from genkit.core.seeds import new_seed
from genkit.games.fields import PICTURE
from genkit.games.subject import Control
from genkit.inputs.decoding import read_json, to_json
from genkit.jobs import saved
from genkit.jobs.batch import Batch, checked_players
from genkit.jobs.orders import LARGEST_PARTY, check_party_size
from genkit.studio.easel import Easel
from genkit.studio.tasks import Task, Wish, task_for
from genkit.studio.wording import for_the_page
from genkit.studio.workspace import GIVEN, PARTIES, Workspace

View = dict[str, Any]
MOST_SHOWN = 60
"""A larger batch is printed whole, but only so many of it are offered for editing."""
_FACE, _FACE_PIXELS = (60, 60), 160


class Change(msgspec.Struct, frozen=True):
    """`party` holds the options that say which party: its file, its packs and its house rules.

    `command` is the one that `options` are for.
    """

    party: dict[str, Any] = {}
    command: str = "render"
    options: dict[str, Any] = {}
    locks: list[str] = []
    players: list[str] = []


class Parties:
    def __init__(self, workspace: Workspace, easel: Easel) -> None:
        self._workspace, self._easel = workspace, easel

    def _task(self, options: Mapping[str, Any], command: str = "render") -> Task:
        return task_for(Wish(command, dict(options)), self._workspace)

    def _batch(self, change: Change) -> Batch:
        return self._easel.batch(self._task(change.party))

    def _request(self, change: Change, **more: Any) -> Any:
        """The change's command, on the party that is held already."""
        task = self._task({**change.options, **more}, change.command)
        task.standing.pop("packs", None)
        rules = change.party.get("house_rules") if change.command == "advance" else None
        return task.having(saved=self._batch(change), house_rules=rules).request()

    def kept(self, batch: Batch, change: Change, notices: Sequence[str] = ()) -> View:
        data = saved.dump(batch, PARTIES)
        path = write_new_file(PARTIES / f"{batch.game.key}-{hash_of(data)[:8]}.json", data)
        handle = f"parties/{path.name}"
        batch = replace(batch, notices=())
        self._easel.batch(self._task({**change.party, "saved": handle}), batch)
        return _view(batch, handle, notices)

    def show(self, change: Change) -> View:
        return _view(self._batch(change), change.party["saved"], ())

    def open(self, change: Change) -> View:
        path = self._workspace.path(change.party.get("saved"))
        notices = self._rehomed(path) if path.is_relative_to(GIVEN) else []
        return self.adopt(path, change, notices)

    def adopt(self, path: Path, change: Change, notices: Sequence[str] = ()) -> View:
        task = self._task({**change.party, "saved": None}).having(saved=str(path))
        batch = task.request().played
        return self.kept(batch, change, [*notices, *batch.notices])

    def _rehomed(self, path: Path) -> list[str]:
        """A browser gives a file without its folder, so what it names is sought among our own."""
        raw, notices = read_json(path, saved.MOST_BYTES, saved.FORMAT), []
        for key, value in raw.items() if isinstance(raw, dict) else ():
            if squash(key) == "packs" and isinstance(value, list):
                raw[key] = [self._pack_named(str(name), path) for name in value]
            for entry in value if isinstance(value, list) else ():
                for field, name in entry.items() if isinstance(entry, dict) else ():
                    if squash(field) == PICTURE.key and name and isinstance(name, str):
                        found = self._workspace.namesake(name)
                        entry[field] = relative_to(path.parent, found) if found else ""
                        if not found:
                            notices.append(f"{Path(name).name} did not come with the file.")
        write_file(path, to_json(raw))
        return notices

    def _pack_named(self, name: str, file: Path) -> str:
        if not (found := self._workspace.namesake(name)):
            raise GenkitError(
                f"{file.name} was made with the pack {Path(name).name!r}. "
                "Add that under More options, and open the file again."
            )
        return relative_to(file.parent, found)

    def _dealt(self, change: Change, pins: Mapping[str, str], **more: Any) -> Batch:
        options = {**change.options, "packs": change.party.get("packs"), "pins": pins, **more}
        check_party_size(options.get("count", 0))
        batch: Batch = self._task(options, change.command).request().generated()
        return replace(batch, items=list(batch))

    def deal(self, change: Change) -> View:
        """A new party. What is locked stays, and so do the players with their pictures."""
        if not change.party.get("saved"):
            return self.kept(self._dealt(change, {}), change)
        old = self._batch(change)
        pictured = [f"{n}.picture" for n, c in enumerate(old, 1) if getattr(c, "picture", "")]
        pins = _as_pins(old, [*change.locks, *pictured])
        new = self._dealt(change, pins, count=min(len(old), LARGEST_PARTY))
        return self.kept(replace(new, players=old.players[: len(new)]), change)

    def resize(self, change: Change) -> View:
        """Those who stay are as they were, except in what the whole table shares."""
        old = self._batch(change)
        count, fields = int(change.options["count"]), old.subject.declared
        staying = list(old)[:count]
        pins = {}
        if is_a_team := any(field.shared for field in fields):
            own = [field.key for field in fields if not (field.shared or field.part_of)]
            pins = _as_pins(old, [f"{n + 1}.{key}" for n in range(len(staying)) for key in own])
            # An empty list follows from the other fields, and cannot be asked for ahead of them.
            pins = {key: text for key, text in pins.items() if text != "none"}
        dealt = self._dealt(change, pins, seed=old.seed).items
        if not is_a_team:
            names = {item.name for item in staying}
            others = [item for item in (*dealt[len(staying) :], *dealt) if item.name not in names]
            dealt = [*staying, *others][:count]
        if old.subject is old.game.characters:
            dealt = old.game.settle_roles(dealt)
        players = checked_players(old.players[:count], count)
        return self.kept(replace(old, items=dealt, players=players), change)

    def edit(self, change: Change) -> View:
        pins = dict(change.options.get("pins", {}))
        for key, handle in pins.items():
            if key.endswith(f".{PICTURE.key}") and handle != "none":
                pins[key] = str(self._workspace.path(handle))
        # A fresh seed, or undoing a reroll and trying again would give the same.
        new = self._request(change, pins=pins, locks=change.locks, seed=new_seed()).changed
        return self.kept(new, change, new.notices)

    def players(self, change: Change) -> View:
        batch = self._batch(change)
        named = checked_players([*change.players, *batch.players[MOST_SHOWN:]], len(batch))
        return self.kept(replace(batch, players=named), change)

    def questions(self, change: Change) -> View:
        return {"questions": self._request(change, questions=True).run(Execution()).questions}

    def advance(self, change: Change) -> View:
        result = self._request(change).run(Execution())
        return self.kept(result.party, change, result.summary)

    def face(self, change: Change, seat: int) -> bytes:
        batch = self._batch(change)
        piece = Piece("shared/studio-face.xml", {"c": batch[seat]})
        return self._easel.ornament(batch.game, piece, _FACE, _FACE_PIXELS)


def _as_pins(batch: Batch, keys: Sequence[str]) -> dict[str, str]:
    """What each key, such as `2.name`, is set to now."""
    pins = {}
    for key in keys:
        number, _, name = key.partition(".")
        if number.isdecimal() and 0 < int(number) <= len(batch):
            pins[key] = batch.subject.field(name).text(batch[int(number) - 1])
    return {key: text for key, text in pins.items() if text}


def _view(batch: Batch, handle: str, notices: Sequence[str]) -> View:
    subject, items, seats = batch.subject, batch.items[:MOST_SHOWN], []
    is_a_party = subject is batch.game.characters
    suggestions = {}
    for places in subject.groups(items):
        for seat, place in enumerate(places):
            item = items[place]
            controls = subject.controls(items[places.start : places.stop], seat)
            suggestions = {control.key: control.suggestions for control in controls}
            looks = [getattr(item, key) for key in item.__struct_fields__ if key != "name"]
            seats.append(
                {
                    "name": item.name,
                    "player": batch.players[place] if batch.players else "",
                    "face": hash_of(repr(looks).encode()) if is_a_party else "",
                    "text": subject.describe(item),
                    "fields": [_field(each, subject.fields[each.key].part_of) for each in controls],
                }
            )
    return {
        "saved": handle,
        "game": batch.game.key,
        "subject": subject.key,
        "seed": batch.seed,
        "count": len(batch),
        "seats": seats,
        "suggestions": suggestions,
        "sessions": [{"title": s.title, "played": bool(s.changes)} for s in batch.sessions],
        "stories": sorted(batch.game.story_titles(), key=str.casefold),
        "notices": [*map(for_the_page, notices)],
    }


def _field(control: Control, part_of: str) -> dict[str, Any]:
    is_a_picture = control.key == PICTURE.key
    return {
        "key": control.key,
        "label": control.label,
        "help": control.help,
        "text": Path(control.text).name if is_a_picture else control.text,
        "choices": control.choices or [*map(str, control.bounds or ())],
        "shared": control.shared,
        "partOf": part_of,
    }
