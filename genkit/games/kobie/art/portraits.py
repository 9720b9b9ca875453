"""One kobie in a square: finished, or left for a child to finish."""

from genkit.art.shapes import Art, Group, Shape, mix
from genkit.core.seeds import stream
from genkit.games.kobie.art import bodies, heads
from genkit.games.kobie.art.coats import COATS, Coat, painted
from genkit.games.kobie.art.figure import Dealer, kobie
from genkit.games.kobie.art.pen import WHITE, Parts, daub, dots, oval, placed, spark, tint

_PENCIL = "#b4b0ac"
_WASHES = (
    oval(100, 102, 94, 92),
    "M 96 10 C 160 0 196 44 195 104 C 194 170 160 194 98 194"
    " C 30 194 2 160 6 100 C 9 50 36 16 96 10",
    "M 8 172 L 8 100 C 8 -22 192 -22 192 100 L 192 172 Q 192 194 170 194 L 30 194 Q 8 194 8 172",
    "M 100 12 C 180 12 194 26 192 104 C 194 184 180 196 100 193"
    " C 20 196 6 184 8 104 C 6 26 20 12 100 12",
)
_WEATHER: tuple[Parts, ...] = (
    (tint(f"{spark(34, 52, 10, 4)} {spark(166, 48, 8, 4)} {spark(20, 122, 7, 4)}", WHITE),),
    (daub(dots((34, 54), (164, 46)), WHITE, 13),
     daub(dots((46, 38), (176, 64), (20, 120)), WHITE, 7)),
    (daub("M 26 58 L 48 58 M 34 51 L 40 51 M 152 48 L 168 48 M 158 42 L 160 42", WHITE, 11),),
    (tint("M 158 32 C 138 38 148 66 168 56 C 156 56 152 42 158 32", WHITE),
     daub(dots((34, 56), (48, 38), (20, 118)), WHITE, 5)),
)  # fmt: skip
_BACKDROPS = tuple((tint(wash, "wash"), *weather) for wash in _WASHES for weather in _WEATHER)
_SHADOWS: dict[Coat, Shape] = {
    coat: tint(oval(96, 186, 52, 6), mix(coat.wash, "#5a4a58", 0.16)) for coat in COATS
}


def portrait(seed: str) -> Art:
    rng = stream(ascii(seed), "portrait")
    coat = rng.choice(COATS)
    parts = (
        *painted(rng.choice(_BACKDROPS), coat),
        _SHADOWS[coat],
        Group((kobie(Dealer(rng), coat),), 96, 186),
    )
    facing = rng.choice((1, -1))
    return Art((Group(parts, 50 - 50 * facing, 0, facing / 2, 0.5),))


def outline(_text: str) -> Art:
    head = (*heads.EARS[2], *heads.HORNS[3], *heads.SKULLS[5])
    body = (
        *bodies.TAILS[0], *bodies.STAND.back, *bodies.OUTFITS[0].front,
        *bodies.FREE_ARMS[0], *bodies.WAVING_ARM,
    )  # fmt: skip
    parts = (*_pencilled(body), placed(_pencilled(head), 0, -101, 1.08))
    return Art((placed(parts, 50, 96, 0.51),))


def _pencilled(parts: Parts) -> Parts:
    return tuple(
        Shape(part.path, part.fill and WHITE, _PENCIL, part.width * 0.6)
        for part in parts
        if isinstance(part, Shape) and not part.shading
    )
