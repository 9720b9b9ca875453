"""A mission with everything worked out and put in words, for its pages, its text and its JSON."""

from collections.abc import Sequence
from typing import NamedTuple

from genkit.games.rwby import view
from genkit.games.rwby.art.battle_map import Layout, map_of
from genkit.games.rwby.art.enemies import picture_for
from genkit.games.rwby.art.figures import portrait_of
from genkit.games.rwby.combat import encounter as house
from genkit.games.rwby.combat.encounter import Encounter, Squad
from genkit.games.rwby.combat.fighters import use_of
from genkit.games.rwby.content import Enemy, Mission, RwbyGame, Site, Villain
from genkit.games.rwby.missions import wording
from genkit.games.rwby.missions.plan import Check, Plan
from genkit.games.rwby.missions.shapes import SHAPES
from genkit.games.rwby.model import Hunter

_MOST_PROPS = 6
_SPARE_FIGURES = 2


class Prop(NamedTuple):
    text: str
    picture: str


class Fight(NamedTuple):
    """`scene` is its number among the three, and `map` what `battle-map` takes."""

    scene: int
    title: str
    site: str
    text: str
    squads: tuple[Squad, ...]
    clock: int
    scenery: tuple[Prop, ...]
    ground: str
    hunter_marker: str
    map: str


class Trial(NamedTuple):
    """A check, with what its failure does to the next fight, and who is best placed."""

    check: Check
    setback: str
    best: view.Sheet


class Stage(NamedTuple):
    """A phase of the villain. `cue` is read out as it begins."""

    enemy: Enemy
    actions: int
    cue: str


class Move(NamedTuple):
    """What a hunter's Semblance does in a fight."""

    sheet: view.Sheet
    use: str
    text: str


class Rule(NamedTuple):
    """That of the mission's shape. `boxes` are to tick, and `mark` names its sign on the map."""

    name: str
    text: str
    boxes: int
    mark: str


class Numbers(NamedTuple):
    stunt: int = house.STUNT_THRESHOLD
    semblance: int = house.SEMBLANCE_THRESHOLD
    enemy_moves: int = house.ENEMY_MOVES


class Dossier(NamedTuple):
    """`figures` is how many of each enemy to have ready."""

    mission: Mission
    difficulty: str
    villain: Villain
    boss: Enemy
    checks_scene: int
    checks_title: str
    trials: tuple[Trial, ...]
    skirmish: Fight
    showdown: Fight
    stages: tuple[Stage, ...]
    rule: Rule
    twist: str
    time_up: str
    reserve: Enemy
    figures: tuple[Squad, ...]
    moves: tuple[Move, ...]
    numbers: Numbers = Numbers()


def dossier(game: RwbyGame, plan: Plan, party: Sequence[Hunter]) -> Dossier:
    mission, villain, reserve = plan.mission, plan.villain, plan.showdown.reserve
    shape, goal = SHAPES[mission.shape], plan.showdown.objective
    assert goal is not None
    cues = ("", *villain.phases, "", "")
    uses = wording.semblance_uses(game.rules)
    moves = [(view.sheet(game.rules, hunter), use_of(game, hunter)) for hunter in party]
    sheets = {hunter.name: sheet for hunter, (sheet, _) in zip(party, moves, strict=True)}
    rule = wording.shape_rule(goal, mission.stake or shape.stake, reserve.name)
    return Dossier(
        mission=mission,
        difficulty=plan.difficulty,
        villain=villain,
        boss=plan.boss,
        checks_scene=2 if mission.opens_fighting else 1,
        checks_title=shape.checks,
        trials=tuple(
            Trial(check, wording.setback(check.task.cost, reserve.name), sheets[check.best])
            for check in plan.checks
        ),
        skirmish=_fight(plan, plan.skirmish, party),
        showdown=_fight(plan, plan.showdown, party),
        stages=tuple(Stage(*p, cue) for p, cue in zip(plan.showdown.phases, cues, strict=False)),
        rule=Rule(shape.rule, rule, goal.marks, shape.marks),
        twist=wording.twist(mission.turn, villain.name, reserve.name),
        time_up=mission.clock or f"{villain.name} gets away.",
        reserve=reserve,
        figures=_figures(plan),
        moves=tuple(Move(sheet, use.title(), uses[use]) for sheet, use in moves),
    )


def _picture(enemy: Enemy) -> str:
    return picture_for(enemy.art, enemy.name, enemy.kind)


def _fight(plan: Plan, fight: Encounter, party: Sequence[Hunter]) -> Fight:
    mission, goal = plan.mission, fight.objective
    shape, half = SHAPES[mission.shape], (len(mission.scenery) + 1) // 2
    if goal:
        scene, title, text, sites = 3, shape.showdown, mission.showdown, mission.sites[-1:]
        things = mission.scenery[half:] or mission.scenery
    else:
        scene = 1 if mission.opens_fighting else 2
        title, text, sites = shape.skirmish, mission.skirmish, mission.sites[:1]
        things = mission.scenery[:half]
    site = sites[0] if sites else Site(title)
    pictures = (*site.props, *things[len(site.props) :])
    scenery = tuple(map(Prop, things, pictures))
    layout = Layout(
        seed=f"{mission.title} {scene}",
        ground=site.ground or mission.place,
        props=tuple(prop.picture for prop in scenery[:_MOST_PROPS]),
        hunters=tuple("" if hunter.picture else portrait_of(hunter) for hunter in party),
        foes=tuple(_picture(each.enemy) for each in fight.squads for _ in range(each.copies)),
        villain=_picture(plan.boss) if goal else "",
        shape=goal.shape if goal else "",
        marks=goal.marks if goal else 0,
    )
    told = scene, title, site.name, text
    drawn = layout.ground, f"hunter|{layout.hunters[0]}", map_of(layout)
    return Fight(*told, fight.squads, fight.clock, scenery, *drawn)


def _figures(plan: Plan) -> tuple[Squad, ...]:
    """Enough for the bigger fight, with spares for those that join in."""
    most = {plan.showdown.reserve: 0}
    for enemy, copies in (*plan.skirmish.squads, *plan.showdown.squads):
        most[enemy] = max(most.get(enemy, 0), copies)
    most[plan.showdown.reserve] += _SPARE_FIGURES
    return tuple(Squad(enemy, copies) for enemy, copies in most.items())
