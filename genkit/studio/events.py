"""A convention's seating, worked out without writing anything, and its return on another day."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import msgspec

from genkit import catalogue
from genkit.convention.saved import SAVED, options_printed_with, read_convention
from genkit.core.errors import GenkitError
from genkit.core.files import found_from, write_file
from genkit.core.manifest import MANIFEST, hash_of_file, read_manifest
from genkit.studio.jobs import Job
from genkit.studio.tasks import Task
from genkit.studio.wording import for_the_page
from genkit.studio.workspace import EVENTS, GIVEN, Workspace

_SENT_MANIFEST = MANIFEST.lstrip(".")
"""No upload's name may start with a dot."""


def seating(task: Task, job: Job) -> dict[str, Any]:
    """`files` are those that its folder holds, and `printed` changes with each run there."""
    folder = Path(task.typed.get("output") or EVENTS)
    overview = task.request().preview()
    shown = msgspec.to_builtins(overview)
    for key, entries in (("text", shown["questions"]), ("reason", shown["not_seated"])):
        for entry in entries:
            entry[key] = for_the_page(entry[key])
    return {
        "overview": shown,
        "files": files_of(folder),
        "printed": hash_of_file(folder / MANIFEST),
        "line": task.having(seed=overview.seed or None).line,
    }


def files_of(folder: Path) -> list[str]:
    if manifest := read_manifest(folder):
        return [name for name in manifest.files if not name.startswith(".")]
    return [SAVED] if (folder / SAVED).is_file() else []


def reopened(workspace: Workspace, handle: str) -> dict[str, Any]:
    """The folder that the studio was started on, which goes on being the event's."""
    folder = workspace.event_folder(handle)
    options = _remembered(folder)
    return _event(handle, folder, options, lambda name: workspace.bring(found_from(folder, name)))


def adopted(workspace: Workspace, drop: str) -> dict[str, Any]:
    """A browser gives only copies, so the event goes on in a new folder of the studio's."""
    given, handle = workspace.path(f"{GIVEN.name}/{drop}"), f"{EVENTS.name}/convention-{drop}"
    folder = workspace.event_folder(handle)
    if folder.exists():
        raise GenkitError("That event is open already.")
    if (given / _SENT_MANIFEST).is_file():
        (given / _SENT_MANIFEST).replace(given / MANIFEST)
    options = {**_remembered(given), "fonts": None, "packs": None}
    write_file(folder / SAVED, (given / SAVED).read_bytes())
    # Each list is asked for by its name, until it is dropped in too.
    return _event(handle, folder, options, lambda name: f"{GIVEN.name}/{drop}/{Path(name).name}")


def _remembered(folder: Path) -> dict[str, Any]:
    saved, manifest = read_convention(folder / SAVED), read_manifest(folder)
    options = manifest.options if manifest else {}
    # The page has a place to add fonts and packs, so a folder from 1.0.0 need not stop for them.
    options = options or options_printed_with(folder, ["any"], ["any"])
    return {**options, "event": saved.event, "date": saved.date, "packs": saved.packs}


def _event(
    handle: str, folder: Path, remembered: Mapping[str, Any], handle_of: Callable[[str], str]
) -> dict[str, Any]:
    options = {}
    for option in catalogue.general("convention").options:
        if remembered.get(option.name) not in (None, "", ()) and option.name != "output":
            value = option.checked(remembered[option.name])
            options[option.name] = [*map(handle_of, value)] if option.kind == "path" else value
    return {
        "folder": handle,
        "lists": options.pop("roster", []),
        "options": options,
        "printed": hash_of_file(folder / MANIFEST),
    }
