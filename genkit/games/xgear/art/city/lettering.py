"""How a name is broken to fit its plate. Art knows no fonts, so widths are generous guesses."""

import textwrap
import unicodedata

SIZE, LEADING = 8, 8.6
_ONE_LINE = 52


def width_of(text: str) -> float:
    return SIZE * sum(map(_advance, text))


def lines_of(name: str, widest: float) -> tuple[str, ...]:
    """One line, or two as even as can be. A name too long for those is cut short."""
    words = textwrap.shorten(name[:200], 200).split()
    whole = " ".join(words)
    if width_of(whole) <= min(_ONE_LINE, widest):
        return (whole,)
    breaks = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    best = min(breaks, key=lambda lines: max(map(width_of, lines)), default=(whole,))
    if max(map(width_of, best)) <= widest:
        return best
    first = _start_of(whole, widest)
    first = first.rpartition(" ")[0] or first
    rest = whole[len(first) :].strip()
    return first, rest if width_of(rest) <= widest else _start_of(rest, widest - SIZE) + "…"


def _start_of(text: str, width: float) -> str:
    while width_of(text) > width:
        text = text[:-1]
    return text


def _advance(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF" or character == "…":
        return 1.05
    if character in " iljI.,'’!:":
        return 0.27
    if character in "ftr-":
        return 0.38
    if character in "mwMW@%&" or ord(character) > 0x2FF:
        return 0.8
    return 0.6 if character.isupper() else 0.52
