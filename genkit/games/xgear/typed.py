"""Aspects and items, as people type them."""

import re
from collections.abc import Mapping

from genkit.core.errors import UsageError, choose, squash, suggest
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.content import ITEMS
from genkit.games.xgear.model import ASPECTS, QUALITIES, Aspect, Item, Quality
from genkit.games.xgear.prices import Kind
from genkit.games.xgear.texts import profile_words, size_words

_SHORT: Mapping[str, Aspect] = {"dark": "dark_magic", "light": "light_magic", "morale": "luck"}
_SIZES = {"half": 0.5, "half a": 0.5, "1/2": 0.5, "½": 0.5, "0.5": 0.5, "1": 1.0, "2": 2.0}
# The examples in the author's rules, which need no brackets.
_EXAMPLES = {
    "fatherssword": "luck, weaponry",
    "motherspoultice": "restoration, light",
    "rope": "good utility",
}
_LONGEST_NAME = 60


def aspect_named(typed: str) -> Aspect:
    return _SHORT.get(squash(typed)) or choose("Aspect", typed, ASPECTS)


def typed_item(game: XGearGame, typed: str) -> Item:
    """`Good Soup ladle` from the table, or a player's own `Spade (good utility, luck, 1 slot)`."""
    item = _item(game, typed)
    if "great" in item.aspects.values():
        raise UsageError("Great gear is never sold: it can only be found or awarded.")
    if game.rules.price(item) is None:
        raise UsageError(
            f"No vendor sells {item.name} as {profile_words(item.profile)} of "
            f"{size_words(item.slots)}: the price table has no such row."
        )
    return item


def _item(game: XGearGame, typed: str) -> Item:
    entries = {squash(entry.name): entry for entry in game.entries(ITEMS)}
    quality, name = _graded(typed, "poor")
    if squash(typed) in entries:
        quality, name = "poor", typed
    if entry := entries.get(squash(name)):
        profile = tuple((aspect, quality) for aspect in sorted(entry.aspects))
        return entry.as_item(Kind(profile, entry.slots))
    if (own := re.fullmatch(r"([^()]+)\(([^()]*)\)", name)) and own[1].strip():
        return _own_item(own[1].strip(), own[2], quality)
    if squash(name) in _EXAMPLES:
        return _own_item(name, _EXAMPLES[squash(name)], quality)
    hint = suggest(name, [entry.name for entry in entries.values()])
    raise UsageError(
        f"There is no item {name!r}.{hint} For an item of your own, add one or two Aspects in "
        "brackets, as in: Lucky spade (luck, utility)."
    )


def _graded(words: str, usual: Quality) -> tuple[Quality, str]:
    first, _, rest = words.partition(" ")
    quality = next((quality for quality in QUALITIES if quality == first.lower()), None)
    return (quality, rest.strip()) if quality and rest else (usual, words)


def _own_item(name: str, details: str, usual: Quality) -> Item:
    if len(name) > _LONGEST_NAME:
        raise UsageError(f"An item's name has at most {_LONGEST_NAME} characters.")
    aspects: dict[Aspect, Quality] = {}
    slots = 1.0
    parts = re.split(r"[,+&]|\band\b", details.lower())
    for part in filter(None, map(str.strip, parts)):
        if size := re.fullmatch(r"(.*?)[ -]?slots?", part):
            if size[1] not in _SIZES:
                raise UsageError(f"{name} takes half a slot, 1 slot or 2 slots; not {part!r}.")
            slots = _SIZES[size[1]]
        else:
            quality, aspect = _graded(part, usual)
            aspects[aspect_named(aspect)] = quality
    if len(aspects) not in (1, 2):
        raise UsageError(f"{name} needs one or two Aspects, as in: {name} (luck, weaponry).")
    return Item(name, slots, dict(sorted(aspects.items())))
