"""Dress for a part: people to meet in their working clothes, and the human enemies.

A drawing in `costumes` may have the groups `hat` on a head's field, `chest` on a body's, and `prop`
about the hand. `data-outfit` is worn beneath, in the colours of `data-cloth`, and hair is hidden
above `data-brim`. `data-job` has the words of the roles that it suits. An outlaw has instead a
`data-look`, a `data-color`, a `data-broad` build, four `data-poses` (one upright, then three to
fight in), and either a `data-weapon` or a group `held`.
"""

import re
from pathlib import Path

from genkit.art.sets import ArtSet

COSTUMES = ArtSet(Path(__file__).parent / "costumes")


def costume_for(role: str) -> str:
    """That of the first word in the role to name a job, or none."""
    jobs = {
        word: costume.name
        for costume in COSTUMES.values()
        for word in costume.data.get("job", "").split()
    }
    return next((jobs[word] for word in re.findall(r"\w+", role.casefold()) if word in jobs), "")
