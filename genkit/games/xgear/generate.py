"""Tables of six characters who complement each other."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from genkit.core.seeds import stream
from genkit.games.subject import Deal
from genkit.games.xgear.builds import most_slots, signature_pips, spend, spend_wildly
from genkit.games.xgear.catalogue import XGearGame, repeats, shelves
from genkit.games.xgear.content import ItemEntry, Stock
from genkit.games.xgear.model import HEALING, Aspect, Outcast, Points
from genkit.games.xgear.prices import Kind
from genkit.games.xgear.rules import Rules, best_items
from genkit.games.xgear.shopping import Errand, shop, shop_wildly
from genkit.games.xgear.wishes import Wishes

CORE: tuple[Aspect, ...] = ("weaponry", "light_magic", "utility")
"""The signatures of the first seats: what a party of three cannot do without."""
SUPPORT: tuple[Aspect, ...] = ("dark_magic", "luck", "restoration")
_NO_WISHES = Wishes()
_UNSPENT = Points(0, 0, 0)


def deal_table(game: XGearGame, deal: Deal) -> list[Outcast]:
    rules, settings, seed = game.rules, deal.settings, deal.seed
    rng = stream(seed, "xgear table", deal.number)
    signatures = rng.sample(CORE, len(CORE)) + rng.sample(SUPPORT, len(SUPPORT))
    lorekeeper, turn = rng.randrange(len(CORE)), rng.randrange(deal.size)
    build = _wild_build if settings.wild else _playable_build
    table = []
    for seat, signature in enumerate(signatures):
        draft = Outcast(
            points=_UNSPENT,
            pips={},
            gear=(),
            sp=rules.budget if settings.budget is None else settings.budget,
            signature=None if settings.wild else signature,
            level=settings.level,
            lorekeeper=seat == lorekeeper,
            healer=signature == "light_magic",
            **deal.values(seat, rng),
        )
        gear_rng = stream(seed, "xgear gear", deal.place(seat))
        points_rng = stream(seed, "xgear points", deal.place(seat))
        stock = _hand(game, seat + turn, deal.size)
        table.append(with_earned_roles(build(rules, draft, stock, gear_rng, points_rng)))
    return table


def _playable_build(
    rules: Rules, draft: Outcast, stock: Stock, gear_rng: Random, points_rng: Random
) -> Outcast:
    """The draft with gear and points. Its `sp` is the budget."""
    total = rules.total_points(draft.level)
    errand = errand_for(rules, draft, _NO_WISHES, most_slots(rules, total, _NO_WISHES))
    gear, sp = shop(rules, errand, stock, gear_rng)
    points, pips = spend(rules, total, _NO_WISHES, gear, draft.signature, points_rng)
    return replace(draft, points=points, pips=pips, gear=gear, sp=sp)


def _wild_build(
    rules: Rules, draft: Outcast, stock: Stock, gear_rng: Random, points_rng: Random
) -> Outcast:
    points, pips = spend_wildly(rules, rules.total_points(draft.level), _NO_WISHES, points_rng)
    errand = errand_for(rules, draft, _NO_WISHES, rules.slots(points))
    gear, sp = shop_wildly(rules, errand, stock, gear_rng)
    return replace(draft, points=points, pips=pips, gear=gear, sp=sp)


def errand_for(rules: Rules, draft: Outcast, wishes: Wishes, slots: int) -> Errand:
    signature, pips = draft.signature, wishes.pips
    first = [wishes.signature] if wishes.signature else []
    then = [signature] if signature else []
    return Errand(
        draft.sp - rules.cost(wishes.gear),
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


def with_earned_roles(character: Outcast, keeps_signature: bool = False) -> Outcast:
    """The character without any role that the budget did not stretch to."""
    if character.healer and not can_heal(character):
        character = replace(character, healer=False)
    if keeps_signature or any(character.signature in item.aspects for item in character.gear):
        return character
    return replace(character, signature=None)


def _hand(game: XGearGame, turn: int, seats: int) -> Stock:
    """One seat's share of every shelf, so that no seat's shopping depends on another's."""
    by_kind = shelves(game)

    def stock(kind: Kind) -> Sequence[ItemEntry]:
        number, entries = by_kind[kind]
        return entries[(turn + number) % seats :: seats] or repeats(game, kind)

    return stock
