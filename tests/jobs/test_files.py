"""Whatever goes wrong, a file or folder is whole or as it was."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from printed import genkit

from genkit.core.errors import GenkitError
from genkit.core.files import slug
from genkit.core.folders import FolderContent, locked, write_folder

GENKIT = [sys.executable, "-m", "genkit"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="Uses POSIX signals and limits.")

pytestmark = pytest.mark.usefixtures("empty_folder")


def contents():
    found = (path for path in Path().rglob("*") if path.is_file())
    return {p.as_posix(): p.read_bytes() for p in found if p.name != ".genkit.lock"}


def write(**files):
    with locked(Path("out")):
        named = [(f"{name}.txt", data) for name, data in files.items()]
        write_folder(Path("out"), FolderContent("test", named))


@pytest.mark.parametrize(
    ("text", "name"),
    [("../a/b", "a-b"), ("CON", "con-"), ("Zoë: 10:00?", "zoë-10-00"), ("***", "untitled")],
)
def test_names_are_safe_on_every_system(text, name):
    assert slug(text) == name


@posix_only
def test_a_full_disk_keeps_the_earlier_file():
    import resource

    Path("sheets.pdf").write_bytes(b"earlier")
    result = subprocess.run(
        [*GENKIT, "kobie", "sheets", "-o", "sheets.pdf"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert "Cannot write sheets.pdf" in line
    assert contents() == {"sheets.pdf": b"earlier"}


@posix_only
def test_a_full_disk_behind_unbuffered_standard_output_is_an_error():
    import resource

    with Path("sheets.pdf").open("wb") as target:
        result = subprocess.run(
            [*GENKIT, "kobie", "sheets", "-o", "-"],
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
            env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONUNBUFFERED": "1"},
            stdout=target,
            stderr=subprocess.PIPE,
        )
    assert result.returncode == 1
    assert result.stderr.startswith(b"Error:")


def test_an_unwritable_place_gets_one_line():
    Path("file").write_text("not a folder")
    (line,) = genkit("kobie sheets -o file/sheets.pdf", code=1).stderr.splitlines()
    assert "Cannot write" in line


@posix_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_nothing(stop):
    with subprocess.Popen(
        [*GENKIT, "demo", "-o", "demo"],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        run.stderr.readline()
        run.send_signal(stop)
        (line,) = run.stderr.read().splitlines()
    assert "Stopped" in line
    assert run.returncode == 1
    assert contents() == {}


@posix_only
def test_a_closed_pipe_is_silent():
    command = [*GENKIT, "kobie", "sheets", "-n", "500", "--format", "text"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdout.close()
        assert run.stderr.read() == b""


def test_a_second_run_is_kept_out():
    with locked(Path("kit")):
        assert "Another run" in genkit("kobie kit -o kit", code=1).stderr


def test_a_saved_file_is_not_written_over_by_its_own_printing():
    genkit("kobie sheets -o party.json")
    before = contents()
    assert "own input" in genkit("render party.json --reroll name -o party.json", code=1).stderr
    assert contents() == before


def test_a_folder_keeps_what_people_added_or_edited():
    write(same=b"1", edited=b"1", dropped=b"1", replaced=b"1")
    Path("out/edited.txt").write_bytes(b"my edit")
    Path("out/mine.txt").write_bytes(b"mine")
    write(same=b"1", edited=b"2", replaced=b"2")
    assert {name: data for name, data in contents().items() if name.endswith(".txt")} == {
        "out/same.txt": b"1",
        "out/edited.txt": b"2",
        "out/edited-edited.txt": b"my edit",
        "out/replaced.txt": b"2",
        "out/mine.txt": b"mine",
    }
    before = contents()
    with pytest.raises(GenkitError, match="not written by genkit"):
        write(same=b"3", mine=b"3")
    assert contents() == before


@pytest.mark.parametrize("failing_move", range(6))
def test_a_failure_at_any_step_leaves_the_earlier_folder(failing_move, monkeypatch):
    write(a=b"1", b=b"1")
    before, rename, moves = contents(), Path.rename, iter(range(100))

    def unreliable(source, target):
        if next(moves) == failing_move:
            raise OSError(errno.EIO, "Input/output error")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", unreliable)
    with pytest.raises(GenkitError, match="Cannot write"):
        write(a=b"2", c=b"2")
    assert contents() == before
