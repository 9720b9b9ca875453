"""Pictures for cards and rules pages: enemies and Dust in their settings, spots and tokens."""

from functools import lru_cache
from pathlib import Path

from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, darkened, mix, placed, rectangle
from genkit.games.rwby.art import enemies
from genkit.games.rwby.art.folders import DUST, DUST_FORMS, ENEMIES
from genkit.games.rwby.model import NEUTRAL

_HERE = Path(__file__).parent
WIDTH, HEIGHT = 200, 130

# A setting has the name of its enemy, who stands on the point `enemy`, at `data-size`, between the
# groups `behind` and `before`.
SETTINGS = ArtSet(_HERE / "settings")
DUST_LANDS = ArtSet(_HERE / "dust-lands")
DUST_THINGS = ArtSet(_HERE / "dust-things")
DUST_USES = ArtSet(_HERE / "dust-uses")
SPOTS = ArtSet(_HERE / "spots")
TOKENS = ArtSet(_HERE / "tokens")
PLATES = ArtSet(_HERE / "plates")


@lru_cache(maxsize=128)
def encounter(name: str) -> Art:
    """An enemy in its own setting. A stranger is met in the wilds."""
    known = ENEMIES.find(name)
    setting = SETTINGS.get(known.name if known else "", SETTINGS["wilds"])
    centred = Group(enemies.enemy(name).parts, -enemies.WIDTH / 2, -enemies.HEIGHT / 2)
    foe = placed(centred, *setting.points["enemy"], float(setting.data["size"]))
    return _framed(setting.part("behind"), foe, setting.part("before"))


@lru_cache(maxsize=128)
def dust_scene(of: str) -> Art:
    """Takes an element, a form and a colour: `fire|phial|#c8322b`."""
    element, form, color = [*of.split("|"), "", ""][:3]
    use = DUST_USES.choose("form of Dust", form or "crystal")
    land = DUST_LANDS.find(element) or DUST_LANDS["mine"]
    color, (x, y) = color or NEUTRAL, use.points["element"]
    is_free_form = use.name == "phial"
    side = 44 if is_free_form else 28
    sign = DUST.find(element) or DUST_FORMS["crystal"]
    foe = () if is_free_form else (ENEMIES[land.data["foe"]].fitted(116, 56, 92, 70),)
    action = (
        *foe,
        use.part(**_facets(color)),
        sign.fitted(x - side / 2, y - side / 2, side, side, current=darkened(color, 0.55)),
    )
    return _framed(land.part(), placed(Group(action), 14, 14, 0.86))


def dust_thing(of: str) -> Art:
    """Takes a form and a colour: `phial|#c8322b`."""
    form, _, color = of.partition("|")
    return DUST_THINGS.choose("form of Dust", form or "crystal").art(**_facets(color or NEUTRAL))


def _facets(color: str) -> dict[str, str]:
    light, dark = mix(color, "#ffffff", 0.55), mix(color, "#000000", 0.35)
    return {"current": color, "light": light, "dark": dark}


def spot(topic: str) -> Art:
    return SPOTS.choose("spot drawing", topic).art()


def token(name: str) -> Art:
    return TOKENS.choose("token", name).art()


def plate(of: str) -> Art:
    """The shape behind a number: `aura` is hollow, and `aura solid` is filled with the colour."""
    name, _, solid = of.partition(" ")
    return PLATES.choose("plate", name).art(face="current" if solid else "paper")


def _framed(*parts: Group) -> Art:
    return Art((Group(parts, clip=rectangle(0, 0, WIDTH, HEIGHT)),), WIDTH, HEIGHT)
