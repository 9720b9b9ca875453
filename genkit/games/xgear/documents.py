"""The decks and handouts of xGear Quest."""

from collections.abc import Iterator, Sequence

from genkit.core.document import Piece
from genkit.core.errors import squash
from genkit.games.base import GUIDE, Game, Offering, Order
from genkit.games.common_offerings import topic_cards, tracker
from genkit.games.screens import folding_screen
from genkit.games.xgear import events, plot, texts
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.content import BOSSES, ENCOUNTERS, FLAIR, Boss
from genkit.games.xgear.loot import loot
from genkit.games.xgear.model import Item, Outcast, Vendor, XGearSettings
from genkit.games.xgear.vendors import vendor_problems

XGearOrder = Order[Outcast, XGearSettings]
TOPICS = ("test", "aspects", "dark", "improvise", "wear", "points", "healing", "cards", "coins")
_FINDS_TO_SHELVE = 8
_PRICE_KEEPER = "Uncle Lumb"
"""The seed of the face over the price list."""


def vendor_page(game: XGearGame, vendor: Vendor) -> Piece:
    broken = tuple(problem.rule for problem in vendor_problems(game, vendor))
    return Piece("xgear/vendor.xml", {"vendor": vendor, "broken": broken}, vendor.name)


def event_cards(game: XGearGame, order: XGearOrder) -> list[Piece]:
    written = {squash(encounter.card): encounter for encounter in game.entries(ENCOUNTERS)}
    back = game.card_back("Event")
    return [
        Piece(
            "xgear/event-card.xml",
            {"card": card, "encounter": written.get(squash(card.rank + card.suit))},
            f"{card.rank} of {card.suit}",
            back,
        )
        for card in events.DECK
    ]


def gear_card(game: XGearGame, item: Item, owner: str = "") -> Piece:
    data = {"item": item, "owner": owner}
    return Piece("xgear/gear-card.xml", data, item.name, game.card_back("Gear"))


def starting_gear(game: XGearGame, order: XGearOrder) -> list[Piece]:
    return [gear_card(game, item, owner.name) for owner in order.party() for item in owner.gear]


def gear_cards(game: XGearGame, order: XGearOrder) -> list[Piece]:
    if order.count is None:
        return starting_gear(game, order)
    return [gear_card(game, item) for item in loot(game, order.seed, order.count)]


def extra_cards(game: XGearGame, order: XGearOrder) -> list[Piece]:
    back, flair = game.card_back("Extra"), game.entries(FLAIR)
    names = [extra.name for extra in texts.extras(game.rules)]
    return [
        Piece("xgear/extra-card.xml", {"name": name, "flair": flair}, name, back)
        for name in (*names, "Fate", "Fate", "Lorekeeper", "Flair table")
    ]


def _boss_pair(game: XGearGame, boss: Boss, seed: str) -> Iterator[Piece]:
    data = {"boss": boss, "answer": None}
    yield Piece("xgear/boss-card.xml", data, boss.name, game.card_back("Sub boss"))
    secret = {"boss": boss, "answer": plot.weak_spot(boss, seed)}
    back = game.card_back("Secret", "For the Referee only")
    yield Piece("xgear/boss-card.xml", secret, f"{boss.name}: the answer", back)


def boss_cards(game: XGearGame, order: XGearOrder) -> list[Piece]:
    bosses = game.entries(BOSSES)
    if order.count is not None:
        bosses = tuple(game.dealt(BOSSES, order.seed, place) for place in range(order.count))
    return boss_pairs(game, bosses, order.seed)


def boss_pairs(game: XGearGame, bosses: Sequence[Boss], seed: str) -> list[Piece]:
    return [card for boss in bosses for card in _boss_pair(game, boss, seed)]


def price_pages(game: XGearGame, order: XGearOrder) -> list[Piece]:
    """With a shelf of examples, which are the same for every seed."""
    finds = loot(game, "prices", _FINDS_TO_SHELVE)
    wares = [item for item in finds if "great" not in item.aspects.values()]
    return [Piece("xgear/prices.xml", {"wares": wares, "keeper": _PRICE_KEEPER})]


def referee_pages(game: XGearGame, order: XGearOrder) -> list[Piece]:
    return [Piece("xgear/referee.xml", {"flair": game.entries(FLAIR)})]


DECKS = {
    "events": Offering("Event deck", "All 52, usable as playing cards.", event_cards, "nothing"),
    "gear": Offering(
        "Gear cards",
        "A party's starting items, or -n pieces of loot.",
        gear_cards,
        "count or party",
    ),
    "extras": Offering(
        "Extras", "The five extras, Fate, Lorekeeper and Flair.", extra_cards, "nothing"
    ),
    "bosses": Offering("Sub bosses", "Each with a Referee's card for the answer.", boss_cards),
    "reference": topic_cards(TOPICS),
}
HANDOUTS = {
    "rules": Offering.page("How to play", "For players, with Bare Essentials.", "xgear/rules.xml"),
    "prices": Offering("Prices", "Two grids to shop from.", price_pages),
    "referee": Offering("Referee’s notes", "The card look-up, tables and rulings.", referee_pages),
    # The players, who see the panorama, have the Referee's right on their left.
    "screen": folding_screen("screen-right", (), "screen-left"),
    GUIDE: Offering.page(
        "Make your own", "How to fill in a blank sheet.", "xgear/make-your-own.xml"
    ),
    "tracker": tracker(Game.summary_title, "The party’s targets and state."),
}
