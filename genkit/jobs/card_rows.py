"""Reads the rows of a user's own deck from a spreadsheet."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from genkit.core.errors import GenkitError, choose, squash, suggest
from genkit.inputs.columns import IGNORE, Meaning, Vocabulary
from genkit.inputs.rows import RowPlace, name_rows
from genkit.inputs.spreadsheet import Sheet, one_line, read_spreadsheet
from genkit.layout.markup import LONGEST_TEXT

MOST_CARDS = 20_000
_FACTS = "facts"

_MEANINGS = {
    "title": Meaning("(card)? title", vague="(card|item|spell)? name|card|heading"),
    "type": Meaning("(card)? type", vague="kind|category|subtitle|type line"),
    "text": Meaning("(card|rules?|body|front)? text", vague="body|description|effects?|rules?"),
    "footer": Meaning("(card)? footer (text)?", vague="foot (note)?|flavou?r (text)?"),
    "colour": Meaning("(card)? colou?r", vague="accent (colou?r)?"),
    "copies": Meaning("(number of)? copies", vague="count|quantity|qty"),
    "back": Meaning("(card)? back (text)?", vague="reverse"),
}


class Fact(NamedTuple):
    label: str
    value: str


class UserCard(NamedTuple):
    """`colour` is `#rrggbb`. `text` and `back` keep their line breaks, and all keep their `*`."""

    row: RowPlace
    title: str
    type: str
    text: str
    footer: str
    colour: str | None
    copies: int
    back: str
    facts: tuple[Fact, ...] = ()
    """A heading and a value for each further column that the user asked for."""


class UserDeck(NamedTuple):
    cards: list[UserCard]
    notices: list[str]


def read_cards(
    path: Path,
    sheets: Sequence[str] = (),
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> UserDeck:
    """`columns` may also list, under `facts`, headings to print beside their values."""
    meanings = [*_MEANINGS, _FACTS, IGNORE]
    chosen = {
        "colour" if squash(name) == "color" else choose("kind of column", name, meanings): heading
        for name, heading in (columns or {}).items()
    }
    wanted = filter(str.strip, chosen.pop(_FACTS, "").split(","))
    facts = {f"fact {number}": heading for number, heading in enumerate(wanted, 1)}
    vocabulary = Vocabulary(_MEANINGS | dict.fromkeys(facts, Meaning()), needs=("title",))
    read, notices = read_spreadsheet(path, vocabulary, sheets, chosen | facts, encoding)
    cards = []
    for sheet in read:
        of_sheet = [_card(sheet, index, list(facts), path) for index in range(len(sheet.rows))]
        if _ends_with_its_total(of_sheet):
            notices.append(f"Left out row {of_sheet.pop().row}, which totals the copies.")
        cards += of_sheet
    total = sum(card.copies for card in cards)
    if total > MOST_CARDS:
        most = max(cards, key=lambda card: card.copies)
        raise GenkitError(
            f"{path} makes {total:,} cards, over the limit of {MOST_CARDS:,}. "
            f"Row {most.row} has the most copies: {most.copies:,}."
        )
    if not total:
        raise GenkitError(f"{path} makes no cards: every row has 0 copies.")
    if left_out := [card.row for card in cards if not card.copies]:
        notices.append(f"Left out {name_rows(left_out)}, with 0 copies.")
    left_off = (column for sheet in read for column in sheet.unused if column not in sheet.ignored)
    if unused := list(dict.fromkeys(column.heading or column.letter for column in left_off)):
        notices.append(
            f"Columns not printed: {', '.join(unused)}. "
            f'List them on each card with --column {_FACTS}="{",".join(unused)}", '
            f'or say what one holds, as in --column footer="{unused[0]}".'
        )
    return UserDeck([card for card in cards if card.copies], notices)


def _ends_with_its_total(cards: list[UserCard]) -> bool:
    *others, last = cards
    is_total = squash(last.title) in ("total", "totals", "sum") and not last.text
    return is_total and last.copies == sum(card.copies for card in others)


def _card(sheet: Sheet, index: int, facts: Sequence[str], path: Path) -> UserCard:
    cells = {meaning: sheet.cell(meaning, index) for meaning in (*_MEANINGS, *facts)}
    labels = {fact: sheet.columns[fact][0].heading for fact in facts}
    place = f"{path}, row {sheet.rows[index]}"
    if not cells["title"]:
        raise GenkitError(f"{place}: has no title. Give it one, or delete the row.")
    for meaning, cell in cells.items():
        if len(cell) > LONGEST_TEXT:
            raise GenkitError(
                f"{place}: its {labels.get(meaning, meaning)} has {len(cell):,} characters, over "
                f"the limit of {LONGEST_TEXT:,}. Split it between rows."
            )
    return UserCard(
        row=sheet.rows[index],
        title=one_line(cells["title"]),
        type=one_line(cells["type"]),
        text=cells["text"],
        footer=one_line(cells["footer"]),
        colour=_colour(cells["colour"], place) if cells["colour"] else None,
        copies=_copies(cells["copies"], place) if cells["copies"] else 1,
        back=cells["back"] or sheet.name,
        facts=tuple(
            Fact(label, one_line(cells[key])) for key, label in labels.items() if cells[key]
        ),
    )


def _colour(typed: str, place: str) -> str:
    from PIL.ImageColor import colormap, getrgb

    if re.fullmatch(r"#?[0-9a-f]{6}|#[0-9a-f]{3}", typed, re.IGNORECASE):
        known = "#" + typed.removeprefix("#")
    elif (known := squash(typed)) not in colormap:
        raise GenkitError(
            f"{place}: {typed[:40]!r} is not a colour.{suggest(typed, colormap)} "
            "Use a name such as teal, or a code such as #1a7f64."
        )
    return "#" + bytes(getrgb(known)).hex()


def _copies(typed: str, place: str) -> int:
    if found := re.fullmatch(r"[x×]? ?(\d{1,9})([.,]00?)? ?[x×]?", typed, re.IGNORECASE):
        return int(found[1])
    raise GenkitError(
        f"{place}: copies is {typed[:40]!r}. Make it a whole number in plain digits, such as 3."
    )
