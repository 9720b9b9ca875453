"""Finds the drawing that suits some words, for quests and skills that name none."""

from functools import cache

from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.sets import ArtSet


def fitting(folder: ArtSet, text: str) -> Drawing | None:
    """By the drawings' names, and the other words in their `data-words`."""
    return folder.find(text) or likeliest(folder, text[:1000], _kin(folder))


@cache
def _kin(folder: ArtSet) -> dict[str, str]:
    """A skill may be called "Bake" or "Baking", "Swim" or "Swimming"."""
    return {
        form: name
        for name, drawing in folder.items()
        for word in drawing.data.get("words", "").split()
        for form in (
            word,
            word.removesuffix("s"),
            f"{word.removesuffix('e')}ing",
            f"{word}{word[-1]}ing",
        )
    }
