"""What the other tools are given, untimed: every value worked out, the art, and the fonts."""

import io
import json
import shutil
from pathlib import Path
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from genkit.api import Batch
from genkit.art.shapes import Group, Shape
from genkit.core.words import counted, sentence_case
from genkit.games.xgear import texts, view
from genkit.games.xgear.art import ART
from genkit.games.xgear.model import LABELS, Outcast
from genkit.games.xgear.rules import Rules
from genkit.layout.fonts import bundled
from genkit.layout.vector import Palette, drawn
from genkit.pdf.painter import Painter
from genkit.version import VERSION

COLORS = {
    "ink": "#241c18",
    "muted": "#5f5147",
    "line": "#b3a38f",
    "accent": "#8a1f1b",
    "tint": "#f6efe0",
    "paper": "#ffffff",
}
FONTS = {
    "display": "Grenze-Bold.ttf",
    "number": "FiraSans-SemiBold.ttf",
    "narrow": "FiraSansCondensed-Regular.ttf",
    "bold": "FiraSansCondensed-SemiBold.ttf",
    "italic": "FiraSansCondensed-Italic.ttf",
}
Values = dict[str, Any]


class Gallery:
    """Each different drawing once, as PDF operators in a square of 100 points."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}

    def add(self, parts: tuple[Shape | Group, ...], color: str) -> str:
        palette = Palette(frozenset((COLORS | {"current": COLORS[color]}).items()))
        canvas = Canvas(io.BytesIO())
        Painter(canvas).draw([(0, 0, drawn((Group(parts, y=100, scale_y=-1),), palette))])
        operators = canvas.getCurrentPageContent()
        return self.names.setdefault(operators, f"art{len(self.names)}")

    def named(self, kind: str, name: str, color: str = "accent") -> str:
        return self.add(ART[kind](name).parts, color)


def write_inputs(batch: Batch, folder: Path) -> None:
    """Fills a folder with `values.json`, the fonts, the Typst sources and a PDF of each drawing."""
    rules, gallery = batch.game.rules, Gallery()
    values = {
        **_fixed(rules, gallery),
        "title": batch.game.title,
        "credit": batch.game.credit,
        "imprint": f"Seed {batch.seed} · genkit {VERSION}",
        "sheets": [_sheet(rules, gallery, character) for character in batch],
        "art": {name: operators for operators, name in gallery.names.items()},
    }
    (folder / "values.json").write_text(json.dumps(values), encoding="utf-8")
    for operators, name in gallery.names.items():
        canvas = Canvas(str(folder / f"{name}.pdf"), (100, 100))
        canvas.addLiteral(operators)
        canvas.save()
    for file in (*map(bundled, FONTS.values()), *map(str, Path(__file__).parent.glob("*.typ"))):
        shutil.copy(file, folder)


def _fixed(rules: Rules, gallery: Gallery) -> Values:
    effects = texts.effects(rules)
    rates = {
        "pack": f"{rules.slots_per_point} a point",
        "heart": f"{rules.hp_per_point} a point",
        "die": f"up to {rules.most_make_rolls}",
        "spark": f"+{rules.pip_bonus}, up to {rules.most_pips}",
    }
    return {
        "colors": COLORS,
        "fonts": FONTS,
        "aspects": [
            {"label": label, "icon": gallery.named("aspect", key, "ink"), "effect": effects[key]}
            for key, label in LABELS.items()
        ],
        "pools": [
            {"icon": gallery.named("icon", icon), "rate": rate} for icon, rate in rates.items()
        ],
        "share": f"{rules.points} to share out. They move in play, so pencil in how many each "
        "pool holds now.",
        "steps": [
            (
                "Say how your gear helps,",
                f"then roll your number or more on the d{rules.die}. A miss deals its damage.",
            ),
            (
                f"A natural {rules.wear_on} wears the item",
                "down a step, once a session. With no item, improvise a Poor one for "
                f"{texts.times(rules.improvised_multiplier)} damage.",
            ),
            (
                "Move points whenever you like,",
                "but placed Pips and used Make-Rolls stay put. A Make-Roll succeeds with no die.",
            ),
        ],
    }


def _sheet(rules: Rules, gallery: Gallery, character: Outcast) -> Values:
    sheet, points = view.sheet(rules, character), character.points
    (seal,) = ART["seal"](character.name).parts
    assert isinstance(seal, Group)
    roles = {"LOREKEEPER": character.lorekeeper, "HEALER": character.healer}
    pools = (
        (counted(sheet.slots, "slot"), points.slots),
        (f"{sheet.max_hp} HP", points.hp),
        (counted(points.make_rolls, "Make-Roll"), points.make_rolls),
        (counted(sheet.pips, "Pip"), sheet.pips),
    )
    return {
        "name": character.name,
        "trade": f"{sentence_case(character.trade)} · Wine Sot",
        "hook": character.hook,
        "seal": [gallery.add((Group((part,), 50, 50),), "accent") for part in seal.parts],
        "turn": seal.turn,
        "stamps": [role for role, holds in roles.items() if holds],
        "aspects": [_aspect(rules, gallery, row) for row in sheet.aspects],
        "pools": [{"worth": worth, "start": f"Start: {start}"} for worth, start in pools],
        "hp": sheet.max_hp,
        "heal": sheet.heal_at,
        "rolls": points.make_rolls,
        "coins": f"SP: START WITH {character.sp}",
        "level": f"LEVEL {character.level}",
        "halves": 2 * sheet.slots,
        "filled": int(2 * sheet.load),
        "load": f"A box is half a slot. {sheet.load:g} of {sheet.slots} filled.",
        "gear": [_item(gallery, item) for item in sheet.gear],
    }


def _aspect(rules: Rules, gallery: Gallery, row: view.AspectRow) -> Values:
    plain_target = row.target + row.bonus
    less = f", less {row.bonus} for Pips" if row.bonus else ""
    return {
        "target": f"{row.target}+",
        "easy": row.target < rules.targets.poor,
        "item": row.item or "Nothing: improvise",
        "mark": gallery.named("quality", row.quality),
        "quality": f"{row.quality.title()} {plain_target}{less}",
        "pips": row.bonus // rules.pip_bonus,
        "bonus": f"+{row.bonus}",
        "miss": str(row.damage),
    }


def _item(gallery: Gallery, item: view.GearRow) -> Values:
    return {
        "name": f"{item.name}.",
        "line": item.line,
        "flair": item.flair,
        "aspects": [
            (
                gallery.named("aspect", aspect, "ink"),
                gallery.named("quality", quality),
                f"{quality.title()} {LABELS[aspect]}",
            )
            for aspect, quality in item.aspects
        ],
        "slots": "½" if item.slots == 0.5 else f"{item.slots:g}",
        "price": "none" if item.price is None else f"{item.price} / {item.resale}",
    }
