"""The studio's words, and what it keeps in its folder."""

import json
import os
import time
from pathlib import Path

import pytest

from genkit.studio.menu import menu
from genkit.studio.pruning import prune
from genkit.studio.wording import for_the_page
from genkit.studio.workspace import Workspace


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("Add --layout duplex.", "Add “Layout: Two-sided”."),
        ("Shrink --size or grow --paper.", "Shrink “Size” or grow “Paper”."),
        ("Add a font that has it with --font FILE.", "Add a font that has it with “Fonts”."),
        ('Say which with --column game="HEADING".', "Say which with “Columns: game=HEADING”."),
        ('Or add --column art="".', "Or set that column to “Not printed”."),
        ("Ann has 13 points.\nTo print it anyway, add --house-rules.", "Ann has 13 points."),
        ("Choose another folder with -o. Or add --same-event.", "Or add “Same event”."),
        ("output/studio/given/ab/x.csv: 'Wait --what' is odd.", "x.csv: 'Wait --what' is odd."),
    ],
)  # fmt: skip
def test_a_message_speaks_of_what_is_on_the_page(said, shown):
    assert for_the_page(said) == shown


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Workspace(None, dict)


def test_a_form_ticks_what_is_on_by_default_and_names_no_flag(workspace):
    commands = menu(workspace)["commands"].values()
    options = [option for command in commands for option in command["options"]]
    ticked = {each["name"]: each["default"] for each in options if "on by default" in each["help"]}
    assert ticked == {"cut_marks": True, "gm_limit": True, "stories": True}
    assert not [option["help"] for option in options if " --" in option["help"]]


def test_one_pages_changes_leave_anothers(workspace):
    workspace.keep({"games": {"kobie": {"item": "a"}}, "cards": {"file": "x", "drop": "d"}})
    workspace.keep({"games": {"rwby": {"item": "b"}}, "cards": {"file": None}})
    games = {"kobie": {"item": "a"}, "rwby": {"item": "b"}}
    assert workspace.work == {"games": games, "cards": {"drop": "d"}}


def make_old(files):
    for name, text in files.items():
        Path("output", name).parent.mkdir(parents=True, exist_ok=True)
        Path("output", name).write_text(text)
    for path in Path("output").rglob("*"):
        os.utime(path, (time.time() - 40 * 86_400,) * 2)


def test_only_what_is_old_and_out_of_reach_is_pruned(workspace):
    work = {"steps": ["parties/undo.json"], "cards": {"file": "given/deck/a.csv"}}
    kept = {
        "studio/work.json": json.dumps(work),
        "studio/parties/undo.json": '{"picture": "../given/photo/me.png"}',
        "studio/parties/played.json": '{"sessions": []}',
        "studio/given/deck/art/owl.png": "",
        "studio/given/photo/me.png": "",
        "studio/given/pack/pack.toml": "",
        "studio/given/list/form.csv": "",
        "studio/events/old/.genkit.json": '{"roster": ["../../given/list/form.csv"]}',
        "kit/party.json": '{"packs": ["../studio/given/pack"]}',
    }
    gone = {
        "studio/parties/rerolled.json": '{"picture": "../given/other/me.png"}',
        "studio/given/other/me.png": "",
        "studio/proofs/a/all.pdf": "",
    }
    make_old(kept | gone)
    Path("output/studio/parties/today.json").write_text("{}")
    prune(workspace)
    left = {p.relative_to("output").as_posix() for p in Path("output").rglob("*") if p.is_file()}
    assert left == {*kept, "studio/parties/today.json"}


def test_nothing_is_pruned_if_the_record_of_the_work_is_damaged(workspace):
    make_old({"studio/work.json": '{"steps": ["par', "studio/parties/a.json": "{}"})
    prune(workspace)
    assert Path("output/studio/parties/a.json").exists()
