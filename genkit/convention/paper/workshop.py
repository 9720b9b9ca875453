"""Makes units of pages into PDFs, on every core, and takes unchanged ones from the earlier run."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from importlib.resources import files
from itertools import chain, zip_longest
from math import ceil
from pathlib import Path
from typing import NamedTuple

import msgspec

from genkit.convention.model import digest
from genkit.convention.paper.press import Press, Setup, Unit
from genkit.core.manifest import hash_of, hash_of_file, is_inside
from genkit.core.print_options import Execution
from genkit.core.records import Record
from genkit.core.workers import each_result
from genkit.impose.pages import batches
from genkit.pdf.joining import Leaf, join
from genkit.pdf.parts import PartPainter
from genkit.pdf.writer import Hints, write_pdf
from genkit.version import VERSION

INDEX = ".genkit-pages.json"
_SECONDS_A_UNIT = 0.1
_Task = tuple[Path, Unit]
_UNITS_A_LOT = 4
_UNITS_A_SHIFT = 120
"""Then fresh workers take over, since each keeps the art that it has drawn."""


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
        work, cores = (
            partial(_print_each, self.press, self.scratch is not None),
            self.execution.cores,
        )
        for shift in batches(tasks, _UNITS_A_SHIFT):
            lots = _in_turns(shift, cores)
            results = each_result(work, lots, len(lots), cores, _SECONDS_A_UNIT * _UNITS_A_LOT)
            for path, notes in chain.from_iterable(results):
                self._reusable[path.stem] = notes, path, 0
                self.execution.advance()
        return [Made(u, r, *self._reusable[r]) for u, r in zip(units, recipes, strict=True)]

    def _scratch_file(self, recipe: str) -> Path:
        return (self.scratch or Path()) / f"{recipe}.pdf"

    def own_files(self, made: Sequence[Made]) -> Iterator[tuple[str, bytes]]:
        """The file that each unit names."""
        by_file = defaultdict(list)
        for each in made:
            by_file[each.unit.file].append(each)
        for name, parts in by_file.items():
            first, recipe = parts[0], digest([part.recipe for part in parts])
            if len(parts) == 1 and first.path.parent == self.scratch:
                data = first.path.read_bytes()
            else:
                leaves = [leaf for part in parts for leaf in part.leaves()]
                data = self._joined(name, recipe, leaves, first.unit.title, first.unit.flip)
            self._index[name] = _Filed(hash_of(data), recipe, [(p.recipe, p.notes) for p in parts])
            yield name, data

    def gathered(
        self, name: str, recipe: str, leaves: Sequence[Leaf], title: str, flip: str
    ) -> tuple[str, bytes]:
        """A file of pages that belong to others."""
        data = self._joined(name, recipe, leaves, title, flip)
        self._index[name] = _Filed(hash_of(data), recipe, [])
        return name, data

    def _joined(
        self, name: str, recipe: str, leaves: Sequence[Leaf], title: str, flip: str
    ) -> bytes:
        if name in self._earlier and self._earlier[name].recipe == recipe:
            return (self.folder / name).read_bytes()
        return join(leaves, *hints_for(self.press, title, flip))

    def index(self) -> tuple[str, bytes]:
        return INDEX, msgspec.json.encode(self._index)


def hints_for(press: Press, title: str, flip: str) -> Hints:
    return Hints(f"{press.setup.event or 'Convention'}: {title}", f"Seed {press.setup.seed}", flip)


def _in_turns(tasks: Sequence[_Task], workers: int) -> list[Sequence[_Task]]:
    """Lots for workers who take them in turn, so that each gets one stretch of the tasks."""
    lots = list(batches(tasks, _UNITS_A_LOT))
    stretches = batches(lots, ceil(len(lots) / workers))
    return [lot for turn in zip_longest(*stretches) for lot in turn if lot]


def _print_each(
    press: Press, is_for_real: bool, lot: Sequence[_Task]
) -> list[tuple[Path, list[PageNote]]]:
    return [(path, _print(press, is_for_real, path, unit)) for path, unit in lot]


def _print(press: Press, is_for_real: bool, path: Path, unit: Unit) -> list[PageNote]:
    sections = list(unit.make(press, unit.content))
    if is_for_real:
        pages = [page for section in sections for page in section.pages]
        hints = hints_for(press, unit.title, unit.flip)
        path.write_bytes(write_pdf(pages, hints, PartPainter))
    return [PageNote(s.stock, s.kind, list(page.bookmarks)) for s in sections for page in s.pages]


def _intact_files(folder: Path) -> dict[str, _Filed]:
    try:
        index = msgspec.json.decode((folder / INDEX).read_bytes(), type=dict[str, _Filed])
    except (OSError, msgspec.DecodeError):
        return {}
    return {
        name: filed
        for name, filed in index.items()
        if is_inside(folder, name) and hash_of_file(folder / name) == filed.hash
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
