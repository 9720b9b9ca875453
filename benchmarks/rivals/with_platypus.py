"""`with_platypus OUTPUT`, run in the folder of inputs.

Art and all that never changes are forms, stored once. Cells that need no wrapping are plain
strings, and flowables that repeat are built once.
"""

import sys
from functools import cache
from html import escape
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    PageBreak,
    PageTemplate,
    Table,
)

from benchmarks.rivals.flowables import (
    ACCENT,
    ALL,
    HEAD,
    INK,
    LINE,
    MUTED,
    RULED,
    TINT,
    VALUES,
    Drawing,
    Values,
    art,
    corner,
    font,
    marked,
    table,
    ticks,
    words,
)


def heading(c: Values) -> Table:
    identity = [
        words(escape(c["name"]), "display", 30),
        words(escape(c["trade"]), "bold", 11.5, ACCENT),
        words(escape(c["hook"]), "italic", 10),
    ]
    seal = art(66, *c["seal"], turn=c["turn"])
    return table([[seal, identity, corner(*c["stamps"])]], (76, 306, 158), 66)


def aspects(c: Values) -> Table:
    rows: list[list[Any]] = [
        ["ASPECT", "", "ROLL", "", "BEST ITEM", "PIPS", "", "MISS", "SPECIAL", ""]
    ]
    boxes: list[tuple[Any, ...]] = []
    for y, (fixed, own) in enumerate(zip(VALUES["aspects"], c["aspects"], strict=True), 1):
        best = [
            words(escape(own["item"]), "bold", 10.5),
            marked(own["quality"], MUTED, own["mark"]),
        ]
        off = [ticks(1, 1, 9), words("OFF", "bold", 7, MUTED)] if y == 1 else ""
        name = art(21, fixed["icon"]), fixed["label"]
        pips = ticks(2, 2, 9, own["pips"], "circle"), own["bonus"]
        rows.append(
            [*name, own["target"], "", best, *pips, own["miss"], words(fixed["effect"]), off]
        )
        if own["easy"]:
            boxes += [("BACKGROUND", (2, y), (2, y), TINT), ("TEXTCOLOR", (2, y), (2, y), ACCENT)]
    return table(
        rows,
        (27, 82, 44, 6, 130, 23, 16, 33, 164, 15),
        [13] + [39] * 6,
        RULED,
        ("GRID", (2, 1), (2, -1), 1, INK),
        ("LINEBELOW", (0, 0), (-1, 0), 1, INK),
        *font((1, 1), (1, -1), "display", 13, INK),
        *font((2, 1), (2, -1), "number", 19, INK),
        *font((6, 1), (6, -1), "bold", 9, INK),
        *font((7, 1), (7, -1), "number", 12, INK),
        *[("ALIGN", (x, 0), (x, -1), "CENTER") for x in (2, 7)],
        *HEAD,
        *boxes,
    )


@cache
def ledger(title: str, middle: Drawing | str, note: str) -> Table:
    return table(
        [[title, middle, note]],
        (44, 280, 216),
        20,
        ("LINEBELOW", *ALL, 1, INK),
        ("ALIGN", (2, 0), (2, 0), "RIGHT"),
        *font((0, 0), (0, 0), "display", 16, ACCENT),
        *font((2, 0), (2, 0), "narrow", 9, MUTED),
    )


def pools(c: Values) -> Table:
    top, bottom, looks = list[Any](), list[str](), list[tuple[Any, ...]]()
    for index, (fixed, own) in enumerate(zip(VALUES["pools"], c["pools"], strict=True)):
        top += ["", art(15, fixed["icon"]), own["worth"], "", ""]
        bottom += ["", "", fixed["rate"], own["start"], ""]
        x = 5 * index
        looks += [("BACKGROUND", (x, 0), (x + 3, 1), TINT), ("BOX", (x, 0), (x + 3, 1), 0.5, LINE)]
        pencil = (x + 3, 0), (x + 3, 0)
        looks += [("BACKGROUND", *pencil, "#ffffff"), ("BOX", *pencil, 0.6, INK)]
    widths = [5, 18, 74, 34, 5] * 4
    return table([top, bottom], widths, (22, 15), *looks, *font((0, 0), (-1, 0), "bold", 11, INK))


def tracks(c: Values) -> Table:
    damage = f"<b>Damage.</b> Dead at <b>{c['hp']}</b>. Friends may heal you at "
    rows = [
        [
            words(f"{damage}<b>{c['heal']} HP</b> or less."),
            "Make-Rolls used",
            ticks(c["rolls"], 5, 13),
        ],
        [ticks(c["hp"], 30, 16, shape="numbered"), c["coins"], c["level"]],
        ["", "EXPERTISE", ""],
    ]
    return table(
        rows,
        (316, 150, 74),
        (16, 19, 19),
        ("SPAN", (0, 1), (0, 2)),
        ("LINEBELOW", (1, 1), (2, 2), 0.6, LINE),
        *font((1, 0), (1, 0), "bold", 9, INK),
        *font((1, 1), (2, 2), "bold", 7.5, MUTED),
    )


def gear(c: Values) -> Table:
    rows: list[list[Any]] = [["ITEM", "ASPECTS", "SLOTS", "BUY / SELL", "WORN"]]
    for item in c["gear"]:
        name, line, flair = (escape(item[key]) for key in ("name", "line", "flair"))
        profile = [marked(text, INK, *icons) for *icons, text in item["aspects"]]
        described = words(f"<b>{name}</b> <i>{line}</i> {flair}", size=9.5)
        rows.append([described, profile, item["slots"], item["price"], ticks(1, 1, 9)])
    rows += [[""] * 5 for _ in range(9 - len(rows))]
    centred = "ALIGN", (2, 0), (-1, -1), "CENTER"
    return table(rows, (328, 112, 28, 44, 28), [11] + [22] * 8, RULED, centred, *HEAD)


def store_forms(canvas: Canvas) -> None:
    for name, operators in VALUES["art"].items():
        canvas.beginForm(name)
        canvas.addLiteral(operators)
        canvas.endForm()
    canvas.beginForm("fixed")
    for inset, weight in ((20, 1.4), (22.5, 0.4)):
        canvas.setLineWidth(weight)
        canvas.rect(inset, inset, 612 - 2 * inset, 792 - 2 * inset)
    canvas.line(448, 718, 576, 718)
    places = [
        (words(VALUES["title"], "display", 14), 508, 756),
        (words("PLAYER", "bold", 7.5, MUTED), 418, 726),
        (words(VALUES["credit"], size=7, color=MUTED), 36, 37),
        (words(VALUES["imprint"], size=7, color=MUTED), 496, 37),
    ]
    for index, (lead, rest) in enumerate(VALUES["steps"]):
        canvas.rect(36 + 182 * index, 60, 16, 16, fill=1)
        places.append((words(str(index + 1), "number", 9.5, "#ffffff"), 41 + 182 * index, 74))
        places.append((words(f"<b>{lead}</b> {rest}"), 58 + 182 * index, 76))
    for paragraph, x, top in places:
        paragraph.drawOn(canvas, x, top - paragraph.wrap(154 if top > 50 else 300, 50)[1])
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
    story: list[Flowable] = []
    for c in VALUES["sheets"]:
        pack = ledger("Pack", ticks(c["halves"], 20, 11, c["filled"]), c["load"])
        points = ledger("Points", "", VALUES["share"])
        story += [heading(c), aspects(c), points, pools(c), tracks(c), pack, gear(c), PageBreak()]
    template = PageTemplate(frames=[Frame(36, 80, 540, 680, 0, 0, 0, 0)], onPage=start_page)
    BaseDocTemplate(output, pagesize=(612, 792), pageTemplates=[template]).build(story)


if __name__ == "__main__":
    main(sys.argv[1])
