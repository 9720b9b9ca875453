"""A small games day, for `genkit demo`."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from genkit.convention.request import COMMAND
from genkit.core.installed import SAMPLES
from genkit.core.print_options import Execution
from genkit.jobs.request import Options


def sample_files(options: Options, execution: Execution) -> Iterator[tuple[str, bytes]]:
    """The list and its paper. `options` are the seed and those of the look."""
    event = {"event": "Spring Games Day", "date": "6 March", "tables": 2}
    roster = SAMPLES / "signups.csv"
    yield roster.name, roster.read_bytes()
    with TemporaryDirectory() as folder:
        request = COMMAND.request({**options, **event, "roster": roster, "output": folder})
        for path in request.run(execution).files:
            if path.suffix != ".json":
                yield path.relative_to(Path(folder)).as_posix(), path.read_bytes()
