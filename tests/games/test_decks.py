"""What each game's decks hold."""

import json
import shlex
from functools import cache

import pikepdf
import pytest
from printed import Pdf, genkit, letters, pdf_of

GAMES = ("kobie", "xgear", "rwby")
SHUFFLED = ("kobie quests", "kobie skills", "xgear events", "xgear gear", "xgear extras")
SHUFFLED += ("rwby enemies", "rwby dust")
DECKS = (
    *SHUFFLED,
    "xgear bosses",
    *(f"{g} {d}" for g in GAMES for d in ("characters", "reference")),
)
RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")


@cache
def faces(name, options=""):
    game, deck = name.split()
    return Pdf(pdf_of(f"{game} cards {deck} --seed deal --layout single {options}"))


def front_pages(pdf):
    """A back that all share is written once, last. Otherwise each follows its front."""
    cards = len(pdf.bookmarks())
    assert len(pdf) in (cards + 1, 2 * cards)
    return range(cards) if len(pdf) == cards + 1 else range(0, len(pdf), 2)


def fronts(name, options=""):
    pdf = faces(name, options)
    return [pdf.text(page) for page in front_pages(pdf)]


def named(name):
    return dict(zip(faces(name).bookmarks(), fronts(name), strict=True))


def strings(saved):
    if isinstance(saved, str):
        return [saved]
    return [each if isinstance(each, str) else each["name"] for each in saved]


@pytest.mark.parametrize("size", ["", "--size tarot"])
@pytest.mark.parametrize("name", DECKS)
def test_each_entry_is_one_card_with_legible_text_clear_of_the_cuts(name, size):
    pdf = faces(name, size)
    width, height = pdf.size()
    for page in (*front_pages(pdf), len(pdf) - 1):
        text = pdf.document[page].get_textpage()
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            assert min(left, bottom, width - right, height - top) >= 9, pdf.text(page)
        sizes = pikepdf.parse_content_stream(pdf.objects.pages[page], "Tf")
        assert all(size >= 7 for (_, size), _ in sizes), pdf.text(page)


@pytest.mark.parametrize("name", ["kobie skills", "xgear events", "xgear gear", "xgear bosses"])
def test_a_mini_deck_can_still_be_shuffled(name):
    assert len(faces(name, "--size mini")) == len(faces(name))


@pytest.mark.parametrize("name", SHUFFLED)
def test_backs_do_not_give_a_card_away(name):
    assert len(faces(name)) == len(faces(name).bookmarks()) + 1


@pytest.mark.parametrize("name", DECKS)
def test_a_dagger_is_explained_on_its_card(name):
    assert all("house rule" in text for text in fronts(name) if "†" in text)


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("kobie", ["name", "background", "champion", "failure", "skilled", "unskilled", "rocks"]),
        ("xgear", ["name", "trade", "gear"]),
        ("rwby", ["name", "team", "modifications"]),
    ],
)
def test_character_cards_show_the_characters_of_the_sheets(game, keys, tmp_path):
    saved = tmp_path / "party.json"
    genkit(f"{game} sheets -n 4 --seed deal", "-o", saved)
    pdf = faces(f"{game} characters", "-n 4")
    assert len(pdf) == 8
    for number, character in enumerate(json.loads(saved.read_bytes())["characters"]):
        card = letters(pdf.text(2 * number) + pdf.text(2 * number + 1))
        for words in (words for key in keys for words in strings(character[key])):
            assert letters(words) in card
    assert Pdf(pdf_of("render --as cards --layout single", saved)).text() == pdf.text()


@pytest.mark.parametrize("game", GAMES)
def test_a_long_name_in_several_scripts_is_whole(game):
    name = "Łucja Nguyễn Мария 李雷 <b>D&D " + "Llanfair" * 7
    pdf = faces(f"{game} characters", f"-n 1 --set {shlex.quote(f'name={name}')}")
    assert pdf.holds(name, 0)


def test_a_pack_of_25_items_continues_on_more_backs(tmp_path):
    saved = json.loads(genkit("xgear sheets -n 1 --seed deal --format json").stdout)
    gear = saved["characters"][0]["gear"]
    gear[:] = [{**gear[0], "name": f"Spoon {k:02}"} for k in range(25)]
    (tmp_path / "party.json").write_text(json.dumps(saved))
    pdf = Pdf(pdf_of("render --as cards --layout single --house-rules", tmp_path / "party.json"))
    assert all(pdf.text().count(item["name"]) == 1 for item in gear)
    assert pdf.holds("House rules", 0)


def test_the_events_are_a_pack_of_playing_cards():
    cards = named("xgear events")
    suits = ("hearts", "diamonds", "clubs", "spades")
    assert sorted(cards) == sorted(f"{rank} of {suit}" for rank in RANKS for suit in suits)
    assert len(set(cards.values())) == 52
    assert all(text.split()[0] == name.split()[0] for name, text in cards.items())


@pytest.mark.parametrize(
    ("card", "rolls"),
    [
        ("A of hearts", "by lot: pick a box Luck or Light Magic A miss"),
        ("A of diamonds", "by lot Light Magic + Luck A miss"),
        ("3 of clubs", "volunteer: pick a box Luck + Utility or Light Magic + Utility A miss"),
        ("K of spades", "Everyone Utility + Weaponry A miss"),
        ("10 of clubs", "Fate."),
    ],
)
def test_an_event_has_its_rolls_worked_out(card, rolls):
    assert rolls in named("xgear events")[card]


def test_a_bosss_clue_is_only_on_the_referees_card():
    texts = fronts("xgear bosses")
    haunts = {text.partition("Found in ")[2] for text in texts[::2]}
    assert haunts == {"Wine Sot and Rain Edge", "Darksoul and Legion", "Chancellery"}
    for public, secret in zip(texts[::2], texts[1::2], strict=True):
        clue = secret.partition("A HINT, ONLY IF EARNED")[2][:30]
        assert "REFEREE ONLY" in secret and clue and clue not in public


def test_the_sizes_of_the_decks():
    assert len(set(fronts("kobie quests"))) >= 100
    assert all("Kobies could quest to" in text for text in fronts("kobie quests"))
    assert len(set(fronts("kobie skills"))) >= 72
    assert len(set(fronts("rwby enemies"))) >= 24
    assert len(set(fronts("rwby dust"))) == 30
    assert len(fronts("xgear gear", "-n 7")) == 7
    extras = {"Decline Gear", "Flair", "Setback", "Peril", "Stop-Harm", "Fate", "Lorekeeper"}
    assert extras <= set(faces("xgear extras").bookmarks())
