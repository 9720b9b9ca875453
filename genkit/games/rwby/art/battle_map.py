"""A battle map: a ground of squares, with scenery and the places where everyone starts."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

import msgspec

from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, Label, Point, Shape, circle, ellipse, line, rectangle
from genkit.core.errors import GenkitError
from genkit.core.records import Record
from genkit.core.seeds import stream
from genkit.games.rwby.art import enemies

_HERE = Path(__file__).parent / "battle"
GROUNDS = ArtSet(_HERE / "grounds")
"""Each is 8 squares by 8. `data-margin` is how many columns at each side nobody starts in."""
PROPS, MARKS = ArtSet(_HERE / "props"), ArtSet(_HERE / "marks")
SQUARES, SQUARE = 8, 40
SIDE = SQUARES * SQUARE

_PLAIN_PROPS = ("crates", "barrels", "boulder", "logs")
_TEAM_ROW, _ENEMY_ROW = 6, 2
_SCENERY_PLACES = (
    ((1, 3), (6, 4), (3, 4)),
    ((6, 3), (1, 4), (4, 4)),
    ((1, 5), (6, 3), (3, 4)),
    ((1, 3), (6, 5), (4, 4)),
)
_MARK_PLACES = {
    "rescue": ((1, 2), (6, 2), (2, 1), (5, 1)),
    "infiltration": ((1, 2), (6, 2), (6, 1), (1, 1)),
    "defence": ((3, 7),),
    "chase": ((3, 0), (4, 0)),
}


class Layout(Record, frozen=True):
    """What a map shows. `ground` and each of `props` name a drawing, or describe one in words."""

    seed: str = ""
    ground: str = ""
    props: tuple[str, ...] = ()
    hunters: int = 0
    foes: tuple[str, ...] = ()
    villain: str = ""
    shape: str = ""
    marks: int = 0


def map_of(layout: Layout) -> str:
    """What `battle-map` takes."""
    return msgspec.json.encode(layout).decode()


def prop(words: str) -> Art:
    return _prop(words).art()


def mark(name: str) -> Art:
    return MARKS.choose("mark", name).art()


@lru_cache(maxsize=32)
def battle_map(of: str) -> Art:
    """Other text than `map_of` gives names a bare ground."""
    try:
        layout = msgspec.json.decode(of, type=Layout) if of.startswith("{") else Layout(of, of)
    except msgspec.DecodeError as error:
        raise GenkitError(f"A battle map takes the name of a ground, not {of[:40]!r}.") from error
    ground = likeliest(GROUNDS, layout.ground, _grounds_by_word()) or GROUNDS["field"]
    margin = int(ground.data.get("margin", 1))
    free = set(product(range(margin, SQUARES - margin), range(SQUARES)))

    def take(column: float, row: float) -> Iterator[Point]:
        """The middle of the nearest free square, by choice in the same row, if there is one."""
        if free:
            cell = min(free, key=lambda c: (abs(c[0] - column) + 2.2 * abs(c[1] - row), c))
            free.remove(cell)
            yield (cell[0] + 0.5) * SQUARE, (cell[1] + 0.5) * SQUARE

    rng = stream(layout.seed, "battle map")
    middle, figures = (SQUARES - 1) / 2, list[Group]()
    if layout.villain:
        figures += [_foe("villain", layout.villain, at) for at in take(middle, _ENEMY_ROW)]
    places = _MARK_PLACES.get(layout.shape, ())
    for place in places[: layout.marks or None]:
        figures += [_centred(MARKS[layout.shape], at, 36) for at in take(*place)]
    scenery, labels = [], []
    places = rng.choice(_SCENERY_PLACES)
    for number, words in enumerate(layout.props):
        for x, y in take(*places[number % len(places)]):
            scenery.append(_scenery(words, x, y))
            labels.append(Label(str(number + 1), x + 19, y + 15, 11, "paper"))
    for _ in range(layout.hunters):
        figures += [_centred(MARKS["hunter"], at, 36) for at in take(middle, _TEAM_ROW)]
    for picture in layout.foes:
        near = rng.uniform(1, SQUARES - 2), rng.uniform(_ENEMY_ROW - 1, _ENEMY_ROW)
        figures += [_foe("enemy", picture, at) for at in take(*near)]
    frame = rectangle(0, 0, SIDE, SIDE)
    mirrored = Group((ground.part(),), x=SIDE, scale_x=-1)
    land = Group((mirrored if layout.villain else ground.part(),), clip=frame)
    border = Shape(frame, stroke="ink", width=1.2)
    return Art((land, _grid(), *figures, *scenery, border), SIDE, SIDE, tuple(labels))


@cache
def _grounds_by_word() -> dict[str, str]:
    return {word: name for name in GROUNDS for word in GROUNDS[name].data.get("words", "").split()}


def _prop(words: str) -> Drawing:
    return likeliest(PROPS, words) or PROPS[stream(words, "prop").choice(_PLAIN_PROPS)]


@cache
def _grid() -> Group:
    steps = range(SQUARE, SIDE, SQUARE)
    lines = [line((at, 0), (at, SIDE)) + " " + line((0, at), (SIDE, at)) for at in steps]
    crosses = [
        line((x - 2, y), (x + 2, y)) + " " + line((x, y - 2), (x, y + 2))
        for x, y in product(steps, steps)
    ]
    return Group(
        (
            Shape(" ".join(lines), stroke="#aab0bc", width=0.45),
            Shape(" ".join(crosses), stroke="#525866", width=0.6),
        )
    )


def _centred(drawing: Drawing, at: Point, size: float) -> Group:
    return drawing.fitted(at[0] - size / 2, at[1] - size / 2, size, size)


def _foe(frame: str, picture: str, at: Point) -> Group:
    scale = 29 / enemies.WIDTH
    corner = at[0] - enemies.WIDTH * scale / 2, at[1] - enemies.HEIGHT * scale / 2
    figure = Group(enemies.enemy(picture).parts, *corner, scale, scale)
    return Group((_centred(MARKS[frame], at, 43 if frame == "villain" else 40), figure))


def _scenery(words: str, x: float, y: float) -> Group:
    shadow = Shape(ellipse(x, y + 17, 23, 4), "#d3d3d6", shading=True)
    badge = Shape(circle(x + 19, y + 15, 6.2), "ink", "paper", 0.8)
    return Group((shadow, _centred(_prop(words), (x, y - 6), 52), badge))
