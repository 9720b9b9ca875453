"""Buying a starting pack: cover the Aspects cheaply, then trade up while the coins last."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from genkit.games.xgear.content import Stock
from genkit.games.xgear.model import ASPECTS, SIZES, Aspect, Item, Profile
from genkit.games.xgear.prices import Kind, price_list
from genkit.games.xgear.rules import Rules, load

ESSENTIALS: tuple[Aspect, ...] = ("weaponry", "utility", "luck", "restoration")
"""What the deck forces on everyone, most often first. Magic can be left to specialists."""
FREE_SLOTS = 1
"""Room to leave for loot."""

_SPARES = [Kind(((aspect, "poor"),), slots) for aspect in ESSENTIALS for slots in SIZES[:2]]

Trade = tuple[tuple[Kind, ...], Kind]
"""What goes back on the shelf, and what replaces it."""


class Errand(NamedTuple):
    """What to shop for. `owned` is already paid for, and `slots` is all that the pack can hold.

    `first` are Aspects to cover before the essentials, and `then` before the rest.
    """

    sp: int
    slots: int
    signature: Aspect | None
    first: Sequence[Aspect] = ()
    then: Sequence[Aspect] = ()
    owned: tuple[Item, ...] = ()
    signature_must_be_good: bool = False


class Basket:
    """Kinds of item that have been picked up, and can be put back for their full price."""

    def __init__(self, rules: Rules, errand: Errand, stock: Stock, rng: Random) -> None:
        self.prices, self.stock, self.rng = price_list(rules.prices), stock, rng
        self.rules = rules
        self.kinds: list[Kind] = []
        self.owned, self.sp, self.load = errand.owned, errand.sp, load(errand.owned)

    def take(self, trades: Iterable[Trade], room: float) -> bool:
        """Make the first trade that is in stock, affordable, and lighter or within the room."""
        prices = self.prices
        for back, new in trades:
            if (cost := prices.get(new)) is None:
                continue
            growth = new.slots
            for kind in back:
                cost -= prices[kind]
                growth -= kind.slots
            if cost <= self.sp and (growth <= 0 or self.load + growth <= room) and self.stock(new):
                for kind in back:
                    self.kinds.remove(kind)
                self.kinds.append(new)
                self.sp -= cost
                self.load += growth
                return True
        return False

    def take_any(self, trades: list[Trade], room: float) -> bool:
        start = int(self.rng.random() * len(trades))
        return self.take(trades[start:] + trades[:start], room)

    def cover(self, aspect: Aspect) -> None:
        """Buy the cheapest Poor item, however bulky."""
        self.take(_cheapest_first(self.rules, aspect), room=float("inf"))

    def improve(self, aspect: Aspect, room: float) -> None:
        """Trade up to Good, perhaps in an item that does a second job too."""
        for held in self.kinds:
            if (aspect, "poor") in held.profile:
                trades = list(_improvements(held, aspect))
                for other in self.kinds:
                    trades += _mergers(held, other, aspect)
                self.take_any(trades, room)
                return

    def lighten(self, room: float) -> None:
        """Trade for smaller items, and then for pairs, until the load fits or nothing helps."""
        while self.load > room:
            trades = [trade for kind in self.kinds for trade in _smaller(kind)]
            if not self.take_any(trades, 0) and not self.pair_up():
                return

    def pair_up(self) -> bool:
        pairs = combinations(self.kinds, 2)
        return self.take_any([trade for a, b in pairs for trade in _mergers(a, b, None)], 0)

    def add_spare(self, room: float) -> None:
        """Buy a second Poor essential, as one bad roll destroys the first."""
        if len(self.kinds) + len(self.owned) < len(ASPECTS):
            shelves = {(kind.profile[0][0], kind.slots) for kind in self.kinds}
            spares = [kind for kind in _SPARES if (kind.profile[0][0], kind.slots) not in shelves]
            self.take_any([((), kind) for kind in spares], room)

    def items(self) -> tuple[Item, ...]:
        gear = list(self.owned)
        for kind in sorted(self.kinds):
            entries = self.stock(kind)
            gear.append(entries[int(self.rng.random() * len(entries))].as_item(kind))
        return tuple(gear)


def shop(rules: Rules, errand: Errand, stock: Stock, rng: Random) -> tuple[tuple[Item, ...], int]:
    """A playable pack, and the change."""
    basket = _covered(rules, errand, stock, rng)
    room, signature = errand.slots - FREE_SLOTS, errand.signature
    # A pack that needs a point fewer leaves that point for HP or Pips.
    snug = min(room, rules.slots_per_point * (2 if rng.random() < 0.3 else 3) - FREE_SLOTS)
    if signature and (rng.random() < 0.7 or errand.signature_must_be_good):
        basket.improve(signature, room)
    while rng.random() < 0.45 and basket.pair_up():
        pass
    basket.lighten(snug)
    for aspect in (*ESSENTIALS, "light_magic", "dark_magic"):
        if basket.sp >= rules.prices.good_pair:
            basket.improve(aspect, room)
        elif basket.sp >= rules.prices.good_utility_big and rng.random() < 0.8:
            basket.improve(aspect, snug)
    basket.lighten(snug)
    basket.add_spare(snug)
    return basket.items(), basket.sp


def shop_wildly(
    rules: Rules, errand: Errand, stock: Stock, rng: Random
) -> tuple[tuple[Item, ...], int]:
    """Whatever comes to hand, until the coins or the slots run out; and the change."""
    gear, sp = list(errand.owned), errand.sp
    prices, room = price_list(rules.prices), errand.slots - load(gear)
    wanted = set(errand.first)
    while kinds := [kind for kind, cost in prices.items() if cost <= sp and kind.slots <= room]:
        rng.shuffle(kinds)
        if wanted:
            kinds.sort(key=lambda kind: wanted.isdisjoint(dict(kind.profile)))
        names = {item.name for item in gear}
        offers = ((kind, e) for kind in kinds for e in stock(kind) if e.name not in names)
        if not (offer := next(offers, None)):
            break
        kind = offer[0]
        gear.append(rng.choice([e for e in stock(kind) if e.name not in names]).as_item(kind))
        sp, room = sp - prices[kind], room - kind.slots
        wanted -= gear[-1].aspects.keys()
    return tuple(gear), sp


def _covered(rules: Rules, errand: Errand, stock: Stock, rng: Random) -> Basket:
    """Poor gear for as many Aspects as the coins and slots allow, the most needed first."""
    owned = {aspect for item in errand.owned for aspect in item.aspects}
    by_need = dict.fromkeys((*errand.first, *ESSENTIALS, *errand.then, *ASPECTS))
    needs = [aspect for aspect in by_need if aspect not in owned]
    while True:
        basket = Basket(rules, errand, stock, rng)
        for aspect in needs:
            basket.cover(aspect)
        basket.lighten(errand.slots - FREE_SLOTS)
        if basket.load <= errand.slots or not needs:
            return basket
        needs.pop()


@lru_cache(maxsize=64)
def _cheapest_first(rules: Rules, aspect: Aspect) -> tuple[Trade, ...]:
    prices = price_list(rules.prices)
    kinds = [kind for kind in _sizes(((aspect, "poor"),)) if kind in prices]
    return tuple(((), kind) for kind in sorted(kinds, key=prices.__getitem__))


@cache
def _sizes(profile: Profile) -> tuple[Kind, ...]:
    return tuple(Kind(profile, slots) for slots in SIZES)


@cache
def _smaller(kind: Kind) -> tuple[Trade, ...]:
    return tuple(((kind,), new) for new in _sizes(kind.profile) if new.slots == kind.slots / 2)


@cache
def _improvements(kind: Kind, aspect: Aspect) -> tuple[Trade, ...]:
    return tuple(((kind,), new) for new in _sizes(_with_good(kind.profile, aspect)))


@cache
def _mergers(one: Kind, other: Kind, good: Aspect | None) -> tuple[Trade, ...]:
    """One lighter item in place of two that have an Aspect each."""
    profile = tuple(sorted(one.profile + other.profile))
    if one == other or len(profile) != 2:
        return ()
    lighter = [k for k in _sizes(_with_good(profile, good)) if k.slots < one.slots + other.slots]
    return tuple(((one, other), new) for new in lighter)


def _with_good(profile: Profile, good: Aspect | None) -> Profile:
    return tuple((aspect, "good" if aspect == good else quality) for aspect, quality in profile)
