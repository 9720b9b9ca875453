"""The author's 31 price rows, and what they make any item cost."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations, product
from typing import Annotated, NamedTuple

from msgspec import Meta

from genkit.core.records import Record
from genkit.games.xgear.model import ASPECTS, Aspect, Profile, Quality

Sp = Annotated[int, Meta(ge=1, le=999)]


class Prices(Record, frozen=True):
    """Sp for each row. A row is for one slot, unless its name ends in `_half` or `_big`."""

    poor_common: Sp = 1
    poor_weaponry_big: Sp = 1
    poor_common_half: Sp = 2
    poor_weaponry: Sp = 3
    poor_weaponry_half: Sp = 4
    poor_dark: Sp = 5
    poor_dark_half: Sp = 6
    poor_light: Sp = 7
    poor_light_half: Sp = 8
    good_utility_big: Sp = 9
    poor_plain_pair: Sp = 10
    poor_plain_pair_half: Sp = 11
    poor_luckless_pair: Sp = 12
    good_restoration_big: Sp = 13
    poor_luckless_pair_half: Sp = 14
    poor_pair: Sp = 15
    poor_pair_half: Sp = 16
    good_dark_big: Sp = 17
    good_utility: Sp = 18
    good_utility_half: Sp = 19
    good_weaponry: Sp = 20
    good_restoration: Sp = 24
    good_restoration_half: Sp = 25
    good_dark: Sp = 28
    good_dark_half: Sp = 29
    good_light_or_luck: Sp = 30
    good_light_or_luck_half: Sp = 30
    mixed_pair: Sp = 32
    mixed_pair_half: Sp = 34
    good_pair: Sp = 35
    good_pair_half: Sp = 36


class Kind(NamedTuple):
    """All that an item's price depends on."""

    profile: Profile
    slots: float


class Row(NamedTuple):
    """A row sells any item with these qualities, one for each of as many of these Aspects."""

    key: str
    sp: int
    qualities: tuple[Quality, ...]
    aspects: tuple[Aspect, ...]
    slots: float


_PLAIN: tuple[Aspect, ...] = ("restoration", "utility", "weaponry")
_GOODS: Mapping[str, tuple[tuple[Quality, ...], tuple[Aspect, ...]]] = {
    "poor_common": (("poor",), ("luck", "restoration", "utility")),
    "poor_weaponry": (("poor",), ("weaponry",)),
    "poor_dark": (("poor",), ("dark_magic",)),
    "poor_light": (("poor",), ("light_magic",)),
    "good_utility": (("good",), ("utility",)),
    "good_restoration": (("good",), ("restoration",)),
    "good_dark": (("good",), ("dark_magic",)),
    "good_weaponry": (("good",), ("weaponry",)),
    "good_light_or_luck": (("good",), ("light_magic", "luck")),
    "poor_plain_pair": (("poor", "poor"), _PLAIN),
    "poor_luckless_pair": (("poor", "poor"), ("dark_magic", "light_magic", *_PLAIN)),
    "poor_pair": (("poor", "poor"), ASPECTS),
    "mixed_pair": (("good", "poor"), ASPECTS),
    "good_pair": (("good", "good"), ASPECTS),
}


def rows(prices: Prices) -> list[Row]:
    """The rows, in the author's order."""
    found = []
    for key in prices.__struct_fields__:
        goods = key.removesuffix("_half").removesuffix("_big")
        slots = {"_half": 0.5, "": 1.0, "_big": 2.0}[key.removeprefix(goods)]
        found.append(Row(key, getattr(prices, key), *_GOODS[goods], slots))
    return found


@lru_cache(maxsize=8)
def price_list(prices: Prices) -> Mapping[Kind, int]:
    """Every kind of item that is sold, at the cheapest row that covers it."""
    cheapest: dict[Kind, int] = {}
    for row in sorted(rows(prices), key=lambda row: row.sp):
        orders = dict.fromkeys((row.qualities, row.qualities[::-1]))
        for aspects, qualities in product(combinations(row.aspects, len(row.qualities)), orders):
            profile = tuple(zip(aspects, qualities, strict=True))
            cheapest.setdefault(Kind(profile, row.slots), row.sp)
    return cheapest
