"""Gear as people type it: a name from the tables, or their own with its Aspects in brackets."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from genkit.core.errors import UsageError, choose, squash, suggest
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.content import ITEMS, TREASURES, ItemEntry
from genkit.games.xgear.model import ASPECTS, QUALITIES, Aspect, Item, Quality
from genkit.games.xgear.prices import Kind
from genkit.games.xgear.texts import profile_words, size_words

OWN_ITEM = "Gran's ladle (Poor Luck + Poor Weaponry, 1 slot)"
# The author's own examples, which no shop stocks.
_HEIRLOOMS = (
    ItemEntry("Father’s Sword", ("luck", "weaponry")),
    ItemEntry("Mom’s Poultice", ("light_magic", "restoration")),
    ItemEntry("Mother’s Poultice", ("light_magic", "restoration")),
)
_SHORT: Mapping[str, Aspect] = {"dark": "dark_magic", "light": "light_magic", "morale": "luck"}
_GRADES: Mapping[str, Quality] = {quality: quality for quality in QUALITIES}
_SIZE = re.compile(r"(half(?: a)?|½|1/2|0?\.5|[1-9])[ -]?slots?", re.IGNORECASE)


def aspect_named(typed: str) -> Aspect:
    return _SHORT.get(squash(typed)) or choose("Aspect", typed, ASPECTS)


def item_typed(game: XGearGame, typed: str) -> Item:
    """An item from the tables is Poor, and a treasure Great, unless its name starts otherwise."""
    treasures = game.entries(TREASURES)
    known_entries = (*_HEIRLOOMS, *treasures, *game.entries(ITEMS))
    entries = {squash(entry.name): entry for entry in known_entries}
    if squash(typed) not in entries and (own := re.fullmatch(r"([^(]+)\((.*)\)", typed)):
        item = _own_item(own[1].strip(), own[2])
        known = entries.get(squash(item.name))
        return replace(item, line=known.line, art=known.art) if known else item
    grade, name = (None, typed) if squash(typed) in entries else _graded(typed)
    exact = next((entry for entry in reversed(known_entries) if entry.name == name), None)
    if not (entry := exact or entries.get(squash(name))):
        hint = suggest(name, (entry.name for entry in entries.values()))
        raise UsageError(
            f"There is no item {name!r}.{hint} Describe one of your own like this: {OWN_ITEM}."
        )
    quality = grade or ("great" if entry in treasures else "poor")
    return entry.as_item(Kind(tuple((a, quality) for a in sorted(entry.aspects)), entry.slots))


def price_asked(game: XGearGame, item: Item) -> int:
    if "great" in item.aspects.values():
        raise UsageError("Great gear is never sold: it can only be found or awarded.")
    if (price := game.rules.price(item)) is None:
        raise UsageError(
            f"No vendor sells {item.name} as {profile_words(item.profile)} of "
            f"{size_words(item.slots)}: the price table has no such row."
        )
    return price


def _graded(typed: str) -> tuple[Quality | None, str]:
    word, _, rest = typed.partition(" ")
    grade = _GRADES.get(word.lower())
    return grade, rest if grade else typed


def _own_item(name: str, described: str) -> Item:
    """A quality holds until the next, as in `Good Luck and Weaponry`."""
    aspects: dict[Aspect, Quality] = {}
    quality: Quality = "poor"
    slots = 1.0
    for part in map(str.strip, re.split(r"[,+&]| and ", described)):
        if size := _SIZE.fullmatch(part):
            slots = float(size[1]) if size[1].isdecimal() else 0.5
        elif part:
            grade, aspect = _graded(part)
            quality = grade or quality
            aspects[aspect_named(aspect)] = quality
    if not aspects:
        raise UsageError(f"{name} needs an Aspect, as in {OWN_ITEM}.")
    return Item(name, slots, dict(sorted(aspects.items())))
