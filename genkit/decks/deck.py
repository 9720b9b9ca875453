"""A user's deck: what was read from its file, and the pieces that print it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from genkit.core.document import Document, Piece
from genkit.core.errors import GenkitError, UsageError, faults_at
from genkit.core.picking import picked
from genkit.core.words import listed, sentence_case
from genkit.decks import choosing
from genkit.decks.colours import PALETTE, colour_of, in_turn, shades
from genkit.decks.pictures import PictureFolder, is_picture
from genkit.decks.places import Places, places_of
from genkit.decks.prose import blocks, inline
from genkit.decks.rows import Row, check_count, rows_of
from genkit.decks.styles import BRIEF, suited
from genkit.decks.table import Reading, Table, read_tables, refuse_too_many_columns
from genkit.decks.view import card_of, name_of, usual_lines
from genkit.decks.wording import snake
from genkit.layout.picture_files import check_picture
from genkit.layout.templates import OWN_TEMPLATE

_MOST_FAULTS_NAMED = 6
_SPELL_LEVEL = re.compile(r"(?i)\d+(st|nd|rd|th)(-level)?|level|cantrip|\(ritual\)")
_NOT_FOR_COLUMNS = ("game", "seed", "face", "version", "large_print", "markdown", "range")


class Choice(NamedTuple):
    """Which cards, and how they look: each is the option of that name."""

    only: Sequence[str] = ()
    where: Sequence[str] = ()
    sort: Sequence[str] = ()
    style: str | None = None
    template: Path | None = None
    back: str = ""


class OwnPicture(NamedTuple):
    """A template may place only those of the user's pictures that its data lists so."""

    picture: str


@dataclass
class Deck:
    """Colours and style are settled on `every` row, so a replacement card matches its deck."""

    path: Path
    tables: list[Table]
    every: list[Row]
    choice: Choice
    notices: list[str]
    rows: list[Row] = field(init=False)

    def __post_init__(self) -> None:
        only, where, sort, *_ = self.choice
        rows = choosing.in_order(choosing.where(self.every, where), sort)
        self.rows = [rows[at] for at in picked(list(map(name_of, rows)), only)] if only else rows
        self.folder = PictureFolder(self.path.parent)

    @property
    def titles(self) -> list[str]:
        """Of the chosen cards, as `--only` knows them."""
        return list(map(name_of, self.rows))

    @cached_property
    def style(self) -> str:
        return self.choice.style or suited(self.every, self.path.stem)

    @cached_property
    def title(self) -> str:
        return sentence_case(" ".join(self.path.stem.replace("_", " ").replace("-", " ").split()))

    def document(self) -> Document:
        """Its pieces are made as they are printed, so the first page comes at once."""
        return Document(self.title, "card", self)

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Piece]:
        for row in self.rows:
            with faults_at(f"{self.path}, row {row.place}"):
                piece = self._piece(row)
            yield piece

    def check_pictures(self) -> None:
        """Names the rows of several faults at once, before anything is laid out."""
        faults, meanings = [], []
        for row in self.rows:
            for meaning, name in _picture_names(row):
                try:
                    check_picture(Path(self.folder.find(name)))
                except GenkitError as error:
                    faults.append(f"{self.path}, row {row.place}: {error}")
                    meanings.append(meaning)
        if faults:
            more = len(faults) - _MOST_FAULTS_NAMED
            lines = faults[:_MOST_FAULTS_NAMED] + ([f"And {more:,} more."] if more > 0 else [])
            remedy = f'To print without these pictures, add --column {meanings[0]}="".'
            raise GenkitError("\n".join([*lines, remedy]))
        if self.folder.searched_out:
            folders = listed(sorted(self.folder.searched_out)[:_MOST_FAULTS_NAMED])
            if (found := f"Found pictures in {folders}.") not in self.notices:
                self.notices.append(found)

    @cached_property
    def _colours(self) -> Mapping[str, str]:
        words = (row.cell("colour") or _kind(row) for row in self.every)
        return in_turn(word for word in words if not self._is_a_colour(word))

    def _is_a_colour(self, word: str) -> bool:
        return word in self._colour_cells and bool(colour_of(word))

    @cached_property
    def _colour_cells(self) -> set[str]:
        return {row.cell("colour") for row in self.every} - {""}

    @cached_property
    def _is_brief(self) -> bool:
        return all(len(row.cell("text")) <= BRIEF for row in self.every)

    @cached_property
    def _places(self) -> Mapping[str, Places]:
        return {table.name: places_of(table) for table in self.tables}

    @cached_property
    def _usual_lines(self) -> int:
        return usual_lines(self.every, self._places)

    def _colour(self, row: Row) -> str:
        word = row.cell("colour") or _kind(row)
        return colour_of(word) if self._is_a_colour(word) else self._colours[word.casefold()]

    def _piece(self, row: Row) -> Piece:
        pictures = {meaning: self.folder.find(name) for meaning, name in _picture_names(row)}
        used = list(pictures.values())

        def icon(name: str) -> str:
            if path := self.folder.icon(name):
                check_picture(Path(path))
                used.append(path)
            return path

        card = card_of(row, icon, pictures, self._places[row.table.name])
        colours = shades(self._colour(row))
        data: dict[str, object] = {
            "card": card,
            "colors": colours,
            "color": colours.deep,
            "tint": colours.tint,
            "brief": self._is_brief and not card.facts,
            "usual_lines": self._usual_lines,
            "look": self.style,
        }
        if self.choice.template:
            cells = self._cells(row, used)
            names = {name: cell for name, cell in cells.items() if name not in _NOT_FOR_COLUMNS}
            data = {**names, **data, "row": cells}
        data["pictures"] = tuple(map(OwnPicture, used))
        template = OWN_TEMPLATE if self.choice.template else "shared/user-card.xml"
        return Piece(template, data, name_of(row), self._back(row, pictures), row.copies)

    def _cells(self, row: Row, used: list[str]) -> dict[str, str]:
        """Every column by its heading and by that in snake case. A picture is its whole path."""
        cells: dict[str, str] = {}
        for column, meaning in row.table.meanings.items():
            cell = column.cells[row.at]
            if (is_picture(cell) or meaning == "art") and cell and self.folder.has(cell):
                used.append(cell := self.folder.find(cell))
            cells |= dict.fromkeys((column.heading or column.letter, snake(column.heading)), cell)
        return cells

    @cached_property
    def _back_picture(self) -> str:
        back = self.choice.back
        if not is_picture(back):
            return ""
        here = PictureFolder(Path())
        is_here = here.has(back) and not here.searched_out
        path = here.find(back) if is_here else self.folder.find(back)
        check_picture(Path(path))
        return path

    def _back(self, row: Row, pictures: Mapping[str, str]) -> Piece:
        """Unless the user asks, a back does not follow its card, which would give it away."""
        back, words = self.choice.back, row.table.name or self.title
        colour = PALETTE[row.place.sheet_index % len(PALETTE)]
        if back == "type":
            words, colour = _kind(row) or words, self._colours_of_kinds[_kind(row).casefold()]
        elif back in ("colour", "color"):
            colour = self._colour(row)
        elif back and not is_picture(back):
            colour, words = colour_of(back) or colour, words if colour_of(back) else back
        if typed := row.cell("back-colour"):
            colour = colour_of(typed) or self._colours_of_backs[typed.casefold()]
        picture = pictures.get("back-art") or pictures.get("back") or self._back_picture
        own_words = "" if "back" in pictures else row.cell("back")
        data = {
            "words": own_words or ("" if picture else words),
            "blocks": blocks(own_words),
            "name": inline(own_words or words),
            "colors": shades(colour),
            "is_usual_color": colour == PALETTE[0],
            "art": picture,
            "pictures": (OwnPicture(picture),),
        }
        return Piece("shared/user-back.xml", data)

    @cached_property
    def _colours_of_kinds(self) -> Mapping[str, str]:
        """That of the first card of each type."""
        return {_kind(row).casefold(): self._colour(row) for row in reversed(self.every)}

    @cached_property
    def _colours_of_backs(self) -> Mapping[str, str]:
        return in_turn(row.cell("back-colour") for row in self.every)


def read_deck(path: Path, reading: Reading, choice: Choice) -> Deck:
    tables, notices = read_tables(path, reading)
    every: list[Row] = []
    for table in tables:
        if not choice.template:
            refuse_too_many_columns(table, path, reading)
        rows, said = rows_of(table, path)
        every, notices = every + rows, notices + said
    if not every:
        check_count(every, path)
    if choice.back == "type" and not any(row.cell("type") for row in every):
        raise UsageError('--back type needs a type. Say which column: --column type="HEADING".')
    deck = Deck(path, tables, every, choice, notices)
    check_count(deck.rows, path)
    return deck


def _kind(row: Row) -> str:
    """A spell's type is its school, whatever its level."""
    words = row.cell("type").split()
    others = [word for word in words if not _SPELL_LEVEL.fullmatch(word)]
    return " ".join(others or words)


def _picture_names(row: Row) -> Iterator[tuple[str, str]]:
    for meaning in ("art", "emblem", "back", "back-art"):
        name = row.cell(meaning)
        if name and (is_picture(name) or meaning in ("art", "back-art")):
            yield meaning, name
