"""People's names from Faker's lists, dealt like cards so that they do not repeat."""

import re
from collections.abc import Collection
from functools import cache
from importlib import import_module
from random import Random
from typing import NamedTuple

from genkit.core.errors import UsageError, choose
from genkit.core.seeds import shuffled_order

_PROVIDERS = "faker.providers.person"
_FEWEST_FIRST_NAMES = 12
# The languages that put the family name first, and what they put after it.
_FAMILY_FIRST = {"hu": " ", "ja": " ", "ko": "", "vi": " ", "zh": ""}
# Real names all, but they raise a snigger or a wince, alone or beside the wrong first name.
_AWKWARD = re.compile(
    r"cock|dick|fuck|shit|cunt|wank|nigg|slut|porn|hitler|"
    r"^(adolf|anal|balls?|boner|brady|butts?|coon|cox|cumm\w*|dover|dyke|fanny|gay|gaylord|hardon|"
    r"hoare?|hooker|hunt|hyman|isis|kerr|king|koch|kuntz|lynch|pratt|randy|savage|seaman|semen|"
    r"titt?\w?|weiner|west|will(y|ie))$"
)


class _Names(NamedTuple):
    """Each first name comes with the family names that agree with it."""

    firsts: tuple[tuple[str, tuple[str, ...]], ...]
    after_family: str | None


def dealt_name(locale: str, seed: str, purpose: str, number: int) -> str:
    """Name `number` of a seeded deal. Neighbours in the deal never share a first name."""
    names = _names(locale)
    order = shuffled_order(seed, f"{purpose} first names", len(names.firsts))
    lap, place = divmod(number, len(order))
    first, families = names.firsts[order[place]]
    family_order = shuffled_order(seed, f"{purpose} family names", len(families))
    family = families[family_order[(place + lap) % len(families)]]
    if spent := lap // len(families):
        # A short list has run out of pairs, so add a middle name.
        first += " " + names.firsts[order[(place + spent) % len(order)]][0]
    return _joined(names, first, family)


def fresh_name(locale: str, rng: Random, taken: Collection[str]) -> str:
    """A name whose first name is in none of those taken, if the lists allow."""
    names = _names(locale)
    unused = [entry for entry in names.firsts if not any(entry[0] in name for name in taken)]
    first, families = rng.choice(unused or names.firsts)
    return _joined(names, first, rng.choice(families))


def _joined(names: _Names, first: str, family: str) -> str:
    if names.after_family is None:
        return f"{first} {family}"
    return f"{family}{names.after_family}{first}"


@cache
def _names(locale: str) -> _Names:
    provider = _provider(locale)
    anyone = _listed(provider, "unisex_last_names") or _listed(provider, "last_names")
    firsts: dict[str, tuple[str, ...]] = {}
    for gender in ("female", "male"):
        families = _listed(provider, f"last_names_{gender}") or anyone
        firsts |= dict.fromkeys(_listed(provider, f"first_names_{gender}"), families)
    firsts = firsts or dict.fromkeys(_listed(provider, "first_names"), anyone)
    if len(firsts) < _FEWEST_FIRST_NAMES or min(map(len, firsts.values())) < 2:
        raise UsageError(f"Faker lists too few names for the locale {locale!r}. Choose another.")
    return _Names(tuple(firsts.items()), _FAMILY_FIRST.get(locale[:2].lower()))


def _provider(locale: str) -> object:
    from pkgutil import iter_modules

    known = [module.name for module in iter_modules(import_module(_PROVIDERS).__path__)]
    # Only the lists are read, so the provider needs no generator.
    return import_module(f"{_PROVIDERS}.{choose('locale', locale, known)}").Provider(None)


def _listed(provider: object, attribute: str) -> tuple[str, ...]:
    # Sorted, because Faker builds some lists from sets, whose order changes from run to run.
    names = sorted({name.strip() for name in getattr(provider, attribute, ())})
    return tuple(name for name in names if name and not _AWKWARD.search(name.lower()))
