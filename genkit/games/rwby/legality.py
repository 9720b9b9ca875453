"""Whether a character keeps the rules."""

from collections.abc import Iterator

from genkit.core.errors import suggest
from genkit.core.words import counted
from genkit.games.rwby import texts
from genkit.games.rwby.model import ATTRIBUTES, LARGEST_TEAM, TEAM_SIZE, Hunter
from genkit.games.rwby.rules import RANKS, Rules
from genkit.games.subject import Problem


def problems(rules: Rules, hunter: Hunter) -> Iterator[Problem]:
    if not hunter.name.strip():
        yield Problem("name", "A character needs a name.")
    if not TEAM_SIZE <= len(hunter.team) <= LARGEST_TEAM or not hunter.team.isalpha():
        sizes = f"{TEAM_SIZE} letters, or up to {LARGEST_TEAM} for a bigger team"
        yield Problem("team", f"A team’s name is {sizes}, not {hunter.team!r}.")
    if tuple(sorted(hunter.attributes.values())) != RANKS:
        given = ", ".join(f"{name} {hunter.attributes.get(name, 'missing')}" for name in ATTRIBUTES)
        yield Problem(
            "attributes", f"Attributes rank {RANKS[0]} to {RANKS[-1]}, each once, not {given}."
        )
    if hunter.semblance.attribute == "WIL":
        yield Problem("semblance.attribute", "A Semblance favours an attribute other than WIL.")
    for rule in _modification_problems(rules, hunter):
        yield Problem("modifications", rule)


def _modification_problems(rules: Rules, hunter: Hunter) -> Iterator[str]:
    names = [texts.official_name(rules, mod.name) for mod in hunter.modifications]
    book, dusts = texts.modifications(rules), texts.dusts(rules)
    if len(names) != (discipline := hunter.attributes.get("DIS", 0)):
        yield f"DIS {discipline} gives {counted(discipline, 'modification')}, not {len(names)}."
    if len(set(names)) < len(names):
        yield f"Each is taken once, but {max(names, key=names.count)} repeats."
    if texts.MIXED in names and sum(name in dusts for name in names) < texts.MIXED_COLOURS:
        yield f"{texts.MIXED} needs two Dust colours."
    for name, mod in zip(names, hunter.modifications, strict=True):
        if name not in book and name not in dusts and not mod.text:
            hint = suggest(name, [*book, *dusts])
            yield f"The rules have no {name!r}; one of your own needs a 'text'.{hint}"
        if mod.variant in (hunter.weapon.melee, hunter.weapon.ranged):
            yield f"{name} needs a variant that the weapon lacks, not {mod.variant}."
