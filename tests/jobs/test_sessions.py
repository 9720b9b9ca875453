"""Kits in a row: the sessions that a party.json records, `--story` and `--next`."""

import json
import shutil
from pathlib import Path

import pytest
from places import DATA
from printed import Pdf, genkit, letters

from genkit import games

SAVED = DATA / "saved"
# As the paper.pdf of release 1.0.0 gave them, for the seed "old".
FIRST_STORIES = {
    "kobie": "run the inn for a night",
    "rwby": "Closing Time",
    "xgear": "The Unwatered Wine",
}


def titles(folder):
    return [each["title"] for each in json.loads((folder / "party.json").read_bytes())["sessions"]]


@pytest.fixture(scope="module")
def first_kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    genkit("rwby kit -n 3 --seed eve --story 'hundred goats' -o", folder)
    return folder


@pytest.fixture
def kit(first_kit, tmp_path):
    return shutil.copytree(first_kit, tmp_path / "kit")


def test_a_folder_remembers_neither_next_nor_story(kit):
    assert Pdf(kit / "paper.pdf").holds("Nine Hundred Goats")
    first = (kit / "party.json").read_bytes()
    genkit("rwby kit --next -o", kit)
    assert (kit / "party-1.json").read_bytes() == first
    played, second = titles(kit), (kit / "paper.pdf").read_bytes()
    assert played[0] == "Nine Hundred Goats" != played[1]
    genkit("rwby kit -o", kit)
    assert titles(kit) == played
    assert (kit / "paper.pdf").read_bytes() == second
    for tool in ("mission", "simulate --runs 5"):
        assert played[1] in genkit(f"rwby {tool} --format text", kit / "party.json").stdout


def test_the_next_kit_recaps_the_story_and_what_was_won(kit, tmp_path):
    genkit("advance --set '2.keepsakes=a goat bell'", kit / "party.json")
    genkit("rwby kit -o", kit)
    assert titles(kit) == ["Nine Hundred Goats"]
    genkit("rwby kit --next --story 'closing time'", kit / "party.json", "-o", tmp_path / "next")
    assert titles(tmp_path / "next") == ["Nine Hundred Goats", "Closing Time"]
    assert titles(kit) == ["Nine Hundred Goats"]
    paper = Pdf(tmp_path / "next" / "paper.pdf")
    for words in ("The story so far", "Nine Hundred Goats", "Kept a goat bell"):
        assert paper.holds(words, 2)


def test_another_story_replaces_only_one_that_has_no_record_of_play(kit):
    assert "takes the place of" in genkit("rwby kit --story 'closing time' -o", kit).output
    assert titles(kit) == ["Closing Time"]
    genkit("advance --set keepsakes=soot", kit / "party.json")
    genkit("rwby kit --story 'rain thieves' -o", kit)
    assert titles(kit) == ["Closing Time", "The Rain Thieves"]


def test_stories_are_listed_and_a_wrong_name_is_refused(kit):
    listed = genkit("rwby stories", kit / "party.json").stdout.splitlines()
    assert "Nine Hundred Goats  (session 1)" in listed and "Closing Time" in listed
    assert "Closing Time" in genkit("rwby kit --story 'Closing Tiem'", code=2).output
    assert "It could be" in genkit("rwby kit --story the", code=2).output
    assert "party.json" in genkit("rwby kit --next", code=2).output


@pytest.mark.parametrize("game", games.KEYS)
def test_a_kit_of_1_0_0_is_advanced_and_continued(game, tmp_path):
    path = Path(shutil.copy(SAVED / f"{game}-kit-1.json", tmp_path))
    before = json.loads(path.read_bytes())["characters"]
    genkit(f"advance --set {'1.expertise=Morale' if game == 'xgear' else '1.rewards=soup'}", path)
    genkit(f"{game} kit --next", path, "-o", tmp_path / "kit")
    first, second = titles(tmp_path / "kit")
    assert first == games.load(game).story_names()[FIRST_STORIES[game]] != second
    after = json.loads((tmp_path / "kit" / "party.json").read_bytes())["characters"]
    for old, new in zip(before, after, strict=True):
        assert all(holds_all(new[key], value) for key, value in old.items())


def story_words(game):
    """For each kind of thing that must not return, the words by which a page gives each away."""
    tables = {table.name: game.entries(table) for table in game.tables}
    if game.key == "rwby":
        missions = tables["missions"]
        return {
            "paper": [m.briefing for m in missions] + [m.reward.text for m in missions],
            "cards": [m.villain.name for m in missions],
        }
    if game.key == "kobie":
        parts = ((quest.opening, quest.puzzle, quest.keepsake) for quest in tables["quests"])
        told = [(text, p and p.question, k and k.power) for text, p, k in parts]
        return {"paper": [words for each in told for words in each if words]}
    crimes = [mystery.crime for mystery in tables["mysteries"] if mystery.crime]
    clues = [clue.text for c in crimes for clue in (c.knack, c.hour, c.check, c.herring)]
    return {
        "paper": [m.hook for m in tables["mysteries"]] + [r.question for r in tables["riddles"]],
        "tents-and-tokens": clues,
        "cards": [b.question for b in tables["bosses"]] + [t.name for t in tables["treasures"]],
    }


@pytest.mark.parametrize("key", games.KEYS)
def test_ten_kits_in_a_row_repeat_nothing(key, tmp_path):
    words, seen = story_words(games.load(key)), set()
    for options in ["-n 3 --seed ten", *["--next"] * 9]:
        genkit(f"{key} kit {options} -o", tmp_path)
        for stem, candidates in words.items():
            text = letters(Pdf(tmp_path / f"{stem}.pdf").text())
            printed = {each for each in candidates if letters(each) in text}
            assert printed, stem
            assert not printed & seen
            seen |= printed
    assert len(set(titles(tmp_path))) == 10


def holds_all(new, old):
    if isinstance(old, dict):
        return all(holds_all(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all, new, old))
    return new == old
