"""The game master's folding screen: three sheets, each folded into one panel."""

from collections.abc import Callable
from typing import Any

from genkit.core.document import Piece
from genkit.games.base import Game, Offering, Order

_PANELS = ("left", "middle", "right")
_FACES = 4


def folding_screen(scenes: tuple[str, str, str], sitter: Callable[[int], str]) -> Offering:
    """Players see the covers that `scenes` names, among portraits that `sitter` seeds by number."""

    def outside(place: int) -> Piece:
        sitters = [sitter(place * _FACES + face) for face in range(_FACES)]
        data = {"panel": _PANELS[place], "scene": scenes[place], "sitters": sitters}
        return Piece("shared/screen-art.xml", data)

    def pieces(game: Game[Any, Any, Any], order: Order[Any, Any]) -> list[Piece]:
        return [
            Piece(f"{game.key}/screen.xml", {"panel": panel}, f"The {panel} panel", outside(place))
            for place, panel in enumerate(_PANELS)
        ]

    about = "Three panels for card stock, with art outside and tables inside."
    return Offering("Folding screen", about, pieces, "nothing", "screen")
