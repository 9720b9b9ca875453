"""A card's colour, and the shades that go with it."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import cycle
from typing import NamedTuple

from genkit.art.shapes import darkened, lightness, mix
from genkit.core.errors import squash

PALETTE = (
    "#27496d", "#9b2d3a", "#2f6b4f", "#63449a", "#b4600f", "#146c78", "#5b4636", "#a23b72",
    "#4a5a1e", "#3a3f8f", "#b03f1c", "#3f4650",
)  # fmt: skip
_WHITE, _INK = "#ffffff", "#22252b"
_TAKES_DARK_TEXT = 0.52
_BRIGHTEST_FOR_WORDS = 180


class Shades(NamedTuple):
    """`on` is for words on `main`, `soft` for ornament on it, and `deep` for words on white.

    `rim` is for lines on white, where a light `main` would be faint.
    """

    main: str
    on: str
    soft: str
    dark: str
    deep: str
    pale: str
    tint: str
    rim: str


@cache
def shades(main: str) -> Shades:
    is_light = lightness(main) > _TAKES_DARK_TEXT
    # White and its neighbours need a grey to show their tints in.
    hue = "#8a8f98" if lightness(main) > 0.96 else main
    return Shades(
        main=main,
        on=_INK if is_light else _WHITE,
        soft=mix(main, "#000000", 0.09) if is_light else mix(main, _WHITE, 0.14),
        dark=_INK if is_light else mix(main, "#000000", 0.5),
        deep=_INK if is_light else darkened(_without_glare(main)),
        pale=mix(hue, _WHITE, 0.3 if is_light else 0.68),
        tint=mix(hue, _WHITE, 0.82 if is_light else 0.91),
        rim=scene_tones(main)["main"],
    )


@cache
def scene_tones(colour: str) -> dict[str, str]:
    """The colour classes of a backdrop, from dark to light."""
    red, _, blue = bytes.fromhex(colour[1:])
    is_light = lightness(colour) > _TAKES_DARK_TEXT
    # Yellow turns olive under a cold shadow, and amber under a warm one.
    shadow = "#4d1705" if is_light and red > blue else "#14122b"
    main = mix(colour, shadow, 0.36) if is_light else _without_glare(colour)
    return {
        "night": mix(main, shadow, 0.68),
        "deep": mix(main, shadow, 0.36),
        "main": main,
        "mid": mix(main, colour, 0.7) if is_light else mix(main, _WHITE, 0.32),
        "pale": mix(colour, _WHITE, 0.5 if is_light else 0.64),
        "glow": mix(colour, "#fffaea", 0.93),
    }


def _without_glare(colour: str) -> str:
    """Pure red is dark in grey, yet small words in it are hard to read."""
    brightest = max(bytes.fromhex(colour[1:]))
    return mix(colour, "#000000", max(0, 1 - _BRIGHTEST_FOR_WORDS / max(brightest, 1)))


@cache
def colour_of(typed: str) -> str:
    """`#rrggbb` for a CSS name or a code, and nothing for any other word."""
    from PIL.ImageColor import colormap, getrgb

    if re.fullmatch(r"#?[0-9a-f]{6}|#[0-9a-f]{3}", typed, re.IGNORECASE):
        known = "#" + typed.removeprefix("#")
    elif (known := squash(typed)) not in colormap:
        return ""
    return "#" + bytes(getrgb(known)).hex()


def in_turn(words: Iterable[str]) -> dict[str, str]:
    """A colour for each different word, by its lower case."""
    return dict(zip(dict.fromkeys(word.casefold() for word in words), cycle(PALETTE)))
