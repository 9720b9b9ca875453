"""Takes a party through its game's questions, with the answers that there are."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from msgspec import structs

from genkit.core.errors import UsageError, choose, squash
from genkit.core.records import Record
from genkit.core.words import sentence_case
from genkit.games.questions import Kind, Ledger, names_in
from genkit.games.story import Session
from genkit.jobs.batch import Batch
from genkit.jobs.pins import LONGEST_PIN, is_short_and_printable, single_spaced, split_key
from genkit.jobs.saved import LONGEST_TEXT

Answers = Mapping[str, str]


class Asked(Record, frozen=True):
    """One question for one character, as the answers before it leave them.

    `key` is what `--set` takes, and `answer` what it has been given, if anything.
    """

    key: str
    character: str
    label: str
    help: str
    kind: Kind
    default: str
    choices: tuple[str, ...]
    answer: str | None


class Advance(NamedTuple):
    party: Batch
    changes: Sequence[str]
    questions: Sequence[Asked]


def _whose(party: Batch, typed_key: str) -> tuple[int | None, str]:
    """`2.sp`, or `Mia.sp` by the whole or first name of a player or a character."""
    number, key = split_key(typed_key)
    who, _, asked = key.rpartition(".")
    if number is not None or not who:
        return number, key
    names = [*enumerate(party.players, 1), *enumerate((c.name for c in party), 1)]
    whole = {number for number, name in names if name and squash(name) == squash(who)}
    first = {
        number for number, name in names if name and squash(name.partition(" ")[0]) == squash(who)
    }
    if len(meant := whole or first) != 1:
        people = ", ".join(f"{number}. {c.name}" for number, c in enumerate(party, 1))
        raise UsageError(f"{who!r} is not just one of the party: {people}. Give their number.")
    return meant.pop(), asked


def numbered_answers(party: Batch, answers: Answers) -> dict[str, str]:
    """Each under its `Asked.key`. One with no number is for all who have none of their own."""
    questions = {question.key: question for question in party.game.questions}
    everyone = range(1, len(party) + 1)
    for_all: dict[str, str] = {}
    for_one: dict[str, str] = {}
    for typed_key, typed in answers.items():
        whose, name = _whose(party, typed_key)
        key, text = choose("question", name, questions), single_spaced(typed)
        if not is_short_and_printable(text):
            raise UsageError(f"{key} takes up to {LONGEST_PIN} printable characters.")
        if whose is None and not questions[key].for_all and len(party) > 1:
            raise UsageError(f"Say whose that is, as in --set 1.{key}=...")
        if whose is not None and whose not in everyone:
            raise UsageError(f"There is no character {whose}; the file has {len(party)}.")
        given, numbers = (for_all, everyone) if whose is None else (for_one, [whose])
        for number in numbers:
            if given.setdefault(f"{number}.{key}", text) != text:
                raise UsageError(f"{key} is given twice. Put ; between names, or keep one.")
    return for_all | for_one


def advanced(party: Batch, answers: Answers, house_rules: bool, is_final: bool = True) -> Advance:
    """Until it `is_final`, a character whose closing question is unanswered need not add up."""
    game, answers = party.game, numbered_answers(party, answers)
    session = party.sessions[-1] if party.sessions else Session("")
    seen, characters, changes, asked = list(party), [], [], []
    recorded = dict(session.changes)
    for number, character in enumerate(party, 1):
        ledger: Ledger[Any, Any] = Ledger(game, character, seen, session, answers, house_rules)
        for question in game.questions:
            key = f"{number}.{question.key}"
            if question.is_open(ledger):
                words = question.label, question.about(game.rules), question.kind
                offered = question.default(ledger), tuple(question.choices(ledger))
                asked.append(Asked(key, character.name, *words, *offered, answers.get(key)))
            typed = answers.get(key, "")
            typed = typed if names_in(typed) and squash(typed) != "none" else ""
            if typed or (question.closes and (is_final or key in answers)):
                try:
                    question.record(ledger, typed)
                except UsageError as error:
                    raise UsageError(f"{character.name}, {key}: {error}") from error
        characters.append(ledger.character)
        seen.append(ledger.character)
        if ledger.told:
            told = "; ".join(ledger.told)
            changes.append(f"{character.name} {told}.")
            earlier = recorded.get(character.id, "")
            recorded[character.id] = f"{earlier} {sentence_case(told)}.".strip()[-LONGEST_TEXT:]
    sessions = list(party.sessions)
    if sessions:
        sessions[-1] = structs.replace(session, changes=recorded)
    return Advance(replace(party, items=characters, sessions=sessions), changes, asked)
