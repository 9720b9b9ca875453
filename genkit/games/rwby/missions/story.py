"""Chooses a team's mission, and lays it out as pages, cards and standees."""

from msgspec.structs import replace

from genkit.art.shapes import subject_of
from genkit.core.document import Cover, Document, Piece
from genkit.core.errors import UsageError, choose
from genkit.core.words import counted
from genkit.games.rwby.art.enemies import picture_for
from genkit.games.rwby.art.posters import showdown_of
from genkit.games.rwby.content import MISSIONS, Mission, RwbyGame
from genkit.games.rwby.documents import RwbyOrder, enemy_card
from genkit.games.rwby.missions.cutouts import cutouts
from genkit.games.rwby.missions.plan import Plan, cast_of, make_plan
from genkit.games.rwby.missions.view import Dossier, dossier
from genkit.games.story import Story


def plan_for(game: RwbyGame, order: RwbyOrder) -> Plan:
    if not (party := order.party()):
        raise UsageError("There is nobody in the team.")
    return make_plan(game, _chosen(game, order), party, order.settings.difficulty)


def dossier_for(game: RwbyGame, order: RwbyOrder) -> Dossier:
    return dossier(game, plan_for(game, order), order.party())


def story_of(game: RwbyGame, order: RwbyOrder) -> Story:
    file = dossier_for(game, order)
    mission, data = file.mission, {"file": file, "mission": file.mission}
    pages = [
        Piece("rwby/mission.xml", data, "The briefing"),
        Piece("rwby/mission-showdown.xml", data, "The showdown"),
        Piece("rwby/mission-rules.xml", data, "Running the fights"),
        *(
            Piece("rwby/mission-map.xml", {**data, "fight": fight}, f"Map: {fight.site}")
            for fight in (file.skirmish, file.showdown)
        ),
    ]
    boss = picture_for(file.boss.art, file.boss.name, file.boss.kind)
    scene = subject_of((boss, *(site.ground for site in mission.sites[1:])))
    cover = Cover(showdown_of(scene, order.party()), mission.title, mission.place)
    standees = Piece("rwby/mission-standees.xml", {**data, "cutouts": cutouts(file)}, "Standees")
    rewards = [mission.reward.name] if mission.reward else []
    return Story(
        mission.title,
        pages=[Document("Mission and battle maps", "page", pages, order.seed, cover=cover)],
        cards=[Document("The mission’s enemies", "card", _cards(game, file))],
        cutouts=[Document("Standees", "page", [standees], order.seed)],
        used=[file.villain.name, file.boss.name, *rewards],
        rewards=rewards,
        picture=scene,
        recap=f"The team faced {file.villain.name} in “{mission.title}”.",
    )


def _chosen(game: RwbyGame, order: RwbyOrder) -> Mission:
    """The one asked for, or else the seed's first that is new to the team, with a new boss."""
    missions, used = game.entries(MISSIONS), order.used
    if order.story:
        by_title = {mission.title: mission for mission in missions}
        return by_title[choose("mission", order.story, by_title)]
    played = [session.title for session in order.earlier]
    dealt = game.shuffled(MISSIONS, order.seed)
    if not played:
        return dealt[0]
    last_shapes = [mission.shape for mission in missions if mission.title == played[-1]]

    def staleness(mission: Mission) -> tuple[int, bool, bool]:
        boss = cast_of(game, mission).boss.name
        return played.count(mission.title), boss in used, mission.shape in last_shapes

    return min(dealt, key=staleness)


def _cards(game: RwbyGame, file: Dossier) -> list[Piece]:
    """One for each figure, and one for each phase of the villain."""
    cards = [
        enemy_card(game, enemy, number=number)
        for enemy, copies in file.figures
        for number in range(1, copies + 1)
    ]
    for number, (enemy, actions, _) in enumerate(file.stages, 1):
        kind = f"Phase {number}"
        ability = f"{counted(actions, 'attack')} a turn.† {enemy.ability}"
        named = replace(enemy, name=file.villain.name, kind=kind, ability=ability, text="")
        cards.append(enemy_card(game, named, phase=number))
    return cards
