"""Lengths and sizes as people type them, in points."""

import re
from functools import lru_cache

from genkit.core.errors import UsageError, squash, suggest

Size = tuple[float, float]
INCH, MM = 72.0, 72 / 25.4
UNITS = {"pt": 1.0, "mm": MM, "cm": 10 * MM} | dict.fromkeys(("in", "inch", "inches", *'"”″'), INCH)
LONGEST = 50 * INCH

PAPERS: dict[str, Size] = {
    "letter": (612, 792),
    "a4": (210 * MM, 297 * MM),
    "legal": (612, 1008),
    "tabloid": (792, 1224),
    "a3": (297 * MM, 420 * MM),
    "a5": (148 * MM, 210 * MM),
}
CARDS: dict[str, Size] = {
    "poker": (180, 252),
    "bridge": (162, 252),
    "tarot": (198, 342),
    "mini": (126, 180),
    "index": (216, 360),
}
SMALLEST_CARD, LARGEST_CARD = 1.5 * INCH, 17 * INCH

_LENGTH = re.compile(
    rf"([-+]?(?:\d{{1,6}}(?:[.,]\d*)?|\.\d+))(?:/([1-9]\d?))?\s*({'|'.join(UNITS)})?"
)


@lru_cache(maxsize=1024)
def length(text: str, unit: str = "") -> float:
    """`3mm`, `1/8in` or `9pt`. A bare number takes `unit`; only 0 needs none."""
    found = _LENGTH.fullmatch(text.strip().lower().replace("−", "-"))
    if not found:
        raise UsageError(f"{text!r} is not a length. Write it like 3mm, 0.125in or 9pt.")
    number, unit = float(found[1].replace(",", ".")) / int(found[2] or 1), found[3] or unit
    if number and not unit:
        raise UsageError(f"{text!r} needs a unit: mm, in or pt.")
    points = number * UNITS.get(unit, 0)
    if abs(points) > LONGEST:
        raise UsageError(f"{text!r} is too long. The limit is {LONGEST / INCH:g}in.")
    return points


def offset(text: str) -> Size:
    return _pair(text, ",", "Write an offset like 1.5mm,-1mm.")


def card_size(text: str) -> Size:
    if squash(text) in CARDS:
        return CARDS[squash(text)]
    advice = f"Name a size, or give one like 63x88mm.{suggest(text, CARDS)}"
    if not re.search(r"\d", text):
        raise UsageError(f"There is no card size {text!r}. {advice}")
    size = _pair(text, "[x×*]", advice)
    if max(size) > LARGEST_CARD:
        raise UsageError(f"{text!r} is too large for a card. Each side is at most 17in (431mm).")
    if round(min(size), 2) < SMALLEST_CARD:
        raise UsageError(f"{text!r} is too small to read. Each side is at least 1.5in (38.1mm).")
    return size


def describe(size: Size) -> str:
    inches = " x ".join(f"{round(side / INCH, 2):g}" for side in size)
    return f"{inches} in ({' x '.join(f'{side / MM:.0f}' for side in size)} mm)"


def _pair(text: str, separator: str, advice: str) -> Size:
    """Two lengths, where one unit may serve both."""
    halves = re.split(separator, text.lower())
    if len(halves) != 2:
        raise UsageError(f"Cannot read {text!r}. {advice}")
    unit = next((unit for unit in UNITS if unit in text.lower()), "")
    return length(halves[0], unit), length(halves[1], unit)
