"""A folder belongs to the job that made it, remembers its options, and loses nothing."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from printed import Pdf, genkit

from genkit.core.folders import FolderContent, locked, write_folder

A4_WIDTH = pytest.approx(595.28, abs=0.01)

pytestmark = pytest.mark.usefixtures("empty_folder")


def contents(folder):
    found = (path for path in Path(folder).rglob("*") if path.is_file())
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in found if p.suffix != ".lock"}


def sign_up(*names, path="signups.csv"):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text("Name,Game\n" + "".join(f"{name},kobie\n" for name in names))


def names_in(path):
    return [character["name"] for character in json.loads(Path(path).read_bytes())["characters"]]


def test_a_rerun_remembers_how_to_read_and_print(monkeypatch):
    rows = "Name,Shown as,Eyes,Game\nLegal Name,Łucja,yes,kobie\n"
    Path("list.csv").write_bytes(rows.encode("cp1250"))
    columns = "--column 'name=Shown as' --column large-print=Eyes"
    genkit(f"convention list.csv -o spring {columns} --encoding cp1250 --paper a4 --duplex")
    first = contents("spring")
    monkeypatch.chdir("spring")
    assert "Nothing changed" in genkit("convention -o .").stderr
    assert contents(".") == first
    everything = Pdf(Path("all.pdf"))
    assert everything.holds("Łucja") and not everything.holds("Legal Name")
    genkit("convention ../list.csv -o . --no-duplex")
    assert len(Pdf(Path("all.pdf"))) < len(everything)
    assert Pdf(Path("all.pdf")).size()[0] == A4_WIDTH


def test_what_a_folder_remembers_is_named_when_it_is_in_the_way():
    Path("list.csv").write_text("Name,Shown,Game\nAnn Lee,Ann Lee,kobie\n")
    genkit("convention list.csv -o spring --column name=Shown")
    sign_up("Ann Lee", path="list.csv")
    assert "--column name=Shown" in genkit("convention list.csv -o spring", code=2).stderr
    genkit("convention list.csv -o spring --forget")


def test_a_folder_from_the_first_release_keeps_its_job_and_its_paper():
    sign_up("Ann Lee", "Bo Ray")
    genkit("convention signups.csv -o spring")
    manifest, saved = Path("spring/.genkit.json"), Path("spring/convention.json")
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes())["files"]))
    saved.write_text(json.dumps(json.loads(saved.read_bytes()) | {"printed_with": "--paper a4"}))
    assert "another job" in genkit("kobie kit -o spring", code=1).stderr
    genkit("convention signups.csv -o spring")
    assert Pdf(Path("spring/all.pdf")).size()[0] == A4_WIDTH


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("convention signups.csv -o out", "kobie kit -o out"),
        ("convention signups.csv -o out", "kobie sheets -o out/convention.json"),
        ("convention signups.csv -o out", "convention other/signups.csv -o out"),
        ("convention signups.csv -o out", "convention --players 3 -o out"),
        ("kobie kit -n 1 -o out", "convention signups.csv -o out"),
        ("kobie kit -n 1 -o out", "rwby kit -o out"),
        ("kobie kit -n 1 -o out", "kobie sheets -o out/paper.pdf"),
        (
            "kobie kit -n 1 -o out",
            "kobie cards characters out/party.json --layout duplex -o out.png",
        ),
        (
            "kobie kit -n 1 -o out",
            "kobie cards characters out/party.json --layout duplex --format png -o out",
        ),
        (
            "kobie cards quests -n 1 --layout single --format png -o out",
            "kobie cards skills -n 1 --layout single --format png -o out",
        ),
    ],
)
def test_another_job_is_refused_and_the_folder_is_whole(first, second):
    sign_up("Ann Lee", "Bo Ray")
    sign_up("Cy Dunn", "Di Fox", path="other/signups.csv")
    genkit(first)
    before = contents("out")
    assert "-o" in genkit(second, code=1).stderr
    assert contents("out") == before


def test_quite_other_people_are_seated_when_the_organiser_says_so():
    sign_up("Ann Lee")
    genkit("convention signups.csv")
    sign_up("Cy Dunn")
    assert "--same-event" in genkit("convention signups.csv", code=1).stderr
    genkit("convention signups.csv --same-event")
    assert "Cy Dunn" in Path("output/signups/seating.csv").read_text("utf-8")


def test_a_kits_party_and_its_edits_outlive_every_rerun():
    genkit("kobie kit -n 2 -o fri --paper a4")
    path, first = Path("fri/party.json"), names_in("fri/party.json")
    path.write_text(path.read_text("utf-8").replace(first[0], "Sir Edited"), "utf-8")
    genkit("kobie kit fri/party.json -o fri")
    genkit("kobie kit -o fri")
    paper = Pdf(Path("fri/paper.pdf"))
    assert paper.holds("Sir Edited") and paper.size()[0] == A4_WIDTH
    assert "party-1.json" in genkit("kobie kit -o fri --seed another").stderr
    assert names_in("fri/party-1.json") == ["Sir Edited", first[1]]
    assert len(names_in(path)) == 2 and "Sir Edited" not in names_in(path)


def test_a_saved_file_that_is_written_over_is_kept():
    genkit("kobie sheets --seed one -o party.json")
    first = Path("party.json").read_bytes()
    genkit("kobie sheets --seed one -o party.json")
    genkit("kobie sheets --seed two -o party.json")
    assert contents(".").keys() == {"party.json", "party-1.json"}
    assert Path("party-1.json").read_bytes() == first


def test_every_list_of_changes_is_kept():
    people = ["Ann Lee", "Bo Ray", "Cy Dunn", "Di Fox"]
    for count in (2, 3, 4, 4):
        sign_up(*people[:count])
        genkit("convention signups.csv -o spring")
    assert sorted(path.name for path in Path("spring").glob("changes*")) == [
        "changes-1.pdf",
        "changes-2.pdf",
    ]
    assert Pdf(Path("spring/changes-1.pdf")).holds("Cy Dunn", 0)
    assert Pdf(Path("spring/changes-2.pdf")).holds("Di Fox", 0)


KILLED = """
import os, sys
from pathlib import Path
from genkit.core.folders import FolderContent, locked, write_folder

rename, steps = Path.rename, iter(range(100))
Path.rename = lambda *paths: os._exit(9) if next(steps) == int(sys.argv[1]) else rename(*paths)
with locked(Path("out")):
    files = [("a.txt", b"new"), ("deep/c.txt", b"new"), ("keep.txt", b"new")]
    write_folder(Path("out"), FolderContent("test", files, precious=["keep.txt"]))
"""


@pytest.mark.parametrize("step", range(8))
def test_a_kill_at_any_rename_mixes_nothing_and_is_undone(step):
    with locked(Path("out")):
        files = [("a.txt", b"old"), ("b.txt", b"old"), ("keep.txt", b"old")]
        write_folder(Path("out"), FolderContent("test", files))
    before = contents("out")
    assert subprocess.run([sys.executable, "-c", KILLED, str(step)]).returncode == 9
    left = contents("out")
    assert len({left[name] for name in ("a.txt", "b.txt", "deep/c.txt") if name in left}) <= 1
    with locked(Path("out")):
        assert contents("out") == before


def test_an_edit_after_a_kill_is_kept():
    with locked(Path("out")):
        write_folder(Path("out"), FolderContent("test", [("a.txt", b"old")]))
    subprocess.run([sys.executable, "-c", KILLED, "5"])
    Path("out/deep/c.txt").write_bytes(b"mine")
    with locked(Path("out")):
        assert Path("out/deep/c-edited.txt").read_bytes() == b"mine"


def test_a_dry_run_writes_nothing():
    sign_up("Ann Lee")
    genkit("convention signups.csv --dry-run")
    assert [path.name for path in Path().iterdir()] == ["signups.csv"]
