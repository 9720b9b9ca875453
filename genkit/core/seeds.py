"""Seeds that people can read out, and the independent random streams drawn from them."""

from functools import lru_cache
from random import Random, SystemRandom

from genkit.core.errors import UsageError

LONGEST_SEED = 60
_LOOKS = (
    "amber", "bold", "brisk", "calm", "copper", "cosy", "dusty", "eager", "fancy", "frosty",
    "gentle", "golden", "happy", "ivory", "jolly", "lucky", "mellow", "misty", "mossy", "nimble",
    "olive", "plucky", "proud", "quiet", "rosy", "rusty", "silver", "sleepy", "sunny", "velvet",
)  # fmt: skip
_ANIMALS = (
    "badger", "bison", "camel", "crane", "falcon", "ferret", "finch", "gecko", "heron", "koala",
    "lemur", "llama", "magpie", "marmot", "newt", "otter", "owl", "panda", "pelican", "puffin",
    "rabbit", "raven", "robin", "salmon", "squid", "tiger", "toad", "turtle", "walrus", "wombat",
)  # fmt: skip


def new_seed() -> str:
    rng = SystemRandom()
    return f"{rng.choice(_LOOKS)}-{rng.choice(_ANIMALS)}-{rng.randrange(10, 100)}"


def settled_seed(given: object) -> str:
    """The seed that was given, if it can be printed on a page, or else a new one."""
    seed = new_seed() if given is None else str(given).strip()
    if not (0 < len(seed) <= LONGEST_SEED and seed.isprintable()):
        raise UsageError(f"A seed is 1 to {LONGEST_SEED} printable characters.")
    return seed


def stream(seed: str, *purpose: object) -> Random:
    """Random numbers for one purpose, so that drawing more for one leaves the others alone."""
    return Random(f"{seed}{purpose}".encode(errors="replace"))


@lru_cache(maxsize=64)
def shuffled_order(seed: str, purpose: str, count: int) -> tuple[int, ...]:
    """The numbers below `count` in a seeded order: deal from it and nothing repeats."""
    return tuple(stream(seed, purpose).sample(range(count), count))
