"""Seeds that people can read out, and the independent random streams drawn from them."""

from functools import lru_cache
from random import Random, SystemRandom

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


def stream(seed: str, *purpose: object) -> Random:
    """Random numbers for one purpose, so that drawing more for one leaves the others alone."""
    return Random(f"{seed}{purpose}")


@lru_cache(maxsize=64)
def shuffled_order(seed: str, purpose: str, count: int) -> tuple[int, ...]:
    """The numbers below `count` in a seeded order: deal from it and nothing repeats."""
    return tuple(stream(seed, purpose).sample(range(count), count))
