"""The map's sets of drawings."""

from pathlib import Path

from genkit.art.sets import ArtSet
from genkit.games.xgear.art.city.districts import DISTRICTS

_ART = Path(__file__).parent.parent

LANDMARKS = ArtSet(_ART / "landmarks")
"""The root's `data-site` says where each stands: see `siting`."""
MAP_MARKS = ArtSet(_ART / "map-marks")
"""Each stands on the origin."""
MAP_ROOFS = {
    name: ArtSet(_ART / "map-roofs" / name.lower().replace(" ", "-")) for name in DISTRICTS
}
"""Terraces seen from above, with the street along the top."""
