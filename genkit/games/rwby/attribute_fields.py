"""The fields of a character's attributes, which are ranked to suit whatever else is set."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from genkit.core.errors import UsageError, choose, squash
from genkit.games.fields import Edit, Field
from genkit.games.rwby import builds, texts
from genkit.games.rwby.builds import Ranking
from genkit.games.rwby.content import RwbyGame
from genkit.games.rwby.model import (
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    Attribute,
    Hunter,
)
from genkit.games.rwby.rules import RANKS

RwbyEdit = Edit[RwbyGame, Hunter]


def attribute_named(typed: str) -> Attribute:
    spelt_out = (name for name, word in ATTRIBUTE_NAMES.items() if squash(word) == squash(typed))
    return next(spelt_out, None) or choose("attribute", typed, ATTRIBUTES)


def _parse_ranking(edit: RwbyEdit, typed: str) -> Ranking:
    best = [attribute_named(name) for name in re.split("[, ]+", typed.strip(", "))]
    if len(set(best)) < len(best):
        raise _misranked()
    return dict(zip(best, reversed(RANKS), strict=False))


def _show_ranking(ranking: Ranking) -> str:
    return ", ".join(sorted(ranking, key=ranking.__getitem__, reverse=True))


def _misranked() -> UsageError:
    return UsageError(f"Attributes rank {RANKS[0]} to {RANKS[-1]}, each number once.")


class _Demands(NamedTuple):
    """What the seat's wishes ask of its attributes."""

    ranks: tuple[tuple[Attribute, int], ...]
    variants: tuple[str, ...]
    favoured: Attribute | None
    discipline: int

    @classmethod
    def of(cls, edit: RwbyEdit) -> "_Demands":
        wishes = edit.wishes
        ranks = [*wishes.get("attributes", {}).items()]
        ranks += [(name, wishes[name]) for name in ATTRIBUTES if name in wishes]
        return cls(
            tuple(ranks),
            tuple(wishes[kind][0] for kind in ("melee", "ranged") if kind in wishes),
            wishes["semblance"].favoured if "semblance" in wishes else None,
            builds.discipline_for(edit.game, wishes.get("modifications", ())),
        )

    def allow(self, ranking: Ranking) -> bool:
        has_ranks = all(ranking.get(name) == rank for name, rank in self.ranks)
        return has_ranks and ranking.get("DIS", 0) >= self.discipline

    def suit(self, ranking: Ranking) -> bool:
        is_strong = not self.favoured or builds.suits_semblance(ranking, self.favoured)
        return is_strong and builds.suits_weapon(ranking, self.variants)


def _rankings(edit: RwbyEdit, is_wanted: Callable[[Ranking], bool] = bool) -> Sequence[Ranking]:
    """Those that grant the wishes; if possible wanted, and with no teammate's highest attribute."""
    demands = _Demands.of(edit)
    found = builds.rankings(*demands, edit.wild)
    if not found and not builds.rankings(demands.ranks, wild=True):
        raise _misranked()
    if not found:
        raise UsageError(
            f"Those modifications need DIS {demands.discipline}: each takes a point, and "
            f"{texts.MIXED} needs {texts.MIXED_COLOURS} Dust colours beside it."
        )
    others = [h for seat, h in enumerate(edit.table) if seat != edit.seat and h.attributes]
    taken = {builds.highest(hunter.attributes) for hunter in others}
    options: list[Ranking] = []
    for tops in ([top for top in found if top not in taken], list(found)):
        options = [ranking for top in tops for ranking in found[top]]
        if "modifications" in edit.locked:
            options = [ranking for ranking in options if ranking["DIS"] == demands.discipline]
        if wanted := list(filter(is_wanted, options)):
            return wanted
    if not options:
        raise UsageError(f"The modifications are locked, so DIS stays {demands.discipline}.")
    return options


def _nearest(edit: RwbyEdit, options: Sequence[Ranking]) -> Ranking:
    """One that trades the fewest ranks."""
    old = edit.item.attributes.items()
    kept = [len(old & ranking.items()) for ranking in options]
    most = max(kept)
    return edit.rng.choice([r for r, count in zip(options, kept, strict=True) if count == most])


def _draw_ranking(edit: RwbyEdit) -> Ranking:
    return dict(edit.rng.choice(_rankings(edit, lambda ranking: ranking != edit.item.attributes)))


def _draw_rank(name: Attribute, edit: RwbyEdit) -> int:
    old = edit.item.attributes.get(name)
    return _nearest(edit, _rankings(edit, lambda ranking: ranking[name] != old))[name]


def _fit_attributes(edit: RwbyEdit) -> None:
    demands, old = _Demands.of(edit), edit.item.attributes
    is_settled = edit.wild or "attributes" in edit.locked or demands.suit(old)
    if not (demands.allow(old) and is_settled):
        edit.put(attributes=dict(_nearest(edit, _rankings(edit))))


def _rank_field(name: Attribute) -> Field:
    return Field(
        name,
        f"{ATTRIBUTE_NAMES[name]}, {RANKS[0]} to {RANKS[-1]}",
        label=ATTRIBUTE_NAMES[name],
        get=lambda hunter: hunter.attributes.get(name, 0),
        bounds=lambda edit: range(len(RANKS)),
        draw=partial(_draw_rank, name),
        fit=_fit_attributes,
        depends_on=("attributes",),
        part_of="attributes",
    )


ATTRIBUTE_FIELDS = (
    Field(
        "attributes",
        "best first, like AGI,DIS,PER",
        parse=_parse_ranking,
        show=_show_ranking,
        draw=_draw_ranking,
        fit=_fit_attributes,
        depends_on=(*ATTRIBUTES, "melee", "ranged", "semblance", "modifications"),
    ),
    *map(_rank_field, ATTRIBUTES),
)
