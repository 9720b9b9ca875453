"""The fields of a character. Its attributes and what it fights with have modules of their own."""

import re
from operator import attrgetter

from genkit.core.errors import UsageError, choose, squash
from genkit.games.fields import (
    PICTURE,
    Field,
    another,
    another_entry,
    choice_field,
    seed_field,
    table_field,
)
from genkit.games.rwby import content, teams, texts
from genkit.games.rwby.attribute_fields import ATTRIBUTE_FIELDS, RwbyEdit
from genkit.games.rwby.combat_fields import COMBAT_FIELDS
from genkit.games.rwby.generate import FAUNUS_SHARE
from genkit.games.rwby.model import ACADEMIES, TEAM_SIZE, TeamName


def _draw_name(edit: RwbyEdit) -> str:
    """The name keeps its letter of the team."""
    hunter, taken = edit.item, [hunter.name for hunter in edit.table]
    own = teams.initials(hunter.name)
    letters = [*teams.initials(teams.own_letter(hunter)), *filter(hunter.team.__contains__, own)]
    given = teams.fresh_given_name(edit.game, "".join(letters[:1]), taken, edit.rng)
    return f"{given.name} {teams.fresh_surname(edit.game, taken, edit.rng)}"


def _fit_name(edit: RwbyEdit) -> None:
    """A player's own name has a meaning only if we know it."""
    if name := edit.asked.get("name"):
        given = teams.colour_name_in(edit.game, name)
        edit.put(name=name)
        if given is None or given != teams.colour_name_in(edit.game, edit.old.name):
            edit.put(meaning=given.meaning if given else "")


def _fixed_names(edit: RwbyEdit) -> list[int]:
    return [seat for seat in range(len(edit.table)) if "name" in edit.at(seat).wishes]


def _draw_team(edit: RwbyEdit) -> TeamName:
    names = [edit.table[seat].name for seat in _fixed_names(edit)]
    size, old = max(len(edit.table), TEAM_SIZE), edit.item.team_name
    by_word: dict[str, TeamName] = {}
    for name in teams.teams_spelt_by(edit.game, names, size):
        by_word.setdefault(name.word or name.letters, name)
    ours = {team.word or team.letters for team in edit.game.entries(content.TEAMS)}
    others = [name for name in by_word.values() if name.letters != old.letters]
    if not others:
        raise UsageError(f"Team {old.letters} is the only one that fits. Unlock a name.")
    return another(edit.rng, others, [name for word, name in by_word.items() if word not in ours])


def _fit_team(edit: RwbyEdit) -> None:
    """A team that was not asked for gives way to its members' names, so nobody is renamed."""
    game, team = edit.game, edit.table
    renamed = [
        hunter for hunter, asked in zip(team, edit.all_asked, strict=True) if "name" in asked
    ]
    still_fits = all(teams.supplies(hunter.name, teams.own_letter(hunter)) for hunter in renamed)
    if "team" in edit.asked or not still_fits:
        name = edit.wishes.get("team") or teams.team_for(game, team)
        team[:] = teams.spelling(game, team, name, _fixed_names(edit), edit.rng)


def _draw_trait(edit: RwbyEdit) -> str:
    return another_entry(edit, content.FAUNUS_TRAITS, attrgetter("faunus"))


def _draw_faunus(edit: RwbyEdit) -> str:
    return "" if edit.item.faunus and edit.rng.random() > FAUNUS_SHARE else _draw_trait(edit)


def _parse_faunus(edit: RwbyEdit, typed: str) -> str:
    if typed.casefold() in ("yes", "faunus"):
        dealt = edit.game.dealt(content.FAUNUS_TRAITS, edit.seed, edit.seat)
        is_taken = any(hunter.faunus == dealt for hunter in edit.table)
        return edit.item.faunus or (_draw_trait(edit) if is_taken else dealt)
    return "" if typed.casefold() in ("no", "none", "human") else typed


def _draw_color(edit: RwbyEdit) -> str:
    colors = sorted({name.color for name in edit.game.entries(content.NAMES)})
    return another(edit.rng, colors, [edit.item.color], [hunter.color for hunter in edit.table])


def _fit_color(edit: RwbyEdit) -> None:
    """A new colour name brings its colour."""
    old, new = (teams.colour_name_in(edit.game, each.name) for each in (edit.old, edit.item))
    if "color" in edit.wishes:
        edit.put(color=edit.wishes["color"])
    elif new and new != old:
        edit.put(color=new.color)


def _parse_color(edit: RwbyEdit, typed: str) -> str:
    if re.fullmatch("#?[0-9a-fA-F]{6}", typed):
        return f"#{typed[-6:].lower()}"
    names = edit.game.entries(content.NAMES)
    colors = {squash(word): name.color for name in names for word in (name.hue, name.name) if word}
    colors |= {squash(dust.name): dust.color for dust in texts.dusts(edit.game.rules).values()}
    if squash(typed) not in colors:
        raise UsageError(f"We have no colour {typed!r}. Give it in figures, like #2466b8.")
    return colors[squash(typed)]


def _parse_academy(edit: RwbyEdit, typed: str) -> str:
    return choose("academy", re.sub(r"(?i) academy$", "", typed), ACADEMIES.values())


FIELDS = (
    Field("name", "the character's name", draw=_draw_name, fit=_fit_name, depends_on=("team",)),
    Field(
        "team",
        "a word, a letter for each member, or both: Amber, AMBR, 'AMBR (Amber)'",
        get=attrgetter("team_name"),
        parse=lambda edit, typed: teams.read_team(edit.game, typed, len(edit.table)),
        suggestions=lambda game: [
            team.word or team.letters for team in game.entries(content.TEAMS)
        ],
        draw=_draw_team,
        fit=_fit_team,
        depends_on=("name",),
        shared=True,
    ),
    choice_field(
        "academy", "the team's", [*ACADEMIES.values()], deal=None, parse=_parse_academy, shared=True
    ),
    *ATTRIBUTE_FIELDS,
    *COMBAT_FIELDS,
    choice_field("kingdom", "where they come from", [*ACADEMIES], deal=None),
    Field(
        "faunus",
        "an animal trait, 'yes' for any, or 'human'",
        parse=_parse_faunus,
        show=lambda trait: trait or "human",
        suggestions=lambda game: ["human", *game.entries(content.FAUNUS_TRAITS)],
        draw=_draw_faunus,
    ),
    table_field("drive", "why they fight", content.DRIVES),
    Field(
        "color",
        "the Aura's colour, like #2466b8 or Teal",
        label="Aura colour",
        parse=_parse_color,
        draw=_draw_color,
        fit=_fit_color,
        depends_on=("name",),
    ),
    seed_field("emblem", deal=None),
    seed_field("portrait"),
    PICTURE,
)
