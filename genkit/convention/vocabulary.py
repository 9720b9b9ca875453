"""The words that sign-up lists use, in their headings and in their cells."""

import re
from difflib import get_close_matches

from genkit.convention.signup import Games
from genkit.core.words import listed
from genkit.inputs.columns import Column, Vocabulary, words_of

_WHO = "(player|attendee|participant|guest|your)s?"
_WHICH = "(which|what|choose|pick|select|preferred)( an?| your| the)?"
# Someone else's name, or a thing's, is never the player's.
_NOT_ANOTHERS = (
    "^(?!.*(emergency|parent|guardian|buyer|purchaser|billing|friend|discord|team|group|gm)).*"
)

VOCABULARY = Vocabulary(
    {
        "character": Column(
            "(wished for|preferred|desired|requested)? (character|pc|hero)s? name|character",
            r"characters? name|name (\w+ ){0,5}character|(call|name) your character"
            "|character (to )?be (called|named)",
        ),
        "pronouns": Column(f"({_WHO})? pronouns?|pronomen|pronoms", "pronouns?"),
        "email": Column(
            f"({_WHO})? e? mail (address)?",
            f"{_NOT_ANOTHERS}(your e ?mail|e ?mail address)",
            "(contact|buyer|purchaser|order) e mail|user name|courriel|correo",
        ),
        "first-name": Column(
            f"({_WHO})? (first|given|fore) names?|vorname|prenom",
            f"{_NOT_ANOTHERS}(first|given) name",
            "first",
        ),
        "last-name": Column(
            f"({_WHO})? (last|family|sur) name|nachname|apellidos?",
            f"{_NOT_ANOTHERS}((?<!and )(last|family) name|surname)",
            "last",
        ),
        "name": Column(
            f"({_WHO})? (full)? name|players?|attendee|participant",
            f"{_NOT_ANOTHERS}(({_WHO}|full|badge|preferred|display) name|first and last name)"
            "|we call you|name (on|for) (your|the) badge",
            "names|who|person|guest|student|member|nick name|nom|nombre|spieler",
        ),
        "slot": Column(
            "(time)? slot|session (time)?",
            f"{_WHICH} (time ?slot|slot|session)",
            "time|when|round|block|session start|game time",
        ),
        "day": Column("day", f"{_WHICH} day"),
        "table": Column("table (number|no|nr|name)?|tisch|mesa", f"{_WHICH} table"),
        "game": Column(
            "game (name|title|system|choice)?|system|rpg",
            f"{_WHICH} (game|system|rpg)|(like|want) to play$",
            "ticket (type|name|class)?|event (name|title)?|games|playing|spiel|jeu|juego",
        ),
        "role": Column(
            f"({_WHO})? role|(is)? (gm|dm|game master)",
            r"(player|play|playing) or (\w+ )?(gm|gming|run|running)|gm or (\w+ )?player",
        ),
        "status": Column(
            f"({_WHO}|registration|booking|rsvp)? status|rsvp|attending|attendance",
            "(are|will) you (still )?(be )?(attend|attending|coming)",
            "(order|ticket|payment) status|confirmed",
        ),
        "cancelled": Column("(is)? cancell?ed"),
        "wait-list": Column("(on)? wait (ing)? list (ed)?"),
        "large-print": Column("large (print|text|type)", "large (print|text|type)"),
        "quantity": Column("quantity|qty"),
        "timestamp": Column(
            "time stamp|submitted (at|on)?|submission (date|time)|completion time|zeitstempel",
            vague="(order|registration|sign up) (date|time)|date submitted|(created|registered) at",
        ),
    },
    needs=("name", "first-name", "last-name"),
)

_YES = re.compile(r"(y|yes|true|1|x|ja|oui|si|please|needed|large( print)?)\b")
WAITING = re.compile(r"\b(wait ?(ing )?list\w*|stand ?by|waiting$|^reserve$)")
RETURNED = re.compile(r"(?<!not )(?<!partially )\b(refunded|refund$|transferred|void|deleted)")
CANCELLED = re.compile(
    r"(?<!not )\b(cancel\w*|withdr[ae]w\w*|declined|rejected|dropped|drop ?out|no ?show|absent"
    r"|not (attending|coming|going)|(cant|cannot|wont|unable to) (make|come|attend))\b"
    r"|^(no|n|false|0)\b"
)
COMING = re.compile(
    r"(not )?checked ?in|(attend|confirm|regist|approv|accept|complet)\w*"
    r"|going|coming|paid|active|booked|valid|present|ok|signed up"
)
_GM = re.compile(
    r"(?<!not )(?<!non )\b([gdq] ?m|gming|(game|dungeon|quest) ?master|referee|narrator"
    r"|storyteller|judge|facilitator|run|running|spielleiter)\b"
)


def plain(text: str) -> str:
    return " ".join(words_of(text))


def is_yes(text: str) -> bool:
    return bool(_YES.match(plain(text))) or text.startswith(("✓", "✔", "☑", "✅"))


def is_gm(role: str, games: Games) -> bool:
    words = plain(role)
    titles = (plain(game.gm_title) for game in games.values())
    return not words.startswith(("player", "no ")) and bool(
        _GM.search(words) or words in titles or is_yes(role)
    )


class GameFinder:
    """Finds a game by its key, title or alias, alone or inside a longer title."""

    def __init__(self, games: Games) -> None:
        self._titles = {key: game.title for key, game in games.items()}
        self._keys = {
            "".join(words_of(name)): key
            for key, game in games.items()
            for name in (key, game.title, game.printed_title, *game.aliases)
        }
        self._found = {"": ("", "")}

    def find(self, text: str) -> tuple[str, str]:
        """The game's key, or else why there is none. Both are empty for an empty cell."""
        if text not in self._found:
            self._found[text] = self._search(text)
        return self._found[text]

    def _search(self, text: str) -> tuple[str, str]:
        words = words_of(text)[:40]
        phrases = [
            "".join(words[start : start + length])
            for length in range(1, 7)
            for start in range(len(words) - length + 1)
        ]
        keys = sorted({self._keys[phrase] for phrase in phrases if phrase in self._keys})
        if len(keys) == 1:
            return keys[0], ""
        if keys:
            return "", f"names more than one game: {listed(self._titles[key] for key in keys)}"
        reason = f"signed up for another game, '{text[:80]}'"
        for phrase in phrases[: 2 * len(words)]:
            cutoff = 0.75 if len(phrase) < 7 else 0.85
            if near := get_close_matches(phrase, self._keys, n=1, cutoff=cutoff):
                return "", f"{reason} (did you mean {self._titles[self._keys[near[0]]]}?)"
        return "", reason
