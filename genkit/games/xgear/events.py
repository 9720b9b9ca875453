"""The 52 event cards, worked out from rank and suit; Fate, sub bosses and foes."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from genkit.core.dice import Dice
from genkit.games.xgear.model import DISTRICTS, Aspect
from genkit.games.xgear.rules import Rules

Who = Literal["random", "volunteer", "everyone", "nobody"]


class Rank(NamedTuple):
    """The roller picks one of `options`. The card is a sub boss in the districts of `sub_boss`."""

    options: tuple[Aspect, ...]
    who: Who
    sub_boss: tuple[str, ...] = ()


class Suit(NamedTuple):
    """The Aspect that a suit adds, and the tag under which Expertise in it is noted."""

    adds: Aspect | None
    tag: str


class Card(NamedTuple):
    """The roller picks one of `alternatives` and rolls all of it. Fate has none."""

    rank: str
    suit: str
    alternatives: tuple[tuple[Aspect, ...], ...]
    who: Who
    sub_boss: tuple[str, ...]

    @property
    def is_fate(self) -> bool:
        return not self.alternatives

    def expertise(self, aspect: Aspect) -> str:
        """The part of the card that calls for this roll: the suit's tag, or else the rank."""
        suit = SUITS[self.suit]
        return suit.tag if suit.adds == aspect else self.rank


RANKS: Mapping[str, Rank] = {
    "A": Rank(("luck", "light_magic"), "random"),
    "2": Rank(("luck", "dark_magic"), "random", DISTRICTS[4:]),
    "3": Rank(("luck", "light_magic"), "volunteer"),
    "4": Rank(("luck", "dark_magic"), "volunteer", DISTRICTS[2:]),
    "5": Rank(("weaponry", "luck"), "volunteer"),
    "6": Rank(("restoration", "luck"), "volunteer", DISTRICTS[1:]),
    "7": Rank(("weaponry", "dark_magic", "light_magic"), "volunteer"),
    "8": Rank(("weaponry", "utility"), "volunteer"),
    "9": Rank(("weaponry", "restoration"), "volunteer"),
    "10": Rank((), "nobody"),
    "J": Rank(("weaponry", "restoration"), "everyone"),
    "Q": Rank(("weaponry", "dark_magic", "light_magic"), "everyone"),
    "K": Rank(("weaponry", "utility"), "everyone"),
}
SUITS: Mapping[str, Suit] = {
    "hearts": Suit(None, ""),
    "diamonds": Suit("luck", "Morale"),
    "clubs": Suit("utility", "Obstacle"),
    "spades": Suit("weaponry", "Monster"),
}
FOES: Mapping[str, tuple[Aspect, ...]] = {
    "plain": ("weaponry",),
    "undead": ("weaponry", "restoration"),
    "fae": ("weaponry", "light_magic"),
    "demon": ("weaponry", "dark_magic"),
}


def card(rank: str, suit: str) -> Card:
    options, who, sub_boss = RANKS[rank]
    adds = SUITS[suit].adds
    # No Aspect is rolled twice, so the rank has to supply one other than the suit's.
    alternatives = tuple(
        (option, adds) if adds else (option,) for option in options if option != adds
    )
    return Card(rank, suit, alternatives, who, sub_boss)


DECK = tuple(card(rank, suit) for rank in RANKS for suit in SUITS)


def boss_ranks(district: str) -> list[str]:
    return [name for name, rank in RANKS.items() if district in rank.sub_boss]


def fate_length(rules: Rules, dice: Dice) -> int:
    """For how many later cards a Fated Aspect passes."""
    return sum(dice(rules.fate_die) for _ in range(rules.fate_dice))


def boss_rounds(rules: Rules, district: str, dice: Dice) -> int:
    """The guess on which a party with no clue names a sub boss's right location."""
    return dice(rules.boss_locations(district))
