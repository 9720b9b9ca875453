"""Characters by the team: attributes first, then a weapon, Semblance and modifications to suit."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import permutations
from random import Random
from typing import TypeVar

from genkit.core.errors import UsageError, choose, squash
from genkit.core.seeds import stream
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
from genkit.games.rwby.rules import ACCURACY, RANKS, modifier
from genkit.games.rwby.teams import TeamNamer

T = TypeVar("T")
V = TypeVar("V", bound=str)
Ranking = Mapping[Attribute, int]

FIELDS: Mapping[str, str] = {
    "name": "the character's name",
    "team": "four letters, like AMBR or 'AMBR (Amber)'",
    "attributes": "best first, like AGI,DIS,PER",
    **{str(name): f"{RANKS[0]} to {RANKS[-1]}" for name in ATTRIBUTES},
    "weapon": "the weapon's name",
    "melee": ", ".join(MELEE),
    "ranged": ", ".join(RANGED),
    "semblance": "the Semblance's name",
    "modifications": "names, with commas between",
    "kingdom": ", ".join(ACADEMIES),
    "faunus": "an animal trait, or 'human'",
    "drive": "why they fight",
    "emblem": "any text, which seeds the emblem",
}
LEAST_ATTACK, LEAST_SEMBLANCE = 6, 3
FAUNUS_SHARE = 0.3
_DUST_SHARE = 0.5


class Generator(TeamNamer):
    def make_table(
        self, seed: str, number: int, settings: Settings, pins: Sequence[Pins]
    ) -> list[Hunter]:
        team, members = self.name_team(seed, number, pins)
        rng = stream(seed, "rwby", number)
        academy = rng.choice(list(ACADEMIES.values()))
        options = [self._rankings(pin, settings.wild) for pin in pins]
        tops = _tops(rng.sample(ATTRIBUTES, len(ATTRIBUTES)), options)
        table: list[Hunter] = []
        for seat, (pin, member) in enumerate(zip(pins, members, strict=True)):
            k = number * TEAM_SIZE + seat
            # Every draw is made whatever is pinned, so that a pin leaves the others alone.
            luck = [rng.random() for _ in range(9)]
            top = pick(list(options[seat]), luck[0]) if settings.wild else tops[seat]
            ranking = pick(options[seat][top], luck[1])
            name = pin.get("weapon") or self.dealt(content.WEAPON_NAMES, seed, k)
            trait = self.dealt(content.FAUNUS_TRAITS, seed, k) if luck[2] < FAUNUS_SHARE else ""
            trait = pin.get("faunus", trait)
            kingdom = pin.get("kingdom") or pick(list(ACADEMIES), luck[3])
            weapon = self.weapon(name, ranking, pin, table, luck[4:6], settings.wild)
            semblance = self.semblance(ranking, pin, table, luck[6], settings.wild)
            table.append(
                Hunter(
                    name=member.name,
                    team=team.letters,
                    attributes=dict(ranking),
                    weapon=weapon,
                    semblance=semblance,
                    modifications=self.modifications(ranking, weapon, pin, Random(luck[7])),
                    team_word=team.word,
                    place=member.place,
                    meaning=member.given.meaning,
                    color=member.given.color,
                    emblem=pin.get("emblem") or f"{int(luck[8] * 2**32):08x}",
                    kingdom=choose("kingdom", kingdom, ACADEMIES) if "kingdom" in pin else kingdom,
                    academy=academy,
                    faunus="" if trait.casefold() in ("human", "no", "none") else trait,
                    drive=pin.get("drive") or self.dealt(content.DRIVES, seed, k),
                )
            )
        return table

    def _rankings(self, pin: Pins, wild: bool) -> Mapping[Attribute, Sequence[Ranking]]:
        if not pin:
            return rankings(wild=wild)
        best = pin.get("attributes", "").replace(",", " ").split()
        ranks = [
            (choose("attribute", name, ATTRIBUTES), str(RANKS[-1] - place))
            for place, name in enumerate(best)
        ]
        ranks += [(name, pin[name]) for name in ATTRIBUTES if name in pin]
        variants = [
            choose(f"{kind} variant", pin[kind], known)
            for kind, known in (("melee", MELEE), ("ranged", RANGED))
            if kind in pin
        ]
        named = self._known_semblance(pin.get("semblance", ""))
        mods = len(self._pinned_modifications(pin))
        found = rankings(tuple(ranks), tuple(variants), named and named.attribute, mods, wild)
        if not found:
            raise UsageError(
                f"Attributes rank {RANKS[0]} to {RANKS[-1]}, each number once, and each "
                "modification takes a point of DIS. No character has what --set asks for."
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
        pin: Pins,
        team: Sequence[Hunter],
        luck: Sequence[float],
        wild: bool = False,
    ) -> Weapon:
        def variant(kind: str, known: Sequence[V], chance: float) -> V:
            if kind in pin:
                return next(v for v in known if v == squash(pin[kind]))
            return pick(known if wild else suited(ranking, known), chance)

        melee, ranged = variant("melee", MELEE, luck[0]), variant("ranged", RANGED, luck[1])
        taken = {form for h in team for form in (h.weapon.melee_form, h.weapon.ranged_form)}
        forms = (
            pick_new(self._forms[v] or [""], redrawn(chance), taken)
            for v, chance in zip((melee, ranged), luck, strict=True)
        )
        return Weapon(name, melee, ranged, *forms)

    def semblance(
        self, ranking: Ranking, pin: Pins, team: Sequence[Hunter], luck: float, wild: bool = False
    ) -> Semblance:
        allowed = [name for name in ATTRIBUTES if name != "WIL"]
        if "semblance" in pin:
            own = Semblance(pin["semblance"], max(allowed, key=ranking.__getitem__))
            return self._known_semblance(pin["semblance"]) or own
        if not wild:
            allowed = [a for a in allowed if ranking[a] >= LEAST_SEMBLANCE]
        taken = [hunter.semblance.name for hunter in team]
        fitting = self._semblances[pick(allowed, luck)]
        entries = [s for s in fitting if s.name not in taken]
        entries = entries or [s for s in self.entries(content.SEMBLANCES) if s.name not in taken]
        entry = pick(entries or self.entries(content.SEMBLANCES), redrawn(luck))
        return Semblance(entry.name, pick(allowed, luck), entry.text)

    @cached_property
    def _semblances(self) -> dict[Attribute, list[Semblance]]:
        entries = self.entries(content.SEMBLANCES)
        return {name: [s for s in entries if s.attribute == name] for name in ATTRIBUTES}

    def _known_semblance(self, name: str) -> Semblance | None:
        entries = self.entries(content.SEMBLANCES) if name else ()
        return next((entry for entry in entries if squash(entry.name) == squash(name)), None)

    @cached_property
    def _catalogue(self) -> dict[str, Modification]:
        book = [*texts.modifications(self.rules), *texts.dusts(self.rules)]
        return {m.name: m for m in (*map(Modification, book), *self.entries(content.MODIFICATIONS))}

    def _pinned_modifications(self, pin: Pins) -> list[str]:
        typed = filter(str.strip, pin.get("modifications", "").split(","))
        names = (texts.official_name(self.rules, name) for name in typed)
        return list(dict.fromkeys(choose("modification", name, self._catalogue) for name in names))

    def modifications(
        self, ranking: Ranking, weapon: Weapon, pin: Pins, rng: Random
    ) -> tuple[Modification, ...]:
        names, dusts = self._pinned_modifications(pin), texts.dusts(self.rules)
        while len(names) < min(ranking.get("DIS", 0), RANKS[-1]):
            colours = sum(name in dusts for name in names)
            needs_dust = texts.MIXED in names and colours < 2
            dust = needs_dust or (colours < 3 and rng.random() < _DUST_SHARE)
            name = pick(list(dusts if dust else self._catalogue), rng.random())
            if (
                name not in names
                and (name in dusts) == dust
                and (name != texts.MIXED or colours > 1)
            ):
                names.append(name)
        others = [v for v in (*MELEE, *RANGED) if v not in (weapon.melee, weapon.ranged)]
        return tuple(
            Modification(name, variant=pick(suited(ranking, others), rng.random()))
            if name == texts.ALTERNATE
            else self._catalogue[name]
            for name in sorted(names, key=lambda name: name in dusts)
        )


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
    ranks: tuple[tuple[Attribute, str], ...] = (),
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
        if ranking["DIS"] >= least_discipline
        and all(str(ranking[name]) == rank for name, rank in ranks)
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
