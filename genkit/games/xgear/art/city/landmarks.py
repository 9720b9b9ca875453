"""Which drawing stands for a place."""

import tomllib
from functools import cache

from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.core.seeds import stream
from genkit.games.xgear.art.city.folders import LANDMARKS

_PLAIN = ("town-house", "manor", "tower")


def landmark_for(name: str, picture: str = "") -> Drawing:
    """The one that is asked for, or the place's own, or one that suits its name."""
    if picture:
        return LANDMARKS.choose("landmark", picture)
    return likeliest(LANDMARKS, name, _kin()) or LANDMARKS[stream(name, "landmark").choice(_PLAIN)]


@cache
def _kin() -> dict[str, str]:
    table = tomllib.loads((LANDMARKS.folder / "words.toml").read_text("utf-8"))
    return {word: name for name, words in table.items() for word in words.split()}
