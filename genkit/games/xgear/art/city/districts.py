"""What tells the five districts apart."""

from typing import Literal, NamedTuple


class District(NamedTuple):
    """`tower` and `outside` name map marks. The roofs are in `map-roofs`, under its own name."""

    motto: str
    streets: Literal["lanes", "grid", "rings"]
    sides: int
    """Of its wall."""
    tower: str
    outside: tuple[str, ...]
    land: str
    yard: str
    water: str
    gates: tuple[str, ...]
    meander: float = 0
    """How far the river and all the streets bend."""
    skew: float = 0
    """How far from square the lanes meet, in radians."""
    canals: bool = False
    yard_mark: str = "tree"
    spacing: int = 21
    """Between the marks outside the wall."""
    planted: bool = False
    """Whether what is outside the wall stands in rows."""


DISTRICTS = {
    "Wine Sot": District(
        motto="Where every gutter ends",
        streets="lanes",
        sides=13,
        tower="round-tower",
        outside=("vine", "vine", "sheaf"),
        land="#f8f5e1",
        yard="#f7f2e2",
        water="#c3dbe3",
        gates=("Tipple Gate", "Dray Gate", "Beggars’ Gate", "Spigot Gate", "Hiccup Gate"),
        meander=22,
        skew=0.2,
        planted=True,
    ),
    "Rain Edge": District(
        motto="Dry by Tuesday, they say",
        streets="lanes",
        sides=11,
        tower="slate-tower",
        outside=("reeds", "rain", "rain"),
        land="#eaf3f4",
        yard="#f0f4e8",
        water="#a9cfe0",
        gates=("Heron Gate", "Puddle Gate", "Drizzle Gate", "Otter Gate", "Oilskin Gate"),
        meander=16,
        skew=0.06,
        canals=True,
        spacing=22,
    ),
    "Darksoul": District(
        motto="Bring your own candle",
        streets="lanes",
        sides=7,
        tower="spiked-tower",
        outside=("dead-tree", "dead-tree", "pine", "grave"),
        land="#f0edf2",
        yard="#f7f5f2",
        water="#bfcfc4",
        gates=("Moth Gate", "Hearse Gate", "Owl Gate", "Shiver Gate", "Nettle Gate"),
        meander=12,
        skew=0.6,
        spacing=26,
        yard_mark="grave",
    ),
    "Legion": District(
        motto="Keep in step",
        streets="grid",
        sides=4,
        tower="square-tower",
        outside=("tent",),
        spacing=26,
        yard_mark="",
        land="#f7f2e4",
        yard="#fcf9f0",
        water="#c3dbe3",
        gates=("Sally Port", "Drum Gate", "Pike Gate", "Muster Gate", "Baggage Gate"),
        planted=True,
    ),
    "Chancellery": District(
        motto="By appointment only",
        streets="rings",
        sides=16,
        tower="domed-tower",
        outside=("topiary",),
        land="#f1f6e7",
        yard="#f2f6e4",
        water="#c3dbe3",
        gates=("Toll Gate", "Quill Gate", "Permit Gate", "Envoys’ Gate", "Audit Gate"),
        planted=True,
    ),
}
