"""Finds a spreadsheet's columns by what their headings mean and what their cells hold."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from genkit.core.errors import GenkitError, UsageError, choose, squash
from genkit.core.words import listed
from genkit.inputs.rows import UNCOMPUTED, Line

IGNORE = "ignore"
_ENOUGH_TO_JUDGE = 300
ERROR_CELL = re.compile(
    r"#(N/A|N/[DBV]|NV|DIV/0!|(NAME|NOM|¿NOMBRE)\?|Err:\d+"
    r"|¡?(REF|VALUE|NUM|NULL|SPILL|CALC|ERROR|BEZUG|WERT|ZAHL|VALEUR|VALOR)!)"
    rf"|Err:\d{{3}}|{UNCOMPUTED}"
)


@dataclass(frozen=True, eq=False)
class SheetColumn:
    """A cell for each row. `exact` is `cells` with a workbook's dates and times in ISO form."""

    letter: str
    heading: str
    cells: Sequence[str]
    exact: Sequence[str]

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell and not ERROR_CELL.fullmatch(cell)]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(self.filled)

    @property
    def position(self) -> tuple[int, str]:
        """Sorts columns from the left, with AA after Z."""
        return len(self.letter), self.letter

    @property
    def label(self) -> str:
        return f'"{self.heading[:60]}"' if self.heading else f"column {self.letter}"

    def share(self, test: Callable[[str], object]) -> float:
        """How many of the filled cells pass the test, from 0 to 1."""
        passed = sum(count for cell, count in self.counts.items() if test(cell[:_ENOUGH_TO_JUDGE]))
        return passed / max(1, len(self.filled))


ColumnTest = Callable[[SheetColumn], bool]


class Meaning(NamedTuple):
    """How a column of one meaning is known. Headings are patterns over lower-case words.

    `headings` and `vague` must match a whole heading, with any spacing; `question` may match
    anywhere in one. A column with such a heading is passed over unless it `fits`. A column of any
    heading is taken before all others if `surely` says so, and after all others if `probably` does.
    """

    headings: str = ""
    question: str = ""
    vague: str = ""
    fits: ColumnTest | None = None
    surely: ColumnTest | None = None
    probably: ColumnTest | None = None
    several: bool = False


class Vocabulary(NamedTuple):
    """A file `needs` at least one of some meanings. Of two that match alike, the earlier wins.

    With its own way to find the `header` among the top rows, it needs none: any file is read, and
    so is each sheet that has one of them.
    """

    meanings: Mapping[str, Meaning]
    needs: tuple[str, ...]
    header: "Callable[[Sequence[Line], ColumnFinder], Line] | None" = None


class _Match(IntEnum):
    """From the best to the worst."""

    SURE_CELLS = 0
    HEADING = 1
    HEADING_WITH_ASIDE = 2
    QUESTION = 3
    VAGUE_HEADING = 4
    LIKELY_CELLS = 5


def words_of(text: str) -> list[str]:
    """Lower-case words, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f'’]", "", letters))


@lru_cache(maxsize=65536)
def plain(text: str) -> str:
    return " ".join(words_of(text))


def column_letters(index: int) -> str:
    before, letter = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + letter)


def quoted(headings: Sequence[str]) -> str:
    shown = [f'"{heading[:60]}"' for heading in headings if heading]
    return listed(shown if len(shown) <= 40 else [*shown[:40], "more"])


class ColumnFinder:
    """A vocabulary, with the user's own choices: a heading or a column letter for a meaning."""

    def __init__(self, vocabulary: Vocabulary, chosen: Mapping[str, str]) -> None:
        self.vocabulary = vocabulary
        self.chosen = {
            choose("kind of column", meaning, [*vocabulary.meanings, IGNORE]): heading.strip()
            for meaning, heading in chosen.items()
        }
        self._ignored = self.chosen.pop(IGNORE, "")
        self._by_heading = lru_cache(maxsize=None)(self._match_heading)

    def meanings_in(self, cells: Sequence[str]) -> set[str]:
        """What the cells would mean if they were the headings."""
        meanings = {meaning for cell in cells if (meaning := self._best_meaning(cell))}
        return meanings | {
            meaning for meaning, typed in self.chosen.items() if _headed(typed, cells)
        }

    def suffices(self, cells: Sequence[str]) -> bool:
        return not self.meanings_in(cells).isdisjoint(self.vocabulary.needs)

    def ignored(self, columns: Sequence[SheetColumn], source: object) -> list[SheetColumn]:
        """Those that the user listed under `ignore`, or whose meaning was given no column."""
        is_one_heading = _headed(self._ignored, [column.heading for column in columns])
        names = [self._ignored] if is_one_heading else self._ignored.split(",")
        named = [_chosen(IGNORE, name.strip(), columns, source) for name in names if name.strip()]
        return named + [c for c in columns if self.chosen.get(self._best_meaning(c.heading)) == ""]

    def find(self, columns: Sequence[SheetColumn], source: object) -> dict[str, list[SheetColumn]]:
        """The columns of each meaning that has any."""
        found = {
            meaning: [_chosen(meaning, typed, columns, source)]
            for meaning, typed in self.chosen.items()
            if typed
        }
        taken = {*self.ignored(columns, source), *(chosen[0] for chosen in found.values())}
        order = list(self.vocabulary.meanings)
        rivals: dict[tuple[bool, _Match, int], list[SheetColumn]] = defaultdict(list)
        for column in columns:
            for meaning, match in self._meanings_of(column):
                rivals[not column.filled, match, order.index(meaning)].append(column)
        for (is_empty, _, position), candidates in sorted(rivals.items()):
            meaning = order[position]
            free = [column for column in candidates if column not in taken]
            if not free:
                continue
            if self.vocabulary.meanings[meaning].several:
                found.setdefault(meaning, []).extend(free)
            elif meaning in found:
                continue
            elif is_empty or all(column.cells == free[0].cells for column in free):
                found[meaning] = free[:1]
            else:
                raise _ambiguous(meaning, free, columns, source)
            taken.update(free)
        if found.keys().isdisjoint(self.vocabulary.needs) and not self.vocabulary.header:
            raise self._nothing_needed(columns, source)
        return found

    def _meanings_of(self, column: SheetColumn) -> Iterator[tuple[str, _Match]]:
        by_heading = self._by_heading(column.heading)
        for name, meaning in self.vocabulary.meanings.items():
            if name in self.chosen:
                continue
            if column.filled and meaning.surely and meaning.surely(column):
                yield name, _Match.SURE_CELLS
            elif name in by_heading:
                if not column.filled or not meaning.fits or meaning.fits(column):
                    yield name, by_heading[name]
            elif column.filled and meaning.probably and meaning.probably(column):
                yield name, _Match.LIKELY_CELLS

    def _best_meaning(self, heading: str) -> str:
        matches = self._by_heading(heading)
        return min(matches, key=matches.__getitem__, default="")

    def _match_heading(self, heading: str) -> dict[str, _Match]:
        if not heading or len(heading) > 300:
            return {}
        bare = "".join(words_of(re.sub(r"\(.*?\)|\[.*?\]", "", heading)))
        words = words_of(heading)
        matches = {}
        for name, meaning in self.vocabulary.meanings.items():
            if _is_whole(meaning.headings, "".join(words)):
                matches[name] = _Match.HEADING
            elif _is_whole(meaning.headings, bare):
                matches[name] = _Match.HEADING_WITH_ASIDE
            elif meaning.question and re.search(rf"\b({meaning.question})\b", " ".join(words)):
                matches[name] = _Match.QUESTION
            elif _is_whole(meaning.vague, bare):
                matches[name] = _Match.VAGUE_HEADING
        return matches

    def _nothing_needed(self, columns: Sequence[SheetColumn], source: object) -> GenkitError:
        needed = self.vocabulary.needs[0]
        misfits = [column.heading for column in columns if self.suffices([column.heading])]
        why = f" The cells under {quoted(misfits)} do not look like {needed}s." if misfits else ""
        return GenkitError(
            f"{source}: cannot tell which column holds the {needed}.{why} {_all_of(columns)} "
            f'Say which with --column {needed}="HEADING", '
            "or add a row of headings if there is none."
        )


def _all_of(columns: Sequence[SheetColumn]) -> str:
    return f"The columns are {quoted([column.heading for column in columns])}."


def _is_whole(pattern: str, squashed: str) -> bool:
    return bool(squashed and re.fullmatch(pattern.replace(" ", ""), squashed))


def _headed(typed: str, headings: Sequence[str]) -> list[int]:
    exact = [index for index, heading in enumerate(headings) if typed and heading == typed]
    key = squash(typed)
    return exact or [index for index, text in enumerate(headings) if key and squash(text) == key]


def _chosen(
    meaning: str, typed: str, columns: Sequence[SheetColumn], source: object
) -> SheetColumn:
    headings = [column.heading for column in columns]
    named = [columns[index] for index in _headed(typed, headings)] or [
        column for column in columns if column.letter == typed.upper()
    ]
    if not named:
        near = get_close_matches(typed[:100], headings, n=1)
        hint = f" Did you mean '{near[0]}'?" if near else ""
        raise UsageError(f"{source} has no column {typed!r}. {_all_of(columns)}{hint}")
    if len(named) > 1:
        raise _ambiguous(meaning, named, columns, source)
    return named[0]


def _ambiguous(
    meaning: str, rivals: Sequence[SheetColumn], columns: Sequence[SheetColumn], source: object
) -> GenkitError:
    names = [column.heading for column in rivals[:6]]
    if len(set(names)) < len(names) or not all(names):
        names = [column.letter for column in rivals[:6]]
    options = listed((f'--column {meaning}="{name}"' for name in names), "or")
    return GenkitError(
        f"{source}: more than one column could hold the {meaning.replace('-', ' ')}. "
        f"{_all_of(columns)} Say which with {options}."
    )
