"""xGear's shops and loot."""

from itertools import pairwise
from statistics import mean

import msgspec
import pytest
from msgspec.structs import replace

from genkit.core.errors import UsageError
from genkit.games.xgear.game import XGear
from genkit.games.xgear.loot import loot
from genkit.games.xgear.model import DISTRICTS, Vendor, Ware, XGearSettings
from genkit.games.xgear.vendors import describe_vendor, vendor_problems

GAME = XGear()
VENDORS = GAME.subjects["vendors"]


def vendor(number=0, district="Wine Sot", **pins):
    return VENDORS.dealt("test", number, XGearSettings(district=district), [pins])[0]


@pytest.mark.parametrize("district", DISTRICTS)
def test_shops_sell_only_what_the_price_table_does(district):
    shops = [vendor(number, district) for number in range(40)]
    assert len({shop.name for shop in shops}) == len({shop.keeper for shop in shops}) == 40
    for shop in shops:
        assert list(vendor_problems(GAME, shop)) == []
        assert 10 <= len({ware.name for ware in shop.stock}) == len(shop.stock) <= 20
        assert all(GAME.rules.price(ware) for ware in shop.stock)
        assert sum(shop.speciality in ware.aspects for ware in shop.stock) >= len(shop.stock) / 2
        if district == "Wine Sot":
            assert min(map(GAME.rules.price, shop.stock)) <= 3


def test_richer_districts_carry_better_goods():
    shares = [
        mean("good" in ware.aspects.values() for n in range(20) for ware in vendor(n, name).stock)
        for name in DISTRICTS
    ]
    assert all(poorer < richer for poorer, richer in pairwise(shares))


def test_a_vendor_is_seeded_and_survives_saving():
    assert msgspec.json.decode(msgspec.json.encode(vendor(3)), type=Vendor) == vendor(3)
    assert describe_vendor(GAME, vendor(3)).startswith(vendor(3).name + "\n")


def test_pins_change_only_what_depends_on_them():
    assert vendor(keeper="Zed") == replace(vendor(), keeper="Zed")
    assert vendor(name="Zed’s") == replace(vendor(), name="Zed’s", sign="")
    assert vendor(speciality="dark").speciality == "dark_magic"
    assert len(vendor(stock="20").stock) == 20


@pytest.mark.parametrize(
    "pins", [{"stock": "9"}, {"district": "x"}, {"speciality": "x"}, {"x": "y"}]
)
def test_bad_pins_are_refused(pins):
    with pytest.raises(UsageError):
        vendor(**pins)


@pytest.mark.parametrize("field", VENDORS.fields)
def test_a_reroll_changes_the_field(field):
    for number in range(5):
        (after,) = VENDORS.rerolled([vendor(number)], 0, field, str(number))
        assert getattr(after, field) != getattr(vendor(number), field)
        assert list(vendor_problems(GAME, after)) == []


def test_an_edited_vendor_is_checked():
    wares = Ware("Orb", 1, {"luck": "great"}), Ware("Dirk", 0.5, {"weaponry": "good"})
    shop = Vendor("Zed’s", "Legon", wares)
    district, great, unsold = (problem.rule for problem in vendor_problems(GAME, shop))
    assert "'Legion'" in district and "never sold" in great and "no row for Dirk" in unsold
    assert "not sold" in describe_vendor(GAME, shop)


def test_loot_has_great_gear_and_no_repeats():
    found = loot(GAME, "test", 20)
    assert len({item.name for item in found}) == 20
    assert sum("great" in item.aspects.values() for item in found) == 4
    assert loot(GAME, "test", 5) == found[:5]
    assert found[1].name not in {item.name for item in loot(GAME, "test", 20, [found[1].name])}
