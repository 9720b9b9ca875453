"""Finds the packs that a saved file was made with."""

from collections.abc import Sequence
from pathlib import Path

from genkit.core.errors import GenkitError
from genkit.core.files import found_from


def packs_in_force(
    file: Path, recorded: Sequence[str], given: Sequence[str], were_typed: bool
) -> tuple[list[str], list[str]]:
    """The file's packs and then the other given ones, and a notice for each that has moved.

    A given pack stands in for one that is gone if it has its name, or was typed for this run.
    """
    places = [_place_of(file, name) for name in recorded]
    others = [pack for pack in given if not any(_is_same(pack, place) for place in places)]
    notices = []
    for index, place in enumerate(places):
        # A copy of a pack, too, takes the place of its namesake.
        candidates = [pack for pack in others if Path(pack).resolve().name == Path(place).name]
        if not Path(place).is_dir():
            candidates += others if were_typed else []
            if not candidates:
                raise GenkitError(
                    f"{file} was made with the pack {place}, which is gone. Put it back, or give "
                    'its new place with --pack. To do without it, take it out of "packs" in the '
                    "file."
                )
        if candidates:
            places[index] = candidates[0]
            others.remove(candidates[0])
            notices.append(f"Using the pack {candidates[0]} in place of {place}.")
    return [*places, *others], notices


def _place_of(file: Path, recorded: str) -> str:
    """From the file's folder; or from the working one, as in a file made by a shell's `>`."""
    beside = found_from(file.parent, recorded)
    return recorded if not Path(beside).is_dir() and Path(recorded).is_dir() else beside


def _is_same(one: str, other: str) -> bool:
    return Path(one).resolve() == Path(other).resolve()
