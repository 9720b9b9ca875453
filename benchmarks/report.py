"""Markdown tables, and their place in the manual."""

import platform
import re
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path

from genkit.core.machine import available_cores

Row = Sequence[str]
TARGET_HEADINGS = "Work", "Seconds", "Measured", "Target", "Result"


def table(headings: Row, rows: Iterable[Row]) -> str:
    lines = (headings, ["---"] * len(headings), *rows)
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


def at_most(work: str, measured: float, limit: float, unit: str = "x", seconds: float = 0) -> Row:
    took = figure(seconds) if seconds else ""
    return work, took, figure(measured) + unit, f"≤{limit:g}", verdict(measured <= limit)


def at_least(work: str, measured: float, limit: float, unit: str = "x", seconds: float = 0) -> Row:
    took = figure(seconds) if seconds else ""
    return work, took, figure(measured) + unit, f"≥{limit:g}", verdict(measured >= limit)


def figure(number: float) -> str:
    if number < 10:
        return f"{number:.2f}"
    return f"{number:.1f}" if number < 100 else f"{number:,.0f}"


def machine(packages: Sequence[str]) -> str:
    import psutil  # type: ignore[import-untyped]

    memory = psutil.virtual_memory().total / 2**30
    hardware = f"{available_cores()} {platform.machine()} cores and {memory:.0f} GB of memory"
    versions = ", ".join(f"{name} {version(name)}" for name in packages)
    return f"{platform.system()}, {hardware}; Python {platform.python_version()}, {versions}"


def rewrite(page: Path, section: str, figures: str) -> None:
    """Replaces what stands between the section's two marker comments."""
    start, end = f"<!-- {section} -->", f"<!-- /{section} -->"
    before, _, after = re.split(f"{start}|{end}", page.read_text(encoding="utf-8"))
    page.write_text(f"{before}{start}\n{figures}\n{end}{after}", encoding="utf-8", newline="\n")
