"""A job is a document with the game whose look it takes."""

from collections.abc import Callable, Sequence
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any, NamedTuple

from genkit.core.document import CARD_STOCK, Binding, Cover, Document, Piece
from genkit.core.errors import UsageError, choose
from genkit.games import AnyGame
from genkit.games.base import Order
from genkit.inputs.packs import Pack
from genkit.jobs.batch import Batch, checked_count

if TYPE_CHECKING:
    from genkit.layout.typesetter import Design

FORMS = ("sheets", "cards", "tents")
ALL_HANDOUTS = "all"
_MANNERS = "A good table"


class Job(NamedTuple):
    """`name` is for its file. Without a game, it takes the plain look, changed by `packs`."""

    name: str
    document: Document
    game: AnyGame | None = None
    packs: Sequence[Pack] = ()
    binding: Binding | None = None
    designer: "Callable[[], Design] | None" = None
    """The look of a user's own deck."""


def game_job(game: AnyGame, what: str, document: Document) -> Job:
    titled = document._replace(title=f"{game.printed_title}: {document.title}")
    binding = None if document.form in CARD_STOCK else _binding(game, document)
    return Job(f"{game.key}-{what}-{document.seed}", titled, game, binding=binding)


def _binding(game: AnyGame, document: Document) -> Binding:
    cover = document.cover or Cover("rules", document.title)
    abouts = {handout.title: handout.about for handout in game.handouts.values()}
    abouts[_MANNERS] = "Five ways to make it fun for everyone."
    return Binding(
        Piece("shared/front-cover.xml", cover._asdict()),
        Piece("shared/contents.xml", {"abouts": abouts}),
        Piece(f"{game.key}/quick-rules.xml", bookmark="Quick rules"),
        [
            Piece("shared/table-manners.xml", bookmark=_MANNERS),
            Piece("shared/notes.xml"),
            Piece("shared/plate.xml"),
        ],
        "cover and numbers" if document.cover else "nothing",
    )


def batch_job(batch: Batch, form: str = FORMS[0]) -> Job:
    game, subject, form = batch.game, batch.subject, choose("form", form, FORMS)
    if form == "sheets":
        title = f"{subject.noun.title()} sheets"
        pieces = (
            map(game.sheet, batch, batch.players) if batch.players else map(subject.piece, batch)
        )
        document = Document(title, subject.form, pieces, batch.seed, len(batch))
        return game_job(game, subject.command, document)
    if subject.key != "characters":
        raise UsageError(f"Only characters print as {form}, not {subject.key}.")
    if form == "tents":
        tents = map(game.tent, batch, batch.players or repeat(""))
        return game_job(game, form, Document("Name tents", "tent", tents, batch.seed, len(batch)))
    order = Order(batch.seed, game.settings_type(), lambda: batch.items, len(batch), saved=True)
    return deck_job(game, "characters", order)


def blank_job(game: AnyGame, count: int, players: Sequence[str] = ()) -> Job:
    named = [game.sheet(None, player) for player in players]
    pieces = named or [game.sheet(None)._replace(copies=checked_count(count))]
    return game_job(game, "blank-sheets", Document("Blank sheets", game.sheet_form, pieces))


def deck_job(game: AnyGame, name: str, order: Order[Any, Any]) -> Job:
    name = choose("deck", name, game.all_decks())
    return game_job(game, f"cards-{name}", game.deck(name, order))


def handout_job(game: AnyGame, name: str, order: Order[Any, Any]) -> Job:
    name = choose("handout", name, [*game.handouts, ALL_HANDOUTS])
    if name != ALL_HANDOUTS:
        return game_job(game, f"handout-{name}", game.handout(name, order))
    handouts = [game.handout(each, order) for each in game.handouts_as("page")]
    book = joined("Rules and handouts", handouts, order.seed)
    job = game_job(game, "handouts", book)
    return job._replace(binding=_binding(game, book)._replace(on_pages="numbers"))


def joined(title: str, documents: Sequence[Document], seed: str) -> Document:
    """Documents of one form as one, with a bookmark at the start of each."""

    def marked(document: Document) -> list[Piece]:
        return [
            piece._replace(bookmark="" if number else document.title)
            for number, piece in enumerate(document.pieces)
        ]

    return Document(title, documents[0].form, list(chain(*map(marked, documents))), seed)
