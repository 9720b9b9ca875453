"""Kobie Quest's pictures, by the names that templates use."""

from collections.abc import Callable

from genkit.art.shapes import Art
from genkit.games.kobie.art import (
    acting,
    comics,
    covers,
    lettering,
    ornaments,
    portraits,
    rocks,
    scenes,
)

ART: dict[str, Callable[[str], Art]] = {
    "portrait": portraits.portrait,
    "standing": portraits.standing,
    "outing": portraits.outing,
    "local": portraits.local,
    "outline": portraits.outline,
    "parade": portraits.parade,
    "rock": rocks.rock,
    "quest": scenes.quest,
    "scene": scenes.scene,
    "opening": comics.opening,
    "panel": comics.panel,
    "keepsake": comics.keepsake,
    "poster": covers.poster,
    "lettering": lettering.lettering,
    "cover": covers.cover,
    "skill": acting.skill,
    "stage": acting.stage,
    "gathering": acting.gathering,
    "spot": acting.spot,
    "logotype": ornaments.logotype,
    "token": ornaments.token,
    "icon": ornaments.icon,
    "pattern": ornaments.pattern,
}
