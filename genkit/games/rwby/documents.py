"""The decks, handouts and missions of Champion Quest."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from genkit.core.document import Piece
from genkit.core.seeds import stream
from genkit.games.base import Offering, Order, Settings, topic_cards, tracker
from genkit.games.rwby import content, texts, view
from genkit.games.rwby.content import Enemy, Mission, RwbyGame, Task
from genkit.games.rwby.model import Hunter
from genkit.games.rwby.rules import ACCURACY, PAIRS, modifier

RwbyOrder = Order[Hunter, Settings]
TRACKER = "Team tracker"
TOPICS = ("checks", "cool", "turn", "attack", "defence", "pools", "semblance", "dust", "statuses")
DUST_FORMS = ("crystal", "round", "phial")
_FAIR_CHANCE = 0.5
_HEALTH_A_PLAYER = 20
"""Of enemies in the small fight: about three rounds' work. The leader may have half more."""


class Foes(NamedTuple):
    enemy: Enemy
    copies: int


class Check(NamedTuple):
    """A task, with who is `best` placed for it and their odds."""

    task: Task
    best: str
    bonus: int
    chance: Fraction


class Fight(NamedTuple):
    """`hit` is the team's mean chance to hit the first enemy, at the level it is meant for."""

    enemies: tuple[Foes, ...]
    hit: float

    @property
    def lead(self) -> Enemy:
        return self.enemies[0].enemy


def enemy_card(game: RwbyGame, enemy: Enemy, copies: int = 1) -> Piece:
    return Piece(
        "rwby/enemy-card.xml", {"enemy": enemy}, enemy.name, game.card_back("Enemy"), copies
    )


def enemy_cards(game: RwbyGame, order: RwbyOrder) -> list[Piece]:
    enemies = game.entries(content.ENEMIES)
    if order.count is not None:
        enemies = tuple(game.dealt(content.ENEMIES, order.seed, k) for k in range(order.count))
    return [enemy_card(game, enemy) for enemy in enemies]


def dust_cards(game: RwbyGame, order: RwbyOrder) -> list[Piece]:
    """Every colour in every form; for a saved team, each colour that each member owns."""
    dusts = list(texts.dusts(game.rules).values())
    if order.saved:
        mods = [mod for hunter in order.party() for mod in view.sheet(game.rules, hunter).mods]
        dusts = [mod.dust for mod in mods if mod.dust]
    back = game.card_back("Dust")
    return [
        Piece("rwby/dust-card.xml", {"dust": dust, "form": form}, f"{dust.name} {form}", back)
        for dust in dusts
        for form in DUST_FORMS
    ]


def qm_pages(game: RwbyGame, order: RwbyOrder) -> list[Piece]:
    data = {"enemies": game.entries(content.ENEMIES), "ideas": game.entries(content.COOL_IDEAS)}
    return [Piece("rwby/qm.xml", data)]


def mission(game: RwbyGame, order: RwbyOrder) -> tuple[Mission, Fight, Fight]:
    """A mission, with a small and a large fight sized to the team."""
    party, rng = order.party(), stream(order.seed, "rwby mission")
    story = game.dealt(content.MISSIONS, order.seed, 0)
    enemies = game.entries(content.ENEMIES)
    foes = [enemy for enemy in enemies if enemy.kind == story.foes] or list(enemies)
    weakest = min(enemy.roc for enemy in foes)
    minion = _fair_foe(game, party, [enemy for enemy in foes if enemy.roc == weakest], rng)
    budget = _HEALTH_A_PLAYER * len(party)
    leaders = [enemy for enemy in foes if enemy.roc > weakest] or foes
    within_reach = [enemy for enemy in leaders if enemy.health <= 1.5 * budget and enemy.roc < 3]
    top = max((enemy.roc for enemy in within_reach), default=min(e.roc for e in leaders))
    leader = _fair_foe(game, party, [e for e in within_reach or leaders if e.roc == top], rng)
    pack = min(max(round(budget / max(minion.health, 1)), 1), len(party) + 1)
    escort = [Foes(minion, len(party) // 2)] if len(party) > 1 else []
    return (
        story,
        Fight((Foes(minion, pack),), _hit_chance(game, party, minion)),
        Fight((Foes(leader, 1), *escort), _hit_chance(game, party, leader)),
    )


def mission_page(game: RwbyGame, order: RwbyOrder) -> Piece:
    story, skirmish, showdown = mission(game, order)
    checks = []
    for task in story.checks:
        best = max(order.party(), key=lambda hunter: modifier(hunter.attributes, PAIRS[task.pair]))
        bonus = modifier(best.attributes, PAIRS[task.pair])
        checks.append(Check(task, best.name, bonus, game.rules.chance(bonus, task.threshold)))
    data = {"mission": story, "checks": checks, "fights": (skirmish, showdown)}
    return Piece("rwby/mission.xml", data)


def mission_cards(game: RwbyGame, order: RwbyOrder) -> list[Piece]:
    """A card for each enemy in the mission, and a spare for when one more joins in."""
    _, *fights = mission(game, order)
    cards = [enemy_card(game, *group) for fight in fights for group in fight.enemies]
    return [cards[0]._replace(copies=cards[0].copies + 1), *cards[1:]]


def _hit_chance(game: RwbyGame, party: Sequence[Hunter], enemy: Enemy) -> float:
    bonuses = [
        max(modifier(h.attributes, ACCURACY[v]) for v in (h.weapon.melee, h.weapon.ranged))
        for h in party
    ]
    return float(sum(game.rules.chance(b, enemy.defense, enemy.roc) for b in bonuses) / len(party))


def _fair_foe(game: RwbyGame, party: Sequence[Hunter], foes: Sequence[Enemy], rng: Random) -> Enemy:
    return rng.choice([e for e in foes if _hit_chance(game, party, e) >= _FAIR_CHANCE] or foes)


DECKS = {
    "enemies": Offering("Enemy cards", "Grimm, robots and humans.", enemy_cards),
    "dust": Offering(
        "Dust cards", "Ten colours, each as crystal, round and phial.", dust_cards, "saved party"
    ),
    "reference": topic_cards(TOPICS),
}
HANDOUTS = {
    "rules": Offering.page(
        "How to play", "Checks, attacks and defence for players.", "rwby/rules.xml"
    ),
    "odds": Offering.page("The odds", "By modifier, threshold and Rule of Cool.", "rwby/odds.xml"),
    "qm": Offering("QM’s guide", "Thresholds, statuses, enemies and awarding Cool.", qm_pages),
    "tracker": tracker(TRACKER, "The team's numbers, turn order and Rule of Cool."),
}
