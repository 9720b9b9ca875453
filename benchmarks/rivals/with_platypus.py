"""`with_platypus OUTPUT`, run in the folder of inputs.

The art's parts and all that never changes are forms, stored once. Cells that need no wrapping are
plain strings, and flowables that repeat are built once.
"""

import sys
from functools import cache
from html import escape
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageBreak, PageTemplate, Table

from benchmarks.rivals.flowables import (
    ACCENT,
    ALL,
    INK,
    LINE,
    MUTED,
    PARTS,
    VALUES,
    WASH,
    Values,
    art,
    facts,
    font,
    shape,
    table,
    ticks,
    words,
)
from benchmarks.rivals.forms import store_parts

CENTRED = "ALIGN", *ALL, "CENTER"
PACKED = ("BACKGROUND", *ALL, WASH), ("BOX", *ALL, 0.8, INK), ("LEFTPADDING", *ALL, 4)


def heading(c: Values) -> Table:
    roles = words(" ".join(c["roles"]), "bold", 7, ACCENT)
    name = words(escape(c["name"]), "display", 26, INK, "CENTER")
    rows = [["", name, ""], [roles, "", ""], [c["hook"], "", ""]]
    hook = ("SPAN", (0, 2), (2, 2)), *font((0, 2), "italic", 11)
    return table(rows, (140, 264, 140), (40, 14, 24), CENTRED, *hook)


@cache
def aspect(index: int, roll: str, die: str, miss: str, item: str, working: str, pips: int) -> Table:
    fixed, side = VALUES["aspects"][index], "RIGHT" if index < 3 else "LEFT"
    off = " Off" if index == 0 else ""
    rows: list[list[Any]] = [
        [shape(die, 58, 58, roll), art(fixed["icon"], 15, 15), fixed["label"]],
        ["", words(escape(item), "bold", 10, INK, side), ""],
        ["", ticks(2, 2, 8, pips, "circle"), working],
        ["", words(fixed["effect"], align=side), ""],
        [words(f"Miss <b>{miss}</b>{off}", align="CENTER"), "", ""],
    ]
    widths, (outer, inner) = [62, 21, 103], (0, 1)
    if side == "RIGHT":
        rows = [[row[2] or row[1], row[1] if row[2] else "", row[0]] for row in rows]
        widths, (outer, inner) = widths[::-1], (2, 0)
    spans = ((outer, 0), (outer, 3)), ((inner, 1), (inner + 1, 1)), ((inner, 3), (inner + 1, 4))
    looks = [("SPAN", *span) for span in spans] + font((2 - outer, 0), "display", 18)
    return table(rows, widths, (19, 12, 12, 16, 16), ("ALIGN", *ALL, side), *looks)


@cache
def plate(seal: int, trade: str) -> Table:
    cells = [art(seal, 44, 44), words(escape(trade), "display", 15, ACCENT, "CENTER")]
    return table([cells], (48, 116), 48, ("BOX", *ALL, 0.8, INK), CENTRED)


def middle(c: Values) -> Table:
    own = [aspect(index, **row) for index, row in enumerate(c["aspects"])]
    likeness = [art(c["portrait"], 164, 174), plate(c["seal"], c["trade"])]
    return table([[own[:3], likeness, own[3:]]], (190, 164, 190), 228)


@cache
def ledger(title: str, note: str) -> Table:
    looks = *font((0, 0), "display", 15, ACCENT), *font((1, 0), "narrow", 9, MUTED)
    ruled = ("LINEBELOW", *ALL, 1, INK), ("ALIGN", (1, 0), (1, 0), "RIGHT")
    return table([[title, note]], (100, 444), 22, *ruled, *looks)


@cache
def pool(index: int, worth: str, start: str) -> Table:
    fixed = VALUES["pools"][index]
    rows = [
        [art(fixed["shape"], 48, 48, worth), fixed["name"], ""],
        ["", fixed["rate"], ""],
        ["", start, ticks(1, 1, 15)],
    ]
    return table(rows, (52, 54, 30), 17, ("SPAN", (0, 0), (0, 2)), *font((1, 0), "display", 15))


@cache
def tracks(hp: int, heal: int, boxes: int, rolls: int, sp: str, level: str) -> Table:
    damage = (
        f"<b>Damage.</b> Dead at <b>{hp}</b>. Friends may heal you at <b>{heal} HP</b> or less."
    )
    purse = [shape("purse", 58, 38), words(f"<b>Sp</b>: {sp}", align="CENTER")]
    pennant = [shape("pennant", 58, 38), words(f"<b>Level</b>: {level}", align="CENTER")]
    rows = [
        [words(damage), "Make-Rolls used", ticks(rolls, 5, 13), purse, pennant],
        [ticks(hp, boxes, 15, kind="numbered"), "Expertise", "", "", ""],
    ]
    spans = [("SPAN", (x, 0), (x, 1)) for x in (3, 4)]
    looks = ("FONT", (1, 0), (1, 1), "bold", 9), ("LINEBELOW", (2, 1), (2, 1), 0.6, LINE)
    return table(rows, (230, 66, 124, 62, 62), (20, 36), *spans, *looks)


@cache
def item(kind: str, name: str, picture: int, line: str, marks: Any, price: str) -> Table:
    tick, described = ticks(1, 1, 8), words(line, "italic")
    if kind == "whole":
        cells = [art(picture, 124, 58), described, facts(124, marks, price)]
        rows: list[list[Any]] = [[name, tick], [cells, ""]]
        looks = ("SPAN", (0, 1), (1, 1)), *font((0, 0), "display", 13)
        return table(rows, (118, 15), (17, 96), *PACKED, *looks)
    wide, tall, side = (269, 113, 96) if kind == "big" else (133, 56, 38)
    cells = [described, facts(wide - side - 12, marks, price)]
    rows = [[name, "", tick], [art(picture, side, side), cells, ""]]
    looks = ("SPAN", (1, 1), (2, 1)), *font((0, 0), "display", 15 if kind == "big" else 11)
    return table(rows, (side + 4, wide - side - 19, 15), (15, tall - 15), *PACKED, *looks)


@cache
def empty(kind: str) -> Table:
    looks = ("BOX", *ALL, 0.6, MUTED), ("FONT", *ALL, "narrow", 7), CENTRED
    if kind == "shut":
        rows = [[shape("buckled", 108, 85)], ["Shut until a point moves to Slots"]]
        return table(rows, 133, (99, 14), *looks)
    lines, note = (5, "One slot, or two halves") if kind == "room" else (2, "Half a slot")
    ruled = "LINEBELOW", (0, 0), (-1, -2), 0.5, LINE
    return table([["", ""]] * lines + [[note, ticks(1, 1, 8)]], (118, 15), 18.7, ruled, *looks)


def pocket(held: Values) -> list[Table]:
    shown = []
    for own in held["items"]:
        flair = f" <b>Flair.</b> {escape(own['flair'])}" if own["flair"] else ""
        line, marks = escape(own["line"]) + flair, tuple(map(tuple, own["marks"]))
        shown.append(item(held["kind"], own["name"], own["picture"], line, marks, own["price"]))
    has_room = len(shown) < (2 if held["kind"] == "halves" else 1)
    return [*shown, empty(held["kind"])] if has_room else shown


def sheet(c: Values) -> list[Flowable]:
    pools = [pool(index, **own) for index, own in enumerate(c["pools"])]
    return [
        heading(c),
        middle(c),
        ledger("Points", VALUES["share"]),
        table([pools], 136, 54),
        tracks(c["hp"], c["heal"], c["boxes"], c["rolls"], c["sp"], c["level"]),
        ledger("The pack", c["load"]),
        *[
            table([[*map(pocket, row)]], [136 * held["span"] for held in row], 118)
            for row in c["pockets"]
        ],
        table([[""], [c["credit"]]], 544, (32, 9), ("FONT", *ALL, "narrow", 7)),
        PageBreak(),
    ]


def store_forms(canvas: Canvas) -> None:
    store_parts(canvas, PARTS)
    canvas.beginForm("fixed")
    for inset, weight in ((20, 1), (22.5, 0.4)):
        canvas.setLineWidth(weight)
        canvas.rect(inset, inset, 612 - 2 * inset, 792 - 2 * inset)
    places: list[tuple[Flowable, float, float]] = [
        (art(VALUES["logotype"], 108, 24), 34, 761),
        (shape("ribbon-end", 40, 42), 148, 753),
        (shape("ribbon-end mirrored", 40, 42), 424, 753),
        (shape("corner", 15, 15), 22.5, 769.5),
        (shape("corner mirrored", 15, 15), 574.5, 769.5),
        (shape("corner upended", 15, 15), 22.5, 37.5),
        (shape("corner mirrored upended", 15, 15), 574.5, 37.5),
        (words("PLAYER", "bold", 7, MUTED), 470, 730),
        (words(VALUES["imprint"], size=7, color=MUTED), 496, 34),
    ]
    for (lead, rest), left in zip(VALUES["reminders"], (39, 215, 405), strict=True):
        places.append((words(f"<b>{lead}</b> {rest}"), left, 62))
    for flowable, x, top in places:
        flowable.drawOn(canvas, x, top - flowable.wrap(175, 50)[1])
    canvas.line(470, 733, 578, 733)
    canvas.setFillColor("#ffffff")
    canvas.rect(174, 721, 264, 42, fill=1)
    canvas.endForm()


def start_page(canvas: Canvas, _: object) -> None:
    if canvas.getPageNumber() == 1:
        store_forms(canvas)
    canvas.doForm("fixed")


def main(output: str) -> None:
    rl_config.useA85 = 0
    for name, file in VALUES["fonts"].items():
        registerFont(TTFont(name, file))
    registerFontFamily("narrow", "narrow", "bold", "italic")
    registerFontFamily("italic", "italic", "bold")
    story = [flowable for c in VALUES["sheets"] for flowable in sheet(c)]
    template = PageTemplate(frames=[Frame(34, 23, 544, 740, 0, 0, 0, 0)], onPage=start_page)
    BaseDocTemplate(output, pagesize=(612, 792), pageTemplates=[template]).build(story)


if __name__ == "__main__":
    main(sys.argv[1])
