"""The woodcuts and stamps of a pawnbroker's ledger, by the names that templates use."""

from collections.abc import Callable

from genkit.art.shapes import Art
from genkit.games.xgear.art import marks, ornaments, portraits, seals, skyline, town

ART: dict[str, Callable[[str], Art]] = {
    "portrait": portraits.portrait,
    "head": portraits.head,
    "aspect": marks.aspect,
    "quality": marks.quality,
    "suit": marks.suit,
    "icon": marks.icon,
    "seal": seals.seal,
    "flourish": ornaments.flourish,
    "skyline": skyline.skyline,
    "pattern": ornaments.pattern,
    "map": town.town_map,
}
