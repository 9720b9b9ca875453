"""Parts a name from the remarks typed beside it, which are for the organiser and never printed.

No list holds all that is private, so what stands beside a name is a remark unless it is known to
be harmless.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from genkit.convention.lists.cells import are_known_pronouns
from genkit.convention.lists.names import is_name, is_sentence, split_names, without_contacts
from genkit.inputs.columns import words_of
from genkit.inputs.spreadsheet import one_line

_BRACKETS = re.compile(
    r" ?[(\[（【](?!(?:at|dot)[)\]]|\+?\d+\) ?\d)"  # Not those of an email or a phone number.
    r"(?P<aside>(?:[^()\[\]（）【】]|\([^()]*\))*+)(?:[)\]）】]|$)"
)
_BREAK = re.compile(r"( [-/|~]+ |(?<=\w)-+ | -+(?=\w)| ?(?:[–—]|--)+ ?|[;:] | \*+ ?|[,，] ?|\n)")
_QUOTED_WORDS = re.compile(r""" ["“]([a-z]+ [^"”]+)["”]$""")
_NICKNAME = re.compile(r"""["“„«'‘].+["”“»'’]|(?i:a\.?k\.?a\.?|goes by|call me|known as) .+""")
_HARMLESS = re.compile(
    r"(?i)[\W_]*|[jSs]n?r\.?|ii+|iv|ph\.?d\.?|[^\W\d]\.?|[gdq]m|player|name"
    r"|guest( \d+)?|\+ ?\d|[1-4]"
)
_PARTICLES = r"(van|von|de|del|della|der|den|di|da|dos|du|la|le|bin|al|el|the)\b"
# These give a remark away even with no mark before it, or with a capital.
_TELLING = re.compile(
    r"(?i)\b(((pea)?nuts?|eggs?|dairy|milk|soy|fish|shellfish|sesame|food) )?"
    r"(allerg\w+|intoleran\w+)|\b((gluten|dairy|nut)[ -]free|vegan|vegetarian|co?eliac|diabet\w+"
    r"|epilep\w+|epi-?pen|asthma\w*|autis\w+|adhd|dyslex\w+|deaf|wheelchair|pregnant|halal|kosher"
    r"|((has ?n['’]?t|has not|not|not yet) )?paid|unpaid|aged? \d+|\d+ ?(yrs?|years?|yo)"
    r"|(?-i:owes|needs)|(owes|needs)(?= \S)"  # Alone and with a capital, these are surnames.
    r"|cancell?ed)\b"
)
_MOST_NICKNAME_WORDS = 4
_MOST_HAN_LETTERS = 4


class Parted(NamedTuple):
    """`name` may still hold contact details."""

    name: str
    remarks: tuple[str, ...] = ()
    pronouns: str = ""


def printed_name(cell: str) -> str:
    return without_contacts(parted(cell).name)


def each_name(cell: str) -> list[str]:
    """Of several people, as in `Kit (nuts, eggs), Sam and Jo - age 6`."""
    first, *others = split_names(_without_brackets(cell)[0]) or [""]
    others = [other for other in others if not _is_only_a_remark(other, first)]
    return [name for each in (first, *others) if (name := parted(each).name)]


def _is_only_a_remark(part: str, first: str) -> bool:
    is_unlike = part[0].islower() and " " in part and not first.islower()
    return is_unlike or part[0].isdigit() or bool(_TELLING.match(part))


@lru_cache(maxsize=4096)
def parted(cell: str) -> Parted:
    """`Ann Lee` and `nut allergy`, from `Ann Lee (nut allergy)`. `Kit (Kitty) Moss` stays whole."""
    text, asides = _without_brackets(cell)
    name, *rest = _BREAK.split(text)
    for mark, aside in zip(rest[::2], rest[1::2], strict=True):
        # `Fenwick, Kit` is one name, and so is one that wraps.
        is_expected = mark[0] in ",，\n" and not asides and not _BREAK.search(name)
        if _is_open(name) or _belongs(aside.strip(), name, is_expected):
            name += mark + aside
        else:
            asides.append(aside.strip())
    name, ending = _without_its_ending(one_line(name))
    asides = [aside for aside in (*asides, ending) if without_contacts(aside)]
    pronouns = next(filter(are_known_pronouns, asides), "")
    return Parted(name, tuple(aside for aside in asides if aside != pronouns), pronouns)


def _without_brackets(cell: str) -> tuple[str, list[str]]:
    """The text, and the remarks that were in brackets."""
    asides: list[str] = []

    def unless_a_remark(found: re.Match[str]) -> str:
        before, after = cell[: found.start()], cell[found.end() :]
        is_within = bool(before and re.match(r" \w", after) and after[1].isupper())
        aside = found["aside"].strip()
        is_a_stray = not before and found[0][-1] not in ")]）】"
        if is_a_stray or _belongs(aside, before + after, is_within and " " not in aside):
            return found[0]
        asides.append(aside)
        return ""

    return _BRACKETS.sub(unless_a_remark, cell), asides


def _is_open(name: str) -> bool:
    """Within brackets that were kept."""
    return name.count("(") > name.count(")")


def _belongs(aside: str, name: str, is_expected: bool) -> bool:
    """Whether it is a part of the name. Where one `is_expected`, it need only look like one."""
    aside, name = without_contacts(aside), without_contacts(name)
    words = aside.split()
    if _HARMLESS.fullmatch(aside):
        return True
    if _TELLING.search(aside) or are_known_pronouns(aside) or len(words) > _MOST_NICKNAME_WORDS:
        return False
    if _NICKNAME.fullmatch(aside):
        return not is_sentence(aside)
    if re.search(r"\d", aside) or is_sentence(aside):
        return False
    if name.islower() and is_expected:
        return " " not in name or " " not in aside
    if any(word[0].islower() and not re.match(_PARTICLES, word) for word in words):
        return False
    if is_expected or not is_name(name) or (_HARMLESS.fullmatch(name) and len(name) > 1):
        return True
    if _is_latin(name) != _is_latin(aside):
        return aside.istitle() or len(aside) <= _MOST_HAN_LETTERS
    own = " ".join(words_of(name))
    return all(word in own or word in _common_names() for word in words_of(aside))


def _is_latin(text: str) -> bool:
    return bool(re.search("[A-Za-z]", text))


@cache
def _common_names() -> frozenset[str]:
    from faker.providers.person.en import Provider

    return frozenset(name.casefold() for name in (*Provider.first_names, *Provider.last_names))


def _without_its_ending(name: str) -> tuple[str, str]:
    """A remark or pronouns that follow the name with no mark between."""
    if quoted := _QUOTED_WORDS.search(name):
        return name[: quoted.start()], quoted[1]
    head, _, last = name.rpartition(" ")
    if head and "/" in last and are_known_pronouns(last):
        return head, last
    telling = _TELLING.search(name, 1)
    if not telling or name[telling.start() - 1] != " ":
        return name, ""
    words = name[: telling.start()].split(" ")[:-1]
    while len(words) > 1 and words[-1].islower() and not words[0].islower():
        words.pop()
    head = " ".join(words)
    return head, name[len(head) :].strip()
