"""Pictures for cards and rules pages: enemies and Dust in their settings, spots and tokens."""

from functools import lru_cache
from pathlib import Path

from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, framed, mix
from genkit.games.rwby.art import enemies
from genkit.games.rwby.art.folders import VILLAINS
from genkit.games.rwby.art.outlines import fitted
from genkit.games.rwby.art.stage import on_mark, staged
from genkit.games.rwby.model import NEUTRAL

_HERE = Path(__file__).parent
WIDTH, HEIGHT = 200, 130

_ENEMY_ROOM = (34, 15, 166, 122)
"""What is left when the picture is cropped square, or trimmed on a card."""

# A setting has the name of its enemy, who stands between the groups `behind` and `before`.
SETTINGS = ArtSet(_HERE / "settings")
PHASES = ArtSet(_HERE / "phases")
DUST_SCENES = ArtSet(_HERE / "dust-scenes")
DUST_THINGS = ArtSet(_HERE / "dust-things")
SPOTS = ArtSet(_HERE / "spots")
TOKENS = ArtSet(_HERE / "tokens")
PLATES = ArtSet(_HERE / "plates")


@lru_cache(maxsize=128)
def encounter(of: str) -> Art:
    """An enemy, whole, in its own setting or the wilds. A villain's phase may follow: `bear|2`."""
    name, _, phase = of.partition("|")
    stance = int(phase) if phase in ("2", "3") else 1
    setting = SETTINGS[enemies.kind_of(name) or "wilds"]
    foe = enemies.whole(name, stance)
    actor = fitted((foe.figure,), foe.bounds, _ENEMY_ROOM)
    if stance == 1:
        return framed((setting.part("behind"), actor, setting.part("before")), WIDTH, HEIGHT)
    # A named villain may bear letters, which would read backwards.
    is_turned = stance == 2 and name not in VILLAINS
    turned = Group((actor,), WIDTH, scale_x=-1) if is_turned else actor
    return framed((PHASES["roused" if stance == 2 else "furious"].part(), turned), WIDTH, HEIGHT)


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
