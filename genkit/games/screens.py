"""The game master's folding screen: three sheets, each folded into one panel."""

from typing import Any

from genkit.core.document import Piece
from genkit.games.base import Game, Offering, Order

_PANELS = ("left", "middle", "right")


def folding_screen(left: str, sitters: tuple[str, ...], right: str) -> Offering:
    """Players see the portraits that `sitters` seeds, between two named scenes."""
    scenes = {"left": left, "right": right}

    def outside(panel: str) -> Piece:
        data = {"panel": panel, "scene": scenes.get(panel), "sitters": sitters}
        return Piece("shared/screen-art.xml", data)

    def pieces(game: Game[Any, Any, Any], order: Order[Any, Any]) -> list[Piece]:
        return [
            Piece(f"{game.key}/screen.xml", {"panel": panel}, f"The {panel} panel", outside(panel))
            for panel in _PANELS
        ]

    about = "Three panels for card stock, with art outside and tables inside."
    return Offering("Folding screen", about, pieces, "nothing", "screen")
