"""`--seat "NAME=TABLE"`: the organiser's word on where someone sits, which outranks their row."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from genkit.convention.labels import name_key, slot_key, table_key
from genkit.convention.model import Convention, Person, digest
from genkit.convention.signup import SignUp
from genkit.core.errors import UsageError
from genkit.core.words import listed

_WHO = re.compile(r"(?P<name>.+?)(?: #(?P<tag>[0-9a-f]{4}))?(?: @ (?P<slot>.*))?", re.DOTALL)


def key_of(person: Person, slot: str, has_a_namesake: bool) -> str:
    """What stands for them in `--seat`."""
    tag = f" #{person.email_hash[:4]}" if has_a_namesake and person.email_hash else ""
    return f"{(person.player or '').replace('=', '')}{tag}{f' @ {slot}' if slot else ''}"


def with_moves(
    signups: Sequence[SignUp], moves: Mapping[str, str], earlier: Convention
) -> tuple[list[SignUp], list[str]]:
    """The sign-ups as if their rows named those tables, and the moves that fit nobody."""
    moved, unused = list(signups), []
    called = defaultdict(list)
    for index, signup in enumerate(signups if moves else ()):
        called[name_key(signup.name.replace("=", ""))].append(index)
    tables = {
        (slot_key(s.slot), table_key(s.table)): (s.table, s.game)
        for s in signups
        if s.table and s.game
    }
    tables |= {(slot_key(t.slot), table_key(t.name)): (t.name, t.game) for t in earlier.tables}
    # Those with a slot go last, and so outrank those without.
    for who, table in sorted(moves.items(), key=lambda move: " @ " in move[0]):
        said = _WHO.fullmatch(who.strip())
        if not table.strip():
            continue
        meant = (
            [i for i in called[name_key(said["name"])] if _fits(signups[i], said, earlier)]
            if said
            else []
        )
        there = [i for i in meant if (slot_key(signups[i].slot), table_key(table)) in tables]
        meant = sorted(there or meant, key=lambda index: signups[index].row)
        slots = dict.fromkeys(signups[index].slot for index in meant)
        if len(slots) > 1:
            options = listed((f'--seat "{who} @ {slot}={table}"' for slot in slots), "or")
            raise UsageError(f"{who} plays in {len(slots)} slots. Say which, with {options}.")
        if not meant:
            unused.append(who)
            continue
        signup = signups[meant[0]]
        name, game = tables.get((slot_key(signup.slot), table_key(table)), (table.strip(), ""))
        moved[meant[0]] = signup._replace(table=name, game=game or signup.game, room="")
    return moved, unused


def _fits(signup: SignUp, said: re.Match[str], earlier: Convention) -> bool:
    is_the_one = not said["tag"] or digest(earlier.salt, signup.email).startswith(said["tag"])
    return is_the_one and (not said["slot"] or slot_key(said["slot"]) == slot_key(signup.slot))
