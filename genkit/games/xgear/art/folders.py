"""xGear Quest's sets of drawings."""

from pathlib import Path

from genkit.art.sets import ArtSet

_HERE = Path(__file__).parent

# Each Aspect has its own outline (horns, burst, U, bulb, slash, X): detail is lost at 4 mm.
ASPECTS = ArtSet(_HERE / "aspects")
QUALITIES = ArtSet(_HERE / "qualities")
SUITS = ArtSet(_HERE / "suits")
ICONS = ArtSet(_HERE / "icons")
ORNAMENTS = ArtSet(_HERE / "ornaments")
SHAPES = ArtSet(_HERE / "shapes")
ITEMS = ArtSet(_HERE / "items")
EVENTS = ArtSet(_HERE / "events")
BOSSES = ArtSet(_HERE / "bosses")
SPOTS = ArtSet(_HERE / "spots")
SCENES = ArtSet(_HERE / "scenes")
SITES = ArtSet(_HERE / "sites")
VIEWS = ArtSet(_HERE / "views")
CHASES = ArtSet(_HERE / "chases")
MENDINGS = ArtSet(_HERE / "mendings")
CLUES = ArtSet(_HERE / "clues")
STREETS = ArtSet(_HERE / "streets")
CASES = ArtSet(_HERE / "cases")
DISTRICTS = ArtSet(_HERE / "districts")
COVERS = ArtSet(_HERE / "covers")
TOKENS = ArtSet(_HERE / "tokens")
SEALS = ArtSet(_HERE / "seals")
SEAL_DEVICES = ArtSet(_HERE / "seal-devices")
SEAL_RIMS = ArtSet(_HERE / "seal-rims")
