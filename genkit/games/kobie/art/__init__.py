"""Kobie Quest's pictures, by the names that templates use. Each takes any text.

Seeds go through `ascii`, because `Random` refuses the lone surrogates that a bad file name holds.
"""

from collections.abc import Callable

from genkit.art.shapes import Art
from genkit.games.kobie.art.ornaments import icon, pattern
from genkit.games.kobie.art.portraits import outline, parade, portrait
from genkit.games.kobie.art.rocks import rock
from genkit.games.kobie.art.scenes import scene

ART: dict[str, Callable[[str], Art]] = {
    "portrait": portrait,
    "outline": outline,
    "rock": rock,
    "icon": icon,
    "parade": parade,
    "scene": scene,
    "pattern": pattern,
}
