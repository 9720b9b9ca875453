"""What the other tools are given, untimed: every value worked out, the art, and the fonts."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchmarks.rivals.gallery import Gallery
from genkit.api import Batch
from genkit.core.fonts import bundled
from genkit.core.words import counted
from genkit.games.xgear import texts, view
from genkit.games.xgear.art.things import item_picture
from genkit.games.xgear.model import LABELS, Outcast
from genkit.games.xgear.pockets import Pocket, pocket_rows
from genkit.games.xgear.rules import Rules
from genkit.layout.theme import TypeOptions
from genkit.layout.theme_files import load_theme
from genkit.version import VERSION

FONTS = {
    "display": "Grenze-Bold.ttf",
    "number": "FiraSans-SemiBold.ttf",
    "narrow": "FiraSansCondensed-Regular.ttf",
    "bold": "FiraSansCondensed-SemiBold.ttf",
    "italic": "FiraSansCondensed-Italic.ttf",
}
_SHAPES = (
    *("die", "strong-die", "purse", "pennant", "buckled", "ribbon-end", "ribbon-end mirrored"),
    *("corner", "corner mirrored", "corner upended", "corner mirrored upended"),
)
Values = dict[str, Any]


def write_inputs(batch: Batch, folder: Path) -> None:
    """Fills a folder with `values.json`, the art as PDF and JSON, fonts and the Typst sources."""
    gallery = Gallery(batch.game.art(), load_theme("xgear", (), TypeOptions()).colors)
    seal_picture = batch.game.template_values()["seal_picture"]
    values = {
        **_fixed(batch.game.rules, gallery),
        "imprint": f"Seed {batch.seed} · genkit {VERSION}",
        "sheets": [_sheet(batch, gallery, seal_picture, character) for character in batch],
    }
    (folder / "values.json").write_text(json.dumps(values), encoding="utf-8")
    (folder / "art.json").write_text(json.dumps([gallery.parts, gallery.drawings]), "utf-8")
    gallery.write_pdf(folder / "art.pdf")
    for file in (*map(bundled, FONTS.values()), *map(str, Path(__file__).parent.glob("*.typ"))):
        shutil.copy(file, folder)


def _fixed(rules: Rules, gallery: Gallery) -> Values:
    effects, blank = texts.effects(rules), view.sheet(rules, None)
    improvising = f"No item? Roll as Poor, at {texts.times(rules.improvised_multiplier)} damage."
    return {
        "colors": gallery.colors,
        "fonts": FONTS,
        "logotype": gallery.number("logotype"),
        "shapes": {name: gallery.number("shape", name) for name in _SHAPES},
        "aspects": [
            {
                "label": label,
                "icon": gallery.number("aspect", key, "accent"),
                "effect": effects[key],
            }
            for key, label in LABELS.items()
        ],
        "pools": [
            {"name": pool.name, "shape": gallery.number("shape", pool.shape), "rate": pool.rate}
            for pool in blank.pools
        ],
        "share": f"{blank.total_points} to share out. They move in play, so pencil in how many "
        "each pool holds now.",
        "reminders": [
            ("Say how your gear helps,", f"then roll your number or more on the d{rules.die}."),
            (f"A natural {rules.wear_on} wears the item", f"a step, once a session. {improvising}"),
            ("A Make-Roll succeeds with no die.", "Used ones, and placed Pips, cannot move."),
        ],
    }


def _sheet(batch: Batch, gallery: Gallery, seal_picture: Any, character: Outcast) -> Values:
    sheet = view.sheet(batch.game.rules, character)
    has_flair = any(item.flair for item in sheet.gear)
    return {
        "name": sheet.name,
        "hook": sheet.hook,
        "roles": [role.upper() for role in sheet.roles],
        "portrait": gallery.number("portrait", character.portrait),
        "trade": sheet.trade,
        "seal": gallery.number("seal", seal_picture(sheet.trade), "accent"),
        "aspects": [_aspect(row) for row in sheet.aspects],
        "pools": [
            {"worth": str(pool.worth), "start": f"{counted(pool.start or 0, 'point')}, now"}
            for pool in sheet.pools
        ],
        "hp": sheet.max_hp,
        "boxes": sheet.damage.boxes + sheet.damage.spare,
        "heal": sheet.heal_at,
        "rolls": sheet.make_rolls.boxes,
        "sp": f"start {sheet.sp}",
        "level": f"start {sheet.level}",
        "load": f"{sheet.load:g} of {sheet.slots} slots filled. "
        "Tick an item’s box when it is worn.",
        "pockets": [
            [_pocket(gallery, pocket) for pocket in row]
            for row in pocket_rows(sheet.gear, sheet.slots)
        ],
        "credit": batch.game.credit + (" † Our house rule." if has_flair else ""),
    }


def _aspect(row: view.AspectRow) -> Values:
    return {
        "roll": row.roll,
        "die": "strong-die" if row.is_strong else "die",
        "miss": str(row.damage),
        "item": row.item or "Nothing: improvise",
        "working": row.working,
        "pips": row.pips.marked,
    }


def _pocket(gallery: Gallery, pocket: Pocket) -> Values:
    if not pocket.items:
        kind = "room" if pocket.is_bought else "shut"
    else:
        kind = "big" if pocket.span > 1 else "whole" if pocket.items[0].slots > 0.5 else "halves"
    items = [_item(gallery, item, is_brief=kind == "halves") for item in pocket.items]
    return {"kind": kind, "span": pocket.span, "items": items}


def _item(gallery: Gallery, item: view.GearRow, is_brief: bool) -> Values:
    picture = item_picture(item.name, item.art, [aspect for aspect, _ in item.aspects])
    marks = item.kind.marks
    icons = [
        gallery.number("aspect", mark.aspect, "ink" if mark.quality == "poor" else "accent")
        for mark in marks
    ]
    return {
        "name": item.name,
        "picture": gallery.number("item", picture, "sepia"),
        "line": item.line,
        "flair": item.flair,
        "marks": list(zip(icons, _mark_words(marks, is_brief), strict=True)),
        "price": f"{item.price} sp" if item.price else "",
    }


def _mark_words(marks: Sequence[view.Mark], is_brief: bool) -> list[str]:
    qualities = [mark.quality.title() for mark in marks]
    if len(marks) == 1:
        return qualities if is_brief else [marks[0].words]
    return ["+", f"Both {qualities[0]}"] if qualities[0] == qualities[1] else qualities
