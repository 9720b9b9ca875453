"""Attributes that play well, and a weapon, Semblance and modifications to suit them."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from genkit.core.seeds import shuffled_order
from genkit.games.rwby import content, texts
from genkit.games.rwby.content import RwbyGame
from genkit.games.rwby.model import (
    ATTRIBUTES,
    MELEE,
    RANGED,
    Attribute,
    Hunter,
    Modification,
    Semblance,
    Weapon,
)
from genkit.games.rwby.rules import ACCURACY, RANKS, modifier

T = TypeVar("T")
V = TypeVar("V", bound=str)
Ranking = Mapping[Attribute, int]

LEAST_ATTACK, LEAST_SEMBLANCE = 6, 3
FAVOURABLE = tuple(name for name in ATTRIBUTES if name != "WIL")
"""A Semblance always rolls WIL, and favours one of these."""
_DUST_SHARE = 0.5
_MOST_COLOURS = 3


def pick(choices: Sequence[T], luck: float) -> T:
    return choices[int(luck * len(choices))]


def _redrawn(luck: float) -> float:
    """The low digits of a draw are as good as a new one."""
    return luck * 1000 % 1


def highest(ranking: Ranking) -> Attribute:
    return max(ranking, key=ranking.__getitem__)


def suited(ranking: Ranking, variants: Sequence[V]) -> list[V]:
    """The best variants, with those that are one behind but still attack well."""
    scores = [modifier(ranking, ACCURACY[variant]) for variant in variants]
    least = LEAST_ATTACK if max(scores) == LEAST_ATTACK else max(scores) - 1
    return [variant for variant, score in zip(variants, scores, strict=True) if score >= least]


def suits_weapon(ranking: Ranking, variants: Collection[str]) -> bool:
    return {*variants} <= {*suited(ranking, MELEE), *suited(ranking, RANGED)}


def suits_semblance(ranking: Ranking, favoured: Attribute) -> bool:
    return modifier(ranking, ("WIL", favoured)) >= LEAST_SEMBLANCE


@lru_cache(maxsize=64)
def rankings(
    ranks: tuple[tuple[Attribute, int], ...] = (),
    variants: tuple[str, ...] = (),
    favoured: Attribute | None = None,
    least_discipline: int = 0,
    wild: bool = False,
) -> Mapping[Attribute, Sequence[Ranking]]:
    """By their highest attribute, those with these ranks and enough DIS that play best."""
    every = (dict(zip(ATTRIBUTES, order, strict=True)) for order in permutations(RANKS))
    found = [
        ranking
        for ranking in every
        if ranking["DIS"] >= least_discipline and all(ranking[name] == rank for name, rank in ranks)
    ]
    by_top: dict[Attribute, list[Ranking]] = {}
    for ranking in found if wild else _playable(found, variants, favoured):
        by_top.setdefault(highest(ranking), []).append(ranking)
    return by_top


def _playable(
    found: Sequence[Ranking], variants: Collection[str], favoured: Attribute | None
) -> Sequence[Ranking]:
    """Each check is waived if none passes it."""
    usable = [[v for v in kind if v in variants] or kind for kind in (MELEE, RANGED)]
    pairs = [ACCURACY[variant] for kind in usable for variant in kind]
    found = [r for r in found if any(modifier(r, p) >= LEAST_ATTACK for p in pairs)] or found
    if variants:
        found = [r for r in found if suits_weapon(r, variants)] or found
    if favoured:
        found = [r for r in found if suits_semblance(r, favoured)] or found
    return found


def belongings(team: Sequence[Hunter]) -> set[str]:
    """The Semblances and weapon forms that a teammate should not have too."""
    return {
        name for h in team for name in (h.semblance.name, h.weapon.melee_form, h.weapon.ranged_form)
    }


@lru_cache(maxsize=8)
def forms(game: RwbyGame) -> dict[str, list[str]]:
    """The weapon forms of each variant."""
    found: dict[str, list[str]] = {variant: [] for variant in (*MELEE, *RANGED)}
    for melee in game.entries(content.MELEE_FORMS):
        found[melee.variant].append(melee.form)
    for ranged in game.entries(content.RANGED_FORMS):
        found[ranged.variant].append(ranged.form)
    return found


def weapon_part(
    game: RwbyGame, variants: Sequence[V], taken: Collection[str], luck: float
) -> tuple[V, str]:
    """One of the variants, and a form of it that is not taken."""
    variant = pick(variants, luck)
    choices = forms(game)[variant] or [""]
    form = pick(choices, _redrawn(luck))
    if form in taken:
        form = pick([each for each in choices if each not in taken] or choices, _redrawn(luck))
    return variant, form


@lru_cache(maxsize=8)
def _semblances(game: RwbyGame) -> dict[Attribute, list[Semblance]]:
    entries = game.entries(content.SEMBLANCES)
    return {name: [entry for entry in entries if entry.attribute == name] for name in ATTRIBUTES}


def semblance(
    game: RwbyGame,
    ranking: Ranking,
    taken: Collection[str],
    luck: float,
    seed: str,
    place: int = 0,
    wild: bool = False,
) -> Semblance:
    """`place` is in the seed's deal, so that neighbouring teams do not repeat."""
    strong = [] if wild else [a for a in FAVOURABLE if ranking.get(a, 0) >= LEAST_SEMBLANCE]
    favoured, every = pick(strong or FAVOURABLE, luck), game.entries(content.SEMBLANCES)
    fitting = _semblances(game)[favoured] or every
    order = shuffled_order(seed, "rwby semblances", len(fitting))
    entry = fitting[order[place % len(fitting)]]
    if entry.name in taken:
        fresh = [[s for s in some if s.name not in taken] for some in (fitting, every)]
        entry = pick(fresh[0] or fresh[1] or every, _redrawn(luck))
    return Semblance(entry.name, favoured, entry.text)


@lru_cache(maxsize=8)
def catalogue(game: RwbyGame) -> dict[str, Modification]:
    """Every modification and Dust colour, by name."""
    book = [*texts.modifications(game.rules), *texts.dusts(game.rules)]
    return {m.name: m for m in (*map(Modification, book), *game.entries(content.MODIFICATIONS))}


def discipline_for(game: RwbyGame, mods: Sequence[Modification]) -> int:
    """A point for each, and for each Dust colour that Mixed Capacity still lacks."""
    names = [texts.official_name(game.rules, mod.name) for mod in mods]
    if texts.MIXED not in names:
        return len(names)
    colours = sum(name in texts.dusts(game.rules) for name in names)
    return len(names) + max(texts.MIXED_COLOURS - colours, 0)


def modifications(
    game: RwbyGame, ranking: Ranking, weapon: Weapon, kept: Sequence[Modification], rng: Random
) -> tuple[Modification, ...]:
    """As many of `kept` as DIS allows, and new ones for the rest of it."""
    dusts, known = texts.dusts(game.rules), catalogue(game)
    count = min(ranking.get("DIS", 0), RANKS[-1])
    mods: dict[str, Modification] = {}
    for mod in kept:
        name = texts.official_name(game.rules, mod.name)
        if name not in mods and discipline_for(game, [*mods.values(), mod]) <= count:
            mods[name] = mod
    while len(mods) < count:
        colours = len(mods.keys() & dusts)
        needs_dust = texts.MIXED in mods and colours < texts.MIXED_COLOURS
        dust = needs_dust or (colours < _MOST_COLOURS and rng.random() < _DUST_SHARE)
        name = pick(list(dusts if dust else known), rng.random())
        if (name in dusts) == dust and (name != texts.MIXED or colours >= texts.MIXED_COLOURS):
            mods.setdefault(name, known[name])
    others = [v for v in (*MELEE, *RANGED) if v not in (weapon.melee, weapon.ranged)]
    if (second := mods.get(texts.ALTERNATE)) and second.variant not in others:
        variant = pick(suited(ranking, others), rng.random())
        mods[texts.ALTERNATE] = replace(second, variant=variant)
    return tuple(mods[name] for name in sorted(mods, key=lambda name: name in dusts))
