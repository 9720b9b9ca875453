"""The pages of a table's packet: first those for paper, then those for card stock."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from genkit.convention.model import Seat, Table
from genkit.convention.other_games import game_of, is_other
from genkit.convention.paper.press import Press, Section
from genkit.convention.paper.shared_sets import shared_decks, shared_handouts
from genkit.core.document import Document, Piece
from genkit.games import AnyGame
from genkit.games.base import Order
from genkit.games.story import Story
from genkit.impose import pages as imposing
from genkit.impose.pages import Page, batches
from genkit.jobs import kit_start
from genkit.jobs.job import joined
from genkit.jobs.printouts import bookmarked
from genkit.layout.paginate import Area


class ListedSeat(NamedTuple):
    """A line of a table's cover. `picture` is there so that the page may place it."""

    player: str
    pronouns: str
    c: Any
    tagline: str
    is_spare: bool
    picture: str


class Packed(NamedTuple):
    table: Table
    free_seats: int


def packet(press: Press, content: Packed) -> Iterator[Section]:
    table, free = content
    key, large = table.game, any(gm.large_print for gm in table.gms)
    story = _story(press, table)
    front = [*_cover(press, table, free, large)]
    rest = [("Sheets", "One each", "seats", _sheets(press, table, table.seats))]
    if not is_other(key):
        for document, is_large in _for_the_gm(press.games[key], table, story, press.setup.seed):
            pages = bookmarked(press.printed_once(key, document, is_large), document.title)
            purpose = f"For the {press.games[key].gm_title}"
            rest.append((document.title, purpose, "other", press.even(key, pages, is_large)))
    cards = [deck.listed() for deck in story.cards] if story else []
    yield Section("paper", front, "cover")
    if story:
        parts = [kit_start.Section(title, purpose, pages) for title, purpose, _, pages in rest]
        yield Section("paper", _start(press, table, len(front), parts, cards, large))
    yield from (
        Section("paper", pages, "seats" if kind == "seats" else "other") for *_, kind, pages in rest
    )
    yield from _one_sided(press, key, Section("card", _sign(press, table)))
    yield from _tents(press, table, table.seats)
    for document in story.cutouts if story else ():
        pages = bookmarked(press.printed_once(key, document, large), document.title)
        yield from _one_sided(press, key, Section("card", pages))
    if table.story and any(deck.pieces for deck in cards):
        deck = joined("The story’s cards", cards, table.story.seed)
        pages = [page._replace(bookmarks=()) for page in press.printed_once(key, deck)]
        yield Section(press.for_cards, bookmarked(pages, deck.title))


def some_seats(press: Press, wanted: tuple[Table, Sequence[Seat]]) -> Iterator[Section]:
    yield Section("paper", _sheets(press, *wanted), "seats")
    yield from _tents(press, *wanted)


def table_and_room(table: Table) -> dict[str, str]:
    label, _, room = table.label.partition(", ")
    return {"label": label, "room": room, "slot": table.slot}


def _order(game: AnyGame, table: Table, seed: str) -> Order[Any, Any]:
    """A table that has only its GM so far is prepared for its spares."""
    party = [seat.character for seat in table.players or table.seats]
    title, seed = (table.story.title, table.story.seed or seed) if table.story else ("", seed)
    return Order(seed, game.settings_type(), lambda: party, story=title)


def _story(press: Press, table: Table) -> Story | None:
    if is_other(table.game) or not (table.story and table.seats):
        return None
    game = press.games[table.game]
    return game.story(_order(game, table, press.setup.seed))


def _about(press: Press, table: Table) -> dict[str, Any]:
    return {
        **table_and_room(table),
        "gm": table.gm or "",
        "played": game_of(press.games, table.game).printed_title,
        "story": table.story.title if table.story else "",
    }


def _cover(press: Press, table: Table, free: int, large: bool) -> Iterator[Page]:
    """With the GM's summary."""
    key, game = table.game, press.games.get(table.game)
    seats = [
        ListedSeat(
            seat.printed_name,
            seat.pronouns,
            seat.character,
            game.tagline(seat.character) if game else "",
            not seat.player,
            seat.character.picture if game else "",
        )
        for seat in table.seats
    ]
    cover = press.piece(
        "cover" if game else "other-cover", "Cover", seats=seats, free=free, **_about(press, table)
    )
    yield from press.even(key, press.pages(key, [cover], large), large)
    if game:
        players = table.players
        summary = game.summary([s.character for s in players], [s.printed_name for s in players])
        summary = summary._replace(bookmark=f"{game.gm_title}’s summary")
        yield from press.even(key, press.pages(key, [summary], large), large)


def _for_the_gm(
    game: AnyGame, table: Table, story: Story | None, seed: str
) -> Iterator[tuple[Document, bool]]:
    """With whether each is in large print, as the shared handouts are not."""
    order, large = _order(game, table, seed), any(gm.large_print for gm in table.gms)
    yield from ((document, large) for document in (story.pages if story else ()))
    for name in ("rules", *game.gm_handouts):
        is_for_a_player = name == "rules" and any(seat.large_print for seat in table.seats)
        if large or is_for_a_player or name in game.written_on:
            yield game.handout(name, order), large or is_for_a_player


def _start(
    press: Press,
    table: Table,
    before: int,
    sections: Sequence[kit_start.Section],
    cards: Sequence[Document],
    large: bool,
) -> list[Page]:
    """The page that tells a stranger how to run it. Its page numbers depend on its own length."""
    key, game = table.game, press.games[table.game]
    party = [seat.character for seat in table.players]
    decks = [*cards, *shared_decks(press, key, has_stories=True).values()]
    counts = kit_start.deck_sizes(decks)
    shared = ", ".join(document.title for document in shared_handouts(press, key, has_stories=True))
    pages, own = list[Page](), 0
    while len(pages) > own or not pages:
        own = max(len(pages), press.sides)
        parts = kit_start.contents(sections, before + own)
        parts.append(kit_start.Part(shared, "From the front desk, with the decks and tokens", 1, 0))
        data = {"contents": parts, "decks": counts, "party": party, "at_a_convention": True}
        start = Piece(f"{key}/start.xml", data, f"How to run {game.printed_title}")
        pages = press.even(key, press.pages(key, [start], large), large)
    return pages


def _sheets(press: Press, table: Table, seats: Sequence[Seat]) -> list[Page]:
    if is_other(table.game):
        return []
    key, game, pages = table.game, press.games[table.game], []
    event = " · ".join(filter(None, [press.setup.event, press.setup.date, table.full_label]))
    for large, alike in press.by_size(seats):
        for some in batches(alike, press.renderer(key, large).per_page(game.sheet_form)):
            sheets = [
                game.sheet(seat.character, _with_pronouns(seat), event)._replace(
                    bookmark=f"{seat.player or 'Spare'}: {seat.character.name}"
                )
                for seat in some
            ]
            front = press.pages(key, sheets, large, game.sheet_form)
            back = _behind_a_sheet(press, game, large) if press.setup.duplex else []
            pages += press.even(key, front + back, large)
    return pages


def _behind_a_sheet(press: Press, game: AnyGame, large: bool) -> list[Page]:
    def make() -> list[Page]:
        if not game.sheet_back or large:
            return press.printed(game.key, shared_handouts(press, game.key, False)[0], large)
        copies = press.renderer(game.key, large).per_page(game.sheet_form)
        return press.pages(game.key, [Piece(game.sheet_back, copies=copies)], form=game.sheet_form)

    pages: list[Page] = press.once((game.key, "back", large), make)
    return pages


def _tents(press: Press, table: Table, seats: Sequence[Seat]) -> Iterator[Section]:
    def tent(seat: Seat) -> Piece:
        if game := press.games.get(table.game):
            return game.tent(seat.character, _with_pronouns(seat))._replace(bookmark="")
        about = _about(press, table)
        return press.piece("other-tent", player=seat.printed_name, pronouns=seat.pronouns, **about)

    for large, alike in press.by_size(seats):
        pages = press.pages(table.game, list(map(tent, alike)), large, "tent")
        section = Section("card", bookmarked(pages, "Name tents"), "seats")
        yield from _one_sided(press, table.game, section)


def _sign(press: Press, table: Table) -> list[Page]:
    """A whole sheet, folded to stand. Its type is large already."""
    renderer = press.renderer(table.game, large=False)
    width, height = renderer.paper
    piece = press.piece(
        "other-sign" if is_other(table.game) else "sign", "Sign", **_about(press, table)
    )
    laid = renderer.typesetter("tent").lay(piece, Area((width, height / 2)), press.setup.seed)
    return list(imposing.tents(imposing.sides([laid]), renderer.paper, 1))


def _one_sided(press: Press, key: str, section: Section) -> Iterator[Section]:
    if not press.setup.duplex:
        yield section
        return
    for page in section.pages:
        yield section._replace(pages=[page])
        yield section._replace(stock="filler", pages=press.notes(key))


def _with_pronouns(seat: Seat) -> str:
    return f"{seat.printed_name} ({seat.pronouns})" if seat.pronouns else seat.printed_name
