"""The fields of a character, and of a vendor."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from genkit.core.errors import UsageError, squash
from genkit.games.fields import PICTURE, Edit, Field, another, choice_field, seed_field, table_field
from genkit.games.people import person_field
from genkit.games.xgear import content, vendors
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.generate import CORE, SUPPORT
from genkit.games.xgear.model import ASPECTS, DISTRICTS, LABELS, Aspect, Item, Vendor, Ware
from genkit.games.xgear.rebuild import (
    BUILD_KEYS,
    XGearEdit,
    build_value,
    draw_build_value,
    fit_build,
    total_points,
)
from genkit.games.xgear.typed_gear import aspect_named, item_typed, price_asked

VendorEdit = Edit[XGearGame, Vendor]
_PIPS_HELP = "points for each Aspect, as in weaponry:2,luck:1"


_aspect_field = partial(
    Field,
    choices=[*LABELS.values()],
    parse=lambda edit, typed: aspect_named(typed),
    show=lambda aspect: LABELS.get(aspect, "none"),
)


def _is_same_half(seat: int, other: int) -> bool:
    """The first seats must be a sound party by themselves."""
    return (seat < len(CORE)) == (other < len(CORE))


def _draw_signature(edit: XGearEdit) -> Aspect:
    """One that nobody has, or else that of a seat in the same half of the table."""
    held = [member.signature for member in edit.table]
    free = [a for a in (CORE if edit.seat < len(CORE) else CORE + SUPPORT) if a not in held]
    traded = [
        aspect
        for seat, aspect in enumerate(held)
        if aspect and _is_same_half(seat, edit.seat) and "signature" not in edit.all_locked[seat]
    ]
    others = [aspect for aspect in free or traded if aspect != edit.item.signature]
    return edit.rng.choice(others or [a for a in CORE + SUPPORT if a != edit.item.signature])


def _fit_signature(edit: XGearEdit) -> None:
    """Whoever had the signature takes this seat's in trade."""
    if not (wanted := edit.asked.get("signature")):
        return
    old = edit.item
    edit.put(signature=wanted)
    for seat, holder in enumerate(edit.table):
        other = edit.at(seat)
        if old.signature and holder.signature == wanted and "signature" not in other.wishes:
            other.put(signature=old.signature)
            if _is_same_half(seat, edit.seat):
                other.put(healer=old.healer)
                edit.put(healer=holder.healer)
            return


def _parse_points(edit: XGearEdit, typed: str) -> int:
    """Too many are refused later, with the rule that they break."""
    if not re.fullmatch(r"[0-9]{1,3}", typed):
        raise UsageError(f"{edit.key} takes a whole number of points, not {typed!r}.")
    return int(typed)


def _parse_pips(edit: XGearEdit, typed: str) -> dict[Aspect, int]:
    pips: dict[Aspect, int] = {}
    if squash(typed) in ("none", "0"):
        return pips
    for part in re.split("[,;]", typed):
        if not (found := re.fullmatch(r"([^\d:=+]+)[:=]?\s*([0-9]{1,3})?", part.strip())):
            raise UsageError(f"pips takes {_PIPS_HELP}, or none; not {typed!r}.")
        aspect = aspect_named(found[1])
        pips[aspect] = pips.get(aspect, 0) + int(found[2] or 1)
    return {aspect: pips[aspect] for aspect in ASPECTS if pips.get(aspect)}


def _show_pips(pips: Mapping[Aspect, int]) -> str:
    return ", ".join(f"{LABELS[aspect]}: {count}" for aspect, count in pips.items()) or "none"


def _show_item(item: Item) -> str:
    """A pair of two qualities is shown by its name, which then stands for the one that is owned."""
    qualities = set(item.aspects.values())
    is_graded = len(qualities) == 1 and qualities != {"poor"}
    return f"{qualities.pop().title()} {item.name}" if is_graded else item.name


def _parse_gear(edit: XGearEdit, typed: str) -> tuple[Item, ...]:
    owned = {squash(_show_item(item)): item for item in edit.item.gear}
    parts = map(str.strip, typed.strip("; ").split(";"))
    return tuple(owned.get(squash(part)) or _item_for_sale(edit.game, part) for part in parts)


def _item_for_sale(game: XGearGame, typed: str) -> Item:
    item = item_typed(game, typed)
    price_asked(game, item)
    return item


def _build_field(key: str, help: str, **more: Any) -> Field:
    """The points are one pool, and must carry the gear, so these all depend on each other."""
    more.setdefault("parse", _parse_points)
    return Field(
        key,
        help,
        get=partial(build_value, key),
        draw=partial(draw_build_value, key),
        fit=fit_build,
        depends_on=("signature", *(other for other in BUILD_KEYS if other != key)),
        **more,
    )


FIELDS = (
    person_field("name", "any name", "xgear"),
    table_field("trade", "what the character does for a living", content.TRADES),
    table_field("hook", "a debt, secret or want", content.HOOKS),
    _aspect_field(
        "signature",
        "the Aspect that the character is best at",
        draw=_draw_signature,
        fit=_fit_signature,
        distinct=True,
    ),
    _build_field(
        "hp", "points spent on HP", label="HP", bounds=lambda edit: range(1, total_points(edit) + 1)
    ),
    _build_field(
        "slots", "points spent on gear slots", bounds=lambda edit: range(total_points(edit))
    ),
    _build_field(
        "make_rolls",
        "points spent on Make-Rolls",
        label="Make-Rolls",
        bounds=lambda edit: range(edit.game.rules.most_make_rolls + 1),
    ),
    _build_field("pips", _PIPS_HELP, parse=_parse_pips, show=_show_pips),
    _build_field(
        "gear",
        "names with ; between, each Poor unless it starts with Good; or your own, as in "
        "Lucky spoon (Good Luck, half a slot)",
        parse=_parse_gear,
        show=lambda gear: "; ".join(map(_show_item, gear)) or "none",
        suggestions=lambda game: [entry.name for entry in game.entries(content.ITEMS)],
        distinct=True,
    ),
    seed_field("portrait"),
    PICTURE,
)


def _draw_shop_name(edit: VendorEdit) -> str:
    shops = edit.game.entries(content.SHOPS)
    unsuited = [shop.name for shop in shops if shop.speciality != edit.item.speciality]
    return another(edit.rng, [shop.name for shop in shops], [edit.item.name], unsuited)


def _fit_shop_name(edit: VendorEdit) -> None:
    """A shop from the table brings its sign. The old sign would not match any other name."""
    if "name" in edit.locked:
        return
    name = edit.asked.get("name") or _draw_shop_name(edit)
    signs = {shop.name: shop.sign for shop in edit.game.entries(content.SHOPS)}
    edit.put(name=name, sign=signs.get(name, ""))


def _wares(edit: VendorEdit, count: int) -> tuple[Ware, ...]:
    district = vendors.known_district(edit.item) or DISTRICTS[0]
    return vendors.wares(edit.game, district, edit.item.speciality, count, edit.rng)


def _fit_stock(edit: VendorEdit) -> None:
    """What is typed is a number of items; what is drawn or locked is the items themselves."""
    wish = edit.wishes.get("stock", max(len(edit.item.stock), vendors.STOCK_SIZES[0]))
    edit.put(stock=_wares(edit, wish) if isinstance(wish, int) else wish)


VENDOR_FIELDS = (
    _aspect_field(
        "speciality",
        "the Aspect that it stocks most of",
        draw=lambda edit: another(edit.rng, ASPECTS, [edit.item.speciality]),
    ),
    Field(
        "name",
        "the shop's name",
        draw=_draw_shop_name,
        fit=_fit_shop_name,
        depends_on=("speciality",),
    ),
    person_field("keeper", "who runs it", "xgear keepers"),
    table_field("manner", "how the keeper behaves", content.MANNERS),
    table_field("rumour", "what the keeper has heard", content.RUMOURS),
    choice_field("district", "where it stands", DISTRICTS, deal=None),
    Field(
        "stock",
        "how many different items it sells, from 10 to 20",
        show=lambda stock: str(len(stock)),
        bounds=lambda edit: vendors.STOCK_SIZES,
        draw=lambda edit: _wares(edit, edit.rng.choice(vendors.STOCK_SIZES)),
        fit=_fit_stock,
        depends_on=("speciality", "district"),
    ),
)
