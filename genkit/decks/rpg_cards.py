"""The JSON of rpg-cards, whose `contents` are lines such as `property | Range | 30 feet`."""

import re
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
_SETTING = re.compile(r"contents|uuid|(colou?r|icon|title|card|header|vertical|background)_.*")
_SUITS = {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}
_ACTIONS = {"0": "(free)", "1": "(1 action)", "2": "(2 actions)", "3": "(3 actions)"}
_ACTIONS |= {"R": "(reaction)"}
_STATS = {
    "dndstats": "STR DEX CON INT WIS CHA",
    "p2e_stats": "STR DEX CON INT WIS CHA AC Fort Ref Will HP",
    "swstats": "Agility Smarts Spirit Strength Vigor Pace Parry Toughness Loot",
    "sr6spell": "Range Type Duration Drain Damage",
}
_STATS_ACROSS = 6
_LED_BY_A_NAME = ("property", "description")
_PLAIN = ("text", "center", "justify", "html", "rawhtml")
_LAYOUT_ONLY = ("fill", "disabled", "table_start", "pills_start", "pills_end")
_MOST_BOXES = 100
_ICON = re.compile(r"""<icon\s[^>]*?name=["']([\w-]+)["'][^>]*>(?:</icon>)?""")
_RUNS_ON = "\0"
"""Ends a pill, which shares its line with the next."""


def is_one(cards: Sequence[dict[str, Any]]) -> bool:
    return all(isinstance(card.get("contents"), list) and "title" in card for card in cards)


def as_row(card: dict[str, Any]) -> dict[str, Any]:
    """Its contents become Markdown, in their own order."""
    row = {heading: card[key] for key, heading in _KEPT.items() if card.get(key) not in (None, "")}
    row |= {key: card[key] for key in card if key not in _KEPT and not _SETTING.fullmatch(key)}
    contents = (_ICON.sub(lambda found: _icon(found[1]), str(line)) for line in card["contents"])
    lines = [[part.strip() for part in re.split(r"(?<!\\)\|", line)] for line in contents]
    if lines and lines[0][0] == "subtitle":
        row["type"] = " · ".join(lines.pop(0)[1:])
    text = "\n".join(line for kind, *parts in lines for line in _markdown(kind, parts))
    text = re.sub(f"{_RUNS_ON}\n(?=.*{_RUNS_ON})", " · ", text).replace(_RUNS_ON, "")
    text = text.strip().removeprefix("***").removesuffix("***").strip()
    return {**row, "text": f"{text}\n{row['text']}" if "text" in row else text}


def _icon(name: str) -> str:
    """In brackets, a name places the user's own icon if there is one."""
    return _SUITS.get(name, f"[{name}]")


def _markdown(kind: str, parts: list[str]) -> Iterator[str]:
    first, rest = (parts[0], " ".join(parts[1:])) if parts else ("", "")
    if kind.endswith(("rule", "ruler")):
        yield "***"
    elif kind in _LED_BY_A_NAME:
        yield f"<b>{first}</b> {rest}"
    elif kind == "p2e_activity" and parts[1:]:
        yield f"<b>{first}</b> {_ACTIONS.get(parts[1], parts[1])} {' '.join(parts[2:])}"
    elif kind == "icon":
        yield _icon(first)
    elif kind in _PLAIN:
        yield " ".join(parts)
    elif kind in ("pill", "p2e_trait"):
        yield f"<i>{first if kind == 'pill' else rest or first}</i>{_RUNS_ON}"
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
    elif kind in _STATS:
        names = (_STATS[kind].split() + [""] * len(parts))[: len(parts)]
        for at in range(0, len(parts), _STATS_ACROSS):
            yield from _markdown("table_head", names[at : at + _STATS_ACROSS])
            yield _table_row(parts[at : at + _STATS_ACROSS])
    elif kind == "table_head":
        yield from ("", _table_row(parts), _table_row(["---"] * len(parts)))
    elif kind == "table_row":
        yield _table_row(parts)
    elif kind not in _LAYOUT_ONLY and not kind.endswith(("_end", "_section")):
        yield " ".join(parts) if parts else kind


def _table_row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"
