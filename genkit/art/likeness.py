"""Finds the drawing that best shows a thing which has none of its own."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from unicodedata import normalize

from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet

_FILLERS = frozenset(("a", "an", "and", "the", "s", "off", "own", "one", "old", "great", "good"))
_TAIL = re.compile(r"\b(?:of|in|on|with|that|from|for|to|named|called)\b")
_ENDING = re.compile(r"(?<=\w{2}[^s])s$")


def likeliest(pictures: ArtSet, words: str, kin: Mapping[str, str] | None = None) -> Drawing | None:
    """The drawing of that name, or else of the same thing: "Rusty crowbar of doom" is a crowbar.

    `kin` gives a drawing's name for words that stand in no name: `{"dagger": "sword"}`.
    """
    if own := pictures.find(words):
        return own
    wanted = _words(words)
    for word in wanted:
        if kin and word in kin:
            return pictures[kin[word]]
        if names := _names_by_word(pictures).get(word):
            return pictures[min(names, key=lambda name: _distance(_words(name), word, wanted))]
    return None


def _distance(shown: list[str], word: str, wanted: list[str]) -> tuple[int, int, int]:
    return -len({*shown} & {*wanted}), shown.index(word), len(shown)


def _words(name: str) -> list[str]:
    """In the singular and the most telling first, which is the last before any "of" or "in"."""
    bare = normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    phrases = [re.findall("[a-z]+", phrase)[::-1] for phrase in _TAIL.split(bare)]
    return [_ENDING.sub("", word) for phrase in phrases for word in phrase if word not in _FILLERS]


@cache
def _names_by_word(pictures: ArtSet) -> Mapping[str, list[str]]:
    found = defaultdict(list)
    for name in pictures:
        for word in _words(name):
            found[word].append(name)
    return found
