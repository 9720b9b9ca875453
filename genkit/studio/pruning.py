"""Clears the studio's folder of what is old and can no longer be reached.

Events stay, and so does any party that has been played.
"""

import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from genkit.jobs.folder_request import OUTPUT
from genkit.studio.workspace import GIVEN, PARTIES, PROOFS, WORK, Workspace

_A_DAY = 86_400
_DAYS_KEPT = 30


def prune(workspace: Workspace) -> None:
    # What cannot be read may name anything, so nothing more is then removed.
    with suppress(OSError):
        for left_by_a_crash in _older_than(PROOFS, 1):
            shutil.rmtree(left_by_a_crash)
        if not workspace.work:
            return
        for step in _unnamed(_older_than(PARTIES, _DAYS_KEPT), [WORK]):
            if b'"sessions"' not in step.read_bytes():
                step.unlink()
        # A saved party or a kit names its photos and packs where the studio keeps them.
        records = (path for top in (OUTPUT, *workspace.own_events) for path in top.rglob("*.json"))
        for drop in _unnamed(_older_than(GIVEN, _DAYS_KEPT), records):
            shutil.rmtree(drop)


def _older_than(folder: Path, days: int) -> list[Path]:
    def last_changed(path: Path) -> float:
        return max(each.stat().st_mtime for each in (path, *path.rglob("*")))

    return [path for path in folder.glob("*") if last_changed(path) < time.time() - days * _A_DAY]


def _unnamed(paths: list[Path], records: Iterable[Path]) -> list[Path]:
    for record in records if paths else ():
        text = record.read_bytes()
        paths = [path for path in paths if f"{path.parent.name}/{path.name}".encode() not in text]
    return paths
