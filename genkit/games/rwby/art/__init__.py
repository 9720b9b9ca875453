"""The stencils and emblems of an academy dossier, by the names that templates use."""

from collections.abc import Callable

from genkit.art.shapes import Art
from genkit.games.rwby.art import chart, emblems, enemies, icons, ornaments, portraits, weapons

ART: dict[str, Callable[[str], Art]] = {
    "portrait": portraits.portrait,
    "head": portraits.head,
    "weapon": weapons.weapon,
    "emblem": emblems.emblem,
    "chart": chart.chart,
    "dust": icons.dust,
    "icon": icons.icon,
    "enemy": enemies.enemy,
    "pattern": ornaments.pattern,
    "slashes": ornaments.slashes,
}
