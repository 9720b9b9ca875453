"""Characters by the team: attributes first, then a weapon, Semblance and modifications to suit."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import permutations
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from genkit.core.errors import UsageError
from genkit.core.seeds import shuffled_order, stream
from genkit.games.base import Pins, Settings
from genkit.games.rwby import content, texts
from genkit.games.rwby.model import (
    ACADEMIES,
    ATTRIBUTES,
    MELEE,
    RANGED,
    TEAM_SIZE,
    Attribute,
    Hunter,
    Modification,
    Semblance,
    Weapon,
)
from genkit.games.rwby.pins import NO_WISHES, Wishes, catalogue, pinned_academy, read_wishes
from genkit.games.rwby.rules import ACCURACY, RANKS, modifier
from genkit.games.rwby.teams import TeamNamer

T = TypeVar("T")
V = TypeVar("V", bound=str)
Ranking = Mapping[Attribute, int]

LEAST_ATTACK, LEAST_SEMBLANCE = 6, 3
FAUNUS_SHARE = 0.3
_DUST_SHARE = 0.5
_MOST_COLOURS = 3


class Generator(TeamNamer):
    def make_table(
        self, seed: str, number: int, settings: Settings, pins: Sequence[Pins]
    ) -> list[Hunter]:
        team, members = self.name_team(seed, number, pins)
        all_wishes, wild = [read_wishes(self, pin) for pin in pins], settings.wild
        rng = stream(seed, "rwby", number)
        academy = rng.choice(list(ACADEMIES.values()))
        academy = pinned_academy(pins) or academy
        options = [self._rankings(wishes, wild) for wishes in all_wishes]
        tops = _tops(rng.sample(ATTRIBUTES, len(ATTRIBUTES)), options)
        # What is pinned for a later seat is not dealt to an earlier one.
        taken = {wishes.semblance for wishes in all_wishes}
        taken |= {form[1] for w in all_wishes for form in (w.melee, w.ranged) if form}
        table: list[Hunter] = []
        for seat, (pin, wishes, member) in enumerate(zip(pins, all_wishes, members, strict=True)):
            k = number * TEAM_SIZE + seat
            # Every draw is made whatever is pinned, so that a pin leaves the others alone.
            luck = [rng.random() for _ in range(9)]
            top = pick(list(options[seat]), luck[0]) if wild else tops[seat]
            ranking = pick(options[seat][top], luck[1])
            name = pin.get("weapon") or self.dealt(content.WEAPON_NAMES, seed, k)
            trait = self.dealt(content.FAUNUS_TRAITS, seed, k)
            faunus = pin.get("faunus", "yes" if luck[2] < FAUNUS_SHARE else "no")
            weapon = self.weapon(name, ranking, taken, luck[4:6], wishes, wild)
            semblance = self.semblance(ranking, taken, luck[6], (seed, k), wishes, wild)
            mods = self.modifications(ranking, weapon, wishes.modifications, Random(luck[7]))
            table.append(
                Hunter(
                    name=member.name,
                    team=team.letters,
                    attributes=dict(ranking),
                    weapon=weapon,
                    semblance=semblance,
                    modifications=mods,
                    team_word=team.word,
                    place=member.place,
                    meaning=member.given.meaning,
                    color=wishes.color or member.given.color,
                    emblem=pin.get("emblem") or f"{int(luck[8] * 2**32):08x}",
                    kingdom=wishes.kingdom or pick(list(ACADEMIES), luck[3]),
                    academy=academy,
                    faunus=_trait(faunus, trait),
                    drive=pin.get("drive") or self.dealt(content.DRIVES, seed, k),
                )
            )
            taken |= belongings(table[-1:])
        return table

    def _rankings(self, wishes: Wishes, wild: bool) -> Mapping[Attribute, Sequence[Ranking]]:
        variants = tuple(form[0] for form in (wishes.melee, wishes.ranged) if form)
        mods = len(wishes.modifications) + self._colours_lacking(wishes.modifications)
        if not (found := rankings(wishes.ranks, variants, wishes.favoured, mods, wild)):
            raise UsageError(
                f"Attributes rank {RANKS[0]} to {RANKS[-1]}, each number once."
                if not rankings(wishes.ranks, wild=True)
                else f"Those modifications need DIS {mods}: each takes a point, and "
                f"{texts.MIXED} needs {texts.MIXED_COLOURS} Dust colours beside it."
            )
        return found

    @cached_property
    def _forms(self) -> dict[str, list[str]]:
        forms: dict[str, list[str]] = {variant: [] for variant in (*MELEE, *RANGED)}
        for melee in self.entries(content.MELEE_FORMS):
            forms[melee.variant].append(melee.form)
        for ranged in self.entries(content.RANGED_FORMS):
            forms[ranged.variant].append(ranged.form)
        return forms

    def weapon(
        self,
        name: str,
        ranking: Ranking,
        taken: Collection[str],
        luck: Sequence[float],
        wishes: Wishes = NO_WISHES,
        wild: bool = False,
    ) -> Weapon:
        def part(wish: tuple[V, str] | None, known: Sequence[V], chance: float) -> tuple[V, str]:
            variant, form = wish or (pick(known if wild else suited(ranking, known), chance), "")
            return variant, form or pick_new(self._forms[variant] or [""], redrawn(chance), taken)

        melee, melee_form = part(wishes.melee, MELEE, luck[0])
        ranged, ranged_form = part(wishes.ranged, RANGED, luck[1])
        return Weapon(name, melee, ranged, melee_form, ranged_form)

    def semblance(
        self,
        ranking: Ranking,
        taken: Collection[str],
        luck: float,
        deal: tuple[str, int],
        wishes: Wishes = NO_WISHES,
        wild: bool = False,
    ) -> Semblance:
        """`deal` is a seed and a place in its deal, so that neighbouring teams do not repeat."""
        allowed = [name for name in ATTRIBUTES if name != "WIL"]
        if wishes.semblance:
            favoured = wishes.favoured or max(allowed, key=ranking.__getitem__)
            return Semblance(wishes.semblance, favoured, wishes.semblance_text)
        if not wild:
            allowed = [a for a in allowed if ranking[a] >= LEAST_SEMBLANCE] or allowed
        (seed, place), favoured, every = deal, pick(allowed, luck), self.entries(content.SEMBLANCES)
        fitting = self._semblances[favoured] or every
        order = shuffled_order(seed, "rwby semblances", len(fitting))
        entry = fitting[order[place % len(fitting)]]
        if entry.name in taken:
            fresh = [[s for s in some if s.name not in taken] for some in (fitting, every)]
            entry = pick(fresh[0] or fresh[1] or every, redrawn(luck))
        return Semblance(entry.name, favoured, entry.text)

    @cached_property
    def _semblances(self) -> dict[Attribute, list[Semblance]]:
        entries = self.entries(content.SEMBLANCES)
        return {name: [s for s in entries if s.attribute == name] for name in ATTRIBUTES}

    @cached_property
    def _catalogue(self) -> dict[str, Modification]:
        return catalogue(self)

    def _colours(self, mods: Sequence[Modification]) -> int:
        dusts = texts.dusts(self.rules)
        return sum(texts.official_name(self.rules, mod.name) in dusts for mod in mods)

    def _colours_lacking(self, mods: Sequence[Modification]) -> int:
        """How many more Dust colours Mixed Capacity needs, if it is among them."""
        if all(texts.official_name(self.rules, mod.name) != texts.MIXED for mod in mods):
            return 0
        return max(texts.MIXED_COLOURS - self._colours(mods), 0)

    def modifications(
        self, ranking: Ranking, weapon: Weapon, kept: Sequence[Modification], rng: Random
    ) -> tuple[Modification, ...]:
        """As many of `kept` as DIS allows, and new ones for the rest of it."""
        dusts, count = texts.dusts(self.rules), min(ranking.get("DIS", 0), RANKS[-1])
        by_name = {texts.official_name(self.rules, mod.name): mod for mod in kept}
        mods = dict(list(by_name.items())[:count])
        if len(mods) + self._colours_lacking(list(mods.values())) > count:
            del mods[texts.MIXED]
        while len(mods) < count:
            colours = len(mods.keys() & dusts)
            needs_dust = texts.MIXED in mods and colours < texts.MIXED_COLOURS
            dust = needs_dust or (colours < _MOST_COLOURS and rng.random() < _DUST_SHARE)
            name = pick(list(dusts if dust else self._catalogue), rng.random())
            if (name in dusts) == dust and (name != texts.MIXED or colours >= texts.MIXED_COLOURS):
                mods.setdefault(name, self._catalogue[name])
        others = [v for v in (*MELEE, *RANGED) if v not in (weapon.melee, weapon.ranged)]
        if (second := mods.get(texts.ALTERNATE)) and second.variant not in others:
            variant = pick(suited(ranking, others), rng.random())
            mods[texts.ALTERNATE] = replace(second, variant=variant)
        return tuple(mods[name] for name in sorted(mods, key=lambda name: name in dusts))


def belongings(team: Sequence[Hunter]) -> set[str]:
    """The Semblances and weapon forms that a teammate should not have too."""
    return {
        name for h in team for name in (h.semblance.name, h.weapon.melee_form, h.weapon.ranged_form)
    }


def _trait(typed: str, dealt: str) -> str:
    answers = {"yes": dealt, "faunus": dealt, "no": "", "none": "", "human": ""}
    return answers.get(typed.casefold(), typed)


def pick(choices: Sequence[T], luck: float) -> T:
    return choices[int(luck * len(choices))]


def pick_new(choices: Sequence[str], luck: float, taken: Collection[str]) -> str:
    first = pick(choices, luck)
    return (
        pick([c for c in choices if c not in taken] or choices, luck) if first in taken else first
    )


def redrawn(luck: float) -> float:
    """The low digits of a draw are as good as a new one."""
    return luck * 1000 % 1


def suited(ranking: Ranking, variants: Sequence[V]) -> list[V]:
    """The best variants, with those that are one behind but still attack well."""
    scores = [modifier(ranking, ACCURACY[variant]) for variant in variants]
    least = max(scores) - (max(scores) != LEAST_ATTACK)
    return [variant for variant, score in zip(variants, scores, strict=True) if score >= least]


@lru_cache(maxsize=64)
def rankings(
    ranks: tuple[tuple[Attribute, int], ...] = (),
    variants: tuple[str, ...] = (),
    favoured: Attribute | None = None,
    least_discipline: int = 0,
    wild: bool = False,
) -> Mapping[Attribute, Sequence[Ranking]]:
    """By their highest attribute, the rankings that the pins allow and that play best."""
    every = (dict(zip(ATTRIBUTES, order, strict=True)) for order in permutations(RANKS))
    found = [
        ranking
        for ranking in every
        if ranking["DIS"] >= least_discipline and all(ranking[name] == rank for name, rank in ranks)
    ]
    if not wild:
        usable = [[v for v in kind if v in variants] or kind for kind in (MELEE, RANGED)]
        pairs = [ACCURACY[variant] for kind in usable for variant in kind]
        found = [r for r in found if any(modifier(r, p) >= LEAST_ATTACK for p in pairs)] or found
        if variants:
            fitting = [r for r in found if {*variants} <= {*suited(r, MELEE), *suited(r, RANGED)}]
            found = fitting or found
        if favoured:
            found = [r for r in found if r["WIL"] + r[favoured] >= LEAST_SEMBLANCE] or found
    by_top: dict[Attribute, list[Ranking]] = {}
    for ranking in found:
        by_top.setdefault(highest(ranking), []).append(ranking)
    return by_top


def highest(ranking: Ranking) -> Attribute:
    return max(ranking, key=ranking.__getitem__)


def _tops(
    order: Sequence[Attribute], options: Sequence[Mapping[Attribute, Sequence[Ranking]]]
) -> list[Attribute]:
    """A different highest attribute for each seat, as far as pins allow. The tightest go first."""
    tops: dict[int, Attribute] = {}
    for seat in sorted(range(len(options)), key=lambda seat: len(options[seat])):
        wishes = [top for top in (order[seat], *reversed(order)) if top in options[seat]]
        tops[seat] = next((top for top in wishes if top not in tops.values()), wishes[0])
    return [tops[seat] for seat in range(len(options))]
