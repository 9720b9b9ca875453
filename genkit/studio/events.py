"""A convention's seating, worked out without writing anything."""

from pathlib import Path
from typing import Any

from genkit.core.manifest import read_manifest
from genkit.studio.jobs import Job
from genkit.studio.tasks import Task


def seating(task: Task, job: Job) -> dict[str, Any]:
    """`files` are those that its folder holds from the last run."""
    folder = task.typed.get("output")
    manifest = read_manifest(Path(folder)) if folder else None
    overview = task.request().preview()
    line = task.having(seed=overview.seed or None).line
    return {"overview": overview, "files": list(manifest.files if manifest else ()), "line": line}
