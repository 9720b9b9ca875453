"""The options that several commands share."""

from collections.abc import Iterable

from genkit.core.lengths import CARDS, PAPERS
from genkit.core.print_options import CARD_LAYOUTS, FLIPS, PAGE_LAYOUTS
from genkit.jobs.option import Kind, Option


def count(help: str, flags: str = "-n --count") -> Option:
    return Option("count", flags, help, "number")


def flag(name: str, help: str, remembered: bool = True) -> Option:
    return Option(name, f"--{name.replace('_', '-')}", help, "flag", remembered=remembered)


def _printing(
    flags: str, help: str, kind: Kind = "text", metavar: str = "", choices: Iterable[str] = ()
) -> Option:
    name = flags.partition("/")[0].removeprefix("--").replace("-", "_")
    return Option(name, flags, help, kind, metavar, tuple(choices), group="printing")


SEED = Option("seed", "--seed", "The same seed gives the same result. Without it, one is picked.")
PINS = Option(
    "pins",
    "--set",
    "Pin a field for all, or as 2.FIELD for one. A name pins the first.",
    "pairs",
    "FIELD=VALUE",
    has_numbered_keys=True,
)
NAMES = Option(
    "names",
    "--for",
    "A player's name to print; repeat it for each character in turn.",
    metavar="NAME",
    repeatable=True,
)
PACKS = Option("packs", "--pack", "Apply a pack folder.", "path", "DIR", repeatable=True)
LOCALE = Option("locale", "--locale", "Faker's locale for human names.")
MAKING = (SEED, PINS, PACKS, LOCALE)

SAVED = Option("saved", "", kind="path", metavar="SAVED.json")
HOUSE_RULES = flag("house_rules", "Print saved characters that break the rules, and mark them.")

PAPER = _printing("--paper", "The paper to print on; letter by default.", choices=PAPERS)
INK_SAVER = _printing("--ink-saver/--no-ink-saver", "Black line art, with no fills.", "flag")
FONTS = Option(
    "fonts",
    "--font",
    "A TrueType font for other scripts.",
    "path",
    "FILE",
    repeatable=True,
    group="printing",
)
LOOK = (PAPER, INK_SAVER, FONTS)
LARGE_PRINT = _printing("--large-print/--no-large-print", "At least 16 pt, on more pages.", "flag")
FILLABLE = _printing("--fillable", "Make the places for a pencil into form fields.", "flag")
PAGE_LAYOUT = _printing("--layout", "A booklet is folded and stapled.", choices=PAGE_LAYOUTS)
FLIP = _printing("--flip", "The edge that two-sided printing turns on.", choices=FLIPS)
OFFSET = _printing("--offset", "Move the backs right and down.", metavar="X,Y")
ONLY = Option(
    "only",
    "--only",
    "Just these cards, by title or by place, as in 3,7-9.",
    metavar="CARDS",
    repeatable=True,
    group="printing",
    remembered=False,
)
CARD_CUTTING = (
    ONLY,
    _printing("--size", f"{', '.join(CARDS)}, or like 63x88mm; poker by default."),
    FLIP,
    _printing("--bleed", "Colour beyond each cut, like 3mm or 0.125in.", metavar="LENGTH"),
    OFFSET,
    _printing("--cut-marks/--no-cut-marks", "Crosses to cut at; on by default.", "flag"),
    _printing("--image-url", "Where Tabletop Simulator will find the pictures.", metavar="URL"),
)
CARD_PRINTING = (
    _printing("--layout", "How cards lie on the page; grid by default.", choices=CARD_LAYOUTS),
    *CARD_CUTTING,
)
ANY_LAYOUT = _printing("--layout", "How cards or pages lie.", choices=CARD_LAYOUTS + PAGE_LAYOUTS)

SPREADSHEET = (
    Option("sheets", "--sheet", "A workbook's sheet to read.", metavar="NAME", repeatable=True),
    Option("columns", "--column", "Say which column means what.", "pairs", "MEANING=HEADING"),
    Option(
        "encoding",
        "--encoding",
        "The text's encoding, if not Unicode or Windows-1252.",
        metavar="NAME",
    ),
)

FORGET = flag("forget", "Drop the options that the folder remembers.", remembered=False)
FOLDER = (
    Option("output", "-o --output", "The folder to write.", "path", "DIR", remembered=False),
    FORGET,
)


def output(*formats: str) -> tuple[Option, ...]:
    """The first format is the usual one."""
    where = "Where to write; - is standard output."
    return (
        Option("output", "-o --output", where, "path", "PATH", remembered=False),
        Option("format", "--format", f"By default, as -o ends, or {formats[0]}.", choices=formats),
        *([FORGET] if "png" in formats else []),
    )
