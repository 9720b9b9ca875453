"""The choices of how something is printed."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from genkit.core import lengths
from genkit.core.document import Medium
from genkit.core.errors import UsageError, choose, suggest
from genkit.core.records import Record

CARD_LAYOUTS = ("grid", "duplex", "backs", "fold", "single", "tts")
PAGE_LAYOUTS = ("pages", "booklet")
FLIPS = ("long", "short")
_MOST_BLEED = _MOST_OFFSET = lengths.INCH / 2


class PrintOptions(Record, frozen=True):
    """Each field is the command-line option of the same name, and takes the same text."""

    paper: str = "letter"
    ink_saver: bool = False
    large_print: bool = False
    fillable: bool = False
    fonts: tuple[str, ...] = ()
    layout: str = ""
    size: str = "poker"
    flip: str = "long"
    bleed: str = ""
    offset: str = "0,0"
    only: tuple[str, ...] = ()
    cut_marks: bool = True
    image_url: str = ""

    def __post_init__(self) -> None:
        choose("paper", self.paper, lengths.PAPERS)
        choose("flip", self.flip, FLIPS)
        if self.layout not in ("", *(layouts := CARD_LAYOUTS + PAGE_LAYOUTS)):
            raise UsageError(f"There is no layout {self.layout!r}.{suggest(self.layout, layouts)}")
        lengths.card_size(self.size)
        if not 0 <= self.bleed_points <= _MOST_BLEED:
            raise UsageError(f"A bleed is from 0 to 0.5in, not {self.bleed}.")
        if max(map(abs, lengths.offset(self.offset))) > _MOST_OFFSET:
            raise UsageError(f"An offset is at most 0.5in (12.7mm) each way, not {self.offset}.")
        if self.image_url and not self.image_url.startswith(("https://", "http://")):
            raise UsageError(f"--image-url starts with https://, and {self.image_url!r} does not.")

    @property
    def paper_size(self) -> lengths.Size:
        return lengths.PAPERS[choose("paper", self.paper, lengths.PAPERS)]

    def stock(self, is_card: bool) -> str:
        """What to load the printer with, as in "A4 card stock"."""
        paper = choose("paper", self.paper, lengths.PAPERS).title()
        return f"{paper} {'card stock' if is_card else 'paper'}"

    @property
    def bleed_points(self) -> float:
        return lengths.length(self.bleed or ("1/8in" if self.layout == "single" else "0"))

    @property
    def flip_edge(self) -> Literal["long", "short"]:
        return "long" if choose("flip", self.flip, FLIPS) == "long" else "short"


class Execution(NamedTuple):
    """How work is done, which never changes its result.

    `expect` is told how many pieces are coming, and `advance` of each one done.
    """

    cores: int = 1
    expect: Callable[[int], None] = lambda pieces: None
    advance: Callable[[], None] = lambda: None


def idle_options(printing: PrintOptions, medium: Medium) -> dict[str, str]:
    """The options that cannot change a document of this medium, each with the reason."""
    if medium != "card":
        idle = dict.fromkeys(
            ("size", "bleed", "flip", "offset", "only", "cut_marks", "image_url"),
            "these are not cards.",
        )
        if printing.layout in CARD_LAYOUTS[1:]:
            idle["layout"] = "these are not cards. To print a saved file as cards, add --as cards."
        if medium == "tent":
            idle["fillable"] = "tents have no form fields."
        if medium == "screen":
            idle["layout"] = "a screen is always a sheet for each panel."
            idle["large_print"] = "a screen's panels are full. The other handouts have large print."
        return idle
    idle = {
        "large_print": "cards have no large print. Their type grows with --size.",
        "fillable": "cards have no form fields.",
    }
    if printing.layout not in ("duplex", "backs"):
        idle |= dict.fromkeys(("flip", "offset"), "it is for two sides. Add --layout duplex.")
    if printing.layout == "tts":
        idle["bleed"] = "Tabletop Simulator's cards are not cut."
    else:
        idle["image_url"] = "it is for Tabletop Simulator. Add --layout tts."
    if printing.layout in ("backs", "single", "tts"):
        idle["cut_marks"] = "this layout has none."
    return idle
