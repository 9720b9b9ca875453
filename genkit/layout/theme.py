"""A game's colours, fonts, scales and styles, and what ink saving and large print do to them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from genkit.art.shapes import lightness
from genkit.core.errors import GenkitError, faults_at, suggest
from genkit.core.fonts import bundled
from genkit.core.lengths import length
from genkit.inputs.decoding import convert
from genkit.layout.style import COLORS, LENGTHS, Style, padding_from, width_from
from genkit.layout.typeface import Typeface, load_typeface
from genkit.layout.vector import BLACK, FAINT, FAINT_GREY, WHITE, Palette

LARGE_PRINT_SIZE = 16
PICTURE_TAGS = ("art", "image", "logo")
_TEXT_FAMILIES = ("body", "narrow", "large")
"""Kerning would hardly show at their sizes, and would slow every line."""
_FALLBACKS = (
    "NotoSansArabic-Regular.ttf",
    "NotoSansHebrew-Regular.ttf",
    "NotoSansSymbols2-Regular.ttf",
    "NotoSansSymbols-Regular.ttf",
    "NotoSansMath-Regular.ttf",
    "NotoEmoji-Regular.ttf",
    "DroidSansFallback.ttf",
)


class TypeOptions(NamedTuple):
    """The print options that change how a page is set. `fonts` stand behind the theme's."""

    ink_saver: bool = False
    large_print: bool = False
    fillable: bool = False
    floor: float = 9
    fonts: tuple[str, ...] = ()


@dataclass(eq=False)
class Theme:
    colors: Mapping[str, str]
    fonts: Mapping[str, str]
    """The path of the font for each role: `body`, `body-bold`, `display`, ..."""
    styles: Mapping[str, Mapping[str, object]]
    steps: Mapping[str, float]
    """The points of each named step of the scales: `body`, `xl`, `thin`, ..."""
    extra_fonts: tuple[str, ...] = ()
    ink_saver: bool = False
    large_print: bool = False
    fillable: bool = False
    floor: float = 9
    """The size below which text does not shrink, unless it sets its own `min`."""

    def __post_init__(self) -> None:
        self.typeface = cache(self._typeface)
        self.palette = lru_cache(maxsize=1024)(self._palette)
        self.text_color = lru_cache(maxsize=1024)(self._text_color)

    def color(self, name: str) -> str:
        """A theme's colour or a hex colour as `#rrggbb`, or nothing for `none`."""
        value = self.colors.get(name, name).lower()
        if value in ("", "none"):
            return ""
        if not re.fullmatch(r"#[0-9a-f]{6}", value):
            raise GenkitError(
                f"{value!r} is not a colour like #7a1f1f.{suggest(name, self.colors)}"
            )
        return value

    def _text_color(self, name: str) -> str:
        color = self.color(name) or BLACK
        if self.ink_saver:
            return FAINT_GREY if name == "line" else BLACK
        return BLACK if self.large_print and name == "muted" else color

    def _palette(self, current: str, is_large: bool) -> Palette:
        named = {"ink": self.color("ink"), "paper": self.color("paper"), "current": current}
        return Palette(frozenset(named.items()), self.ink_saver, self.ink_saver and is_large)

    def _typeface(self, role: str, emphasis: str = "") -> Typeface:
        """The font of a role, perhaps `bold` or `italic`, and the fonts that stand behind it."""
        family = role.partition("-")[0]
        if emphasis and f"{family}-{emphasis}" in self.fonts:
            role = f"{family}-{emphasis}"
        heavy = role == "display" or role.endswith("bold")
        if self.large_print:
            role = "large-bold" if heavy else "large"
        wide_coverage = "FiraSans-SemiBold.ttf" if heavy else "FiraSans-Regular.ttf"
        others = map(bundled, _FALLBACKS)
        paths = self.fonts[role], bundled(wide_coverage), *self.extra_fonts, *others
        return load_typeface(paths, kerned=family not in _TEXT_FAMILIES)

    def length(self, written: object) -> float:
        """A step of a scale, or a length in points or with its unit."""
        text = str(written).strip()
        if text in self.steps:
            return self.steps[text]
        if text[:1].isalpha():
            hint = suggest(text, self.steps) or " Name a step of a scale, or give points."
            raise GenkitError(f"{text!r} is not a length.{hint}")
        return length(text, "pt")

    def _widths(self, written: object) -> str:
        """Widths with their steps in points; shares and `fit` stay as they are."""
        words = re.split(r"(\s+)", str(written))
        return "".join(f"{self.steps[word]:g}" if word in self.steps else word for word in words)

    def style(self, tag: str, attributes: Mapping[str, str], place: str) -> Style:
        """The tag's own style, then each one that `style` names, then the other attributes."""
        with faults_at(place):
            raw = self._gathered(tag, attributes)
        style = convert(raw, Style, place)
        with faults_at(place):
            return self._printed(style, tag)

    def _gathered(self, tag: str, attributes: Mapping[str, str]) -> dict[str, Any]:
        raw: dict[str, Any] = {"min": self.floor, **self.styles.get(tag, {})}
        for name in attributes.get("style", "").split():
            if name not in self.styles:
                raise GenkitError(f"there is no style {name!r}.{suggest(name, self.styles)}")
            raw |= self.styles[name]
        raw |= attributes
        raw.pop("style", None)
        raw |= {key: self.length(raw[key]) for key in LENGTHS if key in raw}
        raw |= {key: self._widths(raw[key]) for key in ("w", "widths") if key in raw}
        raw["pad"] = padding_from([self.length(side) for side in str(raw.get("pad", 0)).split()])
        return raw

    def _printed(self, style: Style, tag: str) -> Style:
        """The style with real colours, as the print options change it."""
        width_from(style.w)
        if style.font not in self.fonts:
            raise GenkitError(f"there is no font {style.font!r}.{suggest(style.font, self.fonts)}")
        colors = {key: self.color(getattr(style, key)) for key in COLORS}
        if tag not in PICTURE_TAGS or not colors["color"]:
            colors["color"] = self.text_color(style.color)
        style = replace(style, min=min(style.min, style.size), **colors)
        if self.ink_saver:
            style = _without_fills(style, outlined=tag != "page")
        if self.large_print:
            style = _enlarged(style, tag)
        return style if self.fillable else replace(style, field="")


def _without_fills(style: Style, outlined: bool) -> Style:
    """A fill that marked something out becomes a thin outline."""
    tinted = style.fill not in ("", WHITE)
    marks = tinted and outlined and (lightness(style.fill) < 0.8 or bool(style.radius or style.cut))
    edge = style.stroke or (style.fill if marks else "")
    is_dark = bool(edge) and lightness(edge) < FAINT
    return replace(
        style,
        fill="" if tinted else style.fill,
        zebra="",
        stroke=edge and (BLACK if is_dark else FAINT_GREY),
        edges="" if marks else style.edges,
        line=max(style.line / 2, 0.3),
    )


def _enlarged(style: Style, tag: str) -> Style:
    numbered = style.start is not None
    is_boxed = bool(style.fill or (style.stroke and not style.edges)) and tag != "ticks"
    top, right, bottom, left = style.pad
    if tag in ("td", "th") or (is_boxed and tag != "page"):
        right, left = max(right, 4), max(left, 4)
    # A number in its badge stays centred; prose does not.
    stays = tag in ("art", "image", "layer") or (is_boxed and tag == "text" and style.h > 0)
    return replace(
        style,
        size=min(max(LARGE_PRINT_SIZE, 7 + 0.75 * style.size), max(style.size, 28)),
        min=LARGE_PRINT_SIZE,
        leading=max(style.leading, 1.2),
        caps=False,
        spacing=0,
        pad=(top, right, bottom, left),
        gap=max(style.gap, 5) if tag in ("row", "grid") and style.gap else style.gap,
        align=style.align if stays else "left",
        cell=max(style.cell, 28 if numbered or tag == "lines" else 18),
    )
