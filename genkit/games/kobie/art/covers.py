"""Whole-page pictures. A quest's is its own place, with more sky above it and more ground below."""

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet
from genkit.art.shapes import (
    Art,
    Group,
    Shape,
    darkened,
    ellipse,
    lightness,
    mix,
    placed,
    points_of,
    rectangle,
    shapes_in,
    warped,
)
from genkit.games.kobie.art.acting import actor
from genkit.games.kobie.art.coats import COATS
from genkit.games.kobie.art.figure import kobie
from genkit.games.kobie.art.folders import FOREGROUNDS, OVERHEADS, TITLES
from genkit.games.kobie.art.scenes import HEIGHT, WIDTH, cast

_TOP, _BOTTOM = -112, 288
"""The page's edges, in a place's own units."""
_PARTY_SIZES = (0.46, 0.46, 0.6)
_THING_OUTLINE, _POSTER_OUTLINE = 2.2, 1.4
_DUSK, _CRIMSON = "#3a2a58", "#b8324f"
_DARK_SKIES = ("night", "storm", "cave")
_AMAZED = {"legs": "kick", "arms": "wave wave", "eyes": "wide", "mouth": "oh"}
_AFRAID = {"legs": "walk", "arms": "wave wave", "eyes": "worried", "mouth": "shout"}


def cover(text: str) -> Art:
    """With room for the logotype. `quest|` before a quest gives its poster, with three kobies."""
    kind, _, subject = text.partition("|")
    if kind == "quest":
        return _poster(subject, with_party=True)
    frame, dealer = TITLES["cover"], Dealer(ascii(text), "cover")
    coats = dealer.rng.sample(COATS, len(_PARTY_SIZES))
    party = [
        placed(kobie(dealer, coat, walking=True), *frame.points[f"kobie-{number}"], size)
        for number, (coat, size) in enumerate(zip(coats, _PARTY_SIZES, strict=True), 1)
    ]
    parts = (frame.part("back"), *party, frame.part("front"))
    whole = rectangle(0, 0, frame.width, frame.height)
    return Art((Group(parts, clip=whole),), frame.width, frame.height)


def poster(text: str) -> Art:
    """With room for a title above, and for a party to stand below."""
    return _poster(text, with_party=False)


def _poster(text: str, with_party: bool) -> Art:
    place, thing, _ = cast(text)
    sky, *scenery = map(_stretched, place.part().parts)
    colors = _colors(place)
    weather = thing.data.get("overhead", place.data.get("overhead", "day"))
    overhead = _dressing(OVERHEADS, weather, colors, "behind", "above")
    footing = place.data.get("foreground", "")
    foreground = _dressing(FOREGROUNDS, footing, colors, "ground", "near")
    shadow = (FOREGROUNDS[footing].data.get("shadow") if footing else None) or colors["shade"]
    parts = (
        sky,
        overhead[0],
        *scenery,
        overhead[1],
        foreground[0],
        placed(_finer(thing.part()), 194, 187, 1.08),
        *(_party(text, weather in _DARK_SKIES, shadow) if with_party else ()),
        foreground[1],
    )
    page = rectangle(0, _TOP, WIDTH, _BOTTOM - _TOP)
    return Art((Group(parts, y=-_TOP, clip=page),), WIDTH, _BOTTOM - _TOP)


def _dressing(folder: ArtSet, name: str, colors: dict[str, str], *parts: str) -> list[Group]:
    return [folder[name].part(part, **colors) if name else Group(()) for part in parts]


def _party(seed: str, is_dark: bool, shade: str) -> tuple[Group, ...]:
    """One has got there first, and two close in from either side."""
    dealer = Dealer(ascii(seed), "cover")
    first, second, third = dealer.rng.sample(COATS, 3)
    scout = actor(_AFRAID if is_dark else _AMAZED, dealer, first._asdict())
    left = kobie(dealer, second, walking=True, holding="lantern" if is_dark else "")
    right = kobie(dealer, third, walking=True)
    shadow = Shape(ellipse(0, -1, 52, 8), shade, shading=True)
    return (
        Group((shadow, scout), 54, 222, 0.46, 0.46),
        Group((shadow, left), 138, 259, 0.45, 0.45),
        Group((shadow, right), 240, 257, -0.45, 0.45),
    )


def _stretched(part: Shape | Group) -> Shape | Group:
    """What runs off the place's top or foot runs off the page's. Round things keep their shape."""
    if isinstance(part, Group) or ("C" in part.path and not _is_ground(part)):
        return part

    def moved(x: float, y: float) -> tuple[float, float]:
        if y >= HEIGHT:
            return x, _BOTTOM + 2
        return x, _TOP - 2 if y <= 0 else y

    return part._replace(path=warped(part.path, moved))


def _is_ground(shape: Shape) -> bool:
    foot = [x for x, y in points_of(shape.path) if y >= HEIGHT]
    return bool(foot) and min(foot) <= 0 and max(foot) >= WIDTH


def _colors(place: Drawing) -> dict[str, str]:
    """Tones of the place's sky, which is its first shape, and of the last ground across it."""
    shapes = list(shapes_in(place.part()))
    across = [shape for shape in shapes if _is_ground(shape)]
    if len(across) == 1:  # The ground is a heap of clouds.
        across += [shape for shape in shapes if max(y for _, y in points_of(shape.path)) >= HEIGHT]
    fills = [shape.fill for shape in across if shape.fill]
    sky, ground = fills[0], fills[-1]
    depth = 1.6 if lightness(sky) > 0.8 else 0.35
    dark = darkened(_deepened(sky, 4 * depth), 0.4)
    red, green, blue = bytes.fromhex(sky[1:])
    if red > green > blue:  # A dark cream is mud.
        dark = mix(dark, _CRIMSON, 0.75)
    return {
        "ray": mix(sky, "#ffffff", 0.3),
        "mid": _deepened(sky, 1 + depth),
        "deep": _deepened(sky, 1 + 2 * depth),
        "dark": dark,
        "darker": mix(dark, _DUSK, 0.22),
        "ground": ground,
        "light": mix(ground, "#ffffff", 0.16),
        "shade": mix(_deepened(ground, 1.4), _DUSK, 0.08),
    }


def _deepened(color: str, coats: float) -> str:
    """As so many coats of a clear ink, which grows richer where a mix with black would go grey."""
    channels = bytes.fromhex(color[1:])
    return "#" + bytes(round(255 * (channel / 255) ** coats) for channel in channels).hex()


def _finer(group: Group) -> Group:
    """With outlines that match their neighbours' once it is enlarged. Wider strokes are limbs."""

    def thinned(shape: Shape) -> Shape:
        is_an_outline = shape.stroke == "ink" and shape.width <= _THING_OUTLINE
        return shape._replace(width=min(shape.width, _POSTER_OUTLINE)) if is_an_outline else shape

    parts = (_finer(part) if isinstance(part, Group) else thinned(part) for part in group.parts)
    return group._replace(parts=tuple(parts))
