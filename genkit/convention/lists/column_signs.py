"""What a column of a sign-up list holds, judged by its cells and its heading."""

import re

from genkit.convention.lists.cells import is_blank, role_of, status_of, yes_or_no
from genkit.convention.lists.game_names import GameFinder, rank_in
from genkit.convention.lists.names import has_contact, is_name
from genkit.convention.lists.remarks import printed_name
from genkit.convention.slots import when_in, when_of
from genkit.inputs.columns import SheetColumn, plain

# Someone else's name, or a thing's, is never the player's.
NOT_ANOTHERS = (
    "^(?!.*(emergency|parent|guardian|buyer|purchaser|billing|friend|discord|team|group|gm"
    "|user ?name|school|teacher|doctor|sit )).*"
)
BACKGROUND = re.compile(
    r"\b(favou?rite|before|previous\w*|experience\w*|played|(gm|dm)ed|familiar|own|know|hear|heard"
    r"|comments?|notes?|remarks?|feedback|else|birth\w*|dob|born|arriv\w+|lunch|dinner|meal|food"
    r"|hotel|home|billing|shipping|newsletter|future|next|last year|consent|agree|photos?"
    r"|check(ed)? ?in|joined|expir\w+|updated?|modified|marital|member(ship)?|employment)\b"
)
"""In a heading, marks a question that does not decide the seating, whatever its answers."""
_SESSION_WORD = re.compile(
    r"(which|what|when|games?|sessions?|slots?|times?|days?|rpg|choice|would|will|can|do|are|you|your|to"
    r"|like|want|be|play(ing)?|attend(ing)?|coming|availab\w+|in|for|an?|s|sign|up|select|pick"
    r"|first|second|third|1st|2nd|3rd|backup|preference|or|run"
    r"|choose|tick|check|all|that|apply|please|spiel|jeu|juego){1,3}|\d+\w?"
)
_ABOUT_RUNNING = re.compile(r"^(?!.*\bplay).*\b(run|running|[gd]m|[gd]ming|referee|host)\b")


def answered(column: SheetColumn) -> SheetColumn:
    """The column without its `N/A` and the like."""
    cells = [cell for cell in column.filled if not is_blank(cell)]
    return SheetColumn(column.letter, column.heading, cells, cells)


def is_background(column: SheetColumn) -> bool:
    return bool(BACKGROUND.search(plain(column.heading)))


def is_yes_or_no(column: SheetColumn) -> bool:
    return column.share(lambda cell: yes_or_no(cell) is not None) > 0.5


def holds_moments(column: SheetColumn) -> bool:
    """Times that a machine noted, such as 9:14:02. Sessions begin on rounder ones."""
    odd_time = re.compile(r"(?<![\d:])\d\d?:(\d[1-46-9]|\d\d:(?!00)\d\d)")
    return bool(column.filled) and (
        sum(bool(odd_time.search(cell)) for cell in column.exact) >= len(column.filled) / 2
    )


def holds_times(column: SheetColumn) -> bool:
    def is_a_time(cell: str) -> bool:
        is_an_amount = re.fullmatch(r"[-\d.,]+[.,]\d\d", cell) and cell.count(".") < 2
        return not is_an_amount and bool(when_in(cell))

    return not holds_moments(column) and answered(column).share(is_a_time) > 0.5


def holds_names(column: SheetColumn) -> bool:
    return column.share(is_name) >= 0.5


def says_yes_or_no(cell: str) -> bool:
    """In a word, since `1` and `X` may be the names of tables."""
    return cell[1:].isalpha() and yes_or_no(cell) is not None


def holds_labels(column: SheetColumn) -> bool:
    """Slots, tables and rooms."""
    return column.share(says_yes_or_no) <= 0.5 and column.share(has_contact) <= 0.5


def holds_slots(column: SheetColumn) -> bool:
    return holds_labels(column) and not holds_moments(column)


def holds_counts(column: SheetColumn) -> bool:
    """`Tickets` and `Guests` may head titles or names, but `Quantity` can only head numbers."""
    if re.search(r"\b(quantity|qty|number|how many)\b", plain(column.heading)):
        return True
    return answered(column).share(lambda cell: not re.match(r"\+?\d{1,3}\b", cell)) < 0.5


def holds_gm_names(column: SheetColumn) -> bool:
    def is_answer(cell: str) -> bool:
        is_a_role = bool(role_of(printed_name(cell)))
        return yes_or_no(cell) is not None or is_a_role or cell.casefold() == "maybe"

    return holds_names(column) and answered(column).share(is_answer) < 0.5


def holds_roles(column: SheetColumn) -> bool:
    roles = {role_of(cell) for cell in column.counts}
    is_brief = column.share(lambda cell: role_of(cell) and len(cell) < 40) > 0.5
    return "gm" in roles and is_brief and not is_background(column)


def holds_statuses(column: SheetColumn) -> bool:
    def is_undecided(cell: str) -> bool:
        return plain(cell) in ("pending", "maybe", "invited", "tentative", "unconfirmed")

    def is_status(cell: str) -> bool:
        is_a_word = len(cell) < 25 and yes_or_no(cell) is None
        return is_a_word and (status_of(cell) is not None or is_undecided(cell))

    if "ticket" in plain(column.heading) or column.share(is_status) <= 0.5:
        return False
    return any(is_status(cell) and status_of(cell) != "in" for cell in column.counts)


def holds_titles(column: SheetColumn) -> bool:
    return holds_labels(column) and column.share(is_name) > 0.5 and not holds_statuses(column)


def may_name_the_player(column: SheetColumn) -> bool:
    things = "event|ticket|product|item|game|character|middle|company|organi[sz]ation|file|contact"
    heading = plain(column.heading)
    is_a_name = re.match(rf"(?!.*\b({things})){NOT_ANOTHERS[1:]}\bname\b", heading)
    return bool(is_a_name) and holds_names(column)


def holds_games(finder: GameFinder, column: SheetColumn) -> bool:
    return column.share(finder.named_in) > 0.3 and not is_background(column)


def _holds_ranks(column: SheetColumn) -> bool:
    """A form's grid, with a column for each game."""
    return column.share(lambda cell: "choice" in cell.lower() and rank_in(cell) is not None) > 0.5


def is_a_later_choice(column: SheetColumn) -> bool:
    return bool(rank_in(column.heading)) and not (holds_times(column) or is_background(column))


def is_about_running(column: SheetColumn) -> bool:
    is_asked = _ABOUT_RUNNING.search(plain(column.heading)) and not when_in(column.heading)
    return bool(is_asked) and not is_background(column) and not is_yes_or_no(column)


def holds_offers(finder: GameFinder, column: SheetColumn) -> bool:
    asks_which = re.search(r"\b(games|systems?|(which|what) game)\b", plain(column.heading))
    return is_about_running(column) and bool(asks_which or column.share(finder.named_in))


def is_one_session(finder: GameFinder, column: SheetColumn) -> bool:
    """Headed by a slot or a game, with a tick, a game or a time for each who is in it."""
    heading = column.heading
    if is_background(column):
        return False
    if _holds_ranks(column):
        return True
    if finder.named_in(heading):
        return is_yes_or_no(column) or holds_times(column)
    if not when_in(heading):
        return False
    if column.share(finder.named_in):
        return True
    is_a_session = all(map(_SESSION_WORD.fullmatch, when_of(heading).rest.split()))
    return is_a_session and not holds_moments(column)
