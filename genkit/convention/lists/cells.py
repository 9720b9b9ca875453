"""What a single answer means. Each reader gives None for one that could mean either thing."""

import re
from functools import lru_cache
from typing import Literal

from genkit.inputs.columns import plain

Status = Literal["in", "cancelled", "returned", "waiting"]
"""A cancellation takes back the same person's earlier answer, and a returned ticket does not."""
Role = Literal["gm", "player", "out"]

_NO_ANSWER = re.compile(r"[-–—?.]*|n/?a|none|null|nil|tb[acd]|anonymous", re.IGNORECASE)
_TICK = re.compile(r"[xX✓✔☑✅]\ufe0f?")
_CROSS = re.compile(r"[-–—✗✘❌☐]\ufe0f?")
_YES = re.compile(
    r"(yes|yeah|yep|sure)\b(?!.*\b(if|but|maybe|unless)\b).*|y|true|wahr|vrai|verdadero|1|1 0"
    r"|(ja|oui|si|sim|tak)( (bitte|gerne?|merci|por favor))?|ok|checked|please|needed"
)
_NO = re.compile(
    r"(no|nope|nein|non|nee|nao|nie)( (thanks?|thank you|sorry|danke|merci|gracias|i)\b.*)?"
    r"|n|false|falsch|faux|falso|0|0 0|unchecked|not (needed|required|this time)"
)
_COMING = re.compile(
    r"((not|not yet) )?checked ?in"
    r"|((i am|im|ill be|i will be|will) )?(attend(ing|ed)?|there|coming)"
    r"|confirm(ed|e|ado|ada)?|registered|approved|accepted|complete(d)?|going|paid( in full)?"
    r"|active|booked|valid|present|signed up|placed|issued|succeeded|success(ful)?|enrolled|in"
    r"|cleared|seated|arrived|free|comp(ed|limentary)?|partially refunded|not (cancell?ed|refunded)"
    r"|(payment|order|booking) (received|complete|completed|confirmed)|guest ?list attending"
    r"|bestatigt|angemeldet|bezahlt|zugesagt|inscrite?|paye|inscrit[oa]|pagado"
)
WAITING = re.compile(
    r"\b(wait ?(ing )?list\w*|stand ?by|^waiting$|^reserve$|warteliste|liste dattente"
    r"|lista de espera)"
)
_RETURNED = re.compile(
    r"\b(refunded|refund$|transferred|void|deleted|expired|failed|abandoned|charge ?back|duplicate"
    r"|spam|not (confirmed|approved|accepted|registered)|erstattet|rembourse|reembolsado)"
)
_CANCELLED = re.compile(
    r"\b(cancel\w*|withdr[ae]w\w*|declined?|rejected|denied|removed|dropped|drop ?out|no ?show"
    r"|absent|regrets?|apologies|not (attending|coming|going|playing)|^out$"
    r"|(cant|cannot|can not|wont|will not|unable to) (make|come|attend|be)"
    r"|abgesagt|storniert|abgemeldet|annulee?|refusee?|anulad[oa]|geannuleerd)\b"
)
_HEDGE = re.compile(r"\b(if|maybe|might|may|perhaps|either|both|or|backup|possibly|willing)\b")
_GM = re.compile(
    r"(?<!not )(?<!non )(?<!not a )(?<!to not )\b([gdq] ?m(ing|s)?|(game|dungeon|quest) ?master"
    r"|referee|narrator|storyteller|judge|facilitator|host|keeper|run|running|runner"
    r"|spielleit\w+|sl|mj|meneur|maitre du jeu|master|director de juego)\b"
)
_PLAYER = re.compile(
    r"\b(play|plays|players?|playing|pc|participant|attendee|guest|member|student|adult|child"
    r"|(not a|non) [gdq]m|spieler(in)?|joueu(r|se)|jugadora?|speler)\b"
)
NOT_PLAYING = re.compile(
    r"\b(spectat\w+|observer|watch(ing)?|chaperone|non ?play\w*|not playing|accompanying"
    r"|vendor|trader|donation|t ?shirt|merch\w*|parking|zuschauer)\b"
)
_LARGE_PRINT = re.compile(
    r"\b((large|larger|big|bigger|giant|enlarged) (print|text|type|fonts?|letters)|low vision"
    r"|(partially|poor) sight(ed)?|(visual(ly)?|sight|vision) impair\w+|gross ?(druck|schrift)"
    r"|gros caracteres|letra grande)\b"
)
_PRONOUN = (
    "she|her|hers|he|him|his|they|them|theirs?|it|its|any|all|ask|me|none|name|only|pronouns"
    "|xe|xem|ze|zir|hir|fae|faer|ey|em|sie|ihr|er|ihm|elle|il|iel|el|ella|hen|hij|zij|or|and"
)


def is_blank(text: str) -> bool:
    """Also true of `N/A`, `-` and the like."""
    return bool(_NO_ANSWER.fullmatch(text))


def is_tick(text: str) -> bool:
    return bool(_TICK.fullmatch(text))


@lru_cache(maxsize=4096)
def yes_or_no(text: str) -> bool | None:
    words = plain(text)
    if is_tick(text) or _YES.fullmatch(words):
        return True
    if not text or _CROSS.fullmatch(text) or _NO.fullmatch(words):
        return False
    return False if re.match(r"no ?[,.!–-] ", text, re.IGNORECASE) else None


@lru_cache(maxsize=4096)
def status_of(text: str) -> Status | None:
    words = plain(text)
    if not text or _COMING.fullmatch(words):
        return "in"
    is_off_the_list = re.search(r"\b(off|from|not on|no longer)\b.*wait", words)
    if _HEDGE.search(words) or is_off_the_list or not (words or is_tick(text)):
        return None
    if WAITING.search(words):
        return "waiting"
    if _RETURNED.search(words):
        return "returned"
    is_yes = yes_or_no(text)
    if _CANCELLED.search(words):
        return None if is_yes else "cancelled"
    if is_yes is None:
        return None
    return "in" if is_yes else "cancelled"


def role_of(text: str) -> Role | None:
    """From words such as `DM` and `Player`. A bare yes or no is not a role."""
    words = plain(text)
    if NOT_PLAYING.search(words):
        return "out"
    is_gm, is_player = _GM.search(words), _PLAYER.search(words)
    if _HEDGE.search(words) or bool(is_gm) == bool(is_player):
        return None
    if is_gm and re.search(r"\b(dont|not|never|cant|wont|no)\b", words):
        return "player"
    return "gm" if is_gm else "player"


def asks_for_large_print(text: str) -> bool:
    """From an answer to an open question, such as one about access."""
    clauses = map(plain, re.split(r"[,.;]|\bbut\b", text))
    return any(
        (need := _LARGE_PRINT.search(clause))
        and not re.search(r"\b(no|dont need|not need)\b", clause[: need.start()])
        and not re.search(r"\bnot (needed|required)\b", clause)
        for clause in clauses
    )


def are_known_pronouns(text: str) -> bool:
    """Where none were asked for, since `nuts/eggs` has their shape too."""
    words = plain(text).split()
    is_pronoun = (re.fullmatch(_PRONOUN, word) for word in words)
    is_telling = len(words) > 1 or words in (["she"], ["he"], ["they"])
    # He, Il and El are names too.
    return is_telling and all(is_pronoun) and ("/" in text or text.islower())


def are_pronouns(text: str) -> bool:
    """A sentence is an answer for the organiser, and not something to print."""
    if is_blank(text) or re.fullmatch(r"(yes|no)( ?/ ?(yes|no))?", text, re.IGNORECASE):
        return False
    pair = r"\w{1,7}( ?[/\\] ?\w{1,7}){1,3}"
    part = rf"({pair}|{_PRONOUN})"
    return len(text) < 50 and bool(re.fullmatch(rf"\(?{part}([ ,;&-]+{part})*\)?", text.lower()))
