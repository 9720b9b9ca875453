"""`advance`: records in a saved party what a game changed."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from genkit.core.errors import UsageError
from genkit.core.manifest import MANIFEST
from genkit.core.print_options import Execution
from genkit.core.words import two_columns
from genkit.inputs.decoding import to_json
from genkit.jobs import options as shared
from genkit.jobs import saved
from genkit.jobs.advance import Answers, Asked, advanced, numbered_answers
from genkit.jobs.batch import Batch
from genkit.jobs.game_request import SavedRequest
from genkit.jobs.option import Option
from genkit.jobs.orders import check_party_size
from genkit.jobs.replacing import PARTY_FILE, names_a_folder, replace_file
from genkit.jobs.request import Command, Result


@dataclass(frozen=True, kw_only=True)
class AdvanceResult(Result):
    party: Batch
    questions: Sequence[Asked]


@dataclass(frozen=True, kw_only=True)
class AdvanceRequest(SavedRequest):
    pins: Mapping[str, str] = field(default_factory=dict)
    output: str | None = None
    questions: bool = False

    def __post_init__(self) -> None:
        if isinstance(self.saved, str) and Path(self.saved, PARTY_FILE).is_file():
            # `kit` goes by its folder, so a referee gives that here too.
            object.__setattr__(self, "saved", str(Path(self.saved, PARTY_FILE)))

    @cached_property
    def party(self) -> Batch:
        assert self.played is not None
        if self.played.subject.key != "characters":
            raise UsageError(
                f"That file holds {self.played.subject.key}, and only characters advance."
            )
        check_party_size(len(self.played))
        return self.played

    @property
    def answers(self) -> dict[str, str]:
        return numbered_answers(self.party, self.pins)

    def asked(self, answers: Answers) -> Sequence[Asked]:
        """The questions as those answers leave them. An answer that breaks a rule is refused."""
        return advanced(self.party, answers, self.house_rules, is_final=False).questions

    @property
    def target(self) -> Path | None:
        """None for standard output, and for a party that came from no file."""
        source = self.saved if isinstance(self.saved, str) else None
        if self.output is None:
            return Path(source) if source else None
        path = Path(self.output)
        if names_a_folder(self.output):
            return path / Path(source or PARTY_FILE).name
        if self.output != "-" and path.suffix.lower() != ".json":
            raise UsageError(f"This command writes a saved file, so {path} should end in .json.")
        return None if self.output == "-" else path

    def run(self, execution: Execution) -> AdvanceResult:
        if self.questions:
            self.refuse(["output"], "--questions writes no file.")
            asked = self.asked(self.pins)
            return AdvanceResult(data=to_json(asked), party=self.party, questions=asked)
        if not self.pins:
            raise UsageError(self._what_to_type())
        target, advance = self.target, advanced(self.party, self.pins, self.house_rules)
        result = AdvanceResult(
            seed=self.party.seed,
            notices=self.party.notices,
            summary=advance.changes or ["Nothing changed."],
            party=advance.party,
            questions=advance.questions,
        )
        if target is None:
            return replace(result, data=saved.dump(advance.party, Path()))
        if not advance.changes and self.output is None:
            return result
        kept = replace_file(target, saved.dump(advance.party, target.parent))
        return replace(
            result,
            path=target,
            files=[target],
            notices=[*result.notices, *kept],
            summary=[*result.summary, f"Wrote {target}.", self._what_next(target)],
        )

    def _what_to_type(self) -> str:
        game = self.party.game
        keys = two_columns(
            {each.key: f"{each.label}. {each.about(game.rules)}" for each in game.questions}
        )
        people = ", ".join(f"{number}. {c.name}" for number, c in enumerate(self.party, 1))
        lines = [
            "Run this on a terminal to be asked, or say what changed with --set NUMBER.KEY=VALUE.",
            f"The party: {people}.",
            keys,
            "A number is the new total, or a change such as +2. Put ; between names.",
        ]
        if self.party.sessions and (rewards := self.party.sessions[-1].rewards):
            lines.append(f"The story's rewards: {'; '.join(rewards)}")
        return "\n".join(lines)

    def _what_next(self, target: Path) -> str:
        is_a_kits = target.name == PARTY_FILE and (target.parent / MANIFEST).is_file()
        where = ["-o", str(target.parent)] if is_a_kits else [str(target)]
        words = ["genkit", self.party.game.key, "kit", *where, "--next"]
        words += ["--house-rules"] if self.house_rules else []
        return f"For the next session: {shlex.join(words)}"


COMMAND = Command(
    "advance",
    "Record what a game changed, checked by the rules.\n\n"
    "On a terminal it asks. The file is updated, and the earlier one is kept under a number.",
    "genkit advance party.json --set sp=+25 --set 2.level=1 --set 3.expertise=Monster",
    AdvanceRequest,
    [
        replace(shared.SAVED, required=True),
        replace(
            shared.PINS, help="An answer for all, or as 2.KEY or Mia.KEY.", metavar="KEY=VALUE"
        ),
        shared.flag("questions", "Give the questions as JSON, and change nothing."),
        replace(shared.HOUSE_RULES, help="Let the game master overrule the rules."),
        shared.PACKS,
        Option("output", "-o --output", "Write here, not in place.", "path", "PATH"),
    ],
)
