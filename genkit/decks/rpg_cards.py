"""The JSON of rpg-cards, whose `contents` are lines such as `property | Range | 30 feet`."""

from collections.abc import Iterator, Sequence
from typing import Any

_KEPT = {
    "title": "title",
    "count": "copies",
    "card_type": "category",
    "color": "colour",
    "color_front": "colour",
    "color_back": "back colour",
    "icon": "emblem",
    "icon_front": "emblem",
    "background_image": "back art",
    "tags": "tags",
}
_ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
_SAVAGE_TRAITS = ("Agi", "Sma", "Spi", "Str", "Vig", "Pace", "Parry", "Tough", "Loot")
_LED_BY_A_NAME = ("property", "description", "p2e_activity")
_WITH_A_SETTING = ("text", "center", "justify", "html", "rawhtml", "pill", "p2e_trait")
_LAYOUT_ONLY = ("fill", "disabled", "icon", "table_start", "pills_start", "pills_end")
_MOST_BOXES = 100


def is_one(cards: Sequence[dict[str, Any]]) -> bool:
    return all(isinstance(card.get("contents"), list) and "title" in card for card in cards)


def as_row(card: dict[str, Any]) -> dict[str, Any]:
    """Its contents become Markdown, in their own order."""
    row = {heading: card[key] for key, heading in _KEPT.items() if card.get(key) not in (None, "")}
    lines = [[part.strip() for part in str(line).split("|")] for line in card["contents"]]
    if lines and lines[0][0] == "subtitle":
        row["type"] = " · ".join(lines.pop(0)[1:])
    text = "\n".join(line for kind, *parts in lines for line in _markdown(kind, parts))
    return {**row, "text": text.strip().removeprefix("***").removesuffix("***").strip()}


def _markdown(kind: str, parts: list[str]) -> Iterator[str]:
    first, rest = (parts[0], " ".join(parts[1:])) if parts else ("", "")
    if kind.endswith(("rule", "ruler")):
        yield "***"
    elif kind in _LED_BY_A_NAME:
        yield f"<b>{first}</b> {rest}"
    elif kind in _WITH_A_SETTING:
        yield first if kind in ("pill", "p2e_trait") else " ".join(parts)
    elif kind in ("subtitle", "italic"):
        yield f"<i>{first} {rest}</i>"
    elif kind == "section":
        yield f"## {first} {rest}"
    elif kind == "bullet":
        yield f"• {first} {rest}"
    elif kind == "boxes":
        count = min(int(first), _MOST_BOXES) if first.isdecimal() and len(first) < 9 else 1
        yield " ".join(["☐"] * count + parts[2:])
    elif kind == "picture":
        yield f'<img src="{first}">'
    elif kind in ("dndstats", "swstats"):
        names = (_ABILITIES if kind == "dndstats" else _SAVAGE_TRAITS)[: len(parts)]
        yield from (*_markdown("table_head", list(names)), _table_row(parts), "")
    elif kind == "table_head":
        yield from ("", _table_row(parts), _table_row(["---"] * len(parts)))
    elif kind == "table_row":
        yield _table_row(parts)
    elif kind not in _LAYOUT_ONLY and not kind.endswith(("_end", "_section")):
        yield " ".join(parts) if parts else kind


def _table_row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"
