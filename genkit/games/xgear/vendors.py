"""Shops and their stock."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random

from msgspec.structs import replace

from genkit.core.errors import squash, suggest
from genkit.core.seeds import stream
from genkit.core.words import sentence_case
from genkit.games.subject import Deal, Problem
from genkit.games.xgear.catalogue import XGearGame, whole_stock
from genkit.games.xgear.content import SHOPS
from genkit.games.xgear.model import (
    DISTRICTS,
    LABELS,
    Aspect,
    Item,
    Profile,
    Vendor,
    Ware,
    XGearSettings,
    district_named,
)
from genkit.games.xgear.prices import Kind, price_list
from genkit.games.xgear.texts import profile_words, size_words, terms
from genkit.games.xgear.view import describe_item

STOCK_SIZES = range(10, 21)
GOOD_SHARES: Mapping[str, float] = dict(zip(DISTRICTS, (0.15, 0.3, 0.45, 0.6, 0.75), strict=True))
"""How much of the stock is Good in each district."""
BARGAIN_SP = 3
"""Every Wine Sot shop has something for this much or less."""
_SINGLE_SHARE = 0.7
_BARGAINS = 2


def deal_vendor(game: XGearGame, deal: Deal) -> list[Vendor]:
    district = district_named(deal.settings.district)
    shop = game.dealt(SHOPS, deal.seed, deal.number)
    rng = stream(deal.seed, "xgear stock", deal.number)
    vendor = Vendor(
        name=shop.name,
        district=district,
        stock=wares(game, district, shop.speciality, rng.choice(STOCK_SIZES), rng),
        speciality=shop.speciality,
        sign=shop.sign,
        **deal.values(0, rng),
    )
    return [vendor]


def make_vendor(game: XGearGame, seed: str, number: int, district: str) -> Vendor:
    """Vendor `number` of a seed, counted from 0."""
    settings = XGearSettings(district=district)
    group: list[Vendor] = game.subjects["vendors"].dealt(seed, number, settings)
    return group[0]


def vendor_problems(game: XGearGame, vendor: Vendor) -> Iterator[Problem]:
    if not vendor.name.strip():
        yield Problem("name", "A shop needs a name.")
    if not known_district(vendor):
        hint = suggest(vendor.district, DISTRICTS)
        yield Problem("district", f"There is no district {vendor.district!r}.{hint}")
    for ware in vendor.stock:
        if "great" in ware.aspects.values():
            yield Problem("stock", f"Great gear is never sold, and {ware.name} is Great.")
        elif game.rules.price(ware) is None:
            yield Problem(
                "stock",
                f"The price table has no row for {ware.name}: "
                f"{profile_words(ware.profile) or 'no Aspect'}, {size_words(ware.slots)}.",
            )


def describe_vendor(game: XGearGame, vendor: Vendor) -> str:
    """The vendor as plain text, with the name on the first line."""
    speciality = f"Best for {LABELS[vendor.speciality]}." if vendor.speciality else ""
    lines = [
        vendor.name,
        f"{vendor.district}. {speciality}".strip(),
        vendor.sign and f"Sign: {vendor.sign}",
        vendor.keeper and f"Keeper: {vendor.keeper}. {sentence_case(vendor.manner)}".strip(),
        vendor.rumour and f"Rumour: {vendor.rumour}",
        *(f"  {ware.count} x {describe_item(game.rules, ware)}" for ware in vendor.stock),
        terms(game.rules),
    ]
    return "\n".join(filter(None, lines))


def with_good_bargains(game: XGearGame, vendor: Vendor, seed: str) -> Vendor:
    """With its dearest wares changed for the cheapest Good ones that fit in a spare slot."""
    prices, rng = price_list(game.rules.prices), stream(seed, "xgear bargains")
    cheapest: dict[Profile, Kind] = {}
    for kind in sorted(prices, key=prices.__getitem__):
        if kind.slots <= 1 and [quality for _, quality in kind.profile] == ["good"]:
            cheapest.setdefault(kind.profile, kind)
    names = {ware.name for ware in vendor.stock}
    drawn = (
        drawn_item(game, [kind], True, names, rng) for kind in [*cheapest.values()][:_BARGAINS]
    )
    bargains = [_ware(item, 1) for item in drawn if item]
    kept = vendor.stock[: len(vendor.stock) - len(bargains)]
    return replace(vendor, stock=_by_price(game, [*kept, *bargains]))


def wares(
    game: XGearGame, district: str, speciality: Aspect | None, size: int, rng: Random
) -> tuple[Ware, ...]:
    prices = price_list(game.rules.prices)
    anything = list(prices)
    special = [kind for kind in anything if speciality in dict(kind.profile)] or anything
    orders = [special] * ((size + 1) // 2) + [anything] * (size // 2)
    if district == DISTRICTS[0]:
        cheap = max(BARGAIN_SP, min(prices.values()))
        orders[-2:] = [[kind for kind in anything if prices[kind] <= cheap]] * 2
    names: set[str] = set()
    found = []
    for kinds in reversed(orders):
        good = rng.random() < GOOD_SHARES[district]
        if item := drawn_item(game, kinds, good, names, rng) or drawn_item(
            game, anything, good, names, rng
        ):
            count = rng.randint(1, 2 if "good" in item.aspects.values() else 4)
            found.append(_ware(item, count))
    return _by_price(game, found)


def _ware(item: Item, count: int) -> Ware:
    return Ware(item.name, item.slots, item.aspects, item.line, art=item.art, count=count)


def _by_price(game: XGearGame, stock: Iterable[Ware]) -> tuple[Ware, ...]:
    return tuple(sorted(stock, key=lambda ware: (game.rules.price(ware) or 0, ware.name)))


def drawn_item(
    game: XGearGame, kinds: list[Kind], good: bool, names: set[str], rng: Random
) -> Item | None:
    """An item with a new name, which joins `names`; of the quality asked for, if there is one."""
    stock = whole_stock(game)
    # Pairs are most of the kinds on the price list, but should not be most of a shop.
    aspects = 1 if rng.random() < _SINGLE_SHARE else 2
    sized = [kind for kind in kinds if len(kind.profile) == aspects]
    graded = [kind for kind in sized if ("good" in dict(kind.profile).values()) == good]
    for choices in (graded, sized, kinds):
        start = int(rng.random() * len(choices))
        for kind in choices[start:] + choices[:start]:
            if entries := [entry for entry in stock(kind) if entry.name not in names]:
                entry = rng.choice(entries)
                names.add(entry.name)
                return entry.as_item(kind)
    return None


def known_district(vendor: Vendor) -> str | None:
    return next((name for name in DISTRICTS if squash(name) == squash(vendor.district)), None)
