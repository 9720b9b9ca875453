"""The decks and handouts of Champion Quest."""

from genkit.core.document import Piece
from genkit.games.base import GUIDE, Offering, Order
from genkit.games.common_offerings import topic_cards, tracker
from genkit.games.rwby import content, texts, view
from genkit.games.rwby.content import Enemy, RwbyGame, RwbySettings
from genkit.games.rwby.model import Hunter
from genkit.games.screens import folding_screen

RwbyOrder = Order[Hunter, RwbySettings]
TRACKER = "Team tracker"
TOPICS = ("checks", "cool", "turn", "attack", "defence", "pools", "semblance", "dust", "statuses")
_SCREEN_CAST = (
    "cast 729|#1aa3a8|fox ears|longsword",
    "cast 83|#7140ad||piston fists",
    "cast 146|#2f8a4c||daggers",
    "cast 202|#e0a800|wolf tail|cavalry sabre",
)
DUST_FORMS = ("crystal", "round", "phial")


def enemy_card(game: RwbyGame, enemy: Enemy, *, number: int = 0, phase: int = 1) -> Piece:
    """`number` is that of its standee, and `phase` a villain's."""
    data = {"enemy": enemy, "number": number, "phase": phase}
    return Piece("rwby/enemy-card.xml", data, enemy.name, game.card_back("Enemy"))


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


DECKS = {
    "enemies": Offering("Enemy cards", "Grimm, robots and humans.", enemy_cards),
    "dust": Offering(
        "Dust cards", "Ten colours, each as crystal, round and phial.", dust_cards, "saved party"
    ),
    "reference": topic_cards(TOPICS),
}
HANDOUTS = {
    "rules": Offering.page(
        "How to play", "Checks, attacks and defense for players.", "rwby/rules.xml"
    ),
    "odds": Offering.page("The odds", "By modifier, threshold and Rule of Cool.", "rwby/odds.xml"),
    "qm": Offering("QM’s guide", "Thresholds, statuses, enemies and awarding Cool.", qm_pages),
    "screen": folding_screen("flock", _SCREEN_CAST, "pack"),
    GUIDE: Offering.page(
        "Make your own", "How to fill in a blank sheet.", "rwby/make-your-own.xml"
    ),
    "tracker": tracker(TRACKER, "The team’s numbers, turn order and Rule of Cool."),
}
