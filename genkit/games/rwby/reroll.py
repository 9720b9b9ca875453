"""A new value for one field of a character, and for only what depends on it."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from genkit.games.rwby import content
from genkit.games.rwby.generate import (
    FAUNUS_SHARE,
    LEAST_SEMBLANCE,
    Generator,
    Ranking,
    belongings,
    highest,
    rankings,
    suited,
)
from genkit.games.rwby.model import ACADEMIES, ATTRIBUTES, MELEE, RANGED, Hunter, Semblance, Weapon
from genkit.games.rwby.teams import initials


def reroll(
    game: Generator, team: Sequence[Hunter], seat: int, field: str, rng: Random
) -> list[Hunter]:
    if field == "team":
        return _renamed_team(game, team, rng)
    if field == "academy":
        academy = rng.choice([name for name in ACADEMIES.values() if name != team[seat].academy])
        return [replace(hunter, academy=academy) for hunter in team]
    return [*team[:seat], _rerolled(game, team, team[seat], field, rng), *team[seat + 1 :]]


def _rerolled(
    game: Generator, team: Sequence[Hunter], old: Hunter, field: str, rng: Random
) -> Hunter:
    ranking = {name: old.attributes.get(name, 0) for name in ATTRIBUTES}
    if field == "name":
        own = [letter for letter in initials(old.name) if letter in old.team.upper()]
        letters = [*initials(old.team[old.place - 1 : old.place]), *own, *initials(old.name), "A"]
        return _renamed(game, team, old, letters[0], rng)
    if field == "attributes" or field in ATTRIBUTES:
        return _reranked(game, team, old, field, rng)
    if field in ("weapon", "melee", "ranged"):
        return _suited(game, replace(old, weapon=_weapon(game, team, old, field, rng)), rng)
    if field == "semblance":
        return replace(old, semblance=_semblance(game, team, ranking, rng))
    if field == "modifications":
        tries = (game.modifications(ranking, old.weapon, (), rng) for _ in range(20))
        fresh = (mods for mods in tries if mods != old.modifications)
        return replace(old, modifications=next(fresh, old.modifications))
    if field == "kingdom":
        return replace(old, kingdom=rng.choice([k for k in ACADEMIES if k != old.kingdom]))
    if field == "faunus":
        trait = rng.choice(game.unused(content.FAUNUS_TRAITS, {h.faunus for h in team}))
        return replace(old, faunus="" if old.faunus and rng.random() > FAUNUS_SHARE else trait)
    if field == "drive":
        return replace(old, drive=rng.choice(game.unused(content.DRIVES, {h.drive for h in team})))
    if field == "color":
        colors = sorted({name.color for name in game.entries(content.NAMES)})
        unused = [color for color in colors if all(color != h.color for h in team)]
        return replace(old, color=rng.choice(unused or colors))
    return replace(old, emblem=f"{rng.getrandbits(32):08x}")


def _renamed(
    game: Generator, team: Sequence[Hunter], old: Hunter, letter: str, rng: Random
) -> Hunter:
    name, given = game.fresh_name(letter, [hunter.name for hunter in team], rng)
    emblem = old.emblem or old.name
    return replace(old, name=name, meaning=given.meaning, color=given.color, emblem=emblem)


def _renamed_team(game: Generator, team: Sequence[Hunter], rng: Random) -> list[Hunter]:
    teams = game.entries(content.TEAMS)
    new = rng.choice([entry for entry in teams if entry.letters != team[0].team] or teams)
    members = list(team)
    for seat, letter in enumerate(new.letters[: len(team)]):
        hunter = members[seat]
        if letter not in initials(hunter.name):
            hunter = _renamed(game, members, hunter, letter, rng)
        members[seat] = replace(hunter, team=new.letters, team_word=new.word, place=seat + 1)
    return members


def _weapon(
    game: Generator, team: Sequence[Hunter], old: Hunter, field: str, rng: Random
) -> Weapon:
    name = rng.choice(game.unused(content.WEAPON_NAMES, {hunter.weapon.name for hunter in team}))
    new = game.weapon(name, old.attributes, belongings(team), [rng.random(), rng.random()])
    if field == "melee":
        return replace(old.weapon, melee=new.melee, melee_form=new.melee_form)
    if field == "ranged":
        return replace(old.weapon, ranged=new.ranged, ranged_form=new.ranged_form)
    return new


def _semblance(game: Generator, team: Sequence[Hunter], ranking: Ranking, rng: Random) -> Semblance:
    return game.semblance(ranking, belongings(team), rng.random(), (str(rng.random()), 0))


def _reranked(
    game: Generator, team: Sequence[Hunter], old: Hunter, field: str, rng: Random
) -> Hunter:
    """Rerolling one attribute trades its rank with as few others as can be."""
    taken = {
        highest(hunter.attributes) for hunter in team if hunter is not old and hunter.attributes
    }
    options = [r for top, some in rankings().items() if top not in taken for r in some]

    def changed(ranking: Ranking) -> list[str]:
        return [name for name in ATTRIBUTES if ranking[name] != old.attributes.get(name)]

    options = [r for r in options if field in changed(r) or (field == "attributes" and changed(r))]
    if field != "attributes":
        fewest = min(len(changed(ranking)) for ranking in options)
        options = [ranking for ranking in options if len(changed(ranking)) == fewest]
    hunter = replace(old, attributes=dict(rng.choice(options)))
    for kind, variants in (("melee", MELEE), ("ranged", RANGED)):
        if getattr(hunter.weapon, kind) not in suited(hunter.attributes, variants):
            hunter = replace(hunter, weapon=_weapon(game, team, hunter, kind, rng))
    if hunter.attributes["WIL"] + hunter.attributes[hunter.semblance.attribute] < LEAST_SEMBLANCE:
        hunter = replace(hunter, semblance=_semblance(game, team, hunter.attributes, rng))
    return _suited(game, hunter, rng)


def _suited(game: Generator, hunter: Hunter, rng: Random) -> Hunter:
    """The same modifications, as far as they still fit."""
    if any(problem.field == "modifications" for problem in game.problems(hunter)):
        mods = game.modifications(hunter.attributes, hunter.weapon, hunter.modifications, rng)
        return replace(hunter, modifications=mods)
    return hunter
