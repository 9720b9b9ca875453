"""Stops a document that would lose a card's words, or that makes far more than it was asked for."""

from collections.abc import Iterable, Iterator

from genkit.core.document import Document
from genkit.core.errors import GenkitError
from genkit.layout.typesetter import Laid

MOST_FACES = 20_000
"""Unless the document lists so many pieces that they may take more, at these rates:"""
_FACES_OF_A_CARD, _FACES_OF_A_SHEET = 2, 10
MOST_FIELDS = 50_000
"""ReportLab holds about 6 KB for each."""
_MOST_NAMED = 8


def checked(document: Document, pieces: Iterable[Laid]) -> Iterator[Laid]:
    is_deck = document.form == "card"
    most = max(MOST_FACES, document.size * (_FACES_OF_A_CARD if is_deck else _FACES_OF_A_SHEET))
    made = fields = sheets = 0
    for number, laid in enumerate(pieces, 1):
        name = repr(laid.bookmark) if laid.bookmark else f"number {number}"
        faces = max(len(laid.fronts), len(laid.backs))
        made += faces * laid.copies
        if made > most:
            unit = "cards" if is_deck else "pages"
            raise GenkitError(
                f"This makes over {most:,} {unit}, which is the limit: {name} alone takes "
                f"{faces * laid.copies:,}. Shorten its text, or print fewer at a time."
            )
        fields += sum(len(face.frame.fields) for face in laid.fronts) * laid.copies
        sheets += laid.copies
        if fields > MOST_FIELDS:
            raise GenkitError(
                f"A --fillable file holds at most {MOST_FIELDS:,} fields, which is about "
                f"{sheets * MOST_FIELDS // fields:,} of these sheets. "
                "Print fewer at a time, or leave out --fillable."
            )
        if is_deck:
            _refuse_lost_characters(laid, name)
        yield laid


def _refuse_lost_characters(card: Laid, name: str) -> None:
    """A card that has lost a symbol reads as another rule."""
    if lost := {character for face in card.fronts + card.backs for character in face.frame.missing}:
        raise GenkitError(
            f"The card {name} has {named(lost)}, which no font can draw. Change its text, or add "
            "a font that has it with --font FILE."
        )


def named(characters: Iterable[str]) -> str:
    shown = sorted(characters)[:_MOST_NAMED]
    return " ".join(f"{character} (U+{ord(character):04X})" for character in shown)
