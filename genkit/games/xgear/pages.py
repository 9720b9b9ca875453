"""What the templates of xGear Quest see: ready views of its cards and handouts."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from math import ceil
from typing import NamedTuple

from genkit.core.errors import squash
from genkit.games.tracks import Track, padded_track
from genkit.games.xgear import events, pockets, texts, view
from genkit.games.xgear.art.city.map import map_of
from genkit.games.xgear.content import Seal
from genkit.games.xgear.model import ASPECTS, DISTRICTS, LABELS, QUALITIES, SIZES, Aspect, Outcast
from genkit.games.xgear.prices import Kind, price_list, rows
from genkit.games.xgear.rules import Rules

_SHORT_LABELS = {aspect: label.split()[0] for aspect, label in LABELS.items()}
_BRIEF_LABELS = {**_SHORT_LABELS, "restoration": "Restore", "weaponry": "Weapon"}
_RED_SUITS = ("hearts", "diamonds")
_TRACKER_DAMAGE_BOXES = 24
_TOKENS_ACROSS = 12


class Seat(NamedTuple):
    """A line of the tracker. `about` holds the player, the roles and the HP."""

    sheet: view.Sheet
    about: str
    damage: Track
    character: Outcast | None = None


class Choice(NamedTuple):
    """A line of an event card. `words` reads `Dark Magic + Luck`, and `short` `Dark + Luck`."""

    aspects: tuple[Aspect, ...]
    words: str
    short: str


class Event(NamedTuple):
    """A card of the deck. `miss` says what failing costs, and `sub_boss` where it is one."""

    rank: str
    suit: str
    color: str
    roller: str
    choices: tuple[Choice, ...]
    miss: str
    sub_boss: str
    expertise: str


class AspectPrices(NamedTuple):
    """For one Aspect alone, the price of each size at Poor and then at Good."""

    aspect: Aspect
    prices: tuple[int | None, ...]


class Example(NamedTuple):
    """A test with Good gear and one Pip."""

    target: int
    chance: Fraction


class Tokens(NamedTuple):
    """How many to print. `coins` holds the worth of each."""

    points: int
    coins: tuple[int, ...]


def _seated(rules: Rules, seats: Sequence[tuple[Outcast, str]], places: int) -> list[Seat]:
    """The party, or else so many blank lines."""
    if not seats:
        return [Seat(view.sheet(rules, None), "", padded_track(_TRACKER_DAMAGE_BOXES, 0))] * places
    return [_seat(rules, character, player) for character, player in seats]


def _seat(rules: Rules, character: Outcast, player: str) -> Seat:
    sheet = view.sheet(rules, character)
    about = " · ".join(filter(None, [player, *sheet.roles, f"{sheet.max_hp} HP"]))
    return Seat(sheet, about, padded_track(sheet.max_hp, _TRACKER_DAMAGE_BOXES), character)


def _event(rules: Rules, card: events.Card) -> Event:
    tag = events.SUITS[card.suit].tag
    return Event(
        rank=card.rank,
        suit=card.suit,
        color=_suit_color(card.suit),
        roller=texts.ROLLERS[card.who],
        choices=tuple(map(_choice, card.alternatives)),
        miss=_miss(rules, card),
        sub_boss=_boss_ground(card.sub_boss),
        expertise=f"{card.rank} or {tag}" if tag else f"rank {card.rank}",
    )


def _boss_ground(districts: Sequence[str]) -> str:
    """A card that is a sub boss in one district is one in all that are more dangerous."""
    if not districts:
        return ""
    return f"in {districts[0]}" + (" and beyond" if districts[1:] else "")


def _suit_color(suit: str) -> str:
    return "red" if suit in _RED_SUITS else "ink"


def _choice(aspects: tuple[Aspect, ...]) -> Choice:
    words = " + ".join(LABELS[aspect] for aspect in aspects)
    return Choice(aspects, words, " + ".join(_SHORT_LABELS[aspect] for aspect in aspects))


def _miss(rules: Rules, card: events.Card) -> str:
    offered = {aspect for aspects in card.alternatives for aspect in aspects}
    sentences = [f"A miss deals {rules.damage}."]
    if "restoration" in offered:
        sentences = [f"Miss {rules.damage} (Restore {rules.restoration_damage})."]
    if "weaponry" in offered and rules.weaponry_repeats:
        sentences.append("Weaponry repeats.")
    if "luck" in offered and card.who != "everyone":
        sentences.append("Luck passes on.")
    return " ".join(sentences)


def _events_of_rank(rules: Rules, rank: str) -> list[Event]:
    return [_event(rules, events.card(rank, suit)) for suit in events.SUITS]


def _boss_districts(rules: Rules, locations: int) -> list[str]:
    return [name for name in DISTRICTS if rules.boss_locations(name) == locations]


def _price_grid(rules: Rules) -> list[AspectPrices]:
    prices = price_list(rules.prices)
    columns = [(quality, size) for quality in QUALITIES[:2] for size in SIZES]
    return [
        AspectPrices(aspect, tuple(prices.get(Kind(((aspect, q),), size)) for q, size in columns))
        for aspect in ASPECTS
    ]


def _pair_prices(rules: Rules) -> dict[str, dict[str, int]]:
    """For each sort of item with two Aspects, its price by size."""
    found: dict[str, dict[str, int]] = {}
    for row, line in zip(rows(rules.prices), texts.price_lines(rules), strict=True):
        if len(row.qualities) > 1:
            found.setdefault(line.goods, {})[line.size] = line.sp
    return found


def _tokens(rules: Rules, players: int) -> Tokens:
    """Whole rows. A large party's points leave less room for coins."""
    rows_of_ones = 4 if players < 5 else 2
    coins = (5,) * _TOKENS_ACROSS + (1,) * rows_of_ones * _TOKENS_ACROSS
    return Tokens(ceil(players * rules.points / _TOKENS_ACROSS) * _TOKENS_ACROSS, coins)


def template_values(rules: Rules, seals: Sequence[Seal]) -> Mapping[str, object]:
    from genkit.games.xgear.art import things

    example_target = rules.target("good", pips=1)
    return {
        "sheet": partial(view.sheet, rules),
        "gear_row": partial(view.gear_row, rules),
        "pocket_rows": pockets.pocket_rows,
        "item_picture": things.item_picture,
        "event_picture": things.event_picture,
        "boss_picture": things.boss_picture,
        "seal_picture": partial(things.seal_picture, {squash(s.name): s.art for s in seals}),
        "is_file": things.is_file,
        "seated": partial(_seated, rules),
        "event_view": partial(_event, rules),
        "events_of_rank": partial(_events_of_rank, rules),
        "boss_districts": partial(_boss_districts, rules),
        "price_grid": partial(_price_grid, rules),
        "tokens_for": partial(_tokens, rules),
        "map_of": map_of,
        "pair_prices": _pair_prices(rules),
        "quality_targets": [(f"{rules.target(each)}+", each.title()) for each in QUALITIES],
        "example": Example(example_target, rules.chance(example_target)),
        "longest_fate": rules.fate_dice * rules.fate_die,
        "price_lines": texts.price_lines(rules),
        "effects": texts.effects(rules),
        "extras": texts.extras(rules),
        "fate": texts.fate(rules),
        "lore_gain": texts.lore_gain(rules),
        "lore_costs": texts.lore_costs(rules),
        "terms": texts.terms(rules),
        "bad_fate": texts.bad_fate(rules),
        "escalate": texts.escalate(rules),
        "rulings": texts.rulings(rules),
        "times": texts.times,
        "size_words": texts.size_words,
        "profile_words": texts.profile_words,
        "foes": texts.foes(),
        "rollers": texts.ROLLERS,
        "essentials": texts.BARE_ESSENTIALS,
        "labels": LABELS,
        "short_labels": _SHORT_LABELS,
        "brief_labels": _BRIEF_LABELS,
        "qualities": QUALITIES,
        "districts": DISTRICTS,
        "sizes": SIZES,
        "boss_ranks": events.boss_ranks,
        "suits": events.SUITS,
        "suit_color": _suit_color,
        "card_ranks": tuple(events.RANKS),
        "deck": events.DECK,
    }
