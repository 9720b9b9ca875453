"""Which drawing stands for a place."""

from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.core.seeds import stream
from genkit.games.xgear.art.city.folders import LANDMARKS

_PLAIN = ("town-house", "manor", "tower")


def landmark_for(name: str, art: str = "") -> Drawing:
    """The one that is asked for, or the place's own, or one that suits its name."""
    if art:
        return LANDMARKS.choose("landmark", art)
    found = likeliest(LANDMARKS, name)
    return found or LANDMARKS[stream(name, "landmark").choice(_PLAIN)]
