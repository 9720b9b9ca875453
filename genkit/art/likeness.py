"""Finds the drawing that best shows a thing which has none of its own."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from unicodedata import normalize
from xml.etree.ElementTree import parse

from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet

_FILLERS = frozenset(("a", "an", "and", "the", "s", "off", "own", "one", "old", "great", "good"))
_TAIL = re.compile(r"\b(?:of|in|on|with|that|from|for|to|named|called)\b")
_MOST_LETTERS = 1000
_ENDING = re.compile(r"(?<=\w{2}[^s])s$")


def likeliest(pictures: ArtSet, words: str, kin: Mapping[str, str] | None = None) -> Drawing | None:
    """The drawing of that name, or else of the same thing: "Rusty crowbar of doom" is a crowbar.

    A drawing also answers to the `data-words` on its root, as a sword does to "dagger".
    `kin` stands in for those, and gives a drawing's name for each word.
    """
    if own := pictures.find(words):
        return own
    wanted, kin = _words(words[:_MOST_LETTERS]), kin or _kin(pictures)
    for word in wanted:
        names = _names_by_word(pictures).get(word, [])
        nearest = min(names, key=lambda name: _distance(_words(name), word, wanted), default="")
        shares_more = len({*_words(nearest)} & {*wanted}) > 1
        if name := nearest if shares_more else kin.get(word, nearest):
            return pictures[name]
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


@cache
def _kin(pictures: ArtSet) -> Mapping[str, str]:
    """A skill may be called "Bake" or "Baking", "Swim" or "Swimming"."""
    # Only the roots are wanted, and reading hundreds of drawings whole would take seconds.
    roots = {name: parse(pictures.folder / f"{name}.svg").getroot() for name in pictures}
    return {
        form: name
        for name, root in roots.items()
        for word in root.get("data-words", "").split()
        for form in (
            word,
            word.removesuffix("s"),
            f"{word.removesuffix('e')}ing",
            f"{word}{word[-1]}ing",
        )
    }
