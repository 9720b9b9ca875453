"""The table set up for a kit's game, from above, with its own team, villain and map."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, Label, Shape, darkened, placed, polygon, rectangle
from genkit.games.rwby.art import enemies, portraits, scenes
from genkit.games.rwby.art.battle_map import battle_map
from genkit.games.rwby.art.figures import figure
from genkit.games.rwby.art.posters import cast_in
from genkit.games.rwby.model import NEUTRAL

THINGS = ArtSet(Path(__file__).parent / "table-top")

_SEATS = ((20, 52, -4), (474, 48, 4), (22, 150, 3), (472, 154, -3))
"""The top left of each sheet, and its turn."""
_TAGS = (
    ("The mission", 176, 80),
    ("Enemy cards", 284, 66),
    ("Team tracker", 386, 80),
    ("Battle map and standees", 280, 249),
    ("Sheet, tent and Dust cards", 76, 243),
    ("Pause card", 160, 184),
    ("Dice", 396, 194),
)


def table_top(of: str) -> Art:
    """Takes what a kit's `cover` does, perhaps after each seat's Dust: `#2466b8,,#c8322b;`."""
    scene, team = cast_in(of)
    colors, _, scene = scene.rpartition(";")
    dusts = colors.split(",")[: len(_SEATS)]
    villain, _, ground = scene.partition("|")
    foe, team = enemies.enemy(villain), team[: len(_SEATS)]
    cards = [placed(_card(foe), 236 + 33 * place, 12) for place in range(3)]
    standees = [
        placed(_standee(portraits.head(who)), 237 + 22 * place, 200)
        for place, who in enumerate(team)
    ]
    seats = [
        placed(Group(tuple(_seat(who, dust, x < 280))), x, y, 1, turn)
        for who, (x, y, turn), dust in zip_longest(team, _SEATS, dusts)
    ]
    table = THINGS["table"]
    parts: tuple[Shape | Group, ...] = (
        table.part(),
        Shape(rectangle(200, 87, 160, 160), "paper", "ink", 0.8),
        _within(battle_map(ground), 204, 91, 152),
        placed(_standee(foe), 260, 114),
        *cards,
        *standees,
        *seats,
        *(_tag(*tag) for tag in _TAGS),
    )
    labels = (Label(words, x, y, 8.5, "paper") for words, x, y in _TAGS)
    return Art(parts, table.width, table.height, tuple(labels))


def _within(art: Art, x: float, y: float, width: float) -> Group:
    return placed(Group(art.parts), x, y, width / art.width)


def _card(picture: Art) -> Group:
    width = min(26, 20 * picture.width / picture.height)
    return Group((THINGS["card"].part(), _within(picture, 15 - width / 2, 2, width)))


def _standee(picture: Art) -> Group:
    foot = Shape(polygon(((-2, 26), (22, 26), (20, 20), (0, 20))), "ink")
    face = _within(picture, 1, 20 - 18 * picture.height / picture.width, 18)
    return Group((foot, Shape(rectangle(0, 0, 20, 21), "paper", "ink", 0.8), face))


def _seat(who: str | None, dust: str | None, is_left: bool) -> Iterator[Group]:
    color = darkened(figure(who).colors["current"]) if who else NEUTRAL
    beside = 64 if is_left else -52
    yield THINGS["sheet"].part(current=color)
    if who:
        head = portraits.head(who)
        yield _within(head, 4.5, 12.5, 26)
        yield placed(THINGS["tent"].part(current=color), beside, 0)
        yield _within(head, beside + 3, 4, 19)
    if dust:
        yield placed(_card(scenes.dust_thing(f"crystal|{dust}")), beside + 8, 32)


def _tag(words: str, x: float, y: float) -> Shape:
    half = 2 * len(words) + 7
    corners = (x - half, y - 7), (x + half + 4, y - 7), (x + half, y + 7), (x - half, y + 7)
    return Shape(polygon(corners), "ink")
