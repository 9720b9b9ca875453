"""The picture of each item, event, boss and seal, and which one an entry gets."""

from collections.abc import Iterable, Mapping

from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art
from genkit.core.errors import faults_at, squash
from genkit.core.seeds import stream
from genkit.games.xgear.art.folders import BOSSES, EVENTS, ITEMS, SEALS
from genkit.inputs.packs import PICTURE_ENDINGS

_BY_ASPECT = {
    "dark_magic": "book",
    "light_magic": "pilgrims-lantern",
    "luck": "amulet",
    "restoration": "potion",
    "utility": "bundle",
    "weaponry": "sword",
}


def is_file(picture: str) -> bool:
    return picture.lower().endswith(PICTURE_ENDINGS)


def named(pictures: ArtSet, art: str, owner: str) -> str:
    """What an `art` key names: a pack's file, or one of these drawings."""
    with faults_at(f"the art of {owner!r}"):
        return art if is_file(art) else pictures.choose("drawing", art).name


def item_picture(name: str, art: str = "", aspects: Iterable[str] = ()) -> str:
    if art:
        return named(ITEMS, art, name)
    found = likeliest(ITEMS, name)
    return found.name if found else _BY_ASPECT[next(iter(aspects), "utility")]


def event_picture(title: str, art: str = "", text: str = "") -> str:
    return named(EVENTS, art, title) if art else _scene(EVENTS, title, text).name


def boss_picture(name: str, art: str = "", text: str = "") -> str:
    return named(BOSSES, art, name) if art else _scene(BOSSES, name, text).name


def seal_picture(art_by_name: Mapping[str, str], name: str) -> str:
    art = art_by_name.get(squash(name))
    return named(SEALS, art, name) if art else name


def _scene(scenes: ArtSet, title: str, text: str) -> Drawing:
    found = likeliest(scenes, title) or likeliest(scenes, text)
    return found or scenes[stream(title, "scene").choice(scenes.names)]


def item(words: str) -> Art:
    return ITEMS[item_picture(words)].art()


# A scene is in the theme's ink, since line art would hollow out the template's colour.
def event(words: str) -> Art:
    return EVENTS[event_picture(words)].art(current="ink")


def boss(words: str) -> Art:
    return BOSSES[boss_picture(words)].art(current="ink")
