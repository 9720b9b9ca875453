"""An option of a game's deck changes its cards, or is refused."""

import pytest
from printed import genkit

from genkit import api, games

DECKS = [(key, name) for key in games.KEYS for name in games.load(key).all_decks()]
OPTIONS = [{"n": 2}, {"pins": {"name": "Al Bo"}}, {"wild": True}, {"locale": "de_DE"}]
XGEAR_OPTIONS = [{"level": 2}, {"budget": 9}, {"district": "Legion"}]


def cards(game, name, **options):
    return list(api.deck(game, name, seed="a", **options).document.pieces)


@pytest.mark.filterwarnings("ignore::genkit.api.Notice")
@pytest.mark.parametrize(("game", "name"), DECKS)
def test_an_option_changes_the_cards_or_is_refused(game, name):
    plain = cards(game, name)
    for option in OPTIONS + XGEAR_OPTIONS if game == "xgear" else OPTIONS:
        try:
            changed = cards(game, name, **option)
        except api.UsageError as error:
            changed = str(error)
        # A gear card shows nothing of its owner's level.
        if (name, *option) != ("gear", "level"):
            assert changed != plain, option
        assert isinstance(changed, list) or "would change nothing" in changed


@pytest.mark.parametrize(
    "typed",
    ["kobie sheets --locale de_DE", "rwby kit --locale de_DE", "xgear cards gear -n 3 --budget 9"],
)
def test_an_option_for_characters_that_are_not_made_that_way_is_refused(typed, tmp_path):
    assert "would change nothing" in genkit(typed, "-o", tmp_path / "out.pdf", code=2).output
