"""A character as plain text."""

from genkit.games import keepsakes
from genkit.games.rwby.model import ATTRIBUTES, Hunter
from genkit.games.rwby.rules import Rules
from genkit.games.rwby.view import defences, origin, sheet


def describe(rules: Rules, hunter: Hunter) -> str:
    view = sheet(rules, hunter)
    team = f"Team {hunter.team}" + (f" ({hunter.team_word})" if hunter.team_word else "")
    about = [team, origin(hunter), hunter.academy and f"{hunter.academy} Academy"]
    lines = [
        hunter.name,
        hunter.meaning and f"Name: {hunter.meaning}.",
        ". ".join(filter(None, about)) + ".",
        hunter.drive,
        "  "
        + "  ".join(f"{name} {rank}" for name, rank in zip(ATTRIBUTES, view.ranks, strict=True)),
        f"  Health {view.health}  Aura {view.aura}  Capacity {view.capacity}",
        "  " + "  ".join(f"{d.name} {d.bonus}" for d in defences(rules, view.ranks)),
        f"Weapon: {hunter.weapon.name}",
        *(
            f"  {s.kind:<8}{s.roll.dice} to hit, {s.damage} damage, {s.reach}. {s.form}".rstrip()
            for s in view.strikes
        ),
        f"Semblance: {hunter.semblance.name}, {view.semblance.dice} ({view.semblance.parts})",
        hunter.semblance.text and f"  {hunter.semblance.text}",
        "Modifications:" if view.mods else "",
    ]
    for name, text, dust, phial in view.mods:
        if dust and phial:
            name += f" ({dust.element})"
            text = f"Crystal: {dust.crystal}. Round: {dust.round}. Phial: {phial.dice}."
        lines.append(f"  {name}. {text}")
    return "\n".join(filter(None, [*lines, *keepsakes.described(hunter)]))
