"""Reads days and times in what people type, to tell which slots are one and which overlap."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from genkit.convention.labels import Order, natural_order, slot_key
from genkit.inputs.columns import plain

_WEEKDAYS = {
    "monday": "mon|monday|montag|lundi|lunes|maandag",
    "tuesday": "tues?|tuesday|dienstag|mardi|martes|dinsdag",
    "wednesday": "weds?|wednesday|mittwoch|mercredi|mi[eé]rcoles|woensdag",
    "thursday": "thu|thurs?|thursday|donnerstag|jeudi|jueves|donderdag",
    "friday": "fri|friday|freitag|vendredi|viernes|vrijdag",
    "saturday": "sat|saturday|samstag|samedi|s[aá]bado|zaterdag",
    "sunday": "sun|sunday|sonntag|dimanche|domingo|zondag",
}
_MONTHS = (
    "jan(uary)?", "feb(ruary)?", "mar(ch)?", "apr(il)?", "may", "june?", "july?", "aug(ust)?",
    "sep(t|tember)?", "oct(ober)?", "nov(ember)?", "dec(ember)?",
)  # fmt: skip
_PARTS_OF_DAY = {
    "morning": "mornings?|am|vormittags?|matin|mañana",
    "afternoon": "afternoons?|pm|nachmittags?|apr[eè]s.midi|tarde",
    "evening": "evenings?|eve|abends?|soir",
    "night": "night|noche",
}
_USUAL_HOURS = {"morning": 9, "afternoon": 14, "evening": 19, "night": 21}
_MONTH = "|".join(_MONTHS)
_HALF = r" ?[ap]\.?m\b\.?"
_CLOCK = rf"\d\d?(?:(?::\d\d){{1,2}}(?:{_HALF})?|(?:\.\d\d)?{_HALF}|\.(?:00|15|30|45)|h\d\d| ?uhr)"
_HOUR = rf"(?:{_CLOCK}|\d\d?h?|noon|midnight)"
_TO = r" ?(?:[-–—]|to|until|till|bis|à) ?"
_TOKEN = re.compile(
    r"(?<![\w.:/$£€])(?:"
    r"(?P<date>\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}(?!:)|\d\d?/\d\d?"
    rf"|(?:\d\d?(?:st|nd|rd|th|\.)?[ -](?:of )?(?:{_MONTH})|(?:{_MONTH})\.? \d\d?(?:st|nd|rd|th)?)"
    r"(?:,? \d{4})?(?!:)|day \d)"
    rf"|(?P<clock>{_HOUR}{_TO}(?:{_CLOCK}|\d\d?h|noon|midnight)|{_CLOCK}(?:{_TO}\d\d?)?|noon|\d\dh)"
    rf"|(?P<weekday>{'|'.join(_WEEKDAYS.values())})"
    rf"|(?P<part>{'|'.join(_PARTS_OF_DAY.values())})"
    r"|(?P<round>(?:slot|session|round|block) ?#?(?:\d\d?|[a-h]))"
    r")(?!\w| ?[$£€])",
    re.IGNORECASE,
)
_BARE_HOURS = re.compile(rf"\d\d?{_TO}\d\d?")
_LIST_SEPARATOR = re.compile(r"( ?[,;|+&\n] ?| / |(?<=[a-z])/| (?:and|und|et) )(?![^()]*\))")
_FILLER = re.compile(r"\b(at|on|from|the|only|just|all day|session|slot|uhr)\b")
_DAY_LENGTH = 24 * 60


class When(NamedTuple):
    """`start` and `end` are minutes after midnight. `rest` is the words that are none of these."""

    weekday: str = ""
    date: str = ""
    part: str = ""
    start: int | None = None
    round: str = ""
    end: int | None = None
    rest: str = ""

    @property
    def has_day(self) -> bool:
        return bool(self.weekday or self.date)

    @property
    def has_time(self) -> bool:
        return bool(self.part or self.round) or self.start is not None


@lru_cache(maxsize=65536)
def when_of(text: str) -> When:
    found: dict[str | None, str] = {}
    others = [_TOKEN.sub(" ", text)]
    for token in _TOKEN.finditer(text):
        if found.setdefault(token.lastgroup, token[0].casefold()) != token[0].casefold():
            others.append(token[0])
    # "Sat 10-2" is a time, though "Sat 6" may be a date.
    if list(found) == ["weekday"] and _BARE_HOURS.fullmatch(hours := others[0].strip(" ,()")):
        found["clock"], others[0] = hours, ""
    start, end = _span(found["clock"]) if "clock" in found else (None, None)
    return When(
        weekday=_which(found.get("weekday", ""), _WEEKDAYS),
        date=_date_key(found.get("date", "")),
        part=_which(found.get("part", ""), _PARTS_OF_DAY),
        start=start,
        round=plain(found.get("round", "")),
        end=end,
        rest=" ".join(_FILLER.sub("", plain(" ".join(others))).split()),
    )


@lru_cache(maxsize=4096)
def when_in(title: str) -> str:
    """`Sat 10:00` from `Kobie Quest (Sat 10:00)`."""
    tokens = [token for token in _TOKEN.finditer(title) if token[0] != "am"]
    return " ".join(token[0] for token in tokens)


def without_when(title: str) -> str:
    """`Catan` from `Catan (Sat 10:00)`. `Night Witches` stays whole."""
    when = when_of(title)
    if when.start is None and not (when.has_day and when.has_time):
        return title
    bare = re.sub(r"[(\[][\s,@–—-]*[)\]]", " ", _TOKEN.sub(" ", title))
    return " ".join(bare.split()).strip(" ,:;@|–—-")


def split_slots(cell: str) -> list[str]:
    """The slots of a ticked or typed list. `Sat, 6 March, 10:00` is one; `Sat 9am, 2pm` is two."""
    pieces = _LIST_SEPARATOR.split(cell)
    slots = [pieces[0]]
    for separator, piece in zip(pieces[1::2], pieces[2::2], strict=True):
        if _begins_another(slots[-1], piece):
            slots.append(piece)
        else:
            slots[-1] += separator + piece
    slots = [" ".join(slot.split()).strip(" ,;") for slot in slots]
    for index in range(1, len(slots)):
        if when_of(slots[index]).has_time and not when_of(slots[index]).has_day:
            before = _TOKEN.finditer(slots[index - 1])
            day = [token[0] for token in before if token.lastgroup in ("weekday", "date")]
            slots[index] = " ".join([*day, slots[index]])
    return list(dict.fromkeys(slots))


def one_spelling(slots: Iterable[str], earlier: Sequence[str]) -> dict[str, str]:
    """For each slot, the spelling to use: an earlier run's, or else the fullest and commonest.

    A spelling that leaves something out joins a fuller one, if there is only one that it can mean.
    """
    uses = Counter(slots)
    kept = {slot_key(slot): slot for slot in earlier}

    def preference(slot: str) -> tuple[object, ...]:
        return slot not in earlier, -uses[slot], bool(_FILLER.search(slot)), -len(slot), slot

    everything = sorted({*uses, *earlier}, key=preference)
    readings = _readings(everything)
    rivals = defaultdict(list)
    for when in set(readings.values()):
        rivals[when.start, when.rest].append(when)
    fullest = {when: _fullest(when, alike) for alike in rivals.values() for when in alike}
    in_use = {readings[slot] for slot in earlier}
    for alike in rivals.values():
        # A new slot that begins alike must not draw a short spelling away from its old one.
        old = [when for when in alike if when in in_use]
        for when in alike:
            if fullest[when] == when:
                fullest[when] = fullest[_fullest(when, old)]
    spelling: dict[When, str] = {}
    for slot in everything:
        if slot in earlier or fullest[readings[slot]] == readings[slot]:
            spelling.setdefault(fullest[readings[slot]], slot)
    settled = {slot: spelling.get(fullest[readings[slot]], slot) for slot in uses}
    return {slot: kept.get(slot_key(slot), settled[slot]) for slot in uses}


def overlap(first: str, second: str) -> bool:
    one, other = when_of(first), when_of(second)
    days = [(one.weekday, other.weekday), (one.date, other.date)]
    if any(a and b and a != b for a, b in days) or one.start is None or other.start is None:
        return False
    if (one.has_day or other.has_day) and not any(a and b for a, b in days):
        return False
    if not one.has_day and one.rest != other.rest:
        return False
    return one.start < (other.end or other.start + 1) and other.start < (one.end or one.start + 1)


def slot_order(slot: str) -> tuple[int, int, Order]:
    """Puts Friday before Saturday, and 9 AM before the afternoon."""
    when = when_of(slot)
    weekday = list(_WEEKDAYS).index(when.weekday) if when.weekday else -1
    start = when.start if when.start is not None else 60 * _USUAL_HOURS.get(when.part, 0)
    is_by_date = when.date and not when.weekday
    return weekday, 0 if is_by_date else start, natural_order(slot_key(slot))


def _readings(slots: Sequence[str]) -> dict[str, When]:
    """`Sat 10` is read as a time where `Sat 10:00` is a slot too."""
    readings = {slot: when_of(slot) for slot in slots}
    timed = {(when.weekday, when.start) for when in readings.values() if when.start is not None}
    for slot, when in readings.items():
        if re.fullmatch(r"\d\d?", when.rest) and when.start is None:
            start = _span(when.rest)[0]
            if (when.weekday, start) in timed:
                readings[slot] = when._replace(start=start, rest="")
        elif not (when.has_day or when.has_time):
            readings[slot] = When(rest=when.rest or slot)
    return readings


def _fullest(when: When, alike: Sequence[When]) -> When:
    def covers(fuller: When, other: When) -> bool:
        return all(part in ("", None, whole) for whole, part in zip(fuller, other, strict=True))

    if not when.has_time or len(alike) > 100:
        return when
    fuller = [other for other in alike if covers(other, when)]
    return next((one for one in fuller if all(covers(one, other) for other in fuller)), when)


def _begins_another(slot: str, piece: str) -> bool:
    before, after = when_of(slot), when_of(piece)
    if not (after.has_day or after.has_time):
        # "1, 2" and "Wave A, Wave B" are lists, and "Main hall, upstairs" is not.
        shapes = {re.sub(r"\b(\d+|[A-Z])\b", "#", text.strip()) for text in (slot, piece)}
        return len(shapes) == 1 and bool(piece.strip())
    kinds = zip(before[:5], after[:5], strict=True)
    return any(one not in ("", None) and other not in ("", None) for one, other in kinds)


def _span(clock: str) -> tuple[int, int | None]:
    first, *second = re.split(_TO, clock)
    start = _minutes(first)
    if re.fullmatch("[1-7]", first) and not re.search("[ah]", clock):
        start += _DAY_LENGTH // 2  # Nobody who writes "Sat 2-5" means the small hours.
    if not second:
        return start, None
    end = _minutes(second[0])
    # In "2-6pm" the last half of the day counts for both, and "10-2" ends in the afternoon.
    if "p" in second[0] and "m" not in first and start + _DAY_LENGTH // 2 < end:
        start += _DAY_LENGTH // 2
    while end <= start:
        end += _DAY_LENGTH // 2
    return start, end


def _minutes(time: str) -> int:
    numbers = [int(number) for number in re.findall(r"\d+", time)]
    if not numbers:
        return _DAY_LENGTH // 2 if time == "noon" else _DAY_LENGTH
    hour, minute = [*numbers, 0][:2]
    if "a" in time or "p" in time:
        hour = hour % 12 + (12 if "p" in time else 0)
    return hour * 60 + minute


def _which(word: str, patterns: dict[str, str]) -> str:
    return next((key for key, pattern in patterns.items() if re.fullmatch(pattern, word)), "")


def _date_key(date: str) -> str:
    """The same for `6 March`, `March 6th, 2027` and `2027-03-06`."""
    numbers = [int(number) for number in re.findall(r"\d+", date) if len(number) < 4]
    for month, name in enumerate(_MONTHS, 1):
        if re.search(rf"\b{name}\b", date):
            numbers.insert(0, month)
    return "-".join(map(str, numbers))
