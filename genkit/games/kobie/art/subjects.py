"""Finds the drawing that suits some words, for quests and skills that name none."""

import re
from functools import cache

from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet

_ENDING = re.compile(r"(?<=\w{3})(ing|ed|es|s|e)$")
_DOUBLED = re.compile(r"(?<=\w\w)(\w)\1$")


def fitting(folder: ArtSet, text: str) -> Drawing | None:
    """The drawing whose whole name, or one of whose `data-words`, comes first in the text."""
    stems, subjects = _stems(text[:1000]), _subjects(folder)
    for start in range(len(stems)):
        for length in (3, 2, 1):
            if name := subjects.get(stems[start : start + length]):
                return folder[name]
    return None


def _stems(text: str) -> tuple[str, ...]:
    """So that "swimming", "swims" and "swim" are one word."""
    words = re.findall(r"[^\W\d_]+", text.casefold())
    return tuple(_DOUBLED.sub(r"\1", _ENDING.sub("", word)) for word in words)


@cache
def _subjects(folder: ArtSet) -> dict[tuple[str, ...], str]:
    subjects = {
        _stems(word): name
        for name, drawing in folder.items()
        for word in drawing.data.get("words", "").split()
    }
    return subjects | {_stems(name): name for name in folder}
