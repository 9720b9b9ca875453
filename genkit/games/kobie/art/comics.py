"""A quest as a comic: its goal chooses a hero and friends, who act in a panel for each scene."""

from collections.abc import Iterator
from itertools import count

from genkit.art.dealer import Dealer
from genkit.art.likeness import likeliest
from genkit.art.shapes import Art, Group, framed, placed
from genkit.core.seeds import stream
from genkit.games.kobie.art import acting, folders
from genkit.games.kobie.art.coats import COATS
from genkit.games.kobie.art.figure import FLOOR_SHADOW
from genkit.games.kobie.art.scenes import HEIGHT, WIDTH, setting

_COATS_APART = 5
"""Friends take coats this far from each other in the list, so that no two look alike."""
_GREETINGS = (
    {"legs": "stand", "arms": "hip wave", "eyes": "gazing", "mouth": "oh"},
    {"legs": "walk", "arms": "down wave", "eyes": "glancing", "mouth": "cheer"},
    {"legs": "stand", "arms": "hip hip", "eyes": "eyebrows", "mouth": "smirk"},
    {"legs": "kick", "arms": "up out", "eyes": "gazing", "mouth": "laugh"},
    {"legs": "stand", "arms": "front out", "eyes": "worried", "mouth": "grin"},
)


def opening(text: str) -> Art:
    """Takes what `quest` does, and shows the hero of the quest's panels."""
    place, thing = setting(text)
    goal = text.partition("|")[0]
    pose = stream(ascii(goal), "greeting").choice(_GREETINGS)
    dealer, coat = next(_cast(goal))
    hero = Group((FLOOR_SHADOW, acting.actor(pose, dealer, coat._asdict())))
    parts = (place.part(), placed(thing.part(), 202, 185, 0.92), placed(hero, 62, 189, 0.56))
    return framed(parts, WIDTH, HEIGHT)


def panel(text: str) -> Art:
    """`GOAL|OBSTACLE|SKILL`. An obstacle with no drawing shows the hero using the skill."""
    goal, obstacle, skill = f"{text}||".split("|")[:3]
    if drawing := folders.PANELS.find(obstacle):
        return acting.peopled(drawing, _cast(goal))
    props = likeliest(folders.SKILLS, skill) or folders.SKILLS["cunning-plans"]
    return acting.staged(props, *next(_cast(goal)))


def keepsake(name: str) -> Art:
    """What follows a colon is its inscription."""
    drawing = likeliest(folders.KEEPSAKES, name.partition(":")[0]) or folders.KEEPSAKES["medal"]
    return drawing.art()


def _cast(goal: str) -> Iterator[acting.Player]:
    """The hero, then friends. A fresh dealer deals the same kobie in every pose."""
    dealer, heros_coat = acting.player(ascii(goal), "scene")
    yield dealer, heros_coat
    first = COATS.index(heros_coat)
    for number in count(1):
        coat = COATS[(first + number * _COATS_APART) % len(COATS)]
        yield Dealer(ascii(goal), f"friend {number}"), coat
