"""Guild marks: a rim and a device, stamped a little askew."""

from genkit.art.dealer import Dealer
from genkit.art.likeness import likeliest
from genkit.art.shapes import Art, Group
from genkit.games.xgear.art.folders import SEAL_DEVICES, SEAL_RIMS, SEALS


def seal(words: str) -> Art:
    """The seal of that trade or shop, or of one like it. Any other words seed a new one."""
    dealer = Dealer(words, "seal")
    rim = dealer.deal(SEAL_RIMS).fitted(-50, -50, 100, 100)
    device = likeliest(SEALS, words) or dealer.deal(SEAL_DEVICES)
    stamp = rim, device.fitted(-29, -29, 58, 58)
    return Art((Group(stamp, 50, 50, turn=dealer.rng.randrange(-12, 13, 4)),))
