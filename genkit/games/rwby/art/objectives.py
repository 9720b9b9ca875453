"""What a mission is fought over, and who helps: captives in their bonds, alarms and allies.

A drawing in `bonds` or `alarms` is chosen by the `data-words` that it shares with the mission's
stake. Bonds lie `behind` and `before` a figure whose waist is at the origin, in a `data-pose` and
one of the `data-costumes`. They may shrink it to a `data-size`, and `data-covers` hides its body.
"""

import re
from pathlib import Path

from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet
from genkit.art.shapes import Group, rectangle
from genkit.games.rwby.art import action
from genkit.games.rwby.art.figures import UNARMED, Build, Figure, figure
from genkit.games.rwby.art.outlines import Box

BONDS, ALARMS = (ArtSet(Path(__file__).parent / folder) for folder in ("bonds", "alarms"))

FIELD: Box = (-105, -205, 105, 202)
_HEAD = rectangle(-60, -230, 120, 160)
_BUILD = Build(0.98, 1, 0.78)
_ALLIES = ("medic", "constable", "guide", "mechanic", "courier", "wall-guard")
_COLORS = ("#3b6fb5", "#b5533b", "#3f8f6a", "#8a5aa8")


def captive(stake: str, number: int) -> Group:
    bonds = _suited(BONDS, stake, "rope")
    costumes, pose = bonds.data["costumes"].split(), bonds.data["pose"]
    who = _civilian(stake, number, costumes[number % len(costumes)])
    who = who._replace(brows="raised", eyes="round", mouth=("shout", "set")[number % 2])
    size = float(bonds.data.get("size", 1))
    body = Group(
        (action.posed(who, pose).figure,),
        y=round(action.floor_of(pose) * (1 - size)),
        scale_x=size,
        scale_y=size,
        clip=_HEAD if "covers" in bonds.data else None,
    )
    return Group((bonds.part("behind"), body, bonds.part("before")))


def alarm(stake: str) -> Group:
    return _suited(ALARMS, stake, "siren").part("whole")


def ally(number: int) -> Group:
    who = _civilian("ally", number, _ALLIES[number % len(_ALLIES)])
    return action.posed(who, "hailing").figure


def _civilian(seed: str, number: int, costume: str) -> Figure:
    color = _COLORS[number % len(_COLORS)]
    return figure(f"{seed} {number}|{color}||{UNARMED}|{costume}")._replace(build=_BUILD)


def _suited(drawings: ArtSet, stake: str, usual: str) -> Drawing:
    words = set(re.findall(r"\w+", stake.casefold()))
    suited = (each for each in drawings.values() if words & {*each.data.get("words", "").split()})
    return next(suited, drawings[usual])
