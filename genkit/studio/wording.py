"""What the page calls each option. A message for the terminal is put in those words."""

import re
from functools import cache

from genkit import catalogue, games
from genkit.core.words import sentence_case
from genkit.jobs.option import Option

NOT_IN_FORMS = (
    "output", "forget", "saved", "name", "pins", "names", "blank", "house_rules", "dry_run", "next",
    "form", "rerolls", "locks", "questions",
)  # fmt: skip
CHOICES = {
    "grid": "Fronts only", "backs": "Backs only", "duplex": "Two-sided", "fold": "Fold and glue",
    "single": "For a print house", "tts": "Tabletop Simulator", "pages": "Full pages",
    "long": "Long edge", "short": "Short edge", "pdf": "PDF", "png": "PNG pictures", "json": "JSON",
    "card": "Plain card",
}  # fmt: skip
_LABELS = {
    "count": "How many", "packs": "Packs", "fonts": "Fonts", "duplex": "Two-sided",
    "tables": "Most tables", "table_size": "Most at a table", "spares": "Spare characters",
    "game": "Game, if none is named", "gm_limit": "Only tables with a GM", "image_url": "Image URL",
    "columns": "Columns", "values": "Answers", "seats": "Moves",
}  # fmt: skip
_OUR_FOLDERS = re.compile(r"(?:(?:/|\b\w:)\S*?)?output.studio.(?:given.\w+|parties|proofs).")
_FLAG = re.compile(
    r"""(?<![\w-])(?P<flag>--[a-z][a-z-]+|-[no]\b)"""
    r"""(?: (?P<value>[\w.-]+=(?:"[^"]*"|[\w.]+)|"[^"]*"|[\w:/]+))?"""
)
_NO_COLUMN = re.compile(r'add --column [\w-]+=""')
_SENTENCE_END = re.compile(r"(?<=[.?]) (?=[A-Z])")


def label_of(option: Option) -> str:
    return _LABELS.get(option.name) or sentence_case(option.flag.lstrip("-").replace("-", " "))


def for_the_page(message: str) -> str:
    """Files go by their names, and options by their labels. Advice that needs a terminal goes."""
    message = _NO_COLUMN.sub("set that column to “Not printed”", _OUR_FOLDERS.sub("", message))
    if not _FLAG.search(message):
        return message
    lines = [_SENTENCE_END.split(line) for line in message.split("\n")]
    usable = (" ".join(filter(_can_be_followed, line)) for line in lines)
    return _FLAG.sub(_labelled, "\n".join(filter(None, usable)) or message)


@cache
def _by_flag() -> dict[str, Option]:
    commands = [command for key in games.KEYS for command in catalogue.of_game(key).values()]
    commands += map(catalogue.general, catalogue.GENERAL)
    options = (option for command in commands for option in command.options)
    return {flag: option for option in options for flag in re.split("[ /]", option.flags)}


def _can_be_followed(sentence: str) -> bool:
    named = (_by_flag().get(found["flag"]) for found in _FLAG.finditer(sentence))
    return not any(option and option.name in NOT_IN_FORMS for option in named)


def _labelled(found: re.Match[str]) -> str:
    option, value = _by_flag().get(found["flag"]), found["value"] or ""
    if option is None:
        return found[0]
    label = label_of(option)
    if value in ("", "FILE", "DIR", "N"):
        return f"“{label}”"
    if value in CHOICES or value in option.choices:
        return f"“{label}: {CHOICES.get(value) or sentence_case(value)}”"
    if value.isalpha():  # The sentence goes on.
        return f"“{label}” {value}"
    return "“{}: {}”".format(label, value.replace('"', ""))
