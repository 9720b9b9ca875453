"""The fields of a character's weapon, Semblance and modifications, which suit its attributes."""

import re
from collections.abc import Sequence
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec.structs import replace

from genkit.core.errors import UsageError, choose, squash
from genkit.core.words import listed
from genkit.games.fields import Field, another_entry
from genkit.games.rwby import builds, content, texts
from genkit.games.rwby.attribute_fields import RwbyEdit, attribute_named
from genkit.games.rwby.model import MELEE, RANGED, Attribute, Hunter, Modification, Semblance

Part = tuple[Any, str]
"""A weapon's melee or ranged variant, and its form if that is known."""
_VARIANTS: dict[str, Sequence[str]] = {"melee": MELEE, "ranged": RANGED}
_SEMBLANCE = re.compile(r"(?P<name>.*?) ?(?:\((?P<attribute>[^()]*)\))? ?(?::(?P<text>.*))?")
_SEMBLANCE_HELP = "its name; or your own in full: 'Blink (AGI): You vanish.'"
_TRIES = 20


class TypedSemblance(NamedTuple):
    name: str
    favoured: Attribute | None
    text: str


def _part(kind: str, hunter: Hunter) -> Part:
    return getattr(hunter.weapon, kind), getattr(hunter.weapon, f"{kind}_form")


def _parse_part(edit: RwbyEdit, typed: str) -> Part:
    """A form alone will do, if the table's forms with those words are all of one variant."""
    kind, variants = edit.key, _VARIANTS[edit.key]
    first, _, form = map(str.strip, typed.partition(":"))
    if form or squash(first) in variants:
        return choose(f"{kind} variant", first, variants), form
    words = first.casefold().replace("'", "’")
    known = builds.forms(edit.game)
    like = [v for v in variants if any(f" {words} " in f" {f.casefold()} " for f in known[v])]
    if len(like) != 1:
        raise UsageError(
            f"Say which {kind} variant {typed!r} is: {listed(variants, 'or')}, "
            f"as in {f'{kind}={variants[0]}: {first}'!r}."
        )
    return like[0], first


def _draw_part(kind: str, edit: RwbyEdit, variant: str = "") -> Part:
    variants = [variant] if variant else builds.suited(edit.item.attributes, _VARIANTS[kind])
    taken = builds.belongings(edit.table) | {form for _, form in edit.asked_by_others(kind)}
    return builds.weapon_part(edit.game, variants, taken, edit.rng.random())


def _is_reranked(edit: RwbyEdit) -> bool:
    return not edit.wild and edit.item.attributes != edit.old.attributes


def _fit_part(kind: str, edit: RwbyEdit) -> None:
    variant, form = _part(kind, edit.item)
    if wish := edit.wishes.get(kind):
        if wish[1] or wish[0] != variant:
            variant, form = wish if wish[1] else _draw_part(kind, edit, wish[0])
    elif _is_reranked(edit) and not builds.suits_weapon(edit.item.attributes, [variant]):
        variant, form = _draw_part(kind, edit)
    elif form and (variant, form) in edit.asked_by_others(kind):
        variant, form = _draw_part(kind, edit, variant)
    if (variant, form) != _part(kind, edit.item):
        edit.put(weapon=replace(edit.item.weapon, **{kind: variant, f"{kind}_form": form}))


def _part_field(kind: str, example: str) -> Field:
    return Field(
        kind,
        f"{', '.join(_VARIANTS[kind])}; or '{example}'",
        get=partial(_part, kind),
        parse=_parse_part,
        show=lambda part: ": ".join(filter(None, part)),
        suggestions=lambda game: [
            f"{variant}: {form}"
            for variant in _VARIANTS[kind]
            for form in builds.forms(game)[variant]
        ],
        draw=partial(_draw_part, kind),
        fit=partial(_fit_part, kind),
        depends_on=("attributes",),
        distinct=True,
    )


def _typed(semblance: Semblance) -> TypedSemblance:
    return TypedSemblance(semblance.name, semblance.attribute, semblance.text)


def _parse_semblance(edit: RwbyEdit, typed: str) -> TypedSemblance:
    """Whatever is left out of one that we know comes from what we know."""
    found = _SEMBLANCE.fullmatch(typed)
    if not found or not found["name"]:
        raise UsageError(f"semblance takes {_SEMBLANCE_HELP}")
    name, text = found["name"], (found["text"] or "").strip()
    favoured = None if found["attribute"] is None else attribute_named(found["attribute"])
    if favoured == "WIL":
        raise UsageError("A Semblance always rolls WIL, so it favours one of the other five.")
    for known in (edit.item.semblance, *edit.game.entries(content.SEMBLANCES)):
        if squash(known.name) == squash(name):
            return TypedSemblance(known.name, favoured or known.attribute, text or known.text)
    return TypedSemblance(name, favoured, text)


def _show_semblance(semblance: TypedSemblance) -> str:
    return ": ".join(filter(None, (f"{semblance.name} ({semblance.favoured})", semblance.text)))


def _draw_semblance(edit: RwbyEdit) -> TypedSemblance:
    taken = builds.belongings(edit.table) | {s.name for s in edit.asked_by_others("semblance")}
    luck, seed = edit.rng.random(), str(edit.rng.random())
    return _typed(builds.semblance(edit.game, edit.item.attributes, taken, luck, seed))


def _fit_semblance(edit: RwbyEdit) -> None:
    ranking, old = edit.item.attributes, edit.item.semblance
    is_weak = _is_reranked(edit) and not builds.suits_semblance(ranking, old.attribute)
    is_claimed = any(old.name == other.name for other in edit.asked_by_others("semblance"))
    if "semblance" in edit.wishes or is_weak or is_claimed:
        name, favoured, text = edit.wishes.get("semblance") or _draw_semblance(edit)
        best = max(builds.FAVOURABLE, key=lambda attribute: ranking.get(attribute, 0))
        edit.put(semblance=Semblance(name, favoured or best, text))


def _parse_modifications(edit: RwbyEdit, typed: str) -> tuple[Modification, ...]:
    if squash(typed) == "none":
        if edit.item.modifications:
            raise UsageError("A character has a modification for each point of DIS. Set DIS to 0.")
        return ()
    known = builds.catalogue(edit.game) | {mod.name: mod for mod in edit.item.modifications}
    words = map(str.strip, typed.strip(", ").split(","))
    names = (texts.official_name(edit.game.rules, word) for word in words)
    return tuple(dict.fromkeys(known[choose("modification", name, known)] for name in names))


def _draw_modifications(edit: RwbyEdit) -> tuple[Modification, ...]:
    old = edit.item
    tries = (
        builds.modifications(edit.game, old.attributes, old.weapon, (), edit.rng)
        for _ in range(_TRIES)
    )
    return next((mods for mods in tries if set(mods) != set(old.modifications)), old.modifications)


def _fit_modifications(edit: RwbyEdit) -> None:
    hunter, asked = edit.item, edit.asked.get("modifications", ())
    if asked or any(key == "modifications" for key, _ in edit.game.characters.problems(hunter)):
        kept = [*asked, *hunter.modifications]
        mods = builds.modifications(edit.game, hunter.attributes, hunter.weapon, kept, edit.rng)
        edit.put(modifications=mods)


COMBAT_FIELDS = (
    Field(
        "weapon",
        "the weapon's name",
        get=attrgetter("weapon.name"),
        draw=lambda edit: another_entry(edit, content.WEAPON_NAMES, attrgetter("weapon.name")),
        fit=lambda edit: edit.put(weapon=replace(edit.item.weapon, name=edit.asked["weapon"])),
        rerolls=("melee", "ranged"),
    ),
    _part_field("melee", "precise: hat pin"),
    _part_field("ranged", "heavy: catapult"),
    Field(
        "semblance",
        _SEMBLANCE_HELP,
        get=lambda hunter: _typed(hunter.semblance),
        parse=_parse_semblance,
        show=_show_semblance,
        suggestions=lambda game: [entry.name for entry in game.entries(content.SEMBLANCES)],
        draw=_draw_semblance,
        fit=_fit_semblance,
        depends_on=("attributes",),
        distinct=True,
    ),
    Field(
        "modifications",
        "names or Dust colours, with commas between",
        parse=_parse_modifications,
        show=lambda mods: ", ".join(mod.name for mod in mods) or "none",
        suggestions=builds.catalogue,
        draw=_draw_modifications,
        fit=_fit_modifications,
        depends_on=("DIS", "melee", "ranged"),
    ),
)
