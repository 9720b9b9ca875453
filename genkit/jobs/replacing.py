"""Replaces the one file that a user names, where that loses nothing that cannot be made again."""

import re
from collections.abc import Sequence
from pathlib import Path

from genkit.core.errors import GenkitError
from genkit.core.files import name_for_a_copy, refuse_inputs, write_file, writing
from genkit.core.manifest import owner_of

PARTY_FILE = "party.json"
_SAVED_LIST = re.compile(rb'"(characters|vendors|tables)"\s*:', re.IGNORECASE)


def names_a_folder(output: str | None) -> bool:
    """Whether `-o` names a folder for the file to go in, and not the file."""
    return bool(output and (output.endswith(("/", "\\")) or Path(output).is_dir()))


def replace_file(path: Path, data: bytes, inputs: Sequence[Path] = ()) -> list[str]:
    """Writes the file, and gives a notice if a copy of the earlier one was kept."""
    notices = []
    with writing(path):
        refuse_inputs(path, inputs)
        if path.is_file():
            is_a_new_party = path.name == PARTY_FILE and _is_saved(data)
            if not is_a_new_party and (owner := owner_of(path)):
                raise GenkitError(
                    f"{path} belongs to the job '{owner[1].job}', which wrote that folder. "
                    "Write somewhere else with -o."
                )
            earlier = path.read_bytes()
            if earlier != data and _is_saved(earlier):
                copy = write_file(name_for_a_copy(path), earlier)
                notices.append(f"Kept the earlier {path.name} as {copy}.")
    write_file(path, data)
    return notices


def _is_saved(data: bytes) -> bool:
    """Even one that an edit has left unreadable. Dropping the zeros lets UTF-16 match too."""
    return not data.startswith(b"%PDF") and bool(_SAVED_LIST.search(data.replace(b"\0", b"")))
