"""What the templates of Champion Quest see: ready views of its cards and handouts."""

from collections.abc import Mapping
from functools import partial

from genkit.games.rwby import texts, view
from genkit.games.rwby.model import ATTRIBUTE_NAMES
from genkit.games.rwby.rules import NATURAL_DICE, PAIRS, RANKS, Rules


def template_values(rules: Rules) -> Mapping[str, object]:
    return {
        "sheet": partial(view.sheet, rules),
        "matrix": partial(view.matrix, rules),
        "defences": partial(view.defences, rules),
        "origin": view.origin,
        "turn_order": view.turn_order,
        "attributes": ATTRIBUTE_NAMES,
        "pairs": PAIRS,
        "ranks": RANKS,
        "check_dice": f"{NATURAL_DICE}d{rules.die}",
        "natural_dice": NATURAL_DICE,
        "statuses": texts.statuses(rules),
        "margins": texts.margins(rules),
    }
