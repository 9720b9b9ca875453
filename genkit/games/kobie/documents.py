"""The decks and handouts of Kobie Quest."""

from collections.abc import Sequence

from genkit.core.document import Piece
from genkit.core.errors import squash
from genkit.core.records import ContentTable
from genkit.core.seeds import stream
from genkit.core.words import with_article
from genkit.games.base import Offering, Order, Settings
from genkit.games.common_offerings import topic_cards
from genkit.games.kobie import model
from genkit.games.kobie.generate import KobieGame, families
from genkit.games.kobie.model import Kobie, Quest, Skill, World
from genkit.games.kobie.pages import SKILL_COLUMNS

KobieOrder = Order[Kobie, Settings]
TOPICS = ("turn", "rating", "rocks", "passing", "story")


def quests(game: KobieGame, order: KobieOrder, count: int | None) -> Sequence[Quest]:
    """All of them in order, or so many dealt by the seed."""
    if count is None:
        return game.entries(model.QUESTS)
    return [game.dealt(model.QUESTS, order.seed, number) for number in range(count)]


def quest_cards(game: KobieGame, order: KobieOrder) -> list[Piece]:
    back = game.card_back("Quest")
    return [
        Piece("kobie/quest-card.xml", {"quest": quest}, quest.goal, back)
        for quest in quests(game, order, order.count)
    ]


def skill_cards(game: KobieGame, order: KobieOrder) -> list[Piece]:
    """One skill of each family, so that any hand dealt is a legal kobie."""
    skills = game.entries(model.SKILLS)
    chosen = [skill for skill in skills if skill.best or not skill.family]
    if len(chosen) < game.rules.skill_count * game.table_size:
        chosen += skills
    by_family = {skill.family or skill.name: skill for skill in reversed(chosen)}
    deck = sorted(by_family.values(), key=lambda skill: skill.name)
    if order.count is not None:
        deck = stream(order.seed, "kobie skills").sample(deck, min(order.count, len(deck)))
    back = game.card_back("Skill", f"Deal {game.rules.skill_count} to make a kobie")
    return [Piece("kobie/skill-card.xml", {"skill": skill}, skill.name, back) for skill in deck]


def dice_tables(game: KobieGame, order: KobieOrder, party: Sequence[Kobie] = ()) -> list[Piece]:
    """No roll gives a name, a background or a rock that the `party` has."""
    faces = game.rules.die
    names = tuple(squash(kobie.name) for kobie in party)
    owned = {squash(words) for kobie in party for words in (kobie.background, *kobie.rocks)}

    def is_taken(table: ContentTable[str], entry: str) -> bool:
        if table is model.NAME_STARTS:
            return any(name.startswith(squash(entry)) for name in names)
        if table is model.NAME_ENDS:
            return any(name.endswith(squash(entry)) for name in names)
        return squash(entry) in owned

    def column(table: ContentTable[str], start: int = 0) -> list[str]:
        dealt = game.shuffled(table, order.seed)
        free = [entry for entry in dealt if not is_taken(table, entry)] or dealt
        return [free[(start + face) % len(free)] for face in range(faces)]

    rng = stream(order.seed, "kobie tables")
    shuffled = rng.sample(list(families(game).values()), len(families(game)))
    skills = [rng.choice(shuffled[place % len(shuffled)]) for place in range(SKILL_COLUMNS * faces)]
    origins = zip(
        [f"{start}-" for start in column(model.NAME_STARTS)],
        [f"-{end}" for end in column(model.NAME_ENDS)],
        map(with_article, column(model.BACKGROUNDS)),
        map(with_article, column(model.BACKGROUNDS, faces)),
        column(model.ROCKS),
        strict=True,
    )
    quest_parts = map(column, (model.QUEST_DEEDS, model.QUEST_THINGS, model.QUEST_PLACES))
    drawn = {skill.name: skill for skill in game.entries(model.SKILLS) if skill.best or skill.art}
    shown = (
        next((drawn[name] for name in names if name in drawn), Skill(names[0]))
        for names in (skills[at : at + faces] for at in range(0, len(skills), faces))
    )
    data = {
        "shown_skills": list(shown),
        "origins": list(origins),
        "skills": [skills[face::faces] for face in range(faces)],
        "quests": list(zip(*quest_parts, strict=True)),
        "complications": column(model.COMPLICATIONS),
    }
    return [Piece("kobie/tables.xml", data)]


def worlds_to_roll(game: KobieGame, seed: str) -> list[World]:
    """One for each face of the die."""
    return [game.dealt(model.WORLDS, seed, face) for face in range(game.rules.die)]


def world(game: KobieGame, order: KobieOrder) -> list[Piece]:
    worlds = [each.name for each in worlds_to_roll(game, order.seed)]
    return [
        Piece("kobie/world.xml", {"worlds": worlds, "challenges": game.entries(model.CHALLENGES)})
    ]


DECKS = {
    "quests": Offering("Quest cards", "Scenarios, with place, obstacles and twist.", quest_cards),
    "skills": Offering("Skill cards", "Deal a hand to make a kobie at the table.", skill_cards),
    "reference": topic_cards(TOPICS),
}
HANDOUTS = {
    "rules": Offering.page("How to play", "The whole game, with an example.", "kobie/rules.xml"),
    "tables": Offering("Dice tables", "Make a kobie or a quest with only the die.", dice_tables),
    "mat": Offering.page(
        "Difficulty mat", "The rating track and places for rocks.", "kobie/mat.xml"
    ),
    "world": Offering("Our world", "Agree the setting, and note what you invent.", world),
}
