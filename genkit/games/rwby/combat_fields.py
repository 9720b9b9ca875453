"""The fields that a character fights with. Each is changed to suit whichever others are set."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from genkit.core.errors import UsageError, choose, squash
from genkit.core.words import listed
from genkit.games.fields import Edit, Field, another
from genkit.games.rwby import builds, content, texts
from genkit.games.rwby.builds import Ranking
from genkit.games.rwby.content import RwbyGame
from genkit.games.rwby.model import (
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    MELEE,
    RANGED,
    Attribute,
    Hunter,
    Modification,
    Semblance,
)
from genkit.games.rwby.rules import RANKS

RwbyEdit = Edit[RwbyGame, Hunter]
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


def _attribute(typed: str) -> Attribute:
    spelt_out = (name for name, word in ATTRIBUTE_NAMES.items() if squash(word) == squash(typed))
    return next(spelt_out, None) or choose("attribute", typed, ATTRIBUTES)


def _parse_ranking(edit: RwbyEdit, typed: str) -> Ranking:
    best = [_attribute(name) for name in re.split("[, ]+", typed.strip(", "))]
    if len(set(best)) < len(best):
        raise _misranked()
    return dict(zip(best, reversed(RANKS), strict=False))


def _show_ranking(ranking: Ranking) -> str:
    return ", ".join(sorted(ranking, key=ranking.__getitem__, reverse=True))


def _misranked() -> UsageError:
    return UsageError(f"Attributes rank {RANKS[0]} to {RANKS[-1]}, each number once.")


class _Demands(NamedTuple):
    """What the seat's wishes ask of its attributes."""

    ranks: tuple[tuple[Attribute, int], ...]
    variants: tuple[str, ...]
    favoured: Attribute | None
    discipline: int

    @classmethod
    def of(cls, edit: RwbyEdit) -> "_Demands":
        wishes = edit.wishes
        ranks = [*wishes.get("attributes", {}).items()]
        ranks += [(name, wishes[name]) for name in ATTRIBUTES if name in wishes]
        return cls(
            tuple(ranks),
            tuple(wishes[kind][0] for kind in _VARIANTS if kind in wishes),
            wishes["semblance"].favoured if "semblance" in wishes else None,
            builds.discipline_for(edit.game, wishes.get("modifications", ())),
        )

    def allow(self, ranking: Ranking) -> bool:
        has_ranks = all(ranking.get(name) == rank for name, rank in self.ranks)
        return has_ranks and ranking.get("DIS", 0) >= self.discipline

    def suit(self, ranking: Ranking) -> bool:
        is_strong = not self.favoured or builds.suits_semblance(ranking, self.favoured)
        return is_strong and builds.suits_weapon(ranking, self.variants)


def _rankings(edit: RwbyEdit, is_wanted: Callable[[Ranking], bool] = bool) -> Sequence[Ranking]:
    """Those that grant the wishes; if possible wanted, and with no teammate's highest attribute."""
    demands = _Demands.of(edit)
    found = builds.rankings(*demands, edit.wild)
    if not found and not builds.rankings(demands.ranks, wild=True):
        raise _misranked()
    if not found:
        raise UsageError(
            f"Those modifications need DIS {demands.discipline}: each takes a point, and "
            f"{texts.MIXED} needs {texts.MIXED_COLOURS} Dust colours beside it."
        )
    others = [h for seat, h in enumerate(edit.table) if seat != edit.seat and h.attributes]
    taken = {builds.highest(hunter.attributes) for hunter in others}
    options: list[Ranking] = []
    for tops in ([top for top in found if top not in taken], list(found)):
        options = [ranking for top in tops for ranking in found[top]]
        if "modifications" in edit.locked:
            options = [ranking for ranking in options if ranking["DIS"] == demands.discipline]
        if wanted := list(filter(is_wanted, options)):
            return wanted
    if not options:
        raise UsageError(f"The modifications are locked, so DIS stays {demands.discipline}.")
    return options


def _nearest(edit: RwbyEdit, options: Sequence[Ranking]) -> Ranking:
    """One that trades the fewest ranks."""
    old = edit.item.attributes.items()
    kept = [len(old & ranking.items()) for ranking in options]
    most = max(kept)
    return edit.rng.choice([r for r, count in zip(options, kept, strict=True) if count == most])


def _draw_ranking(edit: RwbyEdit) -> Ranking:
    return dict(edit.rng.choice(_rankings(edit, lambda ranking: ranking != edit.item.attributes)))


def _draw_rank(name: Attribute, edit: RwbyEdit) -> int:
    old = edit.item.attributes.get(name)
    return _nearest(edit, _rankings(edit, lambda ranking: ranking[name] != old))[name]


def _fit_attributes(edit: RwbyEdit) -> None:
    demands, old = _Demands.of(edit), edit.item.attributes
    is_settled = edit.wild or "attributes" in edit.locked or demands.suit(old)
    if not (demands.allow(old) and is_settled):
        edit.put(attributes=dict(_nearest(edit, _rankings(edit))))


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


def _draw_weapon_name(edit: RwbyEdit) -> str:
    taken = [hunter.weapon.name for hunter in edit.table]
    return another(edit.rng, edit.game.entries(content.WEAPON_NAMES), [taken[edit.seat]], taken)


def _typed(semblance: Semblance) -> TypedSemblance:
    return TypedSemblance(semblance.name, semblance.attribute, semblance.text)


def _parse_semblance(edit: RwbyEdit, typed: str) -> TypedSemblance:
    """Whatever is left out of one that we know comes from what we know."""
    found = _SEMBLANCE.fullmatch(typed)
    if not found or not found["name"]:
        raise UsageError(f"semblance takes {_SEMBLANCE_HELP}")
    name, text = found["name"], (found["text"] or "").strip()
    favoured = None if found["attribute"] is None else _attribute(found["attribute"])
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


def _rank_field(name: Attribute) -> Field:
    return Field(
        name,
        f"{ATTRIBUTE_NAMES[name]}, {RANKS[0]} to {RANKS[-1]}",
        label=ATTRIBUTE_NAMES[name],
        get=lambda hunter: hunter.attributes.get(name, 0),
        bounds=lambda edit: range(len(RANKS)),
        draw=partial(_draw_rank, name),
        fit=_fit_attributes,
        depends_on=("attributes",),
        part_of="attributes",
    )


COMBAT_FIELDS = (
    Field(
        "attributes",
        "best first, like AGI,DIS,PER",
        parse=_parse_ranking,
        show=_show_ranking,
        draw=_draw_ranking,
        fit=_fit_attributes,
        depends_on=(*ATTRIBUTES, "melee", "ranged", "semblance", "modifications"),
    ),
    *map(_rank_field, ATTRIBUTES),
    Field(
        "weapon",
        "the weapon's name",
        get=lambda hunter: hunter.weapon.name,
        draw=_draw_weapon_name,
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
