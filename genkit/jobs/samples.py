"""One of everything: for `genkit demo`, and to try a pack on."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from genkit import games
from genkit.core.print_options import Execution, PrintOptions
from genkit.games import AnyGame
from genkit.jobs.batch import Batch, Generated
from genkit.jobs.job import ALL_HANDOUTS, Job, batch_job, blank_job, deck_job, game_job, handout_job
from genkit.jobs.orders import PARTY, plain_order


def sample_jobs(game: AnyGame, seed: str) -> Iterator[tuple[str, Job]]:
    settings = game.settings_type()
    order = plain_order(game, seed)
    for subject in game.subjects.values():
        count = max(subject.group_size, 2)
        batch = Batch(game, subject, seed, Generated(subject, seed, count, settings, {}))
        yield subject.command, batch_job(batch)
        if subject.key == "characters":
            yield "tents", batch_job(batch, "tents")
    yield "blank-sheets", blank_job(game, 2)
    yield from ((f"cards-{name}", deck_job(game, name, order)) for name in game.all_decks())
    yield from ((f"handout-{name}", handout_job(game, name, order)) for name in game.handouts)
    for name, tool in game.tools.items():
        party = plain_order(game, seed, PARTY)
        if tool.prints and (document := tool.run(game, party, tool.options()).document):
            yield name, game_job(game, name, document)


def demo_files(
    folder: Path, seed: str, printing: PrintOptions, packs: Sequence[str], locale: str
) -> Iterator[tuple[str, bytes]]:
    from genkit.jobs.calibrate import calibration
    from genkit.jobs.kit import make_kit
    from genkit.jobs.own_deck import sample_deck_job
    from genkit.jobs.rendering import print_job

    two_sided, execution = replace(printing, layout="duplex"), Execution()
    for game in (games.load(key, packs, locale) for key in games.KEYS):
        for name, job in sample_jobs(game, seed):
            how = two_sided if job.document.form == "card" else printing
            yield f"{game.key}/{name}.pdf", print_job(job, how, execution).pdf()
        order = plain_order(game, seed, PARTY)
        booklet = replace(printing, layout="booklet")
        handouts = handout_job(game, ALL_HANDOUTS, order)
        yield f"{game.key}/booklet.pdf", print_job(handouts, booklet, execution).pdf()
        kit = make_kit(game, order, printing, execution)
        for name, data in kit.files(folder / game.key / "kit"):
            yield f"{game.key}/kit/{name}", data
    yield "own-cards.pdf", print_job(sample_deck_job(), two_sided, execution).pdf()
    yield "calibrate.pdf", calibration(replace(printing, large_print=False), False).pdf()
