"""`GAME sheets` and `xgear vendors`: a new batch."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from genkit.core.document import PER_PAGE
from genkit.core.seeds import settled_seed
from genkit.games import AnyGame
from genkit.games.base import GUIDE
from genkit.jobs import options as shared
from genkit.jobs import saved
from genkit.jobs.batch import Batch, Generated, checked_count, checked_players
from genkit.jobs.document_request import DocumentRequest, Product
from genkit.jobs.game_request import GameRequest
from genkit.jobs.job import FORMS, batch_job, blank_job
from genkit.jobs.option import record_options
from genkit.jobs.orders import settings_for
from genkit.jobs.request import Command


def batch_product(batch: Batch, form: str = FORMS[0]) -> Product:
    job = batch_job(batch, form)
    dump = partial(saved.dump, batch)
    return Product(job.name, batch.seed, job, dump, batch.text, notices=lambda: batch.notices)


@dataclass(frozen=True, kw_only=True)
class SheetsRequest(GameRequest, DocumentRequest):
    subject: str
    blank: bool = False

    def _count_and_players(self) -> tuple[int, Sequence[str]]:
        count = self.count
        if count is None:
            count = len(self.names) or PER_PAGE.get(self.game.subjects[self.subject].form, 1)
        return count, checked_players(self.names, checked_count(count))

    def generated(self) -> Batch:
        subject, seed = self.game.subjects[self.subject], settled_seed(self.seed)
        self.refuse_idle_locale(subject)
        count, players = self._count_and_players()
        settings = settings_for(self.game, self.settings, None)
        items = Generated(subject, seed, count, settings, self.pins)
        return Batch(self.game, subject, seed, items, players, notices=items.notices)

    def product(self) -> Product:
        if not self.blank:
            return batch_product(self.generated())
        rolled = ["pins", "seed", "locale", *self.character_settings]
        self.refuse(rolled, "nothing is rolled for a blank sheet. Leave out one or the other.")
        job = blank_job(self.game, *self._count_and_players())
        if GUIDE not in self.game.handouts:
            return Product(job.name, job=job)
        hint = f"For a page on how to fill one in, run: genkit {self.key} handout {GUIDE}"
        return Product(job.name, job=job, notices=lambda: [hint])


def command(game: AnyGame, kind: str) -> Command[SheetsRequest]:
    subject = game.subjects[kind]
    options = [
        shared.count(f"How many {kind}; by default, a page of them."),
        *shared.MAKING,
        *record_options(game.settings_type, "settings", subject.settings),
        *shared.output("pdf", "json", "text", "png"),
        *shared.LOOK,
        shared.LARGE_PRINT,
    ]
    if kind == "characters":
        blank = shared.flag("blank", "Empty sheets, to fill in at the table.")
        options += [blank, shared.FILLABLE, shared.NAMES]
    words = f"{game.key} {subject.command}"
    return Command(
        words,
        subject.about,
        f"genkit {words} -n {max(subject.group_size, 3)} --seed amber-otter",
        SheetsRequest,
        options,
        {"key": game.key, "subject": kind},
        {"Fields for --set": subject.help},
    )
