import pytest
from art_pictures import all_differ, picture

from genkit.core.errors import UsageError
from genkit.games.xgear.art import ART, folders

NAMED = {
    "aspect": folders.ASPECTS,
    "quality": folders.QUALITIES,
    "suit": folders.SUITS,
    "icon": folders.ICONS,
}


@pytest.mark.parametrize("kind", NAMED)
def test_each_name_has_its_own_picture(kind):
    assert all_differ(ART[kind](name) for name in NAMED[kind])


def test_a_misspelt_name_gets_a_suggestion():
    assert ART["aspect"]("Dark Magic") == ART["aspect"]("dark_magic")
    with pytest.raises(UsageError, match="Did you mean 'lantern'"):
        ART["icon"]("lantren")


@pytest.mark.parametrize(
    ("kind", "text", "size"),
    [
        ("flourish", "", (200, 12)),
        ("skyline", "a", (300, 60)),
        ("pattern", "", (200, 280)),
        ("map", "12 a", (540, 490)),
    ],
)
def test_wide_art_has_the_size_that_templates_count_on(kind, text, size):
    art = ART[kind](text)
    assert (art.width, art.height) == size
    assert picture(art).convert("L").getextrema()[0] < 160


def test_seals_are_seeded_and_varied():
    seals = [picture(ART["seal"](str(seed))).tobytes() for seed in range(40)]
    assert seals[7] == picture(ART["seal"]("7")).tobytes()
    assert len(set(seals)) >= 38
