"""`kobie quest`: any quests by name or by seed, as pages, text and data."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta, to_builtins

from genkit.core.document import Cover, Document, Report
from genkit.core.errors import UsageError, matching
from genkit.core.records import Record
from genkit.core.words import counted, sentence_case
from genkit.games.kobie.documents import KobieOrder
from genkit.games.kobie.generate import KobieGame
from genkit.games.kobie.model import (
    QUESTS,
    WORLDS,
    World,
)
from genkit.games.kobie.pages import illustration
from genkit.games.kobie.stories import Tale, WorldLine, chosen, pages_of, tale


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
    if len(tales) > 1:
        cover = Cover("quests", "A Book of Quests", f"{len(tales)} to read aloud and play")
    else:
        picture = f"quest|{illustration(quests[0]).of}"
        cover = Cover(picture, tales[0].title, f"A quest to {quests[0].goal}")
    pages = pages_of(game, tales, order.seed, world)
    document = Document(cover.title, "page", pages, order.seed, cover=cover)
    data = {"seed": order.seed, "world": world and world.name, "quests": list(map(_data, tales))}
    return Report("\n\n".join(map(_text, tales)), data, document)


def _world_named(game: KobieGame, typed: str) -> World:
    worlds = {world.name: world for world in game.entries(WORLDS)}
    names = matching(typed, list(worlds))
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
