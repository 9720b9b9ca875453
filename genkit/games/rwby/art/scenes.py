"""Pictures for cards and rules pages: enemies and Dust in their settings, spots and tokens."""

from functools import lru_cache
from pathlib import Path

from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, mix, placed, rectangle
from genkit.games.rwby.art import enemies
from genkit.games.rwby.art.folders import ENEMIES
from genkit.games.rwby.art.stage import on_mark, staged
from genkit.games.rwby.model import NEUTRAL

_HERE = Path(__file__).parent
WIDTH, HEIGHT = 200, 130

# A setting has the name of its enemy, who stands on the point `enemy`, at `data-size`, between the
# groups `behind` and `before`. One with `data-portrait` adds to the portrait, so takes no beast.
SETTINGS = ArtSet(_HERE / "settings")
DUST_SCENES = ArtSet(_HERE / "dust-scenes")
DUST_THINGS = ArtSet(_HERE / "dust-things")
SPOTS = ArtSet(_HERE / "spots")
TOKENS = ArtSet(_HERE / "tokens")
PLATES = ArtSet(_HERE / "plates")


@lru_cache(maxsize=128)
def encounter(name: str) -> Art:
    """An enemy in its own setting. A stranger is met in the wilds."""
    known = ENEMIES.find(name)
    setting = SETTINGS.get(known.name if known else "", SETTINGS["wilds"])
    shown = known.name if known else name
    actor = enemies.centred(shown if "portrait" in setting.data else enemies.whole(shown))
    foe = placed(actor, *setting.points["enemy"], float(setting.data["size"]))
    return _framed(setting.part("behind"), foe, setting.part("before"))


@lru_cache(maxsize=128)
def dust_scene(of: str) -> Art:
    """Takes an element, a form and a colour: `fire|phial|#c8322b`."""
    element, form, color = [*of.split("|"), "", ""][:3]
    form = form or "crystal"
    scene, thing = DUST_SCENES.choose("Dust", f"{element} {form}"), DUST_THINGS.choose("Dust", form)
    size, turn = map(float, scene.data["dust"].split())
    held = thing.fitted(-50, -50, 100, 100, **_facets(color or NEUTRAL))
    art = staged(scene)
    return art._replace(parts=(*art.parts, on_mark(scene, "dust", held, size, turn)))


def dust_thing(of: str) -> Art:
    """Takes a form and a colour: `phial|#c8322b`."""
    form, _, color = of.partition("|")
    return DUST_THINGS.choose("form of Dust", form or "crystal").art(**_facets(color or NEUTRAL))


def _facets(color: str) -> dict[str, str]:
    light, dark = mix(color, "#ffffff", 0.55), mix(color, "#000000", 0.35)
    return {"current": color, "light": light, "dark": dark}


@lru_cache(maxsize=32)
def spot(topic: str) -> Art:
    return staged(SPOTS.choose("spot drawing", topic))


def token(name: str) -> Art:
    return TOKENS.choose("token", name).art()


def plate(of: str) -> Art:
    """The shape behind a number: `aura` is hollow, and `aura solid` is filled with the colour."""
    name, _, solid = of.partition(" ")
    return PLATES.choose("plate", name).art(face="current" if solid else "paper")


def _framed(*parts: Group) -> Art:
    return Art((Group(parts, clip=rectangle(0, 0, WIDTH, HEIGHT)),), WIDTH, HEIGHT)
