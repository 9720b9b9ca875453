"""The fields of a character."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from genkit.core.errors import UsageError, squash
from genkit.games.fields import PICTURE, Field, seed_field, table_field
from genkit.games.people import person_field
from genkit.games.xgear import content
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.generate import CORE, SUPPORT
from genkit.games.xgear.model import ASPECTS, LABELS, Aspect, Item
from genkit.games.xgear.rebuild import (
    BUILD_KEYS,
    XGearEdit,
    build_value,
    draw_build_value,
    fit_build,
    total_points,
)
from genkit.games.xgear.typed_gear import aspect_named, item_typed, price_asked

_PIPS_HELP = "points for each Aspect, as in weaponry:2,luck:1"


aspect_field = partial(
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
    aspect_field(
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
