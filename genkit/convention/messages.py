"""What the terminal says of a run: little, and what needs a decision first."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from genkit.convention.decisions import Question
from genkit.convention.overview import Overview
from genkit.convention.request import COMMAND
from genkit.convention.seating.plan import Plan
from genkit.core.words import counted, listed

_MOST_QUESTIONS, _MOST_OF_A_KIND = 10, 5


def notices_of(plan: Plan, others: Sequence[str], unprintable: Sequence[str]) -> Iterator[str]:
    questions = plan.questions
    yield from map(_with_answers, questions[:_MOST_QUESTIONS])
    if more := questions[_MOST_QUESTIONS:]:
        yield f"{counted(len(more), 'more thing')} to check: see the front desk's pages."
    rows = [row for row in plan.not_seated if not row.is_a_clash]
    if len(rows) <= _MOST_OF_A_KIND:
        yield from (f"Not seated: {row}" for row in rows)
    else:
        reasons = Counter(re.split(r" ?[(:,]| for ", row.reason)[0] for row in rows)
        told = listed(
            f"{reason} ({count:,})" for reason, count in reasons.most_common(_MOST_OF_A_KIND)
        )
        yield f"Not seated, and listed in seating.csv: {told}."
    asked = set(plan.warnings)
    for lines in (unprintable, [line for line in plan.notices if line not in asked]):
        yield from lines[:_MOST_OF_A_KIND]
        if rest := lines[_MOST_OF_A_KIND:]:
            yield f"There are {len(rest):,} more such notices."
    yield from others


def _with_answers(question: Question) -> str:
    options = listed((COMMAND.spelled(answer.options) for answer in question.answers), "or")
    return f"{question.text} You can add {options}." if options else question.text


def seating_lines(overview: Overview, plan: Plan) -> Iterator[str]:
    for view, table in zip(overview.tables, plan.tables, strict=True):
        gm = f"; GM {table.gm}" if table.gm else ""
        story = f"; {view.story}" if view.story else ""
        yield f"{table.full_label}: {view.title}, {counted(len(view.players), 'player')}{gm}{story}"
        for seat in table.seats:
            character = f": {seat.character.name}" if seat.character else ""
            yield f"  {seat.player or '(spare)'}{character}"
    for waiter in overview.waiting:
        if waiter.place == 1:
            yield f"Wait list ({waiter.slot})" if waiter.slot else "Wait list"
        yield f"  {waiter.place}. {waiter.person.name}, for {listed(waiter.wants, 'or')}"
