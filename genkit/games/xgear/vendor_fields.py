"""The fields of a vendor."""

from genkit.games.fields import Edit, Field, another, choice_field, table_field
from genkit.games.people import person_field
from genkit.games.xgear import content, vendors
from genkit.games.xgear.catalogue import XGearGame
from genkit.games.xgear.fields import aspect_field
from genkit.games.xgear.model import ASPECTS, DISTRICTS, Vendor, Ware

VendorEdit = Edit[XGearGame, Vendor]


def _draw_shop_name(edit: VendorEdit) -> str:
    shops = edit.game.entries(content.SHOPS)
    unsuited = [shop.name for shop in shops if shop.speciality != edit.item.speciality]
    return another(edit.rng, [shop.name for shop in shops], [edit.item.name], unsuited)


def _fit_shop_name(edit: VendorEdit) -> None:
    """A shop from the table brings its sign. The old sign would not match any other name."""
    if "name" in edit.locked:
        return
    name = edit.asked.get("name") or _draw_shop_name(edit)
    signs = {shop.name: shop.sign for shop in edit.game.entries(content.SHOPS)}
    edit.put(name=name, sign=signs.get(name, ""))


def _wares(edit: VendorEdit, count: int) -> tuple[Ware, ...]:
    district = vendors.known_district(edit.item) or DISTRICTS[0]
    return vendors.wares(edit.game, district, edit.item.speciality, count, edit.rng)


def _fit_stock(edit: VendorEdit) -> None:
    """What is typed is a number of items; what is drawn or locked is the items themselves."""
    wish = edit.wishes.get("stock", max(len(edit.item.stock), vendors.STOCK_SIZES[0]))
    edit.put(stock=_wares(edit, wish) if isinstance(wish, int) else wish)


VENDOR_FIELDS = (
    aspect_field(
        "speciality",
        "the Aspect that it stocks most of",
        draw=lambda edit: another(edit.rng, ASPECTS, [edit.item.speciality]),
    ),
    Field(
        "name",
        "the shop's name",
        draw=_draw_shop_name,
        fit=_fit_shop_name,
        depends_on=("speciality",),
    ),
    person_field("keeper", "who runs it", "xgear keepers"),
    table_field("manner", "how the keeper behaves", content.MANNERS),
    table_field("rumour", "what the keeper has heard", content.RUMOURS),
    choice_field("district", "where it stands", DISTRICTS, deal=None),
    Field(
        "stock",
        "how many different items it sells, from 10 to 20",
        show=lambda stock: str(len(stock)),
        bounds=lambda edit: vendors.STOCK_SIZES,
        draw=lambda edit: _wares(edit, edit.rng.choice(vendors.STOCK_SIZES)),
        fit=_fit_stock,
        depends_on=("speciality", "district"),
    ),
)
