"""The game master's folding screen: three sheets, each folded into one panel."""

from typing import Any

from genkit.core.document import Piece
from genkit.games.base import Game, Offering, Order

_PANELS = ("left", "middle", "right")


def folding_screen(scenes: tuple[str, str, str]) -> Offering:
    """`scenes` names the covers that face the players, for the panels from left to right."""

    def pieces(game: Game[Any, Any, Any], order: Order[Any, Any]) -> list[Piece]:
        return [
            Piece(
                f"{game.key}/screen.xml",
                {"panel": panel},
                f"The {panel} panel",
                Piece("shared/screen-art.xml", {"panel": panel, "scene": scene}),
            )
            for panel, scene in zip(_PANELS, scenes, strict=True)
        ]

    about = "Three panels for card stock, with art outside and tables inside."
    return Offering("Folding screen", about, pieces, "nothing", "screen")
