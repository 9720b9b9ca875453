"""Fixtures that several files use."""

import pytest
from seated import plan_of


@pytest.fixture
def plan(tmp_path):
    """Seats a sign-up list of these lines."""

    def plan(*lines, **options):
        (tmp_path / "list.csv").write_text("\n".join(lines), "utf-8")
        return plan_of(tmp_path / "list.csv", **options)

    return plan


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def file(tmp_path):
    """Writes a card file, or another by its name."""

    def file(text, name="cards.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return file
