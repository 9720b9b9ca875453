"""Which drawing stands for a place."""

import re
import tomllib
from functools import cache

from genkit.art.drawing import Drawing
from genkit.core.seeds import stream
from genkit.games.xgear.art.city.folders import LANDMARKS

_PLAIN = ("town-house", "manor", "tower")


def landmark_for(name: str, wanted: str = "") -> Drawing:
    """The one that is asked for, or the place's own, or one that suits its name."""
    if wanted:
        return LANDMARKS.choose("landmark", wanted)
    if own := LANDMARKS.find(name):
        return own
    # The last noun says what a place is, unless "of" follows: Mill Bridge, the Well of Bells.
    head, *rest = re.split(r"\b(?:of|by|at|on|under)\b", name.casefold())
    for word in (*reversed(re.findall(r"\w+", head)), *re.findall(r"\w+", " ".join(rest))):
        if found := _by_word().get(word) or _by_word().get(word.removesuffix("s")):
            return LANDMARKS[found]
    return LANDMARKS[stream(name, "landmark").choice(_PLAIN)]


@cache
def _by_word() -> dict[str, str]:
    table = tomllib.loads((LANDMARKS.folder / "words.toml").read_text("utf-8"))
    return {word: name for name, words in table.items() for word in words.split()}
