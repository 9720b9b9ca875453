"""Tables of six characters who complement each other."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from genkit.core.seeds import stream
from genkit.games.base import Pins
from genkit.games.people import dealt_name
from genkit.games.xgear.builds import gear_faults, most_slots, signature_pips, spend, spend_wildly
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.content import HOOKS, TRADES, ItemEntry, Stock, without
from genkit.games.xgear.model import HEALING, Aspect, Outcast, Points, XGearSettings
from genkit.games.xgear.pins import Wishes, read_wishes
from genkit.games.xgear.prices import Kind
from genkit.games.xgear.rules import Rules, best_items
from genkit.games.xgear.shopping import Errand, shop, shop_wildly

CORE: tuple[Aspect, ...] = ("weaponry", "light_magic", "utility")
"""The signatures of the first seats: what a party of three cannot do without."""
SUPPORT: tuple[Aspect, ...] = ("dark_magic", "luck", "restoration")
TRIES = 12
_NO_WISHES = Wishes()
_UNSPENT = Points(0, 0, 0)


def make_table(
    game: XGearGame, seed: str, number: int, settings: XGearSettings, pins: Sequence[Pins]
) -> list[Outcast]:
    rules, seats = game.rules, game.table_size
    total = rules.total_points(settings.level)
    budget = rules.budget if settings.budget is None else settings.budget
    all_wishes = [
        read_wishes(game, typed, total, budget) if typed else _NO_WISHES for typed in pins
    ]
    all_wishes += [_NO_WISHES] * (seats - len(all_wishes))
    reserved = [item for wishes in all_wishes for item in wishes.gear]

    rng = stream(seed, "xgear table", number)
    signatures = rng.sample(CORE, len(CORE)) + rng.sample(SUPPORT, len(SUPPORT))
    lorekeeper, turn = rng.randrange(len(CORE)), rng.randrange(seats)
    healer = signatures.index("light_magic")
    _seat_pinned_signatures(signatures, all_wishes)
    if signatures[healer] != "light_magic" and "light_magic" in signatures[: len(CORE)]:
        healer = signatures.index("light_magic")

    table = []
    for seat, wishes in enumerate(all_wishes[:seats]):
        place, texts = number * seats + seat, wishes.texts
        draft = Outcast(
            texts.get("name") or dealt_name(game.locale, seed, "xgear", place),
            _UNSPENT,
            {},
            (),
            budget,
            texts.get("trade") or game.dealt(TRADES, seed, place),
            texts.get("hook") or game.dealt(HOOKS, seed, place),
            wishes.signature if settings.wild else signatures[seat],
            settings.level,
            lorekeeper=seat == lorekeeper,
            healer=seat == healer,
        )
        stock = _hand(game, seat + turn)
        if reserved:
            stock = without(stock, reserved)
        streams = stream(seed, "xgear gear", place), stream(seed, "xgear points", place)
        build = _wild_build if settings.wild else playable_build
        table.append(build(rules, draft, wishes, stock, *streams))
    return table


def playable_build(
    rules: Rules, draft: Outcast, wishes: Wishes, stock: Stock, gear_rng: Random, points_rng: Random
) -> Outcast:
    """The draft with new gear and points. Its `sp` is the budget."""
    total = rules.total_points(draft.level, draft.points_lost)
    errand = errand_for(rules, draft, wishes, most_slots(rules, total, wishes))
    # Left to itself the shopper cannot go wrong, but pinned points may call for a second try.
    builds: list[Outcast] = []
    for _ in range(TRIES if wishes.pools or wishes.pips is not None else 1):
        if builds and not gear_faults(rules, builds[-1]):
            return builds[-1]
        gear, sp = shop(rules, errand, stock, gear_rng)
        points, pips = spend(rules, total, wishes, gear, draft.signature, points_rng)
        builds.append(replace(draft, points=points, pips=pips, gear=gear, sp=sp))
    best = builds[0] if len(builds) == 1 else min(builds, key=lambda b: gear_faults(rules, b))
    return _earned_roles(best, wishes)


def errand_for(rules: Rules, draft: Outcast, wishes: Wishes, slots: int) -> Errand:
    signature, pips = draft.signature, wishes.pips
    first = [wishes.signature] if wishes.signature else []
    then = [signature] if signature else []
    return Errand(
        draft.sp - sum(rules.price(item) or 0 for item in wishes.gear),
        slots,
        signature,
        first=[*first, *(pips or ())],
        then=[*then, *(HEALING if draft.healer else ())],
        owned=wishes.gear,
        signature_must_be_good=signature is not None
        and pips is not None
        and pips.get(signature, 0) < signature_pips(rules, None, signature),
    )


def can_heal(character: Outcast) -> bool:
    geared = best_items(character.gear)
    return all(aspect in geared for aspect in HEALING)


def settle_roles(party: Sequence[Outcast]) -> list[Outcast]:
    """The party with exactly one Lorekeeper, and a healer if anyone has the gear."""
    keeper = next((seat for seat, member in enumerate(party) if member.lorekeeper), 0)
    healer = None
    if not any(member.healer for member in party):
        able = [seat for seat, member in enumerate(party) if can_heal(member)]
        healer = max(able, key=lambda seat: party[seat].signature in HEALING, default=None)
    return [
        replace(member, lorekeeper=seat == keeper, healer=member.healer or seat == healer)
        for seat, member in enumerate(party)
    ]


def _wild_build(
    rules: Rules, draft: Outcast, wishes: Wishes, stock: Stock, gear_rng: Random, points_rng: Random
) -> Outcast:
    points, pips = spend_wildly(rules, rules.total_points(draft.level), wishes, points_rng)
    errand = errand_for(rules, draft, wishes, rules.slots(points))
    gear, sp = shop_wildly(rules, errand, stock, gear_rng)
    return _earned_roles(replace(draft, points=points, pips=pips, gear=gear, sp=sp), wishes)


def _earned_roles(character: Outcast, wishes: Wishes) -> Outcast:
    """The character without any role that the budget did not stretch to."""
    if character.healer and not can_heal(character):
        character = replace(character, healer=False)
    if wishes.signature or any(character.signature in item.aspects for item in character.gear):
        return character
    return replace(character, signature=None)


def _seat_pinned_signatures(signatures: list[Aspect], all_wishes: Sequence[Wishes]) -> None:
    """Give each seat its pinned signature, and the one that it had to the seat that loses out."""
    for seat, wishes in enumerate(all_wishes[: len(signatures)]):
        if wishes.signature:
            for other, held in enumerate(signatures):
                if held == wishes.signature and all_wishes[other].signature != held:
                    signatures[other] = signatures[seat]
            signatures[seat] = wishes.signature


def _hand(game: XGearGame, turn: int) -> Stock:
    """One seat's share of every shelf, so that no seat's shopping depends on another's."""
    shelves, seats = game.shelves, game.table_size

    def stock(kind: Kind) -> Sequence[ItemEntry]:
        number, entries = shelves[kind]
        share = entries[(turn + number) % seats :: seats]
        # A pack may leave a shelf short. A repeat is better than no gear for an Aspect.
        return share or (entries if len(kind.profile) == 1 else ())

    return stock
