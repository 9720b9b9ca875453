"""Champion Quest's small sets of drawings."""

from pathlib import Path

from genkit.art.sets import ArtSet

_HERE = Path(__file__).parent

ICONS = ArtSet(_HERE / "icons")
DUST = ArtSet(_HERE / "dust")
DUST_FORMS = ArtSet(_HERE / "dust-forms")
ORNAMENTS = ArtSet(_HERE / "ornaments")
ENEMIES = ArtSet(_HERE / "enemies")
BEASTS = ArtSet(_HERE / "beasts")
VILLAINS = ArtSet(_HERE / "villains")
SIGIL_HORNS = ArtSet(_HERE / "sigil-horns")
SIGIL_MASKS = ArtSet(_HERE / "sigil-masks")
SIGIL_EYES = ArtSet(_HERE / "sigil-eyes")

# About the origin, within a radius of 50. An arm points up, and `data-counts` says how many may go
# round. Arms that sweep to one side come only in fives and sevens, and none is hooked: other
# pinwheels are too near to hate symbols.
EMBLEM_ARMS = ArtSet(_HERE / "emblem-arms")
EMBLEM_HUBS = ArtSet(_HERE / "emblem-hubs")

# A charge reaches 16 to each side at most, and stands between the supporters.
EMBLEM_CHARGES = ArtSet(_HERE / "emblem-charges")
EMBLEM_SUPPORTERS = ArtSet(_HERE / "emblem-supporters")
EMBLEM_FIGURES = ArtSet(_HERE / "emblem-figures")

# `data-room` is the size of the round motif that fits inside.
EMBLEM_FRAMES = ArtSet(_HERE / "emblem-frames")
