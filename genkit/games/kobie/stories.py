"""Quests as pages to play from: the three of a kit, or any by name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Annotated, NamedTuple

from msgspec import Meta, to_builtins

from genkit.core.document import Cover, Document, Piece, Report
from genkit.core.errors import UsageError, choose, squash
from genkit.core.records import Record
from genkit.core.words import counted, listed, sentence_case
from genkit.games.kobie.documents import KobieOrder
from genkit.games.kobie.generate import KobieGame
from genkit.games.kobie.model import (
    COMPLICATIONS,
    QUESTS,
    WORLDS,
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
_PLAIN_ATTEMPT = "Say what you see, and whose skills are the least wrong for it. Then have a go."


class Step(NamedTuple):
    """A scene as it is played. `helped` is its rating with the friend or the puzzle before it."""

    title: str
    attempt: str
    rung: str
    rating: int
    helped: int
    failure: str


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


def chosen(game: KobieGame, order: KobieOrder, count: int) -> list[Quest]:
    """The one that is asked for, then the seed's deal, with those played before at the bottom."""
    quests, used = game.entries(QUESTS), order.used
    dealt = [game.dealt(QUESTS, order.seed, place) for place in range(len(quests))]
    dealt.sort(key=lambda quest: quest.name in used)
    if order.story:
        named = {name: quest for quest in quests for name in (quest.goal, quest.name)}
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
        )


def _pages(game: KobieGame, tales: Sequence[Tale], seed: str, world: World | None) -> list[Piece]:
    pages = [Piece("kobie/quest.xml", {"tale": tale, "world": world}, tale.title) for tale in tales]
    if world:
        return pages
    # In the order of the world sheet, so that one roll serves for both.
    worlds = [game.dealt(WORLDS, seed, face) for face in range(game.rules.die)]
    data = {"quests": [tale.quest for tale in tales[:QUESTS_IN_A_KIT]], "worlds": worlds}
    chooser = Piece("kobie/quests.xml", data, "Pick a world")
    return [chooser, *pages] if len(pages) > 1 else [*pages, chooser]


def story(game: KobieGame, order: KobieOrder) -> Story:
    tales = [tale(game, quest) for quest in chosen(game, order, QUESTS_IN_A_KIT)]
    keepsakes = [tale.keepsake.name for tale in tales]
    pages = _pages(game, tales, order.seed, None)
    return Story(
        title=tales[0].title,
        pages=[Document("Today’s quests", "page", pages, order.seed)],
        used=[*(tale.title for tale in tales), *keepsakes],
        rewards=keepsakes,
        picture=illustration(tales[0].quest).of,
        recap=f"The kobies were asked to {listed(tale.quest.goal for tale in tales)}.",
    )


class QuestOptions(Record, frozen=True):
    story: Annotated[str, Meta(description="A quest's title or goal.")] = ""
    world: Annotated[
        str, Meta(description="Fit it to a world, by any words of that world's name.")
    ] = ""
    count: Annotated[
        int, Meta(ge=1, le=500, description="How many quests. Several make a book.")
    ] = 1


def quest_report(game: KobieGame, order: KobieOrder, options: QuestOptions) -> Report:
    if options.count > (most := len(game.entries(QUESTS))):
        raise UsageError(f"There are only {counted(most, 'quest')}. Give -n {most} or fewer.")
    world = _world_named(game, options.world) if options.world else None
    quests = chosen(game, replace(order, story=options.story), options.count)
    tales = [tale(game, quest, world) for quest in quests]
    document = Document(tales[0].title, "page", _pages(game, tales, order.seed, world), order.seed)
    if len(tales) > 1:
        cover = Cover("quests", "A Book of Quests", f"{len(tales)} to read aloud and play")
        document = document._replace(title=cover.title, cover=cover)
    data = {"seed": order.seed, "world": world and world.name, "quests": list(map(_data, tales))}
    return Report("\n\n".join(map(_text, tales)), data, document)


def _world_named(game: KobieGame, typed: str) -> World:
    worlds = {world.name: world for world in game.entries(WORLDS)}
    names = [name for name in worlds if squash(typed) == squash(name)]
    names = names or [name for name in worlds if squash(typed) in squash(name)]
    if len(names) != 1:
        fault = "Several worlds match" if names else "No world matches"
        raise UsageError(f"{fault} {typed!r}. Choose from:\n  " + "\n  ".join(names or worlds))
    return worlds[names[0]]


def _sentence(line: WorldLine) -> str:
    blank = f"[your world’s {line.kind}]" if line.kind else ""
    return f"{line.before}{line.filled or blank}{line.after}"


def _data(tale: Tale) -> dict[str, object]:
    return {
        **to_builtins(tale.quest),
        "title": tale.title,
        "world": _sentence(tale.world),
        "scenes": [step._asdict() for step in tale.scenes],
        "meet": tale.meet,
        "keepsake": tale.keepsake,
    }


def _text(tale: Tale) -> str:
    quest, local, puzzle = tale.quest, tale.meet, tale.puzzle
    *early, last = (
        f"{number}. {step.title} (rating {step.rating}). {step.attempt} Oops: {step.failure}"
        for number, step in enumerate(tale.scenes, 1)
    )
    rows = [
        ("Goal", sentence_case(quest.goal)),
        ("Where", quest.place),
        ("Who asks", quest.patron),
        ("Read out", quest.opening),
        ("World", _sentence(tale.world)),
        ("Meet", f"{local.name}, {local.role}. Wants {local.want}. {local.manner}."),
        *(("Scene", scene) for scene in early),
        ("Puzzle", puzzle and puzzle.question),
        ("Twist", quest.twist),
        ("Scene", last),
        ("Won", quest.ending or quest.win),
        ("Lost", quest.lost),
        ("Keepsake", f"{tale.keepsake.name}. {tale.keepsake.power}"),
        ("Answer", puzzle and puzzle.answer),
    ]
    return "\n".join([tale.title, *(f"  {label:<9} {words}" for label, words in rows if words)])
