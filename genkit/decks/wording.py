"""Headings as labels, and what a cell's value amounts to."""

import re
from fractions import Fraction
from functools import cache

from genkit.core.words import sentence_case

_NOTHING = frozenset(("", "none", "null", "n/a", "nan", "nil", "-", "--", "–", "—"))
TICKS = frozenset(("yes", "y", "true", "x", "✓", "✔", "☑", "ja", "oui", "sí", "wahr", "vrai"))
CROSSES = frozenset(("no", "n", "false", "✗", "☐", "nein", "non", "falsch", "faux"))
_CAPITALS = frozenset("ac aoe atk cha con cr dc def dex hp id int mp str vp wis xp".split())  # noqa: SIM905
_NUMBER = re.compile(
    r"(?<![\w.])([-−+]?\d{1,3}(?:,\d{3})+|[-−+]?\d{1,15}(?:[.,]\d{1,9}|/[1-9]\d?)?)"
)


def is_nothing(cell: str) -> bool:
    return cell.casefold() in _NOTHING


def is_ticked(cell: str) -> bool:
    return not (is_nothing(cell) or cell == "0" or cell.casefold() in CROSSES)


@cache
def label(heading: str) -> str:
    """`casting_time` and `castingTime` are "Casting time". One that a person wrote is kept."""
    if " " in heading and "_" not in heading and not heading.islower():
        return heading.rstrip(":")
    words = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|_+|(?<=[a-z])-(?=[a-z])", " ", heading).split()
    return sentence_case(" ".join(map(_in_its_case, words)).rstrip(":"))


def _in_its_case(word: str) -> str:
    return word.upper() if word.isupper() or word.lower() in _CAPITALS else word.lower()


def snake(heading: str) -> str:
    """What a template calls a column."""
    return "_".join(re.findall(r"[^\W_]+", label(heading).lower()))


def number_in(cell: str) -> Fraction | None:
    """The first number, as in `3rd level`, `1/4` or `1,500 gp`. A cantrip is of level 0."""
    if not (found := _NUMBER.search(cell)):
        return Fraction(0) if "cantrip" in cell.casefold() else None
    digits = re.sub(r",(?=\d{3}(?!\d))", "", found[1])
    return Fraction(digits.replace(",", ".").replace("−", "-"))


def members(cell: str) -> list[str]:
    return [part for each in re.split(r"[,;|\n]", cell) if (part := each.strip())]
