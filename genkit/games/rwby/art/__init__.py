"""The stencils and emblems of an academy dossier, by the names that templates use."""

from collections.abc import Callable

from genkit.art.shapes import Art
from genkit.games.rwby.art import (
    battle_map,
    chart,
    emblems,
    enemies,
    icons,
    ornaments,
    portraits,
    posters,
    scenes,
    standees,
    table_top,
    weapons,
)

ART: dict[str, Callable[[str], Art]] = {
    "portrait": portraits.portrait,
    "head": portraits.head,
    "in-action": posters.in_action,
    "standee": standees.standee,
    "enemy-standee": standees.foe_standee,
    "objective-standee": standees.objective_standee,
    "standee-step": standees.step,
    "cover": posters.cover,
    "face-off": posters.face_off,
    "panorama": posters.panorama,
    "weapon": weapons.weapon,
    "emblem": emblems.emblem,
    "chart": chart.chart,
    "dust": icons.dust,
    "icon": icons.icon,
    "enemy": enemies.enemy,
    "encounter": scenes.encounter,
    "battle-map": battle_map.battle_map,
    "battle-prop": battle_map.prop,
    "battle-mark": battle_map.mark,
    "battle-marker": battle_map.marker,
    "dust-scene": scenes.dust_scene,
    "dust-thing": scenes.dust_thing,
    "spot": scenes.spot,
    "table-top": table_top.table_top,
    "token": scenes.token,
    "plate": scenes.plate,
    "pattern": ornaments.pattern,
    "slashes": ornaments.slashes,
}
