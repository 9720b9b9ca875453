"""Finds a spreadsheet's columns by what their headings mean."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from genkit.core.errors import GenkitError, UsageError, choose, squash, suggest
from genkit.core.words import listed


class Column(NamedTuple):
    """The headings of one meaning, best first, as patterns over lower-case words.

    `headings` and `vague` must match a whole heading, with any spacing; `question` may match
    anywhere in one.
    """

    headings: str
    question: str = ""
    vague: str = ""


class Vocabulary(NamedTuple):
    """Columns by meaning, of which a file `needs` at least one. Earlier ones claim a question."""

    columns: Mapping[str, Column]
    needs: tuple[str, ...]


def words_of(text: str) -> list[str]:
    """Lower-case words, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f'’]", "", letters))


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
            choose("kind of column", meaning, vocabulary.columns): heading.strip()
            for meaning, heading in chosen.items()
        }

    def meanings_in(self, cells: Sequence[str]) -> set[str]:
        """What the cells would mean if they were the headings."""
        meanings = {found[1] for cell in cells if (found := self._meaning(cell))}
        return meanings | {
            meaning for meaning, typed in self.chosen.items() if _headed(typed, cells)
        }

    def suffices(self, cells: Sequence[str]) -> bool:
        return not self.meanings_in(cells).isdisjoint(self.vocabulary.needs)

    def find(self, headings: Sequence[str], source: object) -> dict[str, int]:
        """The index of the column for each meaning that has one."""
        found = {
            meaning: _chosen_index(meaning, typed, headings, source)
            for meaning, typed in self.chosen.items()
            if typed
        }
        ranked: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for index, heading in enumerate(headings):
            match = self._meaning(heading)
            if match and match[1] not in self.chosen and index not in found.values():
                ranked[match[1]].append((match[0], index))
        for meaning, matches in ranked.items():
            best_rank = min(matches)[0]
            best = [index for rank, index in matches if rank == best_rank]
            if len(best) > 1:
                raise _ambiguous(meaning, best, headings, source)
            found[meaning] = best[0]
        if found.keys().isdisjoint(self.vocabulary.needs):
            needed = self.vocabulary.needs[0]
            raise GenkitError(
                f"{source}: cannot tell which column holds the {needed}. The columns are "
                f'{quoted(headings)}. Say which with --column {needed}="HEADING", '
                "or add a row of headings if there is none."
            )
        return found

    def _meaning(self, heading: str) -> tuple[int, str] | None:
        """How good the best match is (0 is best), and its meaning."""
        if not heading or len(heading) > 300:
            return None
        bare = "".join(words_of(re.sub(r"\(.*?\)|\[.*?\]", "", heading)))
        words = words_of(heading)
        matches = []
        for meaning, column in self.vocabulary.columns.items():
            if _is_whole(column.headings, "".join(words)):
                matches.append((0, meaning))
            elif _is_whole(column.headings, bare):
                matches.append((1, meaning))
            elif column.question and re.search(rf"\b({column.question})\b", " ".join(words)):
                matches.append((2, meaning))
            elif _is_whole(column.vague, bare):
                matches.append((3, meaning))
        return min(matches, key=lambda match: match[0], default=None)


def _is_whole(pattern: str, squashed: str) -> bool:
    return bool(squashed and re.fullmatch(pattern.replace(" ", ""), squashed))


def _headed(typed: str, headings: Sequence[str]) -> list[int]:
    exact = [index for index, heading in enumerate(headings) if typed and heading == typed]
    key = squash(typed)
    return exact or [index for index, text in enumerate(headings) if key and squash(text) == key]


def _chosen_index(meaning: str, typed: str, headings: Sequence[str], source: object) -> int:
    indexes = _headed(typed, headings) or [
        index for index in range(len(headings)) if column_letters(index) == typed.upper()
    ]
    if not indexes:
        near = suggest(typed, filter(None, headings))
        raise UsageError(
            f"{source} has no column {typed!r}. The columns are {quoted(headings)}."
            + (near if near.endswith("?") else "")
        )
    if len(indexes) > 1:
        raise _ambiguous(meaning, indexes, headings, source)
    return indexes[0]


def _ambiguous(
    meaning: str, indexes: Sequence[int], headings: Sequence[str], source: object
) -> GenkitError:
    rivals = [headings[index] for index in indexes[:6]]
    if len(set(rivals)) < len(rivals):
        rivals = [column_letters(index) for index in indexes[:6]]
    options = listed((f'--column {meaning}="{rival}"' for rival in rivals), "or")
    return GenkitError(
        f"{source}: more than one column could hold the {meaning.replace('-', ' ')}. "
        f"The columns are {quoted(headings)}. Say which with {options}."
    )
