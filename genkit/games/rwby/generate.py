"""Characters by the team: attributes first, then a weapon, Semblance and modifications to suit."""

from random import Random

from genkit.core.seeds import stream
from genkit.games.rwby import builds, content, teams
from genkit.games.rwby.builds import pick
from genkit.games.rwby.content import Name, RwbyGame
from genkit.games.rwby.model import (
    ACADEMIES,
    ATTRIBUTES,
    MELEE,
    RANGED,
    TEAM_SIZE,
    Hunter,
    Weapon,
)
from genkit.games.subject import Deal

FAUNUS_SHARE = 0.3
_NAMELESS = Name("")


def deal_team(game: RwbyGame, deal: Deal) -> list[Hunter]:
    seed, wild = deal.seed, deal.settings.wild
    team = game.dealt(content.TEAMS, seed, deal.number)
    given_names = teams.dealt_given_names(game, seed, deal.number, team.letters)
    rng, extra_rng = stream(seed, "rwby", deal.number), stream(seed, "rwby extras", deal.number)
    academy = rng.choice(list(ACADEMIES.values()))
    tops, options = rng.sample(ATTRIBUTES, len(ATTRIBUTES)), builds.rankings(wild=wild)
    taken: set[str] = set()
    hunters: list[Hunter] = []
    for seat in range(deal.size):
        place = deal.place(seat)
        top_luck, ranking_luck, faunus_luck, kingdom_luck = [rng.random() for _ in range(4)]
        melee_luck, ranged_luck, semblance_luck, mods_luck, emblem_luck = [
            rng.random() for _ in range(5)
        ]
        ranking = pick(options[pick(list(options), top_luck) if wild else tops[seat]], ranking_luck)
        melees = MELEE if wild else builds.suited(ranking, MELEE)
        rangeds = RANGED if wild else builds.suited(ranking, RANGED)
        melee, melee_form = builds.weapon_part(game, melees, taken, melee_luck)
        ranged, ranged_form = builds.weapon_part(game, rangeds, taken, ranged_luck)
        weapon_name = game.dealt(content.WEAPON_NAMES, seed, place)
        weapon = Weapon(weapon_name, melee, ranged, melee_form, ranged_form)
        # A whole number, because a float seeds by its hash, which differs on 32-bit machines.
        mods_rng = Random(int(mods_luck * 2**61))
        # A fifth and a sixth are named below, once the team has a letter for them.
        is_founder = seat < TEAM_SIZE
        given = given_names[seat] if is_founder else _NAMELESS
        surname = game.dealt(content.SURNAMES, seed, place)
        is_faunus = faunus_luck < FAUNUS_SHARE
        hunter = Hunter(
            name=f"{given.name} {surname}" if is_founder else "",
            team=team.letters,
            attributes=dict(ranking),
            weapon=weapon,
            semblance=builds.semblance(game, ranking, taken, semblance_luck, seed, place, wild),
            modifications=builds.modifications(game, ranking, weapon, (), mods_rng),
            team_word=team.word,
            place=seat + 1,
            meaning=given.meaning,
            color=given.color,
            emblem=f"{int(emblem_luck * 2**32):08x}",
            kingdom=pick(list(ACADEMIES), kingdom_luck),
            academy=academy,
            faunus=game.dealt(content.FAUNUS_TRAITS, seed, place) if is_faunus else "",
            **deal.values(seat, extra_rng),
        )
        hunters.append(hunter)
        taken |= builds.belongings([hunter])
    return teams.enlarged(game, hunters, rng) if deal.size > TEAM_SIZE else hunters
