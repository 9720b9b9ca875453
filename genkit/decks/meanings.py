"""What each column of a card file is for, by its heading and then by its cells."""

import re
from collections.abc import Mapping, Sequence
from statistics import mean

from genkit.core.errors import squash
from genkit.decks.colours import colour_of
from genkit.decks.pictures import is_address, is_picture
from genkit.decks.wording import CROSSES, TICKS, is_nothing, snake
from genkit.inputs.columns import IGNORE, ColumnFinder, ColumnTest, Meaning, SheetColumn
from genkit.inputs.rows import Line

MEANINGS: Mapping[str, str] = {
    "title": "The card's name",
    "type": "A line under the title",
    "text": "The main text",
    "footer": "Flavour, in italics after the text",
    "cost": "A cost or level, large in a top corner",
    "number": "The card's number, small in a bottom corner",
    "art": "A picture file",
    "emblem": "A small picture file, or a word that picks one of ours",
    "colour": "A colour, or any word: each gets its own",
    "copies": "How many to print",
    "back": "Words or a picture file for the back",
    "back-art": "A picture file for the back",
    "back-colour": "The colour of the back",
    "facts": "Short values, each with its label",
    "stats": "Numbers, each in a box",
    "paragraphs": "Longer texts, each led by its label",
    "tags": "Ticks or lists of words, on one line",
    IGNORE: "Not printed",
}
LISTS = ("facts", "stats", "paragraphs", "tags")
"""The meanings that many columns can share."""

LONGEST_NUMBER = 12
_LONGEST_FACT = 60
_SCORES = re.compile(
    "hp|hitpoints|health|life|ac|armou?r(class)?|attack|atk|def(en[cs]e)?|power|toughness|speed"
    "|move(ment)?|str(ength)?|dex(terity)?|con(stitution)?|int(elligence)?|wis(dom)?|cha(risma)?"
    "|damage|dmg|(victory)?points|vp|range|value"
)
_AMOUNTS = {"min", "max", "count", "cost", "gain", "amount", "value", "bonus"}
_SPELL_SITE = "Level,Name,Type,Casting time,Range,Components,Duration,Text,Classes"


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-−+]?\d+([.,/]\d+)?", cell))


def _at_most(length: int) -> ColumnTest:
    return lambda column: column.share(lambda cell: len(cell) > length) == 0


def _is_words(column: SheetColumn) -> bool:
    return column.share(_is_number) < 0.9 and column.share(is_picture) < 0.5


def _is_pictures(column: SheetColumn) -> bool:
    return column.share(is_picture) > 0.5 and column.share(is_address) < 1


def _is_a_kind(column: SheetColumn) -> bool:
    return _is_words(column) and _at_most(80)(column)


def _known(headings: str, vague: str = "", fits: ColumnTest | None = None) -> Meaning:
    return Meaning(headings, vague=vague, fits=fits, several=True)


HEADINGS: Mapping[str, Meaning] = {
    "title": _known(
        "(card)? title|card name|name|tit(el|re|ulo|olo)|nom(bre|e)?|naam|название|имя|名前|名称",
        "(item|spell|monster|creature|ability|power|unit|feat|weapon) (name|title)?|card|heading"
        "|term|word|front name|(name|title) [a-z]{2}",
        lambda column: column.share(is_picture) < 0.5,
    ),
    "type": _known(
        "(card)? type|typ|tipo|type line|subtitle",
        "kind|category|kategorie|categor(ia|ie)|school|(equipment|item) (category|type)|suit"
        "|topic|theme",
        _is_a_kind,
    ),
    "text": _known(
        "(card|rules?|body|front|main|effect|ability)? text|text[eo]|desc(ription)?|beschreibung"
        "|descri(pcion|cao|zione)|описание|текст",
        "body|(card)? effects?|rules?|abilit(y|ies)|prompt|question|front|contents?|definition"
        "|(desc(ription)?|text) ([a-z]{2}|template)",
        lambda column: column.share(is_picture) < 0.5,
    ),
    "footer": _known("(card)? footer (text)?", "foot (note)?|flavou?r (text)?|quote"),
    "cost": _known(
        "(mana|energy|card)? cost|kosten|cout|cost[eo]",
        "(spell)? level|lvl|mana|price|cr|challenge (rating)?|rank|tier",
        _at_most(7),
    ),
    "number": _known("(card|collector)? (number|no|num|nr|id)", fits=_at_most(LONGEST_NUMBER)),
    "art": Meaning(
        "(card|front)? (art(work)?|image|img|picture|illustration|photo) (file|path|name)?",
        fits=lambda column: _is_pictures(column) or _is_bare_names(column),
        probably=_is_pictures,
        several=True,
    ),
    "emblem": Meaning("emblem", vague="icon|symbol", several=True),
    "colour": _known("(card)? colou?r|farbe|couleur", "accent (colou?r)?", _at_most(40)),
    "copies": _known(
        "(number of)? copies|duplicat(ion|es)|card count",
        "(item)? count|quantity|qty|anzahl|cantidad|quantite",
    ),
    "back": _known("(card)? back (text)?", "reverse"),
    "back-art": _known("(card)? back (art|image|img|picture)|(image|art) back"),
    "back-colour": _known("(card)? back colou?r|colou?r back"),
    "tags": _known("tags?|keywords?", fits=_at_most(120)),
}


def _is_bare_names(column: SheetColumn) -> bool:
    return _is_words(column) and column.share(lambda cell: " " in cell or is_address(cell)) == 0


def header_of(top: Sequence[Line], finder: ColumnFinder, has_headings: bool | None) -> Line:
    """The row of headings. A file that has none is given some, in row 0."""
    if top[0].number == 0:
        return top[0]
    widths = [sum(map(bool, line.cells)) for line in top]
    # Rows above the headings, such as a title, are narrower than they are.
    rising = [line for at, line in enumerate(top) if widths[at] > max(widths[:at], default=0)]
    first = max(rising, key=lambda line: len(finder.meanings_in(line.cells)), default=top[0])
    if not finder.suffices(first.cells):
        first = next((top[at] for at, wide in enumerate(widths) if wide > max(widths) / 2), first)
    if has_headings is None:
        has_headings = _looks_like_headings(first, top, finder)
    if has_headings:
        return first
    width, names = max(len(line.cells) for line in top), _SPELL_SITE.split(",")
    is_spells = width == len(names) and re.search("(?i)level|cantrip", "".join(top[0].cells[2:3]))
    return Line(0, names if is_spells else [""] * width)


def _looks_like_headings(first: Line, top: Sequence[Line], finder: ColumnFinder) -> bool:
    cells, known = [cell for cell in first.cells if cell], finder.meanings_in(first.cells)
    if len(known) > 2 or any(re.fullmatch(HEADINGS["title"].headings, squash(c)) for c in cells):
        return True
    if any(_is_number(c) or is_picture(c) or (" " in c and c[-1] in ".!") for c in cells):
        return False
    below = [line.cells for line in top if line.number > first.number]
    recurs = any(a and a == b for row in below for a, b in zip(first.cells, row, strict=False))
    return bool(known) or not (recurs or len(cells) == 1 or max(map(len, cells), default=0) > 50)


def by_cells(column: SheetColumn, titles: Sequence[str]) -> str:
    """The meaning of a column that its heading did not settle."""
    values = [cell for cell in column.filled if not is_nothing(cell)]
    if not values or column.share(_is_for_programs) > 0.9 or _repeats_titles(column, titles):
        return IGNORE
    if column.heading == "#" and _at_most(LONGEST_NUMBER)(column):
        return "number"
    if column.heading and _is_ticks(column, {cell.casefold() for cell in values}):
        return "tags"
    if all(cell[0] == "#" and colour_of(cell) for cell in values):
        return "colour"
    lengths = [len(cell) for cell in values]
    if mean(lengths) > _LONGEST_FACT or max(lengths) > 8 * _LONGEST_FACT:
        return "paragraphs"
    is_score = _SCORES.fullmatch(squash(column.heading)) and squash(column.heading) != "range"
    return "stats" if is_score and max(lengths) <= 4 else "facts"


def _is_for_programs(cell: str) -> bool:
    return is_address(cell) or bool(re.fullmatch(r"([a-z]+-)?[\da-f]{8}(-[\da-f]{4,12}){4}", cell))


def _is_ticks(column: SheetColumn, values: set[str]) -> bool:
    if values <= {*TICKS, *CROSSES, column.heading.casefold()}:
        return not (values == {"x"} and _SCORES.fullmatch(squash(column.heading)))
    # Ones and noughts may be amounts, so it takes many of both or a heading that asks.
    asks = re.match(r"(?i)(is|has|can)[ _]|.*\?$", column.heading)
    is_plenty = values == {"0", "1"} and len(column.filled) >= 20
    is_amount = _SCORES.fullmatch(squash(column.heading)) or _AMOUNTS & {
        *snake(column.heading).split("_")
    }
    return values <= {"0", "1"} and bool(asks or (is_plenty and not is_amount))


def _repeats_titles(column: SheetColumn, titles: Sequence[str]) -> bool:
    """As `acid-arrow` does, for a program's use."""
    same = sum(
        squash(a[:200]) == squash(b) for a, b in zip(column.cells, titles, strict=False) if b
    )
    is_slugs = column.share(lambda cell: re.fullmatch(r"[a-z0-9_-]+", cell)) == 1
    return same > len(column.cells) * (0.6 if is_slugs else 0.99)


def likeliest_title(
    columns: Sequence[SheetColumn], kinds: int, has_prose: bool
) -> SheetColumn | None:
    """The first column of short words that mostly differ among the `kinds` of card."""
    short = [
        column
        for column in columns
        if _is_words(column)
        and not _SCORES.fullmatch(squash(column.heading))
        and column.share(lambda cell: len(cell) <= 50 and cell[-1] not in ".?") > 0.9
        and column.share(lambda cell: any(map(str.isalpha, cell))) > 0.5
        and len(column.filled) > 0.9 * len(column.cells)
    ]
    varied = (c for c in short if len(c.counts) > kinds / 2)
    leading = (c for c in short if c.letter == "A" and not (c.heading and has_prose))
    return next(varied, next(leading, None))
