"""What `--set` asks of one character, read from the words that were typed."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from genkit.core.errors import UsageError, choose, squash
from genkit.core.words import listed
from genkit.games.base import Pins
from genkit.games.rwby import content, texts
from genkit.games.rwby.model import (
    ACADEMIES,
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    MELEE,
    RANGED,
    Attribute,
    Melee,
    Modification,
    Ranged,
)
from genkit.games.rwby.rules import RANKS
from genkit.games.rwby.teams import TeamNamer

V = TypeVar("V", bound=str)

FIELDS: Mapping[str, str] = {
    "name": "the character's name",
    "team": "a word, four letters or both: Amber, AMBR, 'AMBR (Amber)'",
    "academy": f"the team's: {', '.join(ACADEMIES.values())}",
    "attributes": "best first, like AGI,DIS,PER",
    **{str(name): f"{word}, {RANKS[0]} to {RANKS[-1]}" for name, word in ATTRIBUTE_NAMES.items()},
    "weapon": "the weapon's name",
    "melee": f"{', '.join(MELEE)}; or 'precise: hat pin'",
    "ranged": f"{', '.join(RANGED)}; or 'heavy: catapult'",
    "semblance": "its name; or your own in full: 'Blink (AGI): You vanish.'",
    "modifications": "names or Dust colours, with commas between",
    "kingdom": ", ".join(ACADEMIES),
    "faunus": "an animal trait, 'yes' for any, or 'human'",
    "drive": "why they fight",
    "color": "the Aura's colour, like #2466b8 or Teal",
    "emblem": "any text, which seeds the emblem",
}
_SEMBLANCE = re.compile(r"(?P<name>.*?) ?(?:\((?P<attribute>[^()]*)\))? ?(?::(?P<text>.*))?")


class Wishes(NamedTuple):
    """Pinned values. A form or text that was not given is empty."""

    ranks: tuple[tuple[Attribute, int], ...] = ()
    melee: tuple[Melee, str] | None = None
    ranged: tuple[Ranged, str] | None = None
    semblance: str = ""
    favoured: Attribute | None = None
    semblance_text: str = ""
    modifications: tuple[Modification, ...] = ()
    kingdom: str = ""
    color: str = ""


NO_WISHES = Wishes()


def read_wishes(game: TeamNamer, pin: Pins) -> Wishes:
    if not pin:
        return NO_WISHES
    melee = {entry.form: entry.variant for entry in game.entries(content.MELEE_FORMS)}
    ranged = {entry.form: entry.variant for entry in game.entries(content.RANGED_FORMS)}
    return Wishes(
        _ranks(pin),
        _variant("melee", pin["melee"], MELEE, melee) if "melee" in pin else None,
        _variant("ranged", pin["ranged"], RANGED, ranged) if "ranged" in pin else None,
        *(_semblance(game, pin["semblance"]) if "semblance" in pin else ("", None, "")),
        _modifications(game, pin["modifications"]) if "modifications" in pin else (),
        choose("kingdom", pin["kingdom"], ACADEMIES) if "kingdom" in pin else "",
        _color(game, pin["color"]) if "color" in pin else "",
    )


def pinned_academy(pins: Sequence[Pins]) -> str:
    """The academy that the team was given, if any."""
    named = {
        choose("academy", re.sub(r"(?i) academy$", "", pin["academy"]), ACADEMIES.values())
        for pin in pins
        if "academy" in pin
    }
    if len(named) > 1:
        raise UsageError(f"A team attends one academy, not {listed(sorted(named))}.")
    return "".join(named)


def catalogue(game: TeamNamer) -> dict[str, Modification]:
    """Every modification and Dust colour, by name."""
    book = [*texts.modifications(game.rules), *texts.dusts(game.rules)]
    return {m.name: m for m in (*map(Modification, book), *game.entries(content.MODIFICATIONS))}


def _attribute(typed: str) -> Attribute:
    spelt_out = (name for name, word in ATTRIBUTE_NAMES.items() if squash(word) == squash(typed))
    return next(spelt_out, None) or choose("attribute", typed, ATTRIBUTES)


def _ranks(pin: Pins) -> tuple[tuple[Attribute, int], ...]:
    best = re.split("[, ]+", pin["attributes"].strip(", ")) if "attributes" in pin else []
    ranks = [(_attribute(name), RANKS[-1] - place) for place, name in enumerate(best)]
    for name in ATTRIBUTES:
        if name in pin:
            if pin[name] not in map(str, RANKS):
                raise UsageError(f"{name} takes {RANKS[0]} to {RANKS[-1]}, not {pin[name]!r}.")
            ranks.append((name, int(pin[name])))
    return tuple(ranks)


def _variant(kind: str, typed: str, variants: Sequence[V], forms: Mapping[str, V]) -> tuple[V, str]:
    """A form alone will do, if the table's forms with those words are all of one variant."""
    first, _, form = map(str.strip, typed.partition(":"))
    if form or squash(first) in variants:
        return choose(f"{kind} variant", first, variants), form
    words = first.casefold().replace("'", "’")
    like = {variant for known, variant in forms.items() if f" {words} " in f" {known.casefold()} "}
    if len(like) != 1:
        raise UsageError(
            f"Say which {kind} variant {typed!r} is: {listed(variants, 'or')}, "
            f"as in {f'{kind}={variants[0]}: {first}'!r}."
        )
    return like.pop(), first


def _semblance(game: TeamNamer, typed: str) -> tuple[str, Attribute | None, str]:
    """Whatever is left out of one that the table has comes from the table."""
    found = _SEMBLANCE.fullmatch(typed)
    if not found or not found["name"]:
        raise UsageError(f"semblance takes {FIELDS['semblance']}")
    name, text = found["name"], (found["text"] or "").strip()
    favoured = None if found["attribute"] is None else _attribute(found["attribute"])
    if favoured == "WIL":
        raise UsageError("A Semblance always rolls WIL, so it favours one of the other five.")
    for known in game.entries(content.SEMBLANCES):
        if squash(known.name) == squash(name):
            return known.name, favoured or known.attribute, text or known.text
    return name, favoured, text


def _modifications(game: TeamNamer, typed: str) -> tuple[Modification, ...]:
    known = catalogue(game)
    names = (texts.official_name(game.rules, name.strip()) for name in typed.strip(", ").split(","))
    return tuple(dict.fromkeys(known[choose("modification", name, known)] for name in names))


def _color(game: TeamNamer, typed: str) -> str:
    if re.fullmatch("#?[0-9a-fA-F]{6}", typed):
        return f"#{typed[-6:].lower()}"
    names = game.entries(content.NAMES)
    colors = {squash(word): name.color for name in names for word in (name.hue, name.name) if word}
    colors |= {squash(dust.name): dust.color for dust in texts.dusts(game.rules).values()}
    if squash(typed) not in colors:
        raise UsageError(f"We have no colour {typed!r}. Give it in figures, like #2466b8.")
    return colors[squash(typed)]
