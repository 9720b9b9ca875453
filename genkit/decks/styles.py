"""The built-in looks, and which of them suits a deck."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from genkit.core.errors import squash

if TYPE_CHECKING:
    from genkit.decks.rows import Row

STYLES: Mapping[str, str] = {
    "spell": "A night sky, a seal for the level, and room for long text",
    "item": "An emblem in a sunburst, with a price coin and a ribbon",
    "creature": "A stat block under a bold banner",
    "prompt": "A few words in a speech bubble, for party games and questions",
    "illustrated": "Your picture, edge to edge over half the card",
    "plain": "A fine frame, and little ink",
}
BRIEF = 160
"""The most characters that are set large and centred."""
_TELLING_HEADINGS = {
    "spell": "castingtime|casttime|school|components|spell(name|level)?|duration",
    "creature": "hp|hitpoints|health|ac|armou?rclass|toughness|challengerating|cr|monster|creature",
    "item": "rarity|weight|price|item(name|type)?|attunement",
}
_TELLING_NAMES = {
    "spell": "spell|grimoire|power|ritual",
    "creature": "monster|creature|bestiary|enem|foe|npc",
    "item": "item|loot|gear|equipment|treasure|weapon",
}


def suited(rows: Sequence["Row"], file_name: str) -> str:
    if sum(bool(row.cell("art")) for row in rows) >= len(rows) / 2:
        return "illustrated"
    tables = {row.table.name: row.table for row in rows}.values()
    columns = {column: meaning for table in tables for column, meaning in table.meanings.items()}
    for style, telling in _TELLING_HEADINGS.items():
        if any(re.fullmatch(telling, squash(column.heading)) for column in columns):
            return style
    meanings = {meaning for column, meaning in columns.items() if column.filled}
    if meanings.isdisjoint(("text", "facts", "stats", "paragraphs", "cost", "emblem")):
        return "plain"
    for style, telling in _TELLING_NAMES.items():
        if re.search(telling, file_name.lower()):
            return style
    if "text" not in meanings and "paragraphs" not in meanings and "facts" in meanings:
        return "item"
    lengths = sorted(len(row.cell("text")) for row in rows)
    if meanings.isdisjoint(("facts", "stats", "paragraphs", "cost")) and lengths[-1] <= BRIEF:
        return "prompt"
    if "title" not in meanings:
        return "prompt"
    return "item" if lengths[len(lengths) // 2] <= 2 * BRIEF else "spell"
