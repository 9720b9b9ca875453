"""A deck for any game, from the rows of a user's spreadsheet."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from genkit.art.shapes import darkened, mix
from genkit.core.document import Document, Piece
from genkit.core.words import sentence_case
from genkit.inputs.packs import Pack
from genkit.jobs.card_rows import read_cards
from genkit.jobs.job import Job

_BRIEF = 160
_COLORS = ("#27496d", "#8c2f39", "#2f6b4f", "#6a4c93", "#a15c14", "#1f6f78", "#5b4636", "#a23b72")


def user_deck_job(
    path: Path,
    sheets: Sequence[str],
    columns: Mapping[str, str],
    encoding: str | None,
    packs: Sequence[Pack],
) -> tuple[Job, list[str]]:
    """The job, and what to tell the user about the file."""
    cards, notices = read_cards(path, sheets, columns, encoding)
    title = sentence_case(" ".join(path.stem.replace("_", " ").replace("-", " ").split()))
    by_type: dict[str, str] = {}
    pieces = []
    # A deck of short texts is centred, in larger type.
    brief = all(len(card.text) <= _BRIEF and not card.facts for card in cards)
    for card in cards:
        default = by_type.setdefault(card.type.casefold(), _COLORS[len(by_type) % len(_COLORS)])
        color = card.colour or default
        tint = mix(color, "#ffffff", 0.9)
        data = {"card": card, "color": darkened(color), "tint": tint, "brief": brief}
        # A back that follows its card's colour would give the card away.
        back = Piece("shared/user-back.xml", {"words": card.back or title})
        pieces.append(Piece("shared/user-card.xml", data, card.title, back, card.copies))
    return Job(f"cards-{path.stem}", Document(title, "card", pieces), packs=packs), notices
