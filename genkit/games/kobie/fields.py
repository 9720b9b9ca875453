"""The fields of a kobie."""

import re
from collections.abc import Iterable
from functools import lru_cache, partial

from genkit.core.errors import UsageError
from genkit.games.fields import PICTURE, Edit, Field, Place, another, seed_field, table_field
from genkit.games.kobie import model
from genkit.games.kobie.generate import KobieGame, dealt_syllables, families
from genkit.games.kobie.model import Kobie

KobieEdit = Edit[KobieGame, Kobie]
_SKILL_KEYS = ("champion", "failure", "skilled", "unskilled")
_MIDDLE_SHARE = 0.6
_SYLLABLE = re.compile("[aeiouy]+")


def _deal_portrait(place: Place) -> str:
    """The last digit gives neighbours different backdrops."""
    return f"{place.rng.getrandbits(32):08x}"[:-1] + str(place.number % 9)


def _deal_name(place: Place) -> str:
    game, seed, number, rng = place
    middles = game.entries(model.NAME_MIDDLES) or ("",)
    middle = rng.choice(middles) if rng.random() < _MIDDLE_SHARE else ""
    start, end = dealt_syllables(game, seed, number)
    # Four syllables are more than a stranger will try to say.
    is_short = len(_SYLLABLE.findall(end)) < 2
    return f"{start}{middle if is_short else ''}{end}"


def _draw_name(edit: KobieEdit) -> str:
    starts = edit.game.entries(model.NAME_STARTS)
    taken = [start for start in starts if any(k.name.startswith(start) for k in edit.table)]
    return another(edit.rng, starts, taken) + edit.rng.choice(edit.game.entries(model.NAME_ENDS))


def _list_size(game: KobieGame, key: str) -> int:
    size: int = getattr(game.rules, "starting_rocks" if key == "rocks" else key)
    return size


def _parse_list(edit: KobieEdit, typed: str) -> tuple[str, ...]:
    most = _list_size(edit.game, edit.key)
    given = tuple(filter(None, map(str.strip, typed.split(";" if ";" in typed else ","))))
    if not 0 < len(given) <= most:
        raise UsageError(f"{edit.key} takes 1 to {most}, with commas between, not {len(given)}.")
    return given


def _topped_up(given: tuple[str, ...], had: tuple[str, ...]) -> tuple[str, ...]:
    """What was typed comes first, and what the kobie had fills the other places."""
    rest = [each for each in (*had[len(given) :], *had[: len(given)]) if each not in given]
    return (*given, *rest)[: max(len(had), len(given))]


def _show_list(values: tuple[str, ...]) -> str:
    return ("; " if any("," in value for value in values) else ", ").join(values)


def _deal_rocks(place: Place) -> tuple[str, ...]:
    count = place.game.rules.starting_rocks
    numbers = range(place.number * count, (place.number + 1) * count)
    return tuple([place.game.dealt(model.ROCKS, place.seed, number) for number in numbers])


def _draw_rocks(edit: KobieEdit) -> tuple[str, ...]:
    every, rocks = edit.game.entries(model.ROCKS), list[str]()
    taken = [rock for kobie in edit.table for rock in kobie.rocks]
    for _ in range(edit.game.rules.starting_rocks):
        rocks.append(another(edit.rng, every, rocks, edit.item.rocks, taken))
    return tuple(rocks)


@lru_cache(maxsize=8)
def _family_by_skill(game: KobieGame) -> dict[str, str]:
    return {skill.casefold(): name for name, some in families(game).items() for skill in some}


def _families_of(game: KobieGame, skills: Iterable[str]) -> set[str]:
    known = _family_by_skill(game)
    return {known.get(skill, skill) for skill in map(str.casefold, skills)}


def _fresh_skill(edit: KobieEdit, beside: Iterable[str]) -> str:
    """A skill like none of the kobie's own, and if possible like none at the table."""
    game = edit.game
    own = _families_of(game, [*edit.item.skills, *beside])
    at_table = _families_of(game, [skill for kobie in edit.table for skill in kobie.skills])
    return edit.rng.choice(families(game)[another(edit.rng, list(families(game)), own, at_table)])


def _draw_skills(key: str, edit: KobieEdit) -> tuple[str, ...]:
    skills: list[str] = []
    for _ in range(_list_size(edit.game, key)):
        skills.append(_fresh_skill(edit, skills))
    return tuple(skills)


def _as_list(value: str | tuple[str, ...]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else value


def _fit_skills(edit: KobieEdit) -> None:
    """A dealt skill gives way to any like it that is asked for, here or at another seat."""
    game, wishes = edit.game, edit.wishes
    claimed = [
        skill
        for seat, asked in enumerate(edit.all_asked)
        for key in _SKILL_KEYS
        for skill in _as_list(asked.get(key, ()))
        if seat == edit.seat or skill not in edit.before[seat].skills
    ]
    lost = _families_of(game, claimed)
    if not claimed or (not edit.asked and lost.isdisjoint(_families_of(game, edit.item.skills))):
        return
    for key in _SKILL_KEYS:
        had = getattr(edit.item, key)
        skills = list(_as_list(wishes.get(key, ())))
        for skill in _as_list(had)[len(skills) :]:
            is_lost = not lost.isdisjoint(_families_of(game, [skill]))
            skills.append(_fresh_skill(edit, [*claimed, *skills]) if is_lost else skill)
        edit.put(**{key: skills[0] if isinstance(had, str) else tuple(skills)})


_skill_field = partial(
    Field,
    fit=_fit_skills,
    depends_on=_SKILL_KEYS,
    distinct=True,
    suggestions=lambda game: [skill.name for skill in game.entries(model.SKILLS)],
)

FIELDS = (
    Field("name", "the kobie's name", deal=_deal_name, draw=_draw_name),
    table_field(
        "background",
        "what it was once",
        model.BACKGROUNDS,
        parse=lambda edit, typed: re.sub("(?i)^(an?|the) ", "", typed),
    ),
    _skill_field("champion", "its best skill", draw=lambda edit: _fresh_skill(edit, ())),
    _skill_field("failure", "its worst skill", draw=lambda edit: _fresh_skill(edit, ())),
    *(
        _skill_field(
            key,
            "skills, with commas between",
            draw=partial(_draw_skills, key),
            parse=_parse_list,
            show=_show_list,
        )
        for key in ("skilled", "unskilled")
    ),
    Field(
        "rocks",
        "its special rocks, with commas between",
        deal=_deal_rocks,
        draw=_draw_rocks,
        parse=lambda edit, typed: _topped_up(_parse_list(edit, typed), edit.item.rocks),
        show=_show_list,
    ),
    seed_field("portrait", deal=_deal_portrait),
    PICTURE,
)
