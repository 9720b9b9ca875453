"""Kobie Quest's sets of drawings. The manual's page on art says where each has its origin."""

from pathlib import Path

from genkit.art.sets import ArtSet

_HERE = Path(__file__).parent

SMALL_HATS = ArtSet(_HERE / "small-hats")
BIG_HATS = ArtSet(_HERE / "big-hats")
WIDE_HORNS = ArtSet(_HERE / "wide-horns")
HORNS = ArtSet(_HERE / "horns")
EARS = ArtSet(_HERE / "ears")
SKULLS = ArtSet(_HERE / "skulls")
MARKINGS = ArtSet(_HERE / "markings")
INKED_MARKINGS = ArtSet(_HERE / "inked-markings")
EYES = ArtSet(_HERE / "eyes")
SNOUTS = ArtSet(_HERE / "snouts")
MOUTHS = ArtSet(_HERE / "mouths")

OUTFITS = ArtSet(_HERE / "outfits")
TAILS = ArtSet(_HERE / "tails")
LEGS = ArtSet(_HERE / "legs")
LOWERED_ARMS = ArtSet(_HERE / "lowered-arms")
RAISED_ARMS = ArtSet(_HERE / "raised-arms")
POSES = ArtSet(_HERE / "poses")
HIGH_PROPS = ArtSet(_HERE / "high-props")
LOW_PROPS = ArtSet(_HERE / "low-props")

BACKDROPS = ArtSet(_HERE / "backdrops")
GROUNDS = ArtSet(_HERE / "grounds")
ICONS = ArtSet(_HERE / "icons")
MOTIFS = ArtSet(_HERE / "motifs")
ROCK_SHAPES = ArtSet(_HERE / "rock-shapes")
ROCK_PATTERNS = ArtSet(_HERE / "rock-patterns")
ROCK_FACES = ArtSet(_HERE / "rock-faces")
ROCK_TRAITS = ArtSet(_HERE / "rock-traits")
ROCK_GLINTS = ArtSet(_HERE / "rock-glints")

PLACES = ArtSet(_HERE / "places")
THINGS = ArtSet(_HERE / "things")
PANELS = ArtSet(_HERE / "panels")
KEEPSAKES = ArtSet(_HERE / "keepsakes")
SKILLS = ArtSet(_HERE / "skills")
ACTED_EYES = ArtSet(_HERE / "acted-eyes")
ACTED_MOUTHS = ArtSet(_HERE / "acted-mouths")
ACTED_ARMS = ArtSet(_HERE / "acted-arms")
TITLES = ArtSet(_HERE / "titles")
GATHERINGS = ArtSet(_HERE / "gatherings")
TOKENS = ArtSet(_HERE / "tokens")
SPOTS = ArtSet(_HERE / "spots")
