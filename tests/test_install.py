import os
import shutil
import subprocess
import sys
import zipfile

from places import ROOT
from printed import pdf_of

FOLDERS = {"genkit": "genkit", "templates": "genkit/templates", "fonts": "genkit/fonts"}


def test_the_wheel_holds_everything_and_works_from_any_folder(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for folder in FOLDERS:
        shutil.copytree(
            ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    wanted = {
        f"{place}/{path.relative_to(source / folder).as_posix()}"
        for folder, place in FOLDERS.items()
        for path in (source / folder).rglob("*")
        if path.is_file() and path.suffix != ".md"
    }
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert wanted <= set(wheel.namelist())
        wheel.extractall(site)

    # With -S, the editable install of the checkout is out of sight.
    libraries = [path for path in sys.path if path.endswith("site-packages")]
    command = "xgear sheets --seed wheel"
    result = subprocess.run(
        [sys.executable, "-S", "-m", "genkit", *command.split(), "-o", "-"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(site), *libraries])},
        capture_output=True,
    )
    assert result.stdout == pdf_of(command), result.stderr
