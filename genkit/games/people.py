"""People's names from Faker, dealt like cards so that they do not repeat."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from genkit.core.cache import cached
from genkit.core.errors import UsageError, choose
from genkit.core.seeds import shuffled_order
from genkit.games.fields import AnyEdit, Field

_PROVIDERS = "faker.providers.person"
_METHODS = "first_name_female", "first_name_male", "last_name_female", "last_name_male"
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
# Where a woman's surname has its own form that Faker lacks: the first pattern that fits makes it.
_FEMININE: Mapping[str, Mapping[str, str]] = {
    "lt": {"ius$": "iūtė", "us$": "utė", "[iy]s$": "ytė", "as?$": "aitė"},
    "ga": {
        "^Ó h(?=[AEIOUÁÉÍÓÚ])": "Ní ",
        "^Ó H([aeiouáéíóú])": r"Ní H\1",
        "^Ó ([BCDFGMPT]|S(?=[aeiouáéíóúlnr]))(?!h)": r"Ní \1h",
        "^Ó ": "Ní ",
        "^Mac ([BDFMPT]|S(?=[aeiouáéíóúlnr]))(?!h)": r"Nic \1h",
        "^Mac ": "Nic ",
    },
    "et": {"(?<=[oe]v)$": "a"},
}
# Where Faker mixes all first names together, the endings of women's.
_WOMENS_ENDINGS = {"lt": ("a", "ė")}


class _Names(NamedTuple):
    """Each first name comes with the family names that agree with it."""

    firsts: tuple[tuple[str, tuple[str, ...]], ...]
    after_family: str | None


def person_field(key: str, help: str, purpose: str) -> Field:
    """A person's name. Each `purpose` has a deal of its own."""

    def draw(edit: AnyEdit) -> str:
        return fresh_name(edit.game.locale, edit.rng, [getattr(item, key) for item in edit.table])

    return Field(
        key,
        help,
        draw=draw,
        deal=lambda place: dealt_name(place.game.locale, place.seed, purpose, place.number),
        uses_locale=True,
    )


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
    (women, men, hers, his), language = _lists(locale), locale[:2].lower()
    if endings := _WOMENS_ENDINGS.get(language):
        men = tuple(name for name in men if not name.endswith(endings))
    if forms := _FEMININE.get(language):
        hers = tuple(dict.fromkeys(_feminine(name, forms) for name in hers))
    firsts = dict.fromkeys(women, hers) | dict.fromkeys(men, his)
    if len(firsts) < _FEWEST_FIRST_NAMES or min(map(len, firsts.values())) < 2:
        raise UsageError(f"Faker lists too few names for the locale {locale!r}. Choose another.")
    return _Names(tuple(firsts.items()), _FAMILY_FIRST.get(language))


def _feminine(surname: str, forms: Mapping[str, str]) -> str:
    for pattern, replacement in forms.items():
        if re.search(pattern, surname):
            return re.sub(pattern, replacement, surname, count=1)
    return surname


def _lists(locale: str) -> list[tuple[str, ...]]:
    """Importing Faker takes a sixth of the time of a sheet, so what it lists is cached."""
    faker = find_spec("faker")
    assert faker and faker.origin  # That file holds its version.
    source = ascii(locale).encode() + Path(faker.origin).read_bytes() + Path(__file__).read_bytes()
    return cached(
        "names",
        source,
        lambda: list(map(_lister(locale), _METHODS)),
        lambda lists: list(map(tuple, lists)),
    )


def _lister(locale: str) -> Callable[[str], tuple[str, ...]]:
    """For the name of one of Faker's methods, such as `last_name_male`, all that it can give."""
    from pkgutil import iter_modules

    from faker import Generator

    known = [module.name for module in iter_modules(import_module(_PROVIDERS).__path__)]
    provider: Any = import_module(f"{_PROVIDERS}.{choose('locale', locale, known)}").Provider

    class InTurn(provider):  # type: ignore[misc]
        """Takes each element in its turn where Faker would take one at random."""

        def all_from(self, method: str) -> tuple[str, ...]:
            self.turn, self.longest = 0, 1
            self.lists: dict[int, tuple[object, list[Any]]] = {}
            names = set()
            while self.turn < self.longest:
                names.add(getattr(self, method)().strip())
                self.turn += 1
            return tuple(sorted(n for n in names if n and not _AWKWARD.search(n.lower())))

        def random_element(self, elements: Collection[Any] = ()) -> Any:
            if id(elements) not in self.lists:
                # Sorted, because some are built from sets, whose order changes from run to run.
                self.lists[id(elements)] = elements, sorted(elements)
                self.longest = max(self.longest, len(elements))
            return self.lists[id(elements)][1][self.turn % len(elements)]

    generator = Generator()
    generator.seed_instance(0)
    return InTurn(generator).all_from
