"""The columns of sign-up lists: what their headings say, and what their cells must look like."""

import re
from functools import partial

from genkit.convention.lists.cells import are_pronouns, is_blank, role_of, status_of, yes_or_no
from genkit.convention.lists.game_names import GameFinder, rank_in
from genkit.convention.lists.names import has_contact, is_name
from genkit.convention.lists.remarks import printed_name
from genkit.convention.slots import when_in, when_of
from genkit.inputs.columns import Meaning, SheetColumn, Vocabulary, plain

_WHO = "(player|attendee|participant|guest|your)s?"
_CHILD = "(child|children|kid|student|pupil|youth|camper|teen|young person|son|daughter)s?"
_WHICH = "(which|what|choose|pick|select|preferred)( an?| your| the)?"
# Someone else's name, or a thing's, is never the player's.
_NOT_ANOTHERS = (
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


def _holds_names(column: SheetColumn) -> bool:
    return column.share(is_name) >= 0.5


def _says_yes_or_no(cell: str) -> bool:
    """In a word, since `1` and `X` may be the names of tables."""
    return cell[1:].isalpha() and yes_or_no(cell) is not None


def _holds_labels(column: SheetColumn) -> bool:
    """Slots, tables and rooms."""
    return column.share(_says_yes_or_no) <= 0.5 and column.share(has_contact) <= 0.5


def _holds_slots(column: SheetColumn) -> bool:
    return _holds_labels(column) and not holds_moments(column)


def _holds_counts(column: SheetColumn) -> bool:
    """`Tickets` and `Guests` may head titles or names, but `Quantity` can only head numbers."""
    if re.search(r"\b(quantity|qty|number|how many)\b", plain(column.heading)):
        return True
    return answered(column).share(lambda cell: not re.match(r"\+?\d{1,3}\b", cell)) < 0.5


def _holds_gm_names(column: SheetColumn) -> bool:
    def is_answer(cell: str) -> bool:
        is_a_role = bool(role_of(printed_name(cell)))
        return yes_or_no(cell) is not None or is_a_role or cell.casefold() == "maybe"

    return _holds_names(column) and answered(column).share(is_answer) < 0.5


def _holds_roles(column: SheetColumn) -> bool:
    roles = {role_of(cell) for cell in column.counts}
    is_brief = column.share(lambda cell: role_of(cell) and len(cell) < 40) > 0.5
    return "gm" in roles and is_brief and not is_background(column)


def _holds_statuses(column: SheetColumn) -> bool:
    def is_undecided(cell: str) -> bool:
        return plain(cell) in ("pending", "maybe", "invited", "tentative", "unconfirmed")

    def is_status(cell: str) -> bool:
        is_a_word = len(cell) < 25 and yes_or_no(cell) is None
        return is_a_word and (status_of(cell) is not None or is_undecided(cell))

    if "ticket" in plain(column.heading) or column.share(is_status) <= 0.5:
        return False
    return any(is_status(cell) and status_of(cell) != "in" for cell in column.counts)


def _holds_titles(column: SheetColumn) -> bool:
    return _holds_labels(column) and column.share(is_name) > 0.5 and not _holds_statuses(column)


def may_name_the_player(column: SheetColumn) -> bool:
    things = "event|ticket|product|item|game|character|middle|company|organi[sz]ation|file|contact"
    heading = plain(column.heading)
    is_a_name = re.match(rf"(?!.*\b({things})){_NOT_ANOTHERS[1:]}\bname\b", heading)
    return bool(is_a_name) and _holds_names(column)


def _holds_games(finder: GameFinder, column: SheetColumn) -> bool:
    return column.share(finder.named_in) > 0.3 and not is_background(column)


def _holds_ranks(column: SheetColumn) -> bool:
    """A form's grid, with a column for each game."""
    return column.share(lambda cell: "choice" in cell.lower() and rank_in(cell) is not None) > 0.5


def _is_a_later_choice(column: SheetColumn) -> bool:
    return bool(rank_in(column.heading)) and not (holds_times(column) or is_background(column))


def _is_about_running(column: SheetColumn) -> bool:
    is_asked = _ABOUT_RUNNING.search(plain(column.heading)) and not when_in(column.heading)
    return bool(is_asked) and not is_background(column) and not is_yes_or_no(column)


def _holds_offers(finder: GameFinder, column: SheetColumn) -> bool:
    asks_which = re.search(r"\b(games|systems?|(which|what) game)\b", plain(column.heading))
    return _is_about_running(column) and bool(asks_which or column.share(finder.named_in))


def _is_one_session(finder: GameFinder, column: SheetColumn) -> bool:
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


def _people() -> dict[str, Meaning]:
    name = partial(Meaning, fits=_holds_names)
    return {
        "character": name(
            "(wished for|preferred|desired|requested)? (character|pc|hero)s? name|character",
            r"characters? name|name (\w+ ){0,5}character|(call|name) your character"
            "|character (to )?be (called|named)",
        ),
        "share-pronouns": Meaning(
            question=r"(share|print|show|display|put|include|happy|ok|okay|want|like).* pronouns"
            r"|pronouns (on|be) ",
            fits=lambda column: column.share(are_pronouns) < 0.5,
        ),
        "pronouns": Meaning(
            f"({_WHO})? pronouns?|pronomen|pronoms|pronombres",
            "pronouns?",
            fits=lambda column: column.share(are_pronouns) > 0,
        ),
        "email": Meaning(
            f"({_WHO})? e? mail (address|adresse)?",
            f"{_NOT_ANOTHERS}(your e ?mail|e ?mail address)",
            "(contact|buyer|purchaser|order|parents?|guardians?) e mail (address)?|user name"
            "|courriel|correo (electronico)?|adresse e? mail",
            fits=lambda column: column.share(lambda cell: "@" in cell) > 0,
        ),
        "child": name(
            rf"(first|second|third)? {_CHILD} \d? (full|first)? names? \d?|child \d?",
            rf"^(?!.*(last|sur) ?name){_NOT_ANOTHERS[1:]}({_CHILD} (\d )?(full |first )?names?"
            rf"|names? of (\w+ )?({_CHILD}|person (playing|attending)))",
            several=True,
        ),
        "child-last-name": name(f"{_CHILD} (name)? (last|family|sur) name"),
        "badge": name(
            f"({_WHO})? (badge (name)?|name (tag|badge)|name (on|for) badge|(display|con) name)",
            f"{_NOT_ANOTHERS}((badge|display) name|name (\\w+ ){{0,6}}(badge|tag|tent))",
            "(preferred|chosen) (first)? name|nick (name)?|(name you)? go(es)? by|known as"
            "|spitzname|surnom|pseudo|apodo|(what|how) (should|shall|do|can) we (call|address) you"
            "|your nick name"
            "|(what is)? your preferred name|what (do|would) you (like|prefer) to be called",
            several=True,
        ),
        "first-name": name(
            f"({_WHO})? (first|given|fore) names?|vorname|prenom|voornaam|name first",
            f"{_NOT_ANOTHERS}(first|given) name",
            "first",
        ),
        "last-name": name(
            f"({_WHO})? (last|family|sur) name|nachname|apellidos?|achternaam|nom de famille"
            "|name last",
            f"{_NOT_ANOTHERS}((?<!and )(last|family) name|surname)",
            "last",
        ),
        "name": name(
            f"({_WHO})? (full|legal|real)? name|players?|attendee|participant",
            f"{_NOT_ANOTHERS}(({_WHO}|full|legal) name|first and last name)|^name and",
            r"names|name \d|who|person|guest|student|member|nom|nombre|naam|nome|spieler|joueur"
            "|jugador|teilnehmer|ticket holder (name)?",
        ),
        "gm": Meaning(
            "(table)? (gm|dm|qm|game master|dungeon master|referee|judge|spielleiter|mj)s? (name)?"
            "|run by|host",
            fits=_holds_gm_names,
        ),
        "group": Meaning(
            "(group|party|family|team|household) (name|code|id)?|gruppe|groupe|grupo"
            "|(order|booking) (id|no|number|ref|reference|code)?"
            "|(parent|guardian|parent guardian|parent or guardian)s? (name)?",
            fits=lambda column: not column.share(_says_yes_or_no),
            several=True,
        ),
        "age": Meaning(f"({_WHO}|{_CHILD})? age (group|range)?", "how old"),
        "sit-with": name(question="(sit|seat|seated|play|table|grouped) (me |you )?(with|next to)"),
    }


def _places(finder: GameFinder) -> dict[str, Meaning]:
    label = partial(Meaning, fits=_holds_labels)
    return {
        "session": Meaning(surely=partial(_is_one_session, finder), several=True),
        "offers": Meaning("games? (offered|to run)", surely=partial(_holds_offers, finder)),
        "gm-slots": Meaning(
            "gm slots?", surely=lambda column: _is_about_running(column) and holds_times(column)
        ),
        "slot": Meaning(
            "(time)? slots?|sessions?|session times?|zeitslot|creneau|runde|turno",
            f"{_WHICH} (time ?slots?|slots?|sessions?|times?)|when (can|will|would|are|do) you",
            "time|when|round|block|(session|event)? start (time)?|starts (at)?|(game|event) time"
            "|availability|uhrzeit|zeit|heure|horaire|hora|horario",
            fits=_holds_slots,
        ),
        "day": Meaning(
            "days?|(event|session|game|start) (date|day)|jour|dia|dag",
            f"{_WHICH} (days?|dates?)",
            "tag",
            fits=lambda column: (
                _holds_slots(column) and (plain(column.heading) != "tag" or holds_times(column))
            ),
        ),
        "date": Meaning(vague="date|datum|fecha", fits=holds_times),
        "room": label("room (name|number|no)?|hall|raum|saal|salle|sala", f"{_WHICH} room"),
        "table": label("table (number|no|nr|name)?|tisch|mesa|tafel", f"{_WHICH} table"),
        "second-choice": Meaning(
            question="(second|2nd|third|3rd|backup|alternate|alternative) (choice|game|preference)"
            "|choice [23]",
            fits=lambda column: not holds_times(column) or _holds_games(finder, column),
            surely=_is_a_later_choice,
            several=True,
        ),
        "game": Meaning(
            "game (name|title|system|choice)?|system|rpg|(first|1st) choice (game)?",
            f"^(?!.*{BACKGROUND.pattern}).*({_WHICH} (games?|system|rpg)|(like|want) to play$"
            "|(first|1st|top) (choice|preference)|choice 1)",
            "games|playing|spiel|jeu|juego|spel|gioco",
            fits=_holds_labels,
        ),
        "ticket": Meaning(
            vague="tickets? (type|name|class|description|title)?|(event|item|product) (name|title)?"
            "|(admission|pass|registration|badge) (type)?|scenario|campaign|my products|products",
            fits=_holds_titles,
            probably=partial(_holds_games, finder),
            several=True,
        ),
    }


def _details() -> dict[str, Meaning]:
    return {
        "role": Meaning(
            f"({_WHO}|signup)? role|(is)? (gm|dm|qm|game master|referee)|rolle|rol",
            r"(player|play|playing) or (\w+ )?(gm|dm|gming|run|running)|[gd]m or (\w+ )?play(er)?"
            r"|^(are you|will you be) (an? |the )?([gd]m|[gd]ming|game master|running)",
            probably=_holds_roles,
        ),
        "status": Meaning(
            f"({_WHO}|registration|booking|rsvp|approval|signup|attendance)? status|rsvp|attending"
            "|attendance|statut|estado|zusage",
            "(are|will|can) you (still )?(be )?(attend|attending|coming|come|make it|joining)",
            "(order|ticket|payment) status|confirmed|approved|accepted|coming|going",
            fits=lambda column: not holds_times(column) and not holds_moments(column),
            probably=lambda column: _holds_statuses(column) and not is_background(column),
            several=True,
        ),
        "cancelled": Meaning(
            "(is)? (cancell?ed|withdrawn|withdrew|refunded|void|voided|dropped (out)?|declined"
            "|no show|storniert|abgesagt|annule) (at|on)?|cancell?ation (date)?",
            several=True,
        ),
        "wait-list": Meaning("(on)? wait (ing)? list (ed|position)?|warteliste"),
        "large-print": Meaning("large (print|text|type)", "large (print|text|type)"),
        "access": Meaning(
            question="access|accessibility|accommodations?|adjustments?|needs|requirements"
            "|disabilit(y|ies)|notes?|comments?|anything else|requests?|barrierefreiheit",
            several=True,
        ),
        "quantity": Meaning(
            "(ticket)? (quantity|qty)|(number|no) of (tickets|seats|places|players|people)"
            "|number of attendees|tickets (bought|purchased|ordered)?"
            "|seats|places|(party|group) size|anzahl|quantite|cantidad",
            "how many (tickets|seats|places|players|people)",
            fits=_holds_counts,
        ),
        "guests": Meaning(
            "((number|no) of)? (extra|additional)? guests|plus ones?",
            "how many (extra |additional )?(guests|friends)",
            fits=_holds_counts,
        ),
        "ticket-number": Meaning(
            "(attendee|ticket|barcode) (id|no|number|code)?",
            fits=lambda column: column.share(lambda cell: re.search(r"\d", cell)) == 1,
        ),
        "timestamp": Meaning(
            "time stamp|submitted (at|on)?|submission (date|time)|completion time|zeitstempel"
            "|horodateur|marca temporal",
            vague="(order|registration|sign up) (date|time)|date submitted|(created|registered) at"
            "|rsvped on|signed up at",
        ),
    }


def vocabulary(finder: GameFinder) -> Vocabulary:
    meanings = _people() | _places(finder) | _details()
    return Vocabulary(meanings, needs=("name", "first-name", "last-name", "badge", "child"))
