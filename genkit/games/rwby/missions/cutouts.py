"""Packs a mission's standees into rows that fill one page.

An upright figure has two tall faces side by side, and folds like a book. A beast has two wide
faces head to head, and folds like a tent. The villain stands beside the first two rows.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from genkit.games.rwby.art.enemies import picture_for, whole
from genkit.games.rwby.content import Enemy
from genkit.games.rwby.missions.view import Dossier
from genkit.games.rwby.view import Sheet

_TENT, _BOOK, _BROAD_BOOK = 2, 3, 4
"""Widths, in thirds of a row's height or so."""
_GRIDS = ((4, 12), (4, 14), (5, 15), (5, 17), (6, 18), (6, 20), (7, 21))
"""A page's rows and their width, from the roomiest."""
_ALLIES = 2
_OBJECTIVES = {"rescue": "captive", "infiltration": "alarm"}


class Cutout(NamedTuple):
    """It shows a `hunter`, an `enemy`, or else the `subject` that `objective-standee` takes."""

    name: str
    number: int = 0
    hunter: Sheet | None = None
    enemy: Enemy | None = None
    subject: str = ""
    share: int = _BOOK

    @property
    def is_tent(self) -> bool:
        return self.share == _TENT


class Cutouts(NamedTuple):
    """`villain_width` is a share of the page's, and `deep` is how many rows a page holds."""

    villain: Cutout
    villain_width: float
    rows: list[list[Cutout]]
    deep: int


def cutouts(file: Dossier) -> Cutouts:
    villain = Cutout(file.villain.name, enemy=file.boss, share=_TENT)
    needed = [Cutout(move.sheet.name, hunter=move.sheet) for move in file.moves]
    if kind := _OBJECTIVES.get(file.mission.shape):
        stake = file.mission.stake.replace("|", " ")
        numbers = range(1, file.rule.boxes + 1)
        needed += [Cutout(file.rule.mark, n, subject=f"{kind} {n} {stake}") for n in numbers]
    needed += [_foe(enemy, n + 1) for enemy, copies in file.figures for n in range(copies)]

    for deep, across in _GRIDS:
        beside = across - 2 * villain.share
        rows = _rows(needed, beside, across)
        if len(rows) <= deep:
            break
    for spare in _spares(file):
        needed.append(spare)
        fuller = _rows(needed, beside, across)
        if len(fuller) > max(deep, len(rows)):
            break
        rows = fuller
    return Cutouts(villain, 1 - beside / across, rows, deep)


def _foe(enemy: Enemy, number: int) -> Cutout:
    left, top, right, bottom = whole(picture_for(enemy.art, enemy.name, enemy.kind), 0).bounds
    shape = (bottom - top) / (right - left)
    share = _TENT if shape < 1.1 else _BROAD_BOOK if shape < 1.3 else _BOOK
    return Cutout(enemy.name, number, enemy=enemy, share=share)


def _spares(file: Dossier) -> Iterator[Cutout]:
    """An ally or two, and more of each enemy, numbered on."""
    for extra in count(1):
        if extra <= _ALLIES:
            yield Cutout("Ally", extra, subject=f"ally {extra + len(file.mission.title)}")
        for enemy, copies in file.figures:
            yield _foe(enemy, copies + extra)


def _rows(pieces: list[Cutout], beside: int, across: int) -> list[list[Cutout]]:
    """Each kind keeps together, and each row comes as near to its width as it can."""
    names = [piece.name for piece in pieces]
    rows: list[list[Cutout]] = []
    room = 0
    for piece in sorted(pieces, key=lambda piece: names.index(piece.name)):
        if piece.share / 2 > room:
            room = beside if len(rows) < 2 else across
            rows.append([])
        rows[-1].append(piece)
        room -= piece.share
    return rows
