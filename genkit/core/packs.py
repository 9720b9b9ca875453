"""Packs: folders of a user's own tables, numbers, colours, fonts and templates."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from genkit.core.decoding import convert, parse_toml, read_text
from genkit.core.errors import GenkitError, squash, suggest
from genkit.core.tables import Color, Record, Table

E = TypeVar("E")
R = TypeVar("R", bound=Record)
MOST_BYTES = 2_000_000
_ENDINGS = ("replace.txt", "toml", "remove.txt", "txt")


class Look(Record, frozen=True):
    colors: dict[str, Color] = msgspec.field(default_factory=dict)
    fonts: dict[str, str] = msgspec.field(default_factory=dict)


class GameChanges(Look, frozen=True):
    title: str = ""
    rules: dict[str, Any] = msgspec.field(default_factory=dict)


class TableChanges(Record, frozen=True):
    add: tuple[Any, ...] = ()
    remove: tuple[str, ...] = ()
    replace: tuple[Any, ...] | None = None


class Pack:
    """A pack's folder. Every file is reached through `file`, which keeps to that folder."""

    def __init__(self, folder: str | Path, games: Sequence[str]) -> None:
        self.folder = Path(folder)
        if not self.folder.is_dir():
            raise GenkitError(f"{folder} is not a pack folder. Start one with 'genkit pack new'.")
        self.manifest = self.file("pack.toml")
        raw = parse_toml(self.read("pack.toml"), self.manifest) if self.manifest.exists() else {}
        for path in filter(Path.is_dir, self.folder.iterdir()):
            near = get_close_matches(squash(path.name), [*games, "templates"], 1, 0.65)
            if near and squash(path.name) not in games and path.name != "templates":
                raise GenkitError(f"{path}: would be ignored. Did you mean '{near[0]}'?")
        fields = [("name", str, ""), ("logo", str, "")]
        shape: Any = msgspec.defstruct(
            "Manifest",
            [*fields, *((game, GameChanges, GameChanges()) for game in games)],
            bases=(Look,),
            frozen=True,
        )
        self._manifest: Any = convert(raw, shape, self.manifest)
        self.look: Look = self._manifest
        self.logo = self.file(self._manifest.logo) if self._manifest.logo else None

    def changes(self, game: str) -> GameChanges:
        return getattr(self._manifest, game, GameChanges())

    def file(self, name: str) -> Path:
        path = self.folder / name.replace("\\", "/")
        if "\0" in name or not path.resolve().is_relative_to(self.folder.resolve()):
            raise GenkitError(f"{self.folder}: {name!r} is outside the pack. Copy the file in.")
        return path

    def read(self, name: str) -> str:
        return read_text(self.file(name), MOST_BYTES)

    def table_files(self, game: str, tables: Sequence[str]) -> dict[str, str]:
        """The name of each file in the game's folder, by the way that we would spell it."""
        folders = [path for path in self.folder.iterdir() if squash(path.name) == game]
        known = {squash(name): name for t in tables for name in (f"{t}.{end}" for end in _ENDINGS)}
        found = {}
        for path in sorted(
            path for folder in folders if folder.is_dir() for path in folder.iterdir()
        ):
            if path.suffix.lower() not in (".txt", ".toml", ".csv") or path.name.startswith("."):
                continue
            # Notepad adds a second ending to a name that has one.
            key = squash(re.sub(r"(?i)(\.txt|\.toml)\.txt$", r"\1", path.name))
            if key not in known or known[key] in found:
                hint = suggest(path.name, known.values())
                raise GenkitError(f"{path}: names no table, or one that another file has.{hint}")
            found[known[key]] = f"{path.parent.name}/{path.name}"
        return found

    def table_changes(
        self, files: Mapping[str, str], table: str
    ) -> list[tuple[Path, TableChanges]]:
        """The changes to one table, from `TABLE.toml` and the plain lists, in working order."""
        found = []
        for suffix in _ENDINGS:
            if not (name := files.get(f"{table}.{suffix}")):
                continue
            path = self.file(name)
            text = self.read(name)
            if suffix == "toml":
                found.append((path, convert(parse_toml(text, path), TableChanges, path)))
            else:
                lines = [line for line in map(str.strip, text.splitlines()) if line[:1] not in "#"]
                action = suffix.removesuffix("txt").rstrip(".") or "add"
                found.append((path, convert({action: lines}, TableChanges, path)))
        return found


def changed_rules(rules_type: type[R], game: str, packs: Sequence[Pack]) -> R:
    rules = rules_type()
    for pack in packs:
        if changes := pack.changes(game).rules:
            numbers = _merged(msgspec.to_builtins(rules), changes)
            rules = convert(numbers, rules_type, f"{pack.manifest}, [{game}.rules]")
    return rules


def read_table(
    table: Table[E], source: Traversable, packs: Mapping[Pack, Mapping[str, str]]
) -> tuple[E, ...]:
    """Our entries, as changed by each pack's files."""
    entries = _typed(table, parse_toml(source.read_text("utf-8"), source)["entries"], source)
    changed = None
    for pack, files in packs.items():
        for changed, changes in pack.table_changes(files, table.name):
            if changes.replace is not None:
                entries = _typed(table, changes.replace, changed)
            for name in changes.remove:
                if entries.pop(name.strip().casefold(), None) is None:
                    raise GenkitError(
                        f"{changed}: there is no {name!r} to remove.{suggest(name, entries)}"
                    )
            entries |= _typed(table, changes.add, changed)
    if len(entries) < table.least:
        raise GenkitError(
            f"{changed}: leaves {len(entries)} in the table '{table.name}', too few to draw from. "
            f"Add {table.least - len(entries)} more."
        )
    return tuple(entries.values())


def _typed(table: Table[E], raw: Sequence[Any], source: object) -> dict[str, E]:
    """Entries by name, so that a later one replaces its namesake."""
    first = getattr(table.entry, "__struct_fields__", [None])[0]
    entries = {}
    for number, item in enumerate(raw, 1):
        value = {first: item} if first and isinstance(item, str) else item
        entry = convert(value, table.entry, f"{source}, entry {number}")
        name = str(getattr(entry, first) if first else entry)
        if not re.search(r"\S", name):
            raise GenkitError(f"{source}, entry {number}: is empty. Fill it in or take it out.")
        entries[name.strip().casefold()] = entry
    return entries


def _merged(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    both = {**old, **new}
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            both[key] = _merged(old[key], value)
    return both
