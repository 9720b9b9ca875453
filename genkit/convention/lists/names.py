"""Tells names from what else gets typed in their place, and keeps contact details off the page."""

import re

from genkit.convention.lists.cells import is_blank, yes_or_no
from genkit.convention.slots import when_in

NO_NAME = "Name not given"

_EMAIL = re.compile(
    r"(?<![^\s<(\[,;:/])(?:mailto:)?([^\s<>()\[\],;:/@]+(?:@| @ )[\w-]+(?:[.,][\w-]+)+"
    r"|[^\s<>()\[\],;:/@]{3,}@[a-z]{4,}"
    r"|[\w.+-]+ ?[(\[]at[)\]] ?[\w.-]+(?: ?[(\[]?dot[)\]]? ?\w+)*|[\w.+-]+ at [\w-]+( dot \w+)+)",
    re.IGNORECASE,
)
_LINK = re.compile(r"\b(https?://|www\.)\S+", re.IGNORECASE)
_PHONE = re.compile(r"(?<![\d:])\+?\(?\d(?:[ ().\-/–]{0,2}\d){6,}\)?(?![\d:])")
_CONTACT_LABEL = re.compile(r"\b(e-?mail|tel|phone|mobile|cell|ph)\b[.:]* *(?=\0)", re.IGNORECASE)
_NO_WISH = re.compile(
    r"(same( as .*)?|random|surprise me|any(thing)?|no pref\w*|(i )?don.?t (mind|care|know)"
    r"|not sure( yet)?|idk)[.!]*",
    re.IGNORECASE,
)
_STREET = re.compile(
    r"\b\d{1,5}[a-z]?,? (\w+ ){1,3}(st|street|rd|road|ave|avenue|lane|drive|way|close|blvd)\b.*"
    r"|\b\w+(strasse|straße|str\.|weg) \d.*|\b\d{1,5},? (rue|calle) .*",
    re.IGNORECASE,
)
# The marks that a wrong encoding leaves: UTF-8 read as Windows-1252, lost letters, a word of
# nothing but accents, and signs in place of letters.
_GARBLED = re.compile(
    r"[ÃÂÄÅÐÑ][¡-¿€‚ƒ„…†‡ˆ‰‹Œ™›œŸ˜“”•–—]|â€|\ufffd|\w\?+\w|^\?{2,}( \?+)*$"
    r"|[À-ÿ]{4}|[^\W\d][³¹±¾¼¿¶][^\W\d]|[a-z]³( |$)|(^| )[£¯¥][a-z]{2}"
)


def email_in(text: str) -> str:
    found = _EMAIL.search(text)
    return found[1].casefold() if found else ""


def has_contact(text: str) -> bool:
    """Dates and times are not taken for phone numbers."""
    if _EMAIL.search(text) or _LINK.search(text):
        return True
    for word in when_in(text).split():
        text = text.replace(word, ":")
    return bool(_PHONE.search(re.sub(r"\b\d{4} ?[-–] ?\d{4}\b", "", text)))


def without_contacts(name: str) -> str:
    """`Ann Lee` from `Ann Lee <ann@example.org>, tel. 555 0100`."""
    marked = name
    for contact in (_LINK, _EMAIL, _PHONE, _STREET):
        marked = contact.sub("\0", marked)
    if marked == name:
        return name
    marked = _CONTACT_LABEL.sub("", marked)
    return " ".join(re.sub(r"[\s,;:/|<(\[–—-]*\0[\s,;:/|>)\].–—-]*", " ", marked).split())


def is_name(text: str) -> bool:
    name = without_contacts(text)
    has_letters = any(map(str.isalpha, name)) or not name.isascii()
    is_code = bool(re.fullmatch(r"[\w#-]*\d{4}[\w-]*", name))
    is_answer = name.casefold() in ("yes", "no", "true", "false")
    return has_letters and not (is_code or is_answer)


def is_no_name(text: str) -> bool:
    """What people put where a nickname or a character's name is optional."""
    is_yes_or_no = len(text) > 1 and yes_or_no(text) is not None
    is_a_name_too = text.casefold() in ("si", "sim", "tak")
    return is_blank(text) or (is_yes_or_no and not is_a_name_too) or bool(_NO_WISH.fullmatch(text))


def is_sentence(text: str) -> bool:
    """Talk to the organiser, typed where a label was wanted."""
    talk = r"I(?= [a-z]|['’])|(?i:my|please|can['’]?t|cannot|don['’]?t|not|except|but|if|maybe|or)"
    return bool(re.search(rf"\b({talk})\b", text)) and " " in text


def is_garbled(text: str) -> bool:
    return bool(_GARBLED.search(text))


def split_names(text: str) -> list[str]:
    """`Kit, Sam and Jo` is three people, and `Fenwick, Kit` is one."""
    parts = re.split(r" (?:and|und|et|&|\+) |[;\n]| / ", text)
    if len(parts) > 1 or text.count(",") > 1 or all(" " in p.strip() for p in text.split(",")):
        parts = [name for part in parts for name in part.split(",")]
    return [name.strip() for name in parts if name.strip()]
