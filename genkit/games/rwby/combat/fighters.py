"""Hunters and enemies as a fight sees them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from genkit.games.rwby import texts
from genkit.games.rwby.content import SEMBLANCES, Enemy, RwbyGame, Use
from genkit.games.rwby.model import MELEE, Attribute, Hunter
from genkit.games.rwby.rules import ACCURACY, DEFENCES, PAIRS, Rules, modifier

FIERCE = "fierce"
"""Dust that adds 1 to each damage die."""
_FIERCE_CRYSTAL, _FIERCE_ROUND = "Red Dust", "Brown Dust"
_USUAL_USES: Mapping[Attribute, Use] = {
    "STR": "strike",
    "AGI": "dash",
    "END": "guard",
    "PER": "expose",
    "WIL": "rally",
    "DIS": "bind",
}


class Build(NamedTuple):
    """The numbers on a sheet. `crystal` and `round` are what its Dust does to an enemy."""

    aura: int
    health: int
    capacity: int
    strength: int
    perception: int
    melee: int
    ranged: int
    parry: int
    dodge: int
    """The better of Dodge and Resist."""
    semblance_defence: int
    dust_defence: int
    semblance: int
    use: Use
    crystal: str
    round: str
    pairs: tuple[int, ...]
    """In the order of `PAIRS`."""

    def bonus(self, pair: str) -> int:
        return self.pairs[list(PAIRS).index(pair)]


def builds_of(game: RwbyGame, party: Sequence[Hunter]) -> tuple[Build, ...]:
    """In turn order."""
    in_order = sorted(party, key=lambda hunter: -hunter.attributes.get("WIL", 0))
    return tuple(_build(game.rules, hunter, use_of(game, hunter)) for hunter in in_order)


def use_of(game: RwbyGame, hunter: Hunter) -> Use:
    own = hunter.semblance
    listed = (entry.use for entry in game.entries(SEMBLANCES) if entry.name == own.name)
    return next(listed, None) or _USUAL_USES[own.attribute]


def _build(rules: Rules, hunter: Hunter, use: Use) -> Build:
    of = hunter.attributes
    mods = [texts.official_name(rules, mod.name) for mod in hunter.modifications]
    dusts = {name: dust for name, dust in texts.dusts(rules).items() if name in mods}
    variants: list[str] = [hunter.weapon.melee, hunter.weapon.ranged]
    variants += [mod.variant for mod in hunter.modifications if mod.variant]
    close: list[str] = [variant for variant in variants if variant in MELEE]
    far = [variant for variant in variants if variant not in MELEE]
    if texts.MARTIAL_ARTS in mods:
        close.append("martial arts")
    defence = {name: modifier(of, pair) for name, pair in DEFENCES.items()}
    statuses = texts.statuses(rules)
    crystal = next((dust.crystal for dust in dusts.values() if dust.crystal in statuses), "")
    shot = next((dust.round for dust in dusts.values() if dust.round in statuses), "")
    return Build(
        aura=rules.aura(of.get("PER", 0)),
        health=rules.health(of.get("END", 0), texts.ARMOR in mods),
        capacity=rules.capacity(of.get("DIS", 0), texts.AUGMENTED in mods),
        strength=of.get("STR", 0),
        perception=of.get("PER", 0),
        melee=max(modifier(of, ACCURACY[variant]) for variant in close),
        ranged=max(modifier(of, ACCURACY[variant]) for variant in far),
        parry=defence["Parry"],
        dodge=max(defence["Dodge"], defence["Resist"]),
        semblance_defence=defence["Semblance"],
        dust_defence=defence["Dust"] if dusts else 0,
        semblance=modifier(of, ("WIL", hunter.semblance.attribute)),
        use=use,
        crystal=FIERCE if _FIERCE_CRYSTAL in dusts else crystal,
        round=FIERCE if _FIERCE_ROUND in dusts else shot,
        pairs=tuple(modifier(of, pair) for pair in PAIRS.values()),
    )


class Fighter:
    """A hunter in a fight. `spent_in` is the phase in which they last used their Semblance."""

    __slots__ = ("aura", "build", "capacity", "health", "muted", "rallied", "slowed", "spent_in")

    def __init__(self, build: Build) -> None:
        self.build = build
        self.aura, self.health, self.capacity = build.aura, build.health, build.capacity
        self.slowed = self.muted = self.rallied = False
        self.spent_in = -1


class Foe:
    """An enemy in a fight. Its `statuses` end with its next turn."""

    __slots__ = ("cleaved", "enemy", "exposed", "health", "statuses", "weakened")

    def __init__(self, enemy: Enemy) -> None:
        self.enemy, self.health = enemy, enemy.health
        self.statuses: set[str] = set()
        self.weakened = self.exposed = self.cleaved = False

    def suffer(self, status: str) -> None:
        traits = self.enemy.traits
        if status == "Weakened":
            self.weakened = True
        elif not (
            (status == "Held" and "steady" in traits)
            or (status == "Blinded" and "eyeless" in traits)
        ):
            self.statuses.add(status)
