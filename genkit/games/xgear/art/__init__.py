"""The woodcuts and stamps of a pawnbroker's ledger, by the names that templates use."""

from collections.abc import Callable

from genkit.art.shapes import Art
from genkit.games.xgear.art import (
    covers,
    marks,
    ornaments,
    places,
    portraits,
    scenes,
    seals,
    skyline,
    things,
)
from genkit.games.xgear.art.city.map import city_map

ART: dict[str, Callable[[str], Art]] = {
    "portrait": portraits.portrait,
    "head": portraits.head,
    "bust": portraits.cut_out,
    "street": scenes.street,
    "scene": scenes.scene,
    "cover": covers.cover,
    "case": covers.case,
    "crime": scenes.crime,
    "vista": places.vista,
    "lair": places.lair,
    "chase": places.chase,
    "homecoming": places.homecoming,
    "view": places.view,
    "clue": places.clue,
    "weak-spot": scenes.weak_spot,
    "aspect": marks.aspect,
    "quality": marks.quality,
    "suit": marks.suit,
    "icon": marks.icon,
    "item": things.item,
    "event": things.event,
    "boss": things.boss,
    "spot": marks.spot,
    "token": marks.token,
    "shape": marks.shape,
    "seal": seals.seal,
    "flourish": ornaments.flourish,
    "skyline": skyline.skyline,
    "pattern": ornaments.pattern,
    "map": city_map,
}
