"""A character with every number worked out, as hashable values for templates and text."""

from functools import lru_cache
from typing import NamedTuple

from genkit.core.words import counted, listed, sentence_case
from genkit.games.tracks import Track, padded_track
from genkit.games.xgear.model import (
    ASPECTS,
    LABELS,
    Aspect,
    Item,
    Outcast,
    Points,
    Profile,
    Quality,
)
from genkit.games.xgear.prices import Kind, price_list
from genkit.games.xgear.rules import Rules, best_items, load
from genkit.games.xgear.texts import profile_words, size_words

_DAMAGE_BOXES = 24


class AspectRow(NamedTuple):
    """`item` is empty where `quality` is "improvised". `bonus` is what the Pips add.

    On a blank sheet, `quality`, `roll` and `working` are empty too.
    """

    aspect: Aspect
    label: str
    item: str
    quality: str
    bonus: int
    target: int
    damage: int
    pips: Track
    roll: str = ""
    """`7+`."""
    working: str = ""
    """`Good 11, Pips −4`."""
    is_strong: bool = False
    """Easier than with Poor gear."""


class Mark(NamedTuple):
    """One Aspect of an item. `words` reads `Good Luck`, and `roll` reads `11+`."""

    aspect: Aspect
    quality: Quality
    words: str
    roll: str


class GearKind(NamedTuple):
    """What all items of the same Aspects and size share."""

    marks: tuple[Mark, ...]
    price: int | None
    resale: int | None
    words: str
    """`Good Luck + Poor Weaponry`."""
    size: str
    """`½ slot`."""
    slots: str
    """`½`."""


class GearRow(NamedTuple):
    """`price` and `resale` are None for what no vendor sells."""

    name: str
    line: str
    aspects: Profile
    slots: float
    price: int | None
    resale: int | None
    flair: str
    kind: GearKind
    art: str
    is_worn: bool


class PointPool(NamedTuple):
    """`worth` is what its `start` points buy, such as 15 HP. A blank one has neither."""

    name: str
    shape: str
    rate: str
    worth: int | None = None
    start: int | None = None


class Sheet(NamedTuple):
    """`pips` and `total_points` count points; `slots` and `load` count slots.

    The defaults are those of a blank sheet.
    """

    aspects: tuple[AspectRow, ...]
    pools: tuple[PointPool, ...]
    damage: Track
    make_rolls: Track
    total_points: int
    name: str = ""
    trade: str = ""
    hook: str = ""
    roles: tuple[str, ...] = ()
    gear: tuple[GearRow, ...] = ()
    max_hp: int = 0
    heal_at: int = 0
    slots: int = 0
    load: float = 0
    pips: int = 0
    sp: int | None = None
    level: int | None = None
    points_lost: int = 0
    expertise: tuple[str, ...] = ()


def sheet(rules: Rules, character: Outcast | None) -> Sheet:
    if character is None:
        return _blank_sheet(rules)
    best, points, rows = best_items(character.gear), character.points, []
    for aspect in ASPECTS:
        item = best.get(aspect)
        name, quality = (item.name, item.aspects[aspect]) if item else ("", None)
        rows.append(_aspect_row(rules, aspect, name, quality, character.pips.get(aspect, 0)))
    max_hp, slots, carried = rules.max_hp(points), rules.slots(points), load(character.gear)
    pips = sum(character.pips.values())
    roles = {"Lorekeeper": character.lorekeeper, "Healer": character.healer}
    return Sheet(
        aspects=tuple(rows),
        pools=_pools(rules, points, pips),
        damage=_damage_track(rules, max_hp),
        make_rolls=padded_track(points.make_rolls, rules.most_make_rolls),
        total_points=rules.total_points(character.level, character.points_lost),
        name=character.name,
        trade=sentence_case(character.trade),
        hook=character.hook,
        roles=tuple([role for role, is_held in roles.items() if is_held]),
        gear=tuple([gear_row(rules, item) for item in character.gear]),
        max_hp=max_hp,
        heal_at=rules.heal_at(max_hp),
        slots=slots,
        load=carried,
        pips=pips,
        sp=character.sp,
        level=character.level,
        points_lost=character.points_lost,
        expertise=character.expertise,
    )


def _blank_sheet(rules: Rules) -> Sheet:
    pips = Track(rules.most_pips_per_aspect)
    return Sheet(
        aspects=tuple(
            AspectRow(aspect, LABELS[aspect], "", "", 0, 0, rules.miss_damage(aspect), pips)
            for aspect in ASPECTS
        ),
        pools=_blank_pools(rules),
        damage=_damage_track(rules, 0),
        make_rolls=padded_track(0, rules.most_make_rolls),
        total_points=rules.points,
    )


def _damage_track(rules: Rules, max_hp: int) -> Track:
    """There is always room for one more point's worth."""
    return padded_track(max_hp, max(_DAMAGE_BOXES, max_hp + rules.hp_per_point))


def _blank_pools(rules: Rules) -> tuple[PointPool, ...]:
    return (
        PointPool("HP", "heart", f"{rules.hp_per_point} HP per point"),
        PointPool("Make-Rolls", "burst", f"1 per point, {rules.most_make_rolls} at most"),
        PointPool("Pips", "pip", f"1 per point, {rules.most_pips} at most"),
        PointPool("Slots", "satchel", f"{rules.slots_per_point} slots per point"),
    )


@lru_cache(maxsize=1024)
def _pools(rules: Rules, points: Points, pips: int) -> tuple[PointPool, ...]:
    hp, make_rolls, pip_pool, slots = _blank_pools(rules)
    return (
        hp._replace(worth=rules.max_hp(points), start=points.hp),
        make_rolls._replace(worth=points.make_rolls, start=points.make_rolls),
        pip_pool._replace(worth=pips, start=pips),
        slots._replace(worth=rules.slots(points), start=points.slots),
    )


@lru_cache(maxsize=4096)
def _aspect_row(
    rules: Rules, aspect: Aspect, item: str, quality: Quality | None, pips: int
) -> AspectRow:
    target, bonus = rules.target(quality, pips), pips * rules.pip_bonus
    working = f"{(quality or 'improvised').title()} {rules.target(quality)}"
    return AspectRow(
        aspect=aspect,
        label=LABELS[aspect],
        item=item,
        quality=quality or "improvised",
        bonus=bonus,
        target=target,
        damage=rules.miss_damage(aspect, improvised=quality is None),
        pips=Track(rules.most_pips_per_aspect, marked=pips),
        roll=f"{target}+",
        working=f"{working}, Pips −{bonus}" if bonus else f"{working}, Pips",
        is_strong=target < rules.targets.poor,
    )


def gear_row(rules: Rules, item: Item) -> GearRow:
    profile = item.profile
    kind = _gear_kind(rules, profile, item.slots)
    return GearRow(
        item.name,
        item.line,
        profile,
        item.slots,
        kind.price,
        kind.resale,
        item.flair,
        kind,
        item.art,
        bool(item.worn_from),
    )


@lru_cache(maxsize=1024)
def _gear_kind(rules: Rules, profile: Profile, slots: float) -> GearKind:
    price = price_list(rules.prices).get(Kind(profile, slots))
    return GearKind(
        marks=tuple(
            Mark(aspect, quality, profile_words(((aspect, quality),)), f"{rules.target(quality)}+")
            for aspect, quality in profile
        ),
        price=price,
        resale=rules.resale(price),
        words=profile_words(profile),
        size=size_words(slots),
        slots="½" if slots == 0.5 else f"{slots:g}",
    )


def describe_item(rules: Rules, item: Item) -> str:
    price = rules.price(item)
    facts = [profile_words(item.profile), size_words(item.slots)]
    facts += ["worn"] if item.worn_from else []
    facts.append("not sold" if price is None else f"{price} sp")
    return " ".join(
        filter(None, [f"{item.name} ({', '.join(filter(None, facts))}).", item.line, item.flair])
    )


def tagline(character: Outcast) -> str:
    """`Rat-catcher; Weaponry, Lorekeeper`."""
    roles = [LABELS[character.signature]] if character.signature else []
    if character.healer:
        roles.append("healer")
    if character.lorekeeper:
        roles.append("Lorekeeper")
    return "; ".join(filter(None, [sentence_case(character.trade), ", ".join(roles)]))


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
    lines.append(f"Expertise: {', '.join(view.expertise)}." if view.expertise else "")
    lines.append("Gear:" if character.gear else "No gear.")
    lines += [f"  {describe_item(rules, item)}" for item in character.gear]
    return "\n".join(filter(None, lines))
