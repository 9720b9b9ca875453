"""What the templates of xGear Quest see: ready views of its cards and handouts."""

from collections.abc import Mapping
from functools import partial

from genkit.games.xgear import events, texts, view
from genkit.games.xgear.model import DISTRICTS, LABELS, QUALITIES, SIZES
from genkit.games.xgear.rules import Rules


def template_values(rules: Rules) -> Mapping[str, object]:
    return {
        "sheet": partial(view.sheet, rules),
        "gear_row": partial(view.gear_row, rules),
        "price_grid": partial(view.price_grid, rules),
        "effects": texts.effects(rules),
        "extras": texts.extras(rules),
        "fate": texts.fate(rules),
        "lore_gain": texts.lore_gain(rules),
        "lore_costs": texts.lore_costs(rules),
        "terms": texts.terms(rules),
        "bad_fate": texts.bad_fate(rules),
        "escalate": texts.escalate(rules),
        "price_lines": texts.price_lines(rules),
        "rulings": texts.rulings(rules),
        "times": texts.times,
        "size_words": texts.size_words,
        "profile_words": texts.profile_words,
        "foes": texts.foes(),
        "rollers": texts.ROLLERS,
        "essentials": texts.BARE_ESSENTIALS,
        "labels": LABELS,
        "qualities": QUALITIES,
        "districts": DISTRICTS,
        "sizes": SIZES,
        "boss_ranks": events.boss_ranks,
        "suits": events.SUITS,
        "deck": events.DECK,
    }
