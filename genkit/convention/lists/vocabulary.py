"""The columns of sign-up lists: what each heading means, and which signs must bear it out."""

import re
from functools import partial

from genkit.convention.lists.cells import are_pronouns
from genkit.convention.lists.column_signs import (
    BACKGROUND,
    NOT_ANOTHERS,
    holds_counts,
    holds_games,
    holds_gm_names,
    holds_labels,
    holds_moments,
    holds_names,
    holds_offers,
    holds_roles,
    holds_slots,
    holds_statuses,
    holds_times,
    holds_titles,
    is_a_later_choice,
    is_about_running,
    is_background,
    is_one_session,
    says_yes_or_no,
)
from genkit.convention.lists.game_names import GameFinder
from genkit.inputs.columns import Meaning, Vocabulary, plain

_WHO = "(player|attendee|participant|guest|your)s?"
_CHILD = "(child|children|kid|student|pupil|youth|camper|teen|young person|son|daughter)s?"
_WHICH = "(which|what|choose|pick|select|preferred)( an?| your| the)?"


def _people() -> dict[str, Meaning]:
    name = partial(Meaning, fits=holds_names)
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
            f"{NOT_ANOTHERS}(your e ?mail|e ?mail address)",
            "(contact|buyer|purchaser|order|parents?|guardians?) e mail (address)?|user name"
            "|courriel|correo (electronico)?|adresse e? mail",
            fits=lambda column: column.share(lambda cell: "@" in cell) > 0,
        ),
        "child": name(
            rf"(first|second|third)? {_CHILD} \d? (full|first)? names? \d?|child \d?",
            rf"^(?!.*(last|sur) ?name){NOT_ANOTHERS[1:]}({_CHILD} (\d )?(full |first )?names?"
            rf"|names? of (\w+ )?({_CHILD}|person (playing|attending)))",
            several=True,
        ),
        "child-last-name": name(f"{_CHILD} (name)? (last|family|sur) name"),
        "badge": name(
            f"({_WHO})? (badge (name)?|name (tag|badge)|name (on|for) badge|(display|con) name)",
            f"{NOT_ANOTHERS}((badge|display) name|name (\\w+ ){{0,6}}(badge|tag|tent))",
            "(preferred|chosen) (first)? name|nick (name)?|(name you)? go(es)? by|known as"
            "|spitzname|surnom|pseudo|apodo|(what|how) (should|shall|do|can) we (call|address) you"
            "|your nick name"
            "|(what is)? your preferred name|what (do|would) you (like|prefer) to be called",
            several=True,
        ),
        "first-name": name(
            f"({_WHO})? (first|given|fore) names?|vorname|prenom|voornaam|name first",
            f"{NOT_ANOTHERS}(first|given) name",
            "first",
        ),
        "last-name": name(
            f"({_WHO})? (last|family|sur) name|nachname|apellidos?|achternaam|nom de famille"
            "|name last",
            f"{NOT_ANOTHERS}((?<!and )(last|family) name|surname)",
            "last",
        ),
        "name": name(
            f"({_WHO})? (full|legal|real)? name|players?|attendee|participant",
            f"{NOT_ANOTHERS}(({_WHO}|full|legal) name|first and last name)|^name and",
            r"names|name \d|who|person|guest|student|member|nom|nombre|naam|nome|spieler|joueur"
            "|jugador|teilnehmer|ticket holder (name)?",
        ),
        "gm": Meaning(
            "(table)? (gm|dm|qm|game master|dungeon master|referee|judge|spielleiter|mj)s? (name)?"
            "|run by|host",
            fits=holds_gm_names,
        ),
        "group": Meaning(
            "(group|party|family|team|household) (name|code|id)?|gruppe|groupe|grupo"
            "|(order|booking) (id|no|number|ref|reference|code)?"
            "|(parent|guardian|parent guardian|parent or guardian)s? (name)?",
            fits=lambda column: not column.share(says_yes_or_no),
            several=True,
        ),
        "age": Meaning(f"({_WHO}|{_CHILD})? age (group|range)?", "how old"),
        "sit-with": name(question="(sit|seat|seated|play|table|grouped) (me |you )?(with|next to)"),
    }


def _places(finder: GameFinder) -> dict[str, Meaning]:
    label = partial(Meaning, fits=holds_labels)
    return {
        "session": Meaning(surely=partial(is_one_session, finder), several=True),
        "offers": Meaning("games? (offered|to run)", surely=partial(holds_offers, finder)),
        "gm-slots": Meaning(
            "gm slots?", surely=lambda column: is_about_running(column) and holds_times(column)
        ),
        "slot": Meaning(
            "(time)? slots?|sessions?|session times?|zeitslot|creneau|runde|turno",
            f"{_WHICH} (time ?slots?|slots?|sessions?|times?)|when (can|will|would|are|do) you",
            "time|when|round|block|(session|event)? start (time)?|starts (at)?|(game|event) time"
            "|availability|uhrzeit|zeit|heure|horaire|hora|horario",
            fits=holds_slots,
        ),
        "day": Meaning(
            "days?|(event|session|game|start) (date|day)|jour|dia|dag",
            f"{_WHICH} (days?|dates?)",
            "tag",
            fits=lambda column: (
                holds_slots(column) and (plain(column.heading) != "tag" or holds_times(column))
            ),
        ),
        "date": Meaning(vague="date|datum|fecha", fits=holds_times),
        "room": label("room (name|number|no)?|hall|raum|saal|salle|sala", f"{_WHICH} room"),
        "table": label("table (number|no|nr|name)?|tisch|mesa|tafel", f"{_WHICH} table"),
        "second-choice": Meaning(
            question="(second|2nd|third|3rd|backup|alternate|alternative) (choice|game|preference)"
            "|choice [23]",
            fits=lambda column: not holds_times(column) or holds_games(finder, column),
            surely=is_a_later_choice,
            several=True,
        ),
        "game": Meaning(
            "game (name|title|system|choice)?|system|rpg|(first|1st) choice (game)?",
            f"^(?!.*{BACKGROUND.pattern}).*({_WHICH} (games?|system|rpg)|(like|want) to play$"
            "|(first|1st|top) (choice|preference)|choice 1)",
            "games|playing|spiel|jeu|juego|spel|gioco",
            fits=holds_labels,
        ),
        "ticket": Meaning(
            vague="tickets? (type|name|class|description|title)?|(event|item|product) (name|title)?"
            "|(admission|pass|registration|badge) (type)?|scenario|campaign|my products|products",
            fits=holds_titles,
            probably=partial(holds_games, finder),
            several=True,
        ),
    }


def _details() -> dict[str, Meaning]:
    return {
        "role": Meaning(
            f"({_WHO}|signup)? role|(is)? (gm|dm|qm|game master|referee)|rolle|rol",
            r"(player|play|playing) or (\w+ )?(gm|dm|gming|run|running)|[gd]m or (\w+ )?play(er)?"
            r"|^(are you|will you be) (an? |the )?([gd]m|[gd]ming|game master|running)",
            probably=holds_roles,
        ),
        "status": Meaning(
            f"({_WHO}|registration|booking|rsvp|approval|signup|attendance)? status|rsvp|attending"
            "|attendance|statut|estado|zusage",
            "(are|will|can) you (still )?(be )?(attend|attending|coming|come|make it|joining)",
            "(order|ticket|payment) status|confirmed|approved|accepted|coming|going",
            fits=lambda column: not holds_times(column) and not holds_moments(column),
            probably=lambda column: holds_statuses(column) and not is_background(column),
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
            fits=holds_counts,
        ),
        "guests": Meaning(
            "((number|no) of)? (extra|additional)? guests|plus ones?",
            "how many (extra |additional )?(guests|friends)",
            fits=holds_counts,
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
