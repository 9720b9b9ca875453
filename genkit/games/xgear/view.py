"""A character with every number worked out, as hashable values for templates and text."""

from functools import lru_cache
from typing import NamedTuple

from genkit.core.words import counted, listed
from genkit.games.xgear.model import (
    ASPECTS,
    LABELS,
    QUALITIES,
    SIZES,
    Aspect,
    Item,
    Outcast,
    Profile,
    Quality,
)
from genkit.games.xgear.prices import Kind, price_list
from genkit.games.xgear.rules import Rules, best_items, load
from genkit.games.xgear.texts import profile_words, size_words


class AspectRow(NamedTuple):
    """`item` is empty where `quality` is "improvised". `bonus` is what the Pips add."""

    aspect: Aspect
    label: str
    item: str
    quality: str
    bonus: int
    target: int
    damage: int


class GearRow(NamedTuple):
    """`price` and `resale` are None for what no vendor sells."""

    name: str
    line: str
    aspects: Profile
    slots: float
    price: int | None
    resale: int | None
    flair: str


class Sheet(NamedTuple):
    """`pips` and `total_points` count points; `slots` and `load` count slots."""

    aspects: tuple[AspectRow, ...]
    gear: tuple[GearRow, ...]
    max_hp: int
    heal_at: int
    slots: int
    load: float
    pips: int
    total_points: int


def sheet(rules: Rules, character: Outcast) -> Sheet:
    best, pips, rows = best_items(character.gear), character.pips, []
    for aspect in ASPECTS:
        item = best.get(aspect)
        name, quality = (item.name, item.aspects[aspect]) if item else ("", None)
        rows.append(_aspect_row(rules, aspect, name, quality, pips.get(aspect, 0)))
    max_hp = rules.max_hp(character.points)
    return Sheet(
        tuple(rows),
        tuple([gear_row(rules, item) for item in character.gear]),
        max_hp,
        rules.heal_at(max_hp),
        rules.slots(character.points),
        load(character.gear),
        sum(pips.values()),
        rules.total_points(character.level, character.points_lost),
    )


@lru_cache(maxsize=4096)
def _aspect_row(
    rules: Rules, aspect: Aspect, item: str, quality: Quality | None, pips: int
) -> AspectRow:
    return AspectRow(
        aspect,
        LABELS[aspect],
        item,
        quality or "improvised",
        pips * rules.pip_bonus,
        rules.target(quality, pips),
        rules.miss_damage(aspect, improvised=quality is None),
    )


def gear_row(rules: Rules, item: Item) -> GearRow:
    profile = item.profile
    price = price_list(rules.prices).get(Kind(profile, item.slots))
    return GearRow(
        item.name, item.line, profile, item.slots, price, rules.resale(price), item.flair
    )


def price_grid(rules: Rules) -> list[tuple[Aspect, list[int | None]]]:
    """For each Aspect alone, the price of each size at Poor and then at Good."""
    prices = price_list(rules.prices)
    return [
        (aspect, [prices.get(Kind(((aspect, q),), size)) for q in QUALITIES[:2] for size in SIZES])
        for aspect in ASPECTS
    ]


def describe_item(rules: Rules, item: Item) -> str:
    price = rules.price(item)
    facts = [profile_words(item.profile), size_words(item.slots)]
    facts.append("not sold" if price is None else f"{price} sp")
    return " ".join(
        filter(None, [f"{item.name} ({', '.join(filter(None, facts))}).", item.line, item.flair])
    )


def tagline(character: Outcast) -> str:
    """`Rat-catcher; Weaponry, Lorekeeper`."""
    roles = [LABELS[character.signature]] if character.signature else []
    roles += ["healer"] * character.healer + ["Lorekeeper"] * character.lorekeeper
    trade = character.trade[:1].upper() + character.trade[1:]
    return "; ".join(filter(None, [trade, ", ".join(roles)]))


def describe(rules: Rules, character: Outcast) -> str:
    view, points = sheet(rules, character), character.points
    totals = [
        f"{view.max_hp} HP",
        counted(points.make_rolls, "Make-Roll"),
        f"{view.load:g} of {counted(view.slots, 'slot')} filled",
        f"{character.sp} sp",
    ]
    lines = [
        character.name,
        tagline(character),
        character.hook,
        f"{f'Level {character.level}: ' if character.level else ''}{listed(totals)}.",
        f"Points: slots {points.slots}, HP {points.hp}, Make-Rolls {points.make_rolls}, "
        f"Pips {view.pips}.",
    ]
    for row in view.aspects:
        using = f"{row.item}, {row.quality.title()}" if row.item else row.quality
        bonus = f", Pips +{row.bonus}" if row.bonus else ""
        lines.append(f"  {row.label:<12}{row.target:>3}+  miss {row.damage}  {using}{bonus}")
    lines.append("Gear:" if character.gear else "No gear.")
    lines += [f"  {describe_item(rules, item)}" for item in character.gear]
    return "\n".join(filter(None, lines))
