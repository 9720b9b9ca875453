"""What the tables of one game share from slot to slot: handouts, decks and tokens."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from genkit.convention.model import Table
from genkit.convention.paper.press import Press, Section, Unit
from genkit.core.document import Document, Piece
from genkit.jobs.orders import plain_order
from genkit.jobs.printouts import bookmarked


def sets_needed(tables: Sequence[Table]) -> Counter[str]:
    """For each game, one for each table of its busiest slot."""
    copies: Counter[str] = Counter()
    for (_, game), count in Counter(table.place[:2] for table in tables).items():
        copies[game] = max(copies[game], count)
    return copies


def shared_units(press: Press, tables: Sequence[Table]) -> Iterator[Unit]:
    has_stories = any(table.story for table in tables)
    flip = press.setup.printing.flip_edge if press.setup.duplex else ""
    for key, copies in sets_needed(tables).items():
        if key not in press.games:
            continue
        title = press.games[key].printed_title
        files: list[tuple[str, Any, object, str]] = [
            (f"handouts/{key}.pdf", _handouts, (key, has_stories), flip),
            (f"handouts/{key}-tokens.pdf", _tokens, key, ""),
            *(
                (f"decks/{key}-{name}.pdf", _deck, (key, has_stories, name), flip)
                for name in shared_decks(press, key, has_stories)
            ),
        ]
        part = f"{title}: shared by its tables"
        for file, make, content, edge in files:
            yield Unit(file, part, make, content, part, (part,), copies, edge, key)


def shared_handouts(press: Press, key: str, has_stories: bool) -> Sequence[Document]:
    """The rules come first."""

    def make() -> list[Document]:
        game = press.games[key]
        order = plain_order(game, press.setup.seed)
        names = [name for name in ("rules", *game.gm_handouts) if name not in game.written_on]
        handouts = [game.handout(name, order) for name in names]
        for_stories = game.kit_pages(order) if has_stories else ()
        return [each.listed() for each in (*handouts, *for_stories)]

    documents: list[Document] = press.once((key, "handouts", has_stories), make)
    return documents


def shared_decks(press: Press, key: str, has_stories: bool) -> Mapping[str, Document]:
    """A story brings its own quests and enemies, so then only a kit's decks are needed."""

    def make() -> dict[str, Document]:
        game = press.games[key]
        order = plain_order(game, press.setup.seed)
        in_a_kit = {deck.title for deck in game.kit_decks(order)}
        names = [n for n in game.table_decks if not has_stories or game.decks[n].title in in_a_kit]
        reference = game.deck("reference", order)
        safety = Piece("shared/safety-card.xml", back=game.card_back("Pause"))
        decks = {name: game.deck(name, order).listed() for name in names}
        return decks | {"reference": reference._replace(pieces=[*reference.pieces, safety])}

    decks: dict[str, Document] = press.once((key, "decks", has_stories), make)
    return decks


def _handouts(press: Press, content: tuple[str, bool]) -> Iterator[Section]:
    key = content[0]
    for document in shared_handouts(press, *content):
        pages = bookmarked(press.printed(key, document), document.title)
        yield Section("paper", press.even(key, pages))


def _tokens(press: Press, key: str) -> Iterator[Section]:
    data = {"players": press.games[key].party_sizes[-1], "party": ()}
    yield Section("card", press.pages(key, [Piece(f"{key}/tokens.xml", data, "Tokens")]))


def _deck(press: Press, content: tuple[str, bool, str]) -> Iterator[Section]:
    key, has_stories, name = content
    deck = shared_decks(press, key, has_stories)[name]
    pages = [page._replace(bookmarks=()) for page in press.printed(key, deck)]
    yield Section(press.for_cards, bookmarked(pages, deck.title))
