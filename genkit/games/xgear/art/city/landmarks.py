"""Which drawing stands for a place."""

from functools import cache

from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.core.seeds import stream
from genkit.games.xgear.art.city.folders import LANDMARKS

_PLAIN = ("town-house", "manor", "tower")


def landmark_for(name: str, art: str = "") -> Drawing:
    """The one that is asked for, or the place's own, or one that suits its name."""
    if art:
        return LANDMARKS.choose("landmark", art)
    found = LANDMARKS.find(name) or likeliest(LANDMARKS, name, _kin())
    return found or LANDMARKS[stream(name, "landmark").choice(_PLAIN)]


@cache
def _kin() -> dict[str, str]:
    words = {name: drawing.data.get("words", "") for name, drawing in LANDMARKS.items()}
    return {word: name for name in words for word in words[name].split()}
