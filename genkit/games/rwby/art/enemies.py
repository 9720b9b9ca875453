"""Portraits for enemy cards."""

from genkit.art.dealer import Dealer
from genkit.art.likeness import likeliest
from genkit.art.shapes import Art, Group, Point, Shape, symmetric
from genkit.games.rwby.art.folders import BEASTS, ENEMIES, SIGIL_EYES, SIGIL_HORNS, SIGIL_MASKS

WIDTH, HEIGHT = 140, 100
_RED = "#c81e30"
_ONLY_HEADS = ("mammoth",)
_LIT_SIDE = "M -80 -60 L 34 -60 L 12 -22 L 2 -6 L -2 14 L -30 26 L -80 18 Z"
_PLAINEST = {"robot": "sentry", "human": "bandit"}


def picture_for(art: str, name: str, kind: str) -> str:
    """What `enemy` and `encounter` take: the drawing named, else the nearest by name or by kind."""
    drawing = ENEMIES.find(art) or likeliest(ENEMIES, name)
    return drawing.name if drawing else _PLAINEST.get(kind.casefold(), art or name)


def enemy(name: str) -> Art:
    """A known enemy's portrait. One from a user's pack gets a horned mask of its own."""
    drawing = ENEMIES.find(name)
    return drawing.art() if drawing else Art(_sigil(Dealer(name, "sigil")), WIDTH, HEIGHT)


def centred(name: str) -> Group:
    """An enemy or a beast about the origin, as wide as an enemy's portrait."""
    if drawing := BEASTS.get(name) or ENEMIES.find(name):
        return drawing.fitted(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, current=_RED)
    return Group(enemy(name).parts, -WIDTH / 2, -HEIGHT / 2)


def whole(name: str) -> str:
    """The first beast of an enemy's kind, as `charging-boar` is a `boar`; else the name itself."""
    return next((beast for beast in BEASTS if beast.endswith(f"-{name}")), name)


def looming(name: str) -> Group:
    """As `centred`, for a cover: with a body, and lit from one side."""
    if whole(name) != name:
        return centred(whole(name))
    drawing, box = ENEMIES.find(name), (-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT)
    body = (BEASTS["shoulders"].fitted(*box),) if not drawing or name in _ONLY_HEADS else ()
    if not drawing:
        return Group((*body, centred(name)))
    dark = drawing.fitted(*box, current=_RED, ink="#17151f", paper="#c9c3c4")
    lit = drawing.fitted(*box, current="#f0323c", ink="#353248", paper="#f7f3ea")
    return Group((*body, dark, Group((lit,), clip=_LIT_SIDE)))


def _sigil(dealer: Dealer) -> tuple[Shape | Group, ...]:
    rng = dealer.rng
    mane: list[Point] = [(0, 18), (22, 20)]
    for y, reach in ((30, 56), (50, 68), (72, 58), (90, 36)):
        x = rng.randint(reach * 2 // 3, reach)
        mane += [(x, y + rng.randint(-4, 4)), (x * 3 // 5, y - y // 8 + 6)]
    horn = rng.choice(("paper", "ink"))
    face = [
        dealer.deal(folder).part(horn=horn) for folder in (SIGIL_HORNS, SIGIL_MASKS, SIGIL_EYES)
    ]
    blaze = symmetric([(0, 29), (rng.randint(2, 4), 36), (0, rng.randint(46, 62))], WIDTH / 2)
    outline = symmetric([*mane, (0, 99)], WIDTH / 2)
    return Shape(outline, "ink"), *face, Shape(blaze, "current", solid=True)
