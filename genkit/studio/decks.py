"""What a card file was taken to hold, for the page to correct and choose from."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from genkit.core.errors import GenkitError
from genkit.decks.meanings import LISTS, MEANINGS
from genkit.decks.styles import STYLES
from genkit.decks.table import read_tables
from genkit.inputs.columns import IGNORE
from genkit.studio.jobs import Job
from genkit.studio.tasks import Task

_LONGEST_EXAMPLE = 80


def survey(task: Task, job: Job) -> dict[str, Any]:
    """The columns are listed even where the deck is refused, since one may be the reason."""
    request = task.having(only=None).request()
    columns: dict[str, dict[str, str]] = {}
    for table in read_tables(Path(request.file), request.reading)[0]:
        headings = [column.heading for column in table.meanings]
        for column, meaning in sorted(table.meanings.items(), key=lambda pair: pair[0].position):
            heading = column.heading
            is_a_name = heading and headings.count(heading) == 1 and "," not in heading
            name = heading if is_a_name else column.letter
            example = "".join(column.filled[:1])[:_LONGEST_EXAMPLE]
            label = heading or f"Column {column.letter}"
            columns.setdefault(
                name, {"name": name, "label": label, "meaning": meaning, "example": example}
            )
    titles, style = list[str](), ""
    with suppress(GenkitError):
        titles, style = list(dict.fromkeys(request.deck.titles)), request.deck.style
    return {
        "columns": list(columns.values()),
        "meanings": MEANINGS,
        "shareable": [*LISTS, IGNORE],
        "styles": STYLES,
        "style": style,
        "titles": titles,
    }
