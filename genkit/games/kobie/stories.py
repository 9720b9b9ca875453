"""Quests filled out into pages to play from, and the three of a kit."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from genkit.core.document import Document, Piece
from genkit.core.errors import choose
from genkit.core.words import listed
from genkit.games.kobie.documents import KobieOrder, worlds_to_roll
from genkit.games.kobie.generate import KobieGame
from genkit.games.kobie.model import (
    COMPLICATIONS,
    QUESTS,
    Keepsake,
    Local,
    Puzzle,
    Quest,
    Scene,
    World,
)
from genkit.games.kobie.npcs import locals_met
from genkit.games.kobie.pages import illustration
from genkit.games.story import Story

QUESTS_IN_A_KIT = 3
_ROCKS_OF_HELP = 2
"""A friend or a solved puzzle lowers a rating by as much as this many rocks."""
_LEAST_UNCERTAIN = 2
"""Help never makes a scene certain, or there would be nothing to roll for."""
_BLANK = re.compile(r"\{(boss|ride|beast|treasure)\}")

# For a pack's quest that leaves them out.
_PLAIN_WORLD_LINE = "Somebody else is on the same quest, and has a head start: {boss}."
_PLAIN_SCENES = (
    ("Getting there is not so simple", "Each name one thing in the way, and tackle the silliest."),
    ("Somebody says that it is not allowed", "Say who. Then charm, trick or tiptoe past them."),
    ("So near, and yet so far", "Make one last plan, with a job in it for every kobie."),
)
_PLAIN_SKILLS = ("Reading maps", "Cunning plans", "Dumb luck")
_PLAIN_ATTEMPT = "Say what you see, and whose skills are the least wrong for it. Then have a go."


class Step(NamedTuple):
    """A scene as it is played. `helped` is its rating with the friend or the puzzle before it."""

    title: str
    attempt: str
    rung: str
    rating: int
    helped: int
    failure: str
    skill: str


class WorldLine(NamedTuple):
    """A sentence round a blank of one `kind`, which a chosen world has `filled`."""

    before: str
    kind: str
    filled: str
    after: str


class Tale(NamedTuple):
    """A quest with every part of its page. `meet` and `puzzle` come before the last two scenes."""

    title: str
    quest: Quest
    world: WorldLine
    scenes: tuple[Step, ...]
    meet: Local
    puzzle: Puzzle | None
    keepsake: Keepsake


def quests_by_name(game: KobieGame) -> dict[str, Quest]:
    """Each under its goal, and under its title."""
    return {name: quest for quest in game.entries(QUESTS) for name in (quest.goal, quest.name)}


def chosen(game: KobieGame, order: KobieOrder, count: int) -> list[Quest]:
    """The one that is asked for, then the seed's deal, with those played before at the bottom."""
    used = order.used
    dealt = sorted(game.shuffled(QUESTS, order.seed), key=lambda quest: quest.name in used)
    if order.story:
        named = quests_by_name(game)
        asked = named[choose("quest", order.story, named)]
        dealt.sort(key=lambda quest: quest is not asked)
    return dealt[:count]


def tale(game: KobieGame, quest: Quest, world: World | None = None) -> Tale:
    """What a quest leaves out is dealt by its goal, so its page is the same in every kit."""
    stranger = next(locals_met(game, quest.goal))
    local = Local(stranger.name, stranger.role, "", stranger.want, stranger.manner)
    medal = Keepsake(f"A medal: “{quest.name}”", "Show it, and a stranger does you one favour.")
    return Tale(
        title=quest.name,
        quest=quest,
        world=_world_line(quest.world or _PLAIN_WORLD_LINE, world),
        scenes=tuple(_steps(game, quest)),
        meet=quest.meet or local,
        puzzle=quest.puzzle,
        keepsake=quest.keepsake or medal,
    )


def _world_line(sentence: str, world: World | None) -> WorldLine:
    before, kind, after = [*_BLANK.split(sentence, maxsplit=1), "", ""][:3]
    return WorldLine(before, kind, getattr(world, kind, ""), after)


def _steps(game: KobieGame, quest: Quest) -> Iterator[Step]:
    rules = game.rules
    written = list(zip_longest(quest.obstacles, quest.scenes))
    written += [(title, Scene(attempt)) for title, attempt in _PLAIN_SCENES[len(written) :]]
    for place, (title, given) in enumerate(written):
        scene = given or Scene()
        rung = scene.rating
        if place == len(written) - 1 and place >= len(quest.scenes):
            rung = "hard"
        rating = getattr(rules.ladder, rung)
        yield Step(
            title=title or f"Scene {place + 1}",
            attempt=scene.attempt or _PLAIN_ATTEMPT,
            rung=rung,
            rating=rating,
            helped=max(rules.rating(rating, _ROCKS_OF_HELP, 0), min(rating, _LEAST_UNCERTAIN)),
            failure=scene.failure or game.dealt(COMPLICATIONS, quest.goal, place),
            skill=scene.skill or _PLAIN_SKILLS[place % len(_PLAIN_SKILLS)],
        )


def pages_of(game: KobieGame, tales: Sequence[Tale], seed: str, world: World | None) -> list[Piece]:
    pages = [Piece("kobie/quest.xml", {"tale": tale, "world": world}, tale.title) for tale in tales]
    if world:
        return pages
    # In the order of the world sheet, so that one roll serves for both.
    worlds = worlds_to_roll(game, seed)
    data = {"quests": [tale.quest for tale in tales[:QUESTS_IN_A_KIT]], "worlds": worlds}
    chooser = Piece("kobie/quests.xml", data, "Before you set out")
    return [chooser, *pages]


def story(game: KobieGame, order: KobieOrder) -> Story:
    tales = [tale(game, quest) for quest in chosen(game, order, QUESTS_IN_A_KIT)]
    keepsakes = [tale.keepsake.name for tale in tales]
    pages = pages_of(game, tales, order.seed, None)
    return Story(
        title=tales[0].title,
        pages=[Document("Today’s quests", "page", pages, order.seed)],
        used=[*(tale.title for tale in tales), *keepsakes],
        rewards=keepsakes,
        picture=illustration(tales[0].quest).of,
        recap=f"The kobies were asked to {listed(tale.quest.goal for tale in tales)}.",
    )
