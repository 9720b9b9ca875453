"""Joins a user's own deck to the renderer."""

from collections.abc import Sequence
from functools import partial

from genkit.core.installed import SAMPLES
from genkit.decks.deck import Choice, Deck, read_deck
from genkit.decks.design import design
from genkit.decks.table import Reading
from genkit.inputs.packs import Pack
from genkit.jobs.job import Job
from genkit.jobs.rendering import GameInfo

SAMPLE = SAMPLES / "spells.csv"


def own_deck_job(deck: Deck, packs: Sequence[Pack] = ()) -> Job:
    designer = partial(design, deck.style, deck.choice.template, packs, {"game": GameInfo()})
    return Job(f"cards-{deck.path.stem}", deck.document(), packs=packs, designer=designer)


def sample_deck_job(packs: Sequence[Pack] = ()) -> Job:
    return own_deck_job(read_deck(SAMPLE, Reading(), Choice(back="type")), packs)
