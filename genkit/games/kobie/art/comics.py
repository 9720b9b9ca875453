"""A quest as a comic: one hero, one place and one goal, framed afresh for each moment."""

from genkit.art.dealer import Dealer
from genkit.art.shapes import Art, Group, Shape, circle, placed, rectangle
from genkit.games.kobie.art.acting import actor
from genkit.games.kobie.art.coats import COATS
from genkit.games.kobie.art.figure import FLOOR_SHADOW
from genkit.games.kobie.art.portraits import local_figure
from genkit.games.kobie.art.scenes import HEIGHT, WIDTH, setting

_CONFETTI = ("#e8504a", "#ffd04a", "#3fa7d6", "#ffffff", "#9b6fd0")


def panel(text: str) -> Art:
    """`MOMENT|LOCAL|WEARING|QUEST`. A moment is `title`, `start`, `trouble` or `triumph`."""
    moment, local, wearing, quest = [*text.split("|", 3), "", "", ""][:4]
    goal = quest.partition("|")[0]
    place, thing = (drawing.part() for drawing in setting(quest))
    parts: tuple[Group, ...]
    if moment == "start":
        parts = (
            Group((place,), WIDTH, 0, -1, 1),
            placed(thing, 238, 162, 0.52),
            placed(_hero(goal, "walk", "hip out", "gazing", "cheer", 9), 88, 190, 0.84),
        )
    elif moment == "trouble":
        parts = (
            placed(place, -40, -125, 1.65),
            placed(thing, 92, 200, 1.08, -8),
            Group((_hero(goal, "stand", "up up", "worried", "shout", -7),), 224, 238, -1.2, 1.2),
        )
    elif moment == "triumph":
        friend = Group((FLOOR_SHADOW, local_figure(local, wearing)), 254, 192, -0.58, 0.58)
        parts = (
            placed(place, -22, -30, 1.15),
            _confetti(goal),
            placed(thing, 156, 180, 0.8),
            friend,
            placed(_hero(goal, "kick", "up up", "happy", "laugh", -6), 60, 192, 0.68),
        )
    else:
        hero = _hero(goal, "stand", "hip wave", "gazing", "oh", 0)
        parts = (place, placed(thing, 202, 185, 0.92), placed(hero, 62, 189, 0.56))
    return Art((Group(parts, clip=rectangle(0, 0, WIDTH, HEIGHT)),), WIDTH, HEIGHT)


def _hero(goal: str, legs: str, arms: str, eyes: str, mouth: str, lean: float) -> Group:
    """A fresh dealer deals the same kobie for every pose."""
    dealer = Dealer(ascii(goal), "scene")
    coat = dealer.rng.choice(COATS)
    pose = {"legs": legs, "arms": arms, "eyes": eyes, "mouth": mouth}
    return Group((FLOOR_SHADOW, placed(actor(pose, dealer, coat._asdict()), turn=lean)))


def _confetti(goal: str) -> Group:
    rng = Dealer(ascii(goal), "confetti").rng
    pieces = []
    for number, color in enumerate(_CONFETTI * 4):
        outline = circle(0, 0, 3.5) if number % 3 == 0 else rectangle(-5, -2.5, 10, 5)
        piece = Group((Shape(outline, color, "ink", 1),))
        y = 14 + number % 3 * 22 + rng.uniform(0, 14)
        pieces.append(placed(piece, 12 + number * 14.5, y, 1, rng.uniform(0, 180)))
    return Group(tuple(pieces))
