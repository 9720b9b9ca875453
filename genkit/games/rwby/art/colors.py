"""The colours of a figure, by the classes that its parts use, worked out from its own one."""

import math
import re
from random import Random

from genkit.art.shapes import darkened, lightness, mix
from genkit.games.rwby.model import NEUTRAL

Colors = dict[str, str]

_SKINS = ("#fbe6d4", "#f5d5b5", "#ebc096", "#dba97c", "#c58f60", "#ad764c", "#9a6642", "#865839")
_HAIR = ("#2c2a35", "#2c2a35", "#2c2a35", "#553a2e", "#e6e6ec", "#e3c780")
_IRISES = ("#6b3f22", "#2f6fa8", "#3c7d4e")
"""Few, so that a PDF of many faces stores each pair of eyes once."""
_BLACK, _CHARCOAL, _WHITE, _STEEL = "#14121f", "#33373f", "#f7f7f5", "#c9cdd3"
_PALE_CLOTH, _DARK_CLOTH = "#b9b6b4", "#434959"


def plain_color(text: str) -> str:
    """The text if it is a `#rrggbb` colour, and otherwise a neutral one."""
    return text if re.fullmatch("#[0-9a-fA-F]{6}", text) else NEUTRAL


def colors_for(rng: Random, own: str) -> Colors:
    own = plain_color(own)
    skin, natural = rng.choice(_SKINS), rng.choice(_HAIR)
    hair = rng.choice((natural, natural, own, mix(own, _BLACK, 0.5)))
    if abs(lightness(hair) - lightness(skin)) < 0.07:
        hair = mix(hair, _BLACK, 0.55)
    coat, under, trim = rng.choice(
        (
            (own, _CHARCOAL, _WHITE),
            (own, _WHITE, _CHARCOAL),
            (own, _CHARCOAL, _WHITE),
            (_CHARCOAL, own, _WHITE),
            (_CHARCOAL, _WHITE, own),
            (_WHITE, _CHARCOAL, own),
        )
    )
    if lightness(own) > 0.85 and under == _WHITE and coat == own:
        under, trim = trim, _STEEL
    if coat == own and math.dist(bytes.fromhex(own[1:]), bytes.fromhex(skin[1:])) < 60:
        coat, under, trim = _WHITE, _CHARCOAL, own  # Or the coat would pass for bare skin.
    if lightness(own) < 0.3 and _WHITE not in (coat, under):
        under, trim = _WHITE, _STEEL
    legs, boots = (_PALE_CLOTH, _CHARCOAL) if coat == _CHARCOAL else (_DARK_CLOTH, own)
    return {
        "current": own,
        "current_shade": _shaded(own),
        "glow": mix(own, "#ffffff", 0.6),
        "tint": mix(darkened(own, 0.7), "#ffffff", 0.84),
        "tone": mix(darkened(own, 0.7), "#ffffff", 0.58),
        "iris": rng.choice(_IRISES),
        **complexion(skin, hair),
        "streak": mix(own, "#ffffff", 0.55) if hair == own else own,
        **cloth(coat=coat, under=under, trim=trim, legs=legs, boots=boots),
        "steel": _STEEL,
        "wraps": _WHITE,
    }


def complexion(skin: str, hair: str) -> Colors:
    shade = mix(skin, "#6b3030", 0.26)
    return {
        "skin": skin,
        "light": mix(skin, "#ffdfc0", 0.16),
        "shade": shade,
        "skin_shade": shade,
        "hair": hair,
        "hair_shade": _shaded(hair),
        "hair_light": mix(hair, "#ffffff", 0.32),
    }


def cloth(**colors: str) -> Colors:
    """Each with its shade."""
    return colors | {f"{name}_shade": _shaded(color) for name, color in colors.items()}


def _shaded(color: str) -> str:
    return mix(color, _BLACK, 0.16 if lightness(color) > 0.75 else 0.32)
