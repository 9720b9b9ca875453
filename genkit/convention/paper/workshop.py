"""Makes units of pages into PDFs, on every core, and takes unchanged ones from the earlier run."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import msgspec
from zlib_ng import zlib_ng

from genkit.convention.model import digest
from genkit.convention.paper.press import Press, Setup, Unit
from genkit.core.manifest import is_inside
from genkit.core.print_options import Execution
from genkit.core.records import Record
from genkit.core.workers import each_when_done
from genkit.pdf.joining import Leaf, join
from genkit.pdf.parts import PartPainter
from genkit.pdf.writer import Hints, write_pdf
from genkit.version import VERSION

INDEX = ".genkit-pages.json"
_SECONDS_A_UNIT = 0.1
_SECONDS_TO_JOIN_A_PAGE = 0.0005


class PageNote(Record, frozen=True, array_like=True):
    stock: str
    kind: str
    bookmarks: Sequence[tuple[str, ...]]


class _Filed(Record, frozen=True):
    """A file of the earlier run: its hash, and the recipe of each unit in it, with its pages."""

    hash: str
    recipe: str
    units: list[tuple[str, list[PageNote]]]


class Made(NamedTuple):
    """A unit's pages, which stand in the file at `path` from page `start`."""

    unit: Unit
    recipe: str
    notes: list[PageNote]
    path: Path
    start: int = 0

    def leaves(self, numbers: Iterable[int] | None = None, *path: str) -> list[Leaf]:
        """Those pages, or all, with their bookmarks under `path`."""
        leaves = [
            Leaf(self.path, self.start + n, [(*path, *mark) for mark in self.notes[n].bookmarks])
            for n in (range(len(self.notes)) if numbers is None else numbers)
        ]
        if leaves and path and not leaves[0].bookmarks:
            leaves[0] = leaves[0]._replace(bookmarks=[path])
        return leaves


class File(NamedTuple):
    """`parts` are the units that a later run may take from it."""

    name: str
    recipe: str
    leaves: Sequence[Leaf]
    title: str
    flip: str
    parts: Sequence[Made] = ()


def own_files(made: Sequence[Made]) -> Iterator[File]:
    """The file that each unit names."""
    by_file = defaultdict(list)
    for each in made:
        by_file[each.unit.file].append(each)
    for name, parts in by_file.items():
        unit, leaves = parts[0].unit, [leaf for part in parts for leaf in part.leaves()]
        recipe = digest([part.recipe for part in parts])
        yield File(name, recipe, leaves, unit.title, unit.flip, parts)


class Workshop:
    """Without a `scratch` folder it only counts pages."""

    def __init__(
        self,
        press: Press,
        folder: Path,
        scratch: Path | None,
        execution: Execution,
        pictures: Iterable[str],
    ) -> None:
        self.press, self.folder, self.scratch, self.execution = press, folder, scratch, execution
        self._tools = digest(VERSION, press.setup, _stamp(press.setup, pictures))
        self._index: dict[str, _Filed] = {}
        self._earlier = _intact_files(folder)
        self._reusable: dict[str, tuple[list[PageNote], Path, int]] = {}
        for name, filed in self._earlier.items():
            start = 0
            for recipe, notes in filed.units:
                self._reusable[recipe] = notes, folder / name, start
                start += len(notes)

    def make(self, units: Sequence[Unit]) -> list[Made]:
        recipes = [digest(self._tools, u.make.__name__, u.title, u.content, u.flip) for u in units]
        wanted = {
            r: unit for r, unit in zip(recipes, units, strict=True) if r not in self._reusable
        }
        # By game, since loading one's templates and art costs each worker as much as five tables.
        order = sorted(wanted, key=lambda recipe: (wanted[recipe].game, recipe))
        tasks = [(self._scratch_file(recipe), wanted[recipe]) for recipe in order]
        self.execution.expect(len(tasks))
        work = partial(_print, self.press, self.scratch is not None)
        for path, notes in each_when_done(work, tasks, self.execution.cores, _SECONDS_A_UNIT):
            self._reusable[path.stem] = notes, path, 0
            self.execution.advance()
        return [Made(u, r, *self._reusable[r]) for u, r in zip(units, recipes, strict=True)]

    def _scratch_file(self, recipe: str) -> Path:
        return (self.scratch or Path()) / f"{recipe}.pdf"

    def finished(self, wanted: Sequence[File]) -> Iterator[tuple[str, bytes]]:
        """A file is joined only if it is not ready, from the earlier run or as one new unit."""
        ready = [self._ready(file) for file in wanted]
        paths = [path or self._scratch_file(f"joined-{n}") for n, path in enumerate(ready)]
        joins = [
            (path, file.leaves, hints_for(self.press, file.title, file.flip))
            for file, path, is_ready in zip(wanted, paths, ready, strict=True)
            if not is_ready
        ]
        pages = sum(len(leaves) for _, leaves, _ in joins)
        pace = _SECONDS_TO_JOIN_A_PAGE * pages / max(len(joins), 1)
        list(each_when_done(_join, joins, self.execution.cores, pace))
        for file, path in zip(wanted, paths, strict=True):
            data, units = path.read_bytes(), [(part.recipe, part.notes) for part in file.parts]
            self._index[file.name] = _Filed(_checksum(data), file.recipe, units)
            yield file.name, data

    def _ready(self, file: File) -> Path | None:
        if len(file.parts) == 1 and file.parts[0].path.parent == self.scratch:
            return file.parts[0].path
        earlier = self._earlier.get(file.name)
        return self.folder / file.name if earlier and earlier.recipe == file.recipe else None

    def index(self) -> tuple[str, bytes]:
        return INDEX, msgspec.json.encode(self._index)


def hints_for(press: Press, title: str, flip: str) -> Hints:
    return Hints(f"{press.setup.event or 'Convention'}: {title}", f"Seed {press.setup.seed}", flip)


def _join(task: tuple[Path, Sequence[Leaf], Hints]) -> None:
    path, leaves, hints = task
    path.write_bytes(join(leaves, *hints))


def _print(press: Press, is_for_real: bool, task: tuple[Path, Unit]) -> tuple[Path, list[PageNote]]:
    path, unit = task
    sections = list(unit.make(press, unit.content))
    if is_for_real:
        pages = [page for section in sections for page in section.pages]
        hints = hints_for(press, unit.title, unit.flip)
        path.write_bytes(write_pdf(pages, hints, PartPainter))
    notes = [PageNote(s.stock, s.kind, list(page.bookmarks)) for s in sections for page in s.pages]
    return path, notes


def _checksum(data: bytes) -> str:
    """It has only to notice an edit, and a hash would take ten times as long."""
    return f"{len(data)}-{zlib_ng.crc32(data):x}"


def _intact_files(folder: Path) -> dict[str, _Filed]:
    try:
        index = msgspec.json.decode((folder / INDEX).read_bytes(), type=dict[str, _Filed])
    except (OSError, msgspec.DecodeError):
        return {}
    return {
        name: filed
        for name, filed in index.items()
        if is_inside(folder, name)
        and (folder / name).is_file()
        and _checksum((folder / name).read_bytes()) == filed.hash
    }


def _stamp(setup: Setup, pictures: Iterable[str]) -> str:
    """Changes when someone edits a template, a table, a drawing, a pack, a font or a picture."""
    roots = [*(str(files(f"genkit{part}")) for part in ("", ".templates")), *setup.packs]
    paths = [
        os.path.join(place, name)
        for root in roots
        for place, _, names in os.walk(root)
        for name in names
        if not name.endswith(".pyc")
    ]
    found = (os.stat(p) for p in (*paths, *setup.printing.fonts, *pictures) if os.path.isfile(p))
    return digest(sorted((each.st_size, each.st_mtime_ns) for each in found))
