"""Champion Quest's sheets, cards and tokens, as printed."""

import io
import re

import pytest
from art_pictures import all_differ
from homemade import write_pack
from PIL import Image, ImageStat
from printed import Pdf, genkit, pdf_of

from genkit import api, games
from genkit.games.rwby.art import ART, scenes
from genkit.games.rwby.art.enemies import picture_for
from genkit.games.rwby.content import ENEMIES

RANKED = "rwby sheets -n 1 --seed s --wild --set attributes=STR,AGI,END,PER,WIL,DIS"
ENEMY = """add = [{{ name = "Kraken", kind = "Grimm", art = "{art}", roc = 1, health = 300, \
defense = 20, bonus = 1, attack = {{ name = "Slap", threshold = 20, damage = 2 }}, \
special = {{ name = "Ink", threshold = 25, damage = 1 }} }}]"""


def test_each_check_stands_on_one_line_with_its_bonus_and_its_pair():
    text = Pdf(pdf_of(RANKED)).text()
    for line in ("+9 Jump STR+AGI", "+5 Break STR+DIS", "+6 Dodge AGI+PER", "+1 Hack WIL+DIS"):
        assert line in text


def test_the_best_checks_and_the_best_usable_defence_stand_out():
    pins = {"attributes": "DIS,AGI,PER,STR,END,WIL", "modifications": "Armor, Mobility, Scope"}
    pins["modifications"] += ", Grapnel, Muffler"
    batch = api.generate("rwby", 1, seed="s", pins=pins)
    view = batch.game.template_values()["sheet"](batch[0])
    best = {check.roll.name for check in view.checks if check.is_best}
    assert best == {"Stealth", "Detection", "Dodge", "Break"}  # +9, +8, and a tie at +7
    assert [each.roll.name for each in view.defences if each.is_best] == ["Dodge"]  # No Dust.


def test_a_sheet_says_what_its_semblance_does_in_a_fight():
    pdf = Pdf(pdf_of("rwby sheets -n 1 --seed s --set semblance=Deadweight"))
    assert pdf.holds("In a fight: Bind") and pdf.holds("An enemy in sight is Held and Staggered.")


def test_a_pools_sum_counts_its_modification():
    pins = "--set DIS=1 --set", "modifications=Augmented Capacity"
    assert Pdf(pdf_of(f"rwby sheets -n 1 --seed s {pins[0]}", pins[1])).holds("DIS + 6, Augmented")


@pytest.mark.parametrize("line", ["sheets -n 1", "handout all", "cards reference"])
def test_defense_is_spelt_one_way(line):
    assert "defence" not in Pdf(pdf_of(f"rwby {line} --seed s")).text().lower()


@pytest.mark.parametrize(
    ("game", "decks"), [("rwby", "enemies dust reference"), ("kobie", "quests skills reference")]
)
def test_each_deck_has_a_back_of_its_own_colour(game, decks):
    lines = [f"{game} cards {deck} --layout duplex --seed s" for deck in decks.split()]
    backs = [Pdf(pdf_of(line)).picture(1, 36) for line in lines]
    assert len({back.getpixel((back.width // 2, 12)) for back in backs}) == 3


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_team_of_six_with_full_sheets_takes_a_page_each_and_little_ink(paper):
    pdf = Pdf(pdf_of(f"rwby sheets -n 6 --seed full --set DIS=5 --paper {paper}"))
    assert len(pdf) == 6
    for page in range(6):
        assert ImageStat.Stat(pdf.picture(page, 36).convert("L")).mean[0] > 255 * 0.88


def test_a_fillable_sheet_has_a_tick_for_each_point_of_each_pool():
    page = Pdf(pdf_of(RANKED, "--fillable")).objects
    names = [str(field.TU) for field in page.Root.AcroForm.Fields]
    assert [names.count(f"{pool} spent") for pool in ("Aura", "Health", "Capacity")] == [12, 4, 1]


def test_a_further_sheet_adds_under_eight_kilobytes():
    small, large = (len(pdf_of(f"rwby sheets -n {count} --seed big")) for count in (150, 200))
    assert large - small < 50 * 8000


@pytest.mark.parametrize("size", ["poker", "bridge", "mini", "tarot"])
@pytest.mark.parametrize("deck", ["enemies", "dust", "reference", "characters -n 8"])
def test_no_card_runs_on_to_a_second(deck, size):
    assert not Pdf(pdf_of(f"rwby cards {deck} --size {size} --seed s")).holds("continued")


def test_every_enemys_title_lies_under_half_a_card_of_art_that_fills_the_bleed():
    pdf = Pdf(pdf_of("rwby cards enemies --layout single --bleed 0.125in"))
    for place, enemy in enumerate(games.load("rwby").entries(ENEMIES)):
        (title,) = pdf.find(enemy.name.upper(), place)
        assert title.centre[1] == pytest.approx(9 + 252 / 2, abs=5)
        corner = pdf.picture(place, 36).convert("L").crop((0, 0, 4, 4))
        assert ImageStat.Stat(corner).mean[0] < 250


def test_each_enemy_and_each_dust_has_a_setting_of_its_own():
    pictures = {enemy.art for enemy in games.load("rwby").entries(ENEMIES)}
    assert len(pictures) == 28 and pictures <= set(scenes.SETTINGS)
    assert all_differ(ART["encounter"](name) for name in [*pictures, "kraken"])
    elements = [
        "fire",
        "lightning",
        "earth",
        "wind",
        "water",
        "force",
        "acid",
        "sonic",
        "ice",
        "light",
    ]
    forms = ("crystal", "round", "phial")
    assert all_differ(ART["dust-scene"](f"{each}|{form}") for each in elements for form in forms)


@pytest.mark.parametrize(
    ("art", "name", "kind", "drawn"),
    [
        ("crab", "Dire Wolf", "Grimm", "crab"),
        ("", "Dire Wolf", "Grimm", "wolf"),
        ("", "Dragon of the Pass", "Grimm", "wyvern"),
        ("", "Unit 7", "Robot", "sentry"),
        ("", "Tax Collector", "human", "bandit"),
        ("", "Kraken", "Grimm", "Kraken"),
    ],
)
def test_a_packs_enemy_gets_a_fitting_picture(art, name, kind, drawn):
    assert picture_for(art, name, kind) == drawn


def test_a_packs_enemy_may_bring_its_own_picture(tmp_path):
    picture = io.BytesIO()
    Image.new("RGB", (30, 20), (0, 255, 0)).save(picture, "PNG")
    write_pack(tmp_path, {"rwby/enemies.toml": ENEMY.format(art="kraken.png")})
    line = "rwby cards enemies --layout single --pack"
    assert "no picture 'kraken.png'" in genkit(line, tmp_path, "-o", "-", code=1).output
    write_pack(tmp_path, {"kraken.png": picture.getvalue()})
    pdf = Pdf(pdf_of(line, tmp_path))
    (page,) = (page for page in range(len(pdf)) if pdf.holds("Kraken", page))
    assert pdf.picture(page).getpixel((90, 50))[:3] == (0, 255, 0)
    assert re.search(r"300.*20 a box", pdf.text(page))


def test_the_tokens_name_the_team_and_every_status(tmp_path):
    genkit("rwby kit --seed s -o", tmp_path)
    pdf = Pdf(tmp_path / "tents-and-tokens.pdf")
    (page,) = (page for page in range(len(pdf)) if pdf.holds("Lay a status", page))
    team = api.generate("rwby", 4, seed="s").items
    for words in (*(each.name for each in team), "Blinded", "Cover", "Rule of Cool", "Your turn"):
        assert pdf.holds(words, page)
    assert all_differ(ART["token"](name) for name in scenes.TOKENS)


def test_a_packs_foot_leaves_an_enemy_its_numbers(tmp_path):
    card = '{% extends "builtin/rwby/enemy-card.xml" %}'
    card += '{% block foot %}<text style="fine">Room 4</text>{% endblock %}'
    write_pack(tmp_path, {"templates/rwby/enemy-card.xml": card})
    pdf = Pdf(pdf_of("rwby cards enemies --layout single --pack", tmp_path))
    assert all(pdf.holds(words, 0) for words in ("Room 4", "Defense", "Health"))


@pytest.mark.parametrize("options", ["", "--paper a4", "--ink-saver"])
def test_a_booklet_keeps_the_odds_on_one_page_and_fits_five_sheets(options):
    booklet = Pdf(pdf_of(f"rwby handout all --layout booklet --seed s {options}"))
    assert not booklet.holds("The odds, continued")
    assert len(booklet) == 10
