"""Whole woodcuts that borrow items and faces, and so match the cards and portraits."""

from genkit.art.drawing import Drawing
from genkit.art.shapes import Art, Group, framed
from genkit.games.xgear.art import portraits
from genkit.games.xgear.art.folders import ITEMS

_ITEM_SIDE = 100


def plate(drawing: Drawing) -> Art:
    """Its `back`, then something at each point, then its `front`.

    A point's `data-` attribute is a size, negative to mirror, and a turn. For `item-N` the item's
    name follows. For `head-N`, at the chin, come a seed and any `FIELD=VALUE` of a `Sitter`.
    """
    borrowed = []
    for point, (x, y) in drawing.points.items():
        size, turn, name, *looks = drawing.data[point].split()
        part = _item(name) if point.startswith("item") else _head(name, looks)
        borrowed.append(Group((part,), x, y, float(size), abs(float(size)), float(turn)))
    parts = (drawing.part("back", current="ink"), *borrowed, drawing.part("front", current="ink"))
    return framed(parts, drawing.width, drawing.height)


def _item(name: str) -> Group:
    corner = -_ITEM_SIDE / 2
    return ITEMS[name].fitted(corner, corner, _ITEM_SIDE, _ITEM_SIDE, current="ink")


def _head(seed: str, looks: list[str]) -> Group:
    who = portraits.sitter(portraits.suspect_of(seed, []))
    chosen = dict(look.split("=") for look in looks)
    return portraits.head_alone(portraits.Sitter(**{**who._asdict(), **chosen}))
