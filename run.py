"""Runs genkit from a checkout, with only Python installed.

    python run.py demo       any genkit command
    python run.py test       the tests; further arguments go to pytest
    python run.py lint       ruff and mypy
    python run.py bench      the benchmarks
    python run.py pictures   the manual's pictures

What each needs is installed into .venv, and again whenever pyproject.toml changes.
"""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# For each task: the extra that it needs, and the modules that it runs.
TASKS = {
    "test": ("dev", [["pytest", "-n", "auto", "-rfEs"]]),
    "lint": ("dev,bench", [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"]]),
    "bench": ("bench", [["benchmarks"]]),
    "pictures": ("dev", [["docs.pictures"]]),
}


def install(extra: str) -> int:
    wanted = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"
    receipt = VENV / f"installed-{extra or 'base'}"
    if PYTHON.exists() and receipt.exists() and receipt.read_text(encoding="utf-8") == wanted:
        return 0
    print("Setting up .venv. This happens once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, clear=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    failure = subprocess.call([*pip, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT)
    if not failure:
        receipt.write_text(wanted, encoding="utf-8")
    return failure


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in TASKS:
        return install("") or subprocess.call([str(PYTHON), "-m", "genkit", *arguments])
    extra, modules = TASKS[arguments[0]]
    return install(extra) or max(
        abs(subprocess.call([str(PYTHON), "-m", *module, *arguments[1:]], cwd=ROOT))
        for module in modules
    )


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("genkit needs Python 3.11 or later.")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(1)
