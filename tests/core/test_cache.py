"""The cache of parsed tables, names and art never changes a result."""

import os
import subprocess
import sys

from genkit.core import cache


def test_an_entry_is_made_once_for_each_source(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_folder", lambda: tmp_path)
    made = []

    def shouted(word):
        return cache.cached("t", word.encode(), lambda: made.append(word) or [word.upper()], tuple)

    assert [shouted(word) for word in "abab"] == [("A",), ("B",), ("A",), ("B",)]
    assert made == ["a", "b"]


def test_a_folder_that_cannot_be_written_only_loses_the_saving(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(cache, "_folder", lambda: tmp_path / "file")
    assert cache.cached("t", b"", lambda: [1], tuple) == (1,)


def test_a_second_run_prints_the_same_bytes_without_faker_or_the_svg_reader(tmp_path):
    homes = dict.fromkeys(
        ("XDG_CACHE_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(tmp_path)
    )
    line = "-X importtime -m genkit xgear sheets -n 1 --locale pl_PL --seed a -o -"
    first, second = (
        subprocess.run([sys.executable, *line.split()], capture_output=True, env=os.environ | homes)
        for _ in range(2)
    )
    assert first.stdout == second.stdout != b""
    for library in (b"faker", b"svgelements"):
        assert library in first.stderr and library not in second.stderr
