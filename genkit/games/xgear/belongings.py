"""Coins and gear changing hands: found, lost, worn, sold, repaired and bought."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import structs

from genkit.core.errors import UsageError, squash
from genkit.core.words import listed
from genkit.games.questions import Ledger, names_in, one_held, total
from genkit.games.xgear import rules
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.model import (
    MOST_GEAR,
    MOST_SP,
    Item,
    Outcast,
)
from genkit.games.xgear.typed_gear import item_typed, price_asked
from genkit.inputs.decoding import convert

XGearLedger = Ledger[XGearGame, Outcast]


def _receive(ledger: XGearLedger, sp: int) -> None:
    c = ledger.character
    ledger.put(sp=min(c.sp + sp, MOST_SP), sp_earned=min(min(c.sp_earned, c.sp) + sp, MOST_SP))


def _pay(ledger: XGearLedger, sp: int, what: str) -> None:
    """Starting money goes first, since it is good for less."""
    c = ledger.character
    if sp > c.sp:
        raise UsageError(f"{what} costs {sp} sp, and they have {c.sp}.")
    ledger.put(sp=c.sp - sp, sp_earned=min(c.sp_earned, c.sp - sp))


def count_coins(ledger: XGearLedger, typed: str) -> None:
    change = total(typed, ledger.character.sp, MOST_SP) - ledger.character.sp
    if change > 0:
        _receive(ledger, change)
        ledger.told.append(f"gained {change} sp")
    elif change < 0:
        _pay(ledger, -change, "That")
        ledger.told.append(f"ended {-change} sp poorer")


def gear_names(ledger: XGearLedger) -> list[str]:
    return [item.name for item in ledger.character.gear]


def _held_items(ledger: XGearLedger, typed: str) -> Iterator[Item]:
    """Each is looked up as its turn comes, so a name may be given twice."""
    for words in names_in(typed):
        name = one_held(words, gear_names(ledger))
        yield next(item for item in ledger.character.gear if item.name == name)


def _exchange(ledger: XGearLedger, old: Item, new: Item | None) -> None:
    gear = list(ledger.character.gear)
    place = gear.index(old)
    gear[place : place + 1] = [new] if new else []
    ledger.put(gear=tuple(gear))


def _add(ledger: XGearLedger, item: Item) -> None:
    if len(ledger.character.gear) >= MOST_GEAR:
        raise UsageError(f"A character holds at most {MOST_GEAR} items.")
    ledger.put(gear=(*ledger.character.gear, item))


def _story_loot(ledger: XGearLedger) -> Sequence[Item]:
    return convert(list(ledger.session.loot), list[Item], "the last session's loot")


def unclaimed(ledger: XGearLedger) -> list[str]:
    held = {item.name for member in (*ledger.party, ledger.character) for item in member.gear}
    return [item.name for item in _story_loot(ledger) if item.name not in held]


def _given_up(ledger: XGearLedger) -> Iterator[Item]:
    for number, member in enumerate(ledger.party, 1):
        held = {item.name: item for item in member.gear}
        for words in names_in(ledger.answers.get(f"{number}.lost", "")):
            with suppress(UsageError):  # It is refused in its own turn.
                yield held[one_held(words, held)]


def gain(ledger: XGearLedger, typed: str) -> None:
    """A name means what a companion parts with, or else the story's prize, or else the table's."""
    known = {squash(item.name): item for item in (*_story_loot(ledger), *_given_up(ledger))}
    items = [known.get(squash(name)) or item_typed(ledger.game, name) for name in names_in(typed)]
    for item in items:
        _add(ledger, item)
        if item not in known.values():
            # It may have been bought at the table, and then starting money paid for it.
            c, price = ledger.character, ledger.game.rules.price(item) or 0
            ledger.put(sp_earned=min(c.sp, c.sp_earned + price))
    ledger.told.append(f"picked up {listed(item.name for item in items)}")


def lose(ledger: XGearLedger, typed: str) -> None:
    for item in _held_items(ledger, typed):
        _exchange(ledger, item, None)
        ledger.told.append(f"parted with {item.name}")


def wear(ledger: XGearLedger, typed: str) -> None:
    great: dict[str, Item] = {}
    for item in _held_items(ledger, typed):
        if "great" in item.aspects.values():
            great.setdefault(item.name, item)
        left = rules.declined(item)
        if left is None:
            ledger.told.append(f"wore out {item.name}")
        elif item.name not in great:
            ledger.told.append(f"wore {item.name} down to Poor")
        original = item.worn_from or item.aspects
        _exchange(ledger, item, left and structs.replace(left, worn_from=original))
    # Great gear that is not destroyed is whole again by the next session.
    for item in ledger.character.gear:
        if item.name in great and item.worn_from:
            _exchange(ledger, item, great[item.name])
            ledger.told.append(f"strained {item.name}, which is Great and mends itself")


def sell(ledger: XGearLedger, typed: str) -> None:
    for item in _held_items(ledger, typed):
        if (sp := ledger.game.rules.resale(ledger.game.rules.price(item))) is None:
            raise UsageError(
                f"{item.name} has no price, so the Referee decides what it fetches. "
                "Record it as lost, and add the coins to sp."
            )
        _exchange(ledger, item, None)
        _receive(ledger, sp)
        ledger.told.append(f"sold {item.name} for {sp} sp")


def worn_names(ledger: XGearLedger) -> list[str]:
    return [item.name for item in ledger.character.gear if item.worn_from]


def repair(ledger: XGearLedger, typed: str) -> None:
    for words in names_in(typed):
        name, gear = one_held(words, gear_names(ledger)), ledger.character.gear
        if not (item := next((x for x in gear if x.name == name and x.worn_from), None)):
            raise UsageError(
                f"Only Good gear that has worn to Poor is repaired, and {name} has not."
            )
        whole = structs.replace(item, aspects=item.worn_from, worn_from=None)
        bill = ledger.game.rules.repair_bill(whole, item)
        _pay(ledger, bill, "A repair")
        _exchange(ledger, item, whole)
        ledger.told.append(f"had {name} repaired for {bill} sp")


def buy(ledger: XGearLedger, typed: str) -> None:
    for name in names_in(typed):
        item = item_typed(ledger.game, name)
        price = price_asked(ledger.game, item)
        _pay(ledger, price, item.name)
        _add(ledger, item)
        ledger.told.append(f"bought {item.name} for {price} sp")
