"""Packs: folders of a user's own tables, numbers, colours, fonts and templates."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from os.path import realpath
from pathlib import Path
from stat import S_ISREG
from typing import Any, NamedTuple

import msgspec

from genkit.core.errors import GenkitError, faults_at, squash, suggest
from genkit.core.reach import within_reach
from genkit.core.records import Color, Record
from genkit.inputs.decoding import convert, parse_toml, read_text

MOST_BYTES = 2_000_000
LARGEST_FILE = 50_000_000
"""For a picture or a font."""
SCALES = ("sizes", "spaces", "weights", "pictures")
PICTURE_ENDINGS = (".svg", ".png", ".jpg", ".jpeg")
_ENDINGS = ("replace.txt", "toml", "remove.txt", "txt")
_BULLET = re.compile(r"^(?:[-*•–]|\d{1,3}[.)]) ")


class ThemeChanges(Record, frozen=True):
    colors: dict[str, Color] = msgspec.field(default_factory=dict)
    fonts: dict[str, str] = msgspec.field(default_factory=dict)
    styles: dict[str, dict[str, bool | int | float | str]] = msgspec.field(default_factory=dict)
    sizes: dict[str, float | str] = msgspec.field(default_factory=dict)
    spaces: dict[str, float | str] = msgspec.field(default_factory=dict)
    weights: dict[str, float | str] = msgspec.field(default_factory=dict)
    pictures: dict[str, float | str] = msgspec.field(default_factory=dict)


class GameChanges(ThemeChanges, frozen=True):
    title: str = ""
    rules: dict[str, Any] = msgspec.field(default_factory=dict)


class TableChanges(Record, frozen=True):
    add: tuple[Any, ...] = ()
    remove: tuple[str, ...] = ()
    replace: tuple[Any, ...] | None = None


class Change(NamedTuple):
    """Entries to add, remove or replace all with, each by its place in the file."""

    path: Path
    action: str
    items: Mapping[str, Any]


class Pack:
    """A pack's folder. Every file is reached through `file`, which keeps to that folder."""

    def __init__(self, folder: str | Path, games: Sequence[str]) -> None:
        self.folder, self._games = within_reach(Path(folder)), tuple(games)
        if not self.folder.is_dir():
            raise GenkitError(f"{folder} is not a pack folder. Start one with 'genkit pack new'.")
        self.manifest = self.file("pack.toml")
        raw = parse_toml(self.read("pack.toml"), self.manifest) if self.manifest.exists() else {}
        folders = [*games, "templates"]
        self._refuse_strays(folders)
        if not (self.manifest.exists() or any(map(self._folders, folders))):
            raise GenkitError(
                f"{folder} is not a pack: it has no pack.toml, and no folder of a game. "
                "Name the folder that holds them."
            )
        fields = [("name", str, ""), ("logo", str, "")]
        shape: Any = msgspec.defstruct(
            "Manifest",
            [*fields, *((game, GameChanges, GameChanges()) for game in games)],
            bases=(ThemeChanges,),
            frozen=True,
        )
        _refuse_loose_numbers(raw, games, self.manifest)
        self._manifest: Any = convert(raw, shape, self.manifest)
        self.theme: ThemeChanges = self._manifest
        self.logo = self._named_file("logo", self._manifest.logo) if self._manifest.logo else None
        themes = {"": self.theme, **{f"{game}.": self.changes(game) for game in games}}
        self.fonts = {
            key: self._named_file(key, name)
            for prefix, theme in themes.items()
            for key, name in ((f"{prefix}fonts.{role}", n) for role, n in theme.fonts.items())
        }
        """Each font file, by the key that names it."""

    def __reduce__(self) -> tuple[type["Pack"], tuple[Path, Sequence[str]]]:
        """A worker reads the folder again, since the manifest's class exists only here."""
        return Pack, (self.folder, self._games)

    def _listed(self, folder: str = "") -> list[Path]:
        try:
            paths = sorted(self._inside(folder).iterdir())
        except OSError as error:
            raise GenkitError(f"Cannot read {self.folder / folder}: {error.strerror}.") from error
        # Editors and file managers leave files of their own.
        return [path for path in paths if not re.search(r"^[.~]|~$|\.(bak|db|ini)$", path.name)]

    def _folders(self, name: str) -> list[str]:
        return [path.name for path in self._listed() if squash(path.name) == name and path.is_dir()]

    def _refuse_strays(self, folders: Sequence[str]) -> None:
        """A misspelt name would leave a part of the pack unused, with no sign of it."""
        for path in self._listed():
            name = squash(path.name)
            if path.is_dir() and (name not in folders or name == "templates" != path.name):
                near = get_close_matches(name, folders, 1, 0.65)
            else:
                is_misnamed = name in ("packtomltxt", "packtxt") and not self.manifest.exists()
                near = ["pack.toml"] if is_misnamed else []
            if near:
                raise GenkitError(f"{path}: would be ignored. Did you mean '{near[0]}'?")

    def _named_file(self, key: str, name: str) -> Path:
        with faults_at(f"{self.manifest}: {key}"):
            path = self.file(name)
        if not path.is_file():
            hint = suggest(name, (p.name for p in self._listed() if p.suffix == path.suffix))
            raise GenkitError(
                f"{self.manifest}: {key}: the pack has no file {name!r}.{hint or ' Copy it in.'}"
            )
        return path

    def changes(self, game: str) -> GameChanges:
        return getattr(self._manifest, game, GameChanges())

    def _inside(self, name: str) -> Path:
        path = self.folder / name.replace("\\", "/")
        if "\0" in name or not Path(realpath(path)).is_relative_to(realpath(self.folder)):
            raise GenkitError(f"{path} leads outside the pack. Copy the file in.")
        return path

    def file(self, name: str) -> Path:
        """A path in the pack, where there is a plain file of a sane size or nothing."""
        path = self._inside(name)
        try:
            status = path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return path
        except OSError as error:
            raise GenkitError(f"Cannot read {path}: {error.strerror}.") from error
        if not S_ISREG(status.st_mode) or status.st_size > LARGEST_FILE:
            raise GenkitError(f"{path} must be a plain file of {LARGEST_FILE / 1e6:g} MB or less.")
        return path

    def read(self, name: str) -> str:
        return read_text(self.file(name), MOST_BYTES)

    def templates_mention(self, word: str) -> bool:
        names = (path.relative_to(self.folder) for path in self._inside("templates").rglob("*.xml"))
        alone = re.compile(rf"(?<![\w-]){re.escape(word)}(?![\w-])")
        return any(alone.search(self.read(name.as_posix())) for name in names)

    def table_files(self, game: str, tables: Sequence[str]) -> dict[str, str]:
        """The name of each file in the game's folder, by the way that we would spell it."""
        known = {squash(name): name for t in tables for name in (f"{t}.{end}" for end in _ENDINGS)}
        found: dict[str, str] = {}
        for path in (path for folder in self._folders(game) for path in self._listed(folder)):
            if path.suffix.lower() in (*PICTURE_ENDINGS, ".ttf", ".md") or path.is_dir():
                continue
            # Notepad adds a second ending to a name that has one.
            key = squash(re.sub(r"(?i)(\.txt|\.toml)\.txt$", r"\1", path.name))
            if key not in known:
                hint = suggest(path.name, known.values()) or suggest(path.stem, tables)
                raise GenkitError(f"{path}: is not the .txt or .toml file of a table.{hint}")
            if known[key] in found:
                raise GenkitError(f"{path}: repeats {found[known[key]]}. Join the two files.")
            found[known[key]] = f"{path.parent.name}/{path.name}"
        return found

    def table_changes(self, files: Mapping[str, str], table: str) -> Iterator[Change]:
        """The changes to one table, from `TABLE.toml` and the plain lists, in working order."""
        for suffix in _ENDINGS:
            if not (name := files.get(f"{table}.{suffix}")):
                continue
            path, text = self.file(name), self.read(name)
            if suffix == "toml":
                changes = convert(parse_toml(text, path), TableChanges, path)
                for action in ("replace", "remove", "add"):
                    if (items := getattr(changes, action)) is not None:
                        places = {f"{path}, {action} {n}": item for n, item in enumerate(items, 1)}
                        yield Change(path, action, places)
            else:
                lines = (" ".join(line.split()) for line in text.splitlines())
                places = {
                    f"{path}, line {number}": _BULLET.sub("", line)
                    for number, line in enumerate(lines, 1)
                    if line and not line.startswith("#")
                }
                yield Change(path, suffix.removesuffix("txt").rstrip(".") or "add", places)


def _refuse_loose_numbers(raw: Mapping[str, Any], games: Sequence[str], manifest: Path) -> None:
    """Outside the rules and the scales, no key takes a number."""
    headings = [raw, *(value for key, value in raw.items() if squash(key) in games)]
    for heading in headings:
        for key, value in heading.items() if isinstance(heading, dict) else ():
            if isinstance(value, int | float) and squash(key) not in ("name", "title", "logo"):
                raise GenkitError(
                    f"{manifest}: there is no key {key!r} here. "
                    "A rule's number goes under a heading like [xgear.rules]."
                )
