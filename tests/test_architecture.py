import ast
import subprocess
import sys

import pytest
from places import ROOT

from genkit import games

SOURCE = ROOT / "genkit"
MAY_IMPORT = {"core": set(), "inputs": {"core"}, "art": {"core"}}
MAY_IMPORT["games"] = MAY_IMPORT["layout"] = {*MAY_IMPORT}
MAY_IMPORT["impose"] = {"core", "art", "layout"}
MAY_IMPORT["pdf"] = {"core", "layout"}
MAY_IMPORT["render"] = {*MAY_IMPORT} - {"games"}
MAY_IMPORT["decks"] = {"core", "inputs", "art", "layout"}
MAY_IMPORT["jobs"] = {*MAY_IMPORT}
MAY_IMPORT["convention"] = {*MAY_IMPORT}
MAY_IMPORT["studio"] = {*MAY_IMPORT, "catalogue"}
MAY_IMPORT["cli"] = {*MAY_IMPORT, "catalogue"}


def imports(*paths):
    found = set()
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, path
                found |= {f"{node.module}.{alias.name}" for alias in node.names}
    return found


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    names = imports(*(SOURCE / layer).rglob("*.py"))
    used = {name.split(".")[1] for name in names if name.startswith("genkit.")}
    assert used - {layer, "version"} <= MAY_IMPORT[layer]


def test_only_the_pdf_package_imports_reportlab():
    others = [path for path in SOURCE.rglob("*.py") if path.parent != SOURCE / "pdf"]
    assert not [name for name in imports(*others) if name.startswith("reportlab")]


def test_the_pdf_package_knows_layout_only_by_its_frames():
    names = imports(*(SOURCE / "pdf").glob("*.py"))
    assert {name.split(".")[2] for name in names if name.startswith("genkit.layout")} == {"frames"}


@pytest.mark.parametrize("key", games.KEYS)
def test_nothing_outside_a_game_imports_it(key):
    others = [path for path in SOURCE.rglob("*.py") if SOURCE / "games" / key not in path.parents]
    assert not [name for name in imports(*others) if name.startswith(f"genkit.games.{key}")]


@pytest.mark.parametrize("key", games.KEYS)
def test_rules_are_pure(key):
    roots = {name.split(".")[0] for name in imports(SOURCE / "games" / key / "rules.py")}
    assert not roots & {"click", "faker", "jinja2", "os", "pathlib", "random", "reportlab", "time"}


@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "xgear sheets --help",
        "kobie roll --dr 14",
        "xgear roll weaponry",
        "rwby roll --modifier 7 --threshold 20",
    ],
)
def test_help_and_rolls_load_no_heavy_library(command):
    run = [sys.executable, "-X", "importtime", "-m", "genkit", *command.split()]
    result = subprocess.run(run, capture_output=True, encoding="utf-8", check=True)
    loaded = {line.rpartition("|")[2].strip().split(".")[0] for line in result.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & {"reportlab", "faker", "jinja2", "PIL", "pypdfium2", "flask", "waitress"}
