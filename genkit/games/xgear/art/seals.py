"""Guild marks: a rim and a device, stamped a little askew."""

from genkit.art.dealer import Dealer
from genkit.art.shapes import Art, Group
from genkit.games.xgear.art.folders import SEAL_DEVICES, SEAL_RIMS


def seal(seed: str) -> Art:
    dealer = Dealer(seed, "seal")
    rim = dealer.deal(SEAL_RIMS).fitted(-50, -50, 100, 100)
    device = dealer.deal(SEAL_DEVICES).fitted(-29, -29, 58, 58)
    return Art((Group((rim, device), 50, 50, turn=dealer.rng.randrange(-12, 13, 4)),))
