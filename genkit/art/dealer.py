"""Deals drawings by a seed, so that adding a file changes as few pictures as it can.

A set's `order.txt` lists the drawings that seeds have always chosen among. Any other file takes
its fair share of the deals from them, and leaves every other deal as it was.
"""

from functools import cache
from hashlib import blake2s

from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet
from genkit.core.seeds import stream

_Card = tuple[ArtSet, str]
_BID_BYTES = 6


class Dealer:
    """Nothing is dealt twice until its deck runs out: the kobies in one picture share no hat."""

    def __init__(self, seed: str, purpose: str) -> None:
        self.rng = stream(seed, purpose)
        self._key = ascii((seed, purpose))
        self._left: dict[tuple[ArtSet, ...], list[_Card]] = {}
        self._dealt: list[_Card] = []

    def deal(self, *sets: ArtSet) -> Drawing:
        """One drawing from these sets, shuffled together."""
        listed, added = _deck(sets)
        card = None
        if listed:
            left = self._left[sets] = self._left.get(sets) or list(listed)
            card = left.pop(self.rng.randrange(len(left)))
        if added or card is None:
            card = self._outbid(card, len(listed), added)
        self._dealt.append(card)
        folder, name = card
        return folder[name]

    def _outbid(self, card: _Card | None, listed: int, added: tuple[_Card, ...]) -> _Card:
        """The listed drawings bid as one, with the best of as many bids as there are of them."""
        this_deal = blake2s(f"{self._key}{len(self._dealt)}".encode(), digest_size=_BID_BYTES)

        def bid(name: str) -> bytes:
            digest = this_deal.copy()
            digest.update(_spelt(name))
            return digest.digest()

        dealt = set(self._dealt)
        bidders = [new for new in added if new not in dealt]
        best = max(bidders or added, key=lambda new: bid(new[1]))
        if card and (not bidders or _share(bid("")) ** (1 / listed) > _share(bid(best[1]))):
            return card
        return best


@cache
def _spelt(name: str) -> bytes:
    return ascii(name).encode()


def _share(bid: bytes) -> float:
    return int.from_bytes(bid) / (1 << 8 * _BID_BYTES)


@cache
def _deck(sets: tuple[ArtSet, ...]) -> tuple[tuple[_Card, ...], tuple[_Card, ...]]:
    listed = tuple((folder, name) for folder in sets for name in folder.order)
    added = [(folder, name) for folder in sets for name in folder if name not in folder.order]
    return listed, tuple(added)
