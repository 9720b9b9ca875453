"""A Tabletop Simulator saved object, in the save file format of that program's knowledge base."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from genkit.inputs.decoding import to_json
from genkit.layout.frames import Page

SAVED_OBJECT = "saved-object.json"
_BETWEEN_DECKS = 3


def address_of(folder: Path, hosted_at: str) -> Callable[[str], str]:
    """Gives the address of each picture, from its file's name."""
    if hosted_at:
        return lambda name: f"{hosted_at.rstrip('/')}/{quote(name)}"
    return lambda name: "file:///" + (folder / name).absolute().as_posix().lstrip("/")


def saved_object(title: str, pages: Sequence[Page], addresses: Sequence[str]) -> bytes:
    """The pages are sheets of faces, each followed by its backs. A kit's make several decks."""
    sheets = list(enumerate(zip(pages[::2], addresses[::2], addresses[1::2], strict=True), 1))
    objects: list[dict[str, object]] = []
    for above, together in groupby(sheets, lambda sheet: sheet[1][0].bookmarks[0][:-1]):
        place = _place(len(objects) * _BETWEEN_DECKS)
        custom, cards = {}, list[dict[str, object]]()
        for number, (page, faces, backs) in together:
            custom[number] = _sheet(page, faces, backs)
            cards += [
                # The hundreds of a card's ID say which sheet it is on.
                _object("Card", name, place)
                | {"CardID": 100 * number + cell, "CustomDeck": {number: custom[number]}}
                for cell, name in enumerate(page.cards)
            ]
        deck = _object("DeckCustom", above[0] if above else title, place) | {
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": custom,
            "ContainedObjects": cards,
        }
        objects.append(deck if len(cards) > 1 else cards[0])
    return to_json({"SaveName": title, "ObjectStates": objects})


def _sheet(page: Page, faces: str, backs: str) -> dict[str, object]:
    return {
        "FaceURL": faces,
        "BackURL": backs,
        "NumWidth": page.cells[0],
        "NumHeight": page.cells[1],
        "BackIsHidden": False,
        "UniqueBack": True,
    }


def _object(kind: str, name: str, place: Mapping[str, float]) -> dict[str, object]:
    white = {"r": 1, "g": 1, "b": 1}
    return {
        "Name": kind,
        "Nickname": name,
        "Transform": place,
        "ColorDiffuse": white,
        "Hands": kind == "Card",
    }


def _place(across: float) -> dict[str, float]:
    """Face down."""
    position = {"posX": across, "posY": 1, "posZ": 0}
    return {**position, "rotX": 0, "rotY": 180, "rotZ": 180, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
