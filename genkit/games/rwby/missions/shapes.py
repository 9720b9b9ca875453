"""The shapes of a mission. Each has its own scenes, and its own rule for the showdown."""

from collections.abc import Mapping
from typing import NamedTuple

from genkit.games.rwby.combat.encounter import WARD_BOXES, Objective
from genkit.games.rwby.content import ShapeName

_AVERAGE = 15


class Shape(NamedTuple):
    """`stake` stands in where a mission names none, and `marks` labels its sign on the map."""

    checks: str
    skirmish: str
    showdown: str
    rule: str
    pair: str
    threshold: int
    stake: str
    marks: str = ""


SHAPES: Mapping[ShapeName, Shape] = {
    "hunt": Shape(
        "The trail", "The pack", "The lair", "Now you see it", "Detection", 15, "the shadows"
    ),
    "chase": Shape(
        *("The pursuit", "The rearguard", "Neck and neck", "Keep up"),
        *("Jump", 20, "the wreckage", "The way ahead"),
    ),
    "defence": Shape(
        *("Digging in", "The first wave", "The last stand", "Hold the line"),
        *("Resolve", 20, "what you came for", "Protect this"),
    ),
    "rescue": Shape(
        *("The search", "The way in", "The rescue", "Get them out"),
        *("Break", 20, "the captives", "Captive"),
    ),
    "duel": Shape(
        "The challenge", "The seconds", "The duel", "Called out", "Intimidate", 20, "the crowd"
    ),
    "infiltration": Shape(
        *("Sneaking in", "The patrol", "The inner room", "Cut the alarms"),
        *("Hack", 20, "the alarms", "Alarm"),
    ),
}


def objective(name: ShapeName, hunters: int) -> Objective:
    marks = {
        "defence": WARD_BOXES,
        "rescue": min(hunters // 2 + 1, 4),
        "infiltration": min((hunters + 2) // 3, 4),
    }
    shape = SHAPES[name]
    # One or two hunters may well have nobody who is good at it.
    threshold = shape.threshold if hunters > 2 else min(shape.threshold, _AVERAGE)
    return Objective(name, shape.pair, threshold, marks.get(name, 0))


def escorts(name: ShapeName, hunters: int) -> int:
    """How many small enemies start beside the villain."""
    return 0 if name in ("duel", "infiltration") else hunters // 2
