"""People to meet."""

import pytest

from genkit import games
from genkit.games.base import Order
from genkit.games.npcs import NpcOptions


def report(key, count):
    game = games.load(key)
    order = Order("a", game.settings_type(), list)
    return game.tools["npcs"].run(game, order, NpcOptions(count))


@pytest.mark.parametrize("key", games.KEYS)
def test_sixty_people_share_no_name_face_want_or_manner(key):
    people = report(key, 60).data["npcs"]
    for part in ("name", "portrait", "want", "manner"):
        assert len({person[part] for person in people}) == 60


@pytest.mark.parametrize("key", games.KEYS)
def test_a_person_is_the_same_however_many_are_made(key):
    few, many = report(key, 2), report(key, 13)
    assert few.data["npcs"] == many.data["npcs"][:2]
    assert [len(page.data["people"]) for page in many.document.pieces] == [6, 6, 1]
    assert all(person["offer"] in few.text for person in few.data["npcs"])
