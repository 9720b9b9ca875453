"""Quest pages: their content, their choosing, and what is printed."""

import re

import pytest
from printed import Pdf, pdf_of

from genkit import games
from genkit.core.errors import UsageError
from genkit.games.base import Order, Settings
from genkit.games.kobie import documents, stories
from genkit.games.kobie.art import folders
from genkit.games.kobie.model import QUESTS, WORLDS, Kobie, Quest
from genkit.games.kobie.quest_report import QuestOptions, quest_report
from genkit.games.story import Session

GAME = games.load("kobie")
ALL = GAME.entries(QUESTS)


def order(seed="a", **more):
    return Order(seed, Settings(), list, **more)


def report(**options):
    return quest_report(GAME, order(), QuestOptions(**options))


def test_every_quest_is_written_out_and_shares_no_line():
    lines = []
    for quest in ALL:
        assert len(quest.scenes) == len(quest.obstacles) == 3
        assert len(re.findall(r"\{(?:boss|ride|beast|treasure)\}", quest.world)) == 1
        hat, prop = quest.meet.wearing.split()
        assert hat in {*folders.BIG_HATS, *folders.SMALL_HATS}
        assert prop in {*folders.HIGH_PROPS, *folders.LOW_PROPS}
        lines += [quest.title, quest.opening, quest.world, quest.ending, quest.lost]
        lines += [quest.meet.name, quest.meet.want, quest.meet.manner, quest.puzzle.question]
        lines += [quest.keepsake.name, quest.keepsake.power]
        lines += [words for scene in quest.scenes for words in (scene.attempt, scene.failure)]
    assert all(lines)
    assert len(set(lines)) == len(lines) == 108 * 17


def test_ten_kits_in_a_row_repeat_no_quest_or_keepsake():
    earlier, names = [], []
    for evening in range(10):
        story = GAME.story(order(f"seed {evening}", earlier=tuple(earlier)))
        earlier.append(Session(title=story.title, used=tuple(story.used)))
        names += story.used
    assert len(set(names)) == 60


@pytest.mark.parametrize("typed", ["the last pickle", "Get the lid off the Ancient Jar"])
def test_a_quest_is_chosen_by_title_or_goal(typed):
    story = GAME.story(order(story=typed))
    assert story.title == "The Last Pickle"
    assert len(set(story.rewards)) == 3


def test_a_world_fills_the_blank():
    text = report(story="The Last Pickle", world="pirate").text
    assert "loosened by Admiral Two-Sugars, who" in text
    assert all(w.boss and w.ride and w.beast and w.treasure for w in GAME.entries(WORLDS))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"world": "town"}, "Several worlds"),
        ({"world": "Mars"}, "No world"),
        ({"story": "The Last Pickel"}, "Did you mean 'The Last Pickle'"),
        ({"count": 109}, "only 108"),
    ],
)
def test_bad_choices_are_refused(options, message):
    with pytest.raises(UsageError, match=message):
        report(**options)


@pytest.mark.parametrize("obstacles", [(), ("A goose",), ("A", "B", "C", "D")])
def test_a_bare_quest_is_still_playable(obstacles):
    tale = stories.tale(GAME, Quest("find the club's kettle", obstacles=obstacles))
    assert tale.title == "Find the club's kettle"
    assert len(tale.scenes) == max(3, len(obstacles))
    assert [step.title for step in tale.scenes[: len(obstacles)]] == list(obstacles)
    assert all(step.attempt and step.failure for step in tale.scenes)
    assert (tale.scenes[-1].rating, tale.scenes[-1].helped) == (15, 11)
    assert tale.meet.want
    assert tale.meet.manner


def test_dice_tables_leave_out_what_the_party_has():
    start, end, background, _, rock = documents.dice_tables(GAME, order())[0].data["origins"][0]
    name = start.strip("-") + end.strip("-")
    kobie = Kobie(name, background.split(" ", 1)[1], "Naps", "Hats", (), (), (rock,))
    origins = documents.dice_tables(GAME, order(), [kobie])[0].data["origins"]
    cells = {cell for row in origins for cell in row}
    assert len(cells) == 100
    assert not cells & {start, end, background, rock}


def test_a_quest_is_a_cover_and_one_page_with_its_answer_upside_down():
    pdf = Pdf(pdf_of("kobie quest --story 'The Last Pickle' --world pirate"))
    assert len(pdf) == 2
    assert pdf.holds("A quest to", 0) and pdf.holds("The Last Pickle", 1)
    assert pdf.holds("When is a door", 1)
    assert pdf.holds("Admiral Two-Sugars")
    (label,), (answer,) = pdf.find("Answer", 1), pdf.find("ajar", 1)
    assert answer.right < label.left


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_every_quest_takes_one_page(paper):
    pdf = Pdf(pdf_of(f"kobie quest -n 108 --paper {paper}"))
    cover_and_worlds = 2
    assert len(pdf) == 108 + cover_and_worlds


def test_each_scene_of_a_quest_has_its_own_skill():
    for quest in ALL:
        skills = {scene.skill for scene in quest.scenes}
        assert len(skills) == 3, quest.name


@pytest.mark.parametrize("world", ["", "--world pirate"])
def test_how_to_play_is_printed_with_or_without_a_page_of_worlds(world):
    pdf = Pdf(pdf_of(f"kobie quest --story 'The Last Pickle' {world}"))
    assert pdf.holds("Two successes win a scene")


def test_help_always_leaves_something_to_roll_for():
    steps = [step for quest in ALL for step in stories.tale(GAME, quest).scenes]
    assert {step.helped for step in steps if step.rung == "easy"} == {2}


def test_the_twist_beside_a_puzzle_does_not_hold_its_answer():
    for quest in ALL:
        answer = re.sub(r"^(The|An?) ", "", quest.puzzle.answer.split(".")[0])
        assert not re.search(rf"\b{re.escape(answer)}\b", quest.twist, re.IGNORECASE), quest.name
