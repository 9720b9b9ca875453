"""How long the studio's page waits for its server. The browser's own drawing is not counted."""

import json
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import urlsplit

from benchmarks import samples
from benchmarks.report import Row, at_most
from benchmarks.timing import Effort, environment, genkit
from genkit import games

_REROLLS = 9


class _Studio:
    def __init__(self, address: str) -> None:
        self._address = urlsplit(address)

    def send(self, method: str, path: str, body: bytes) -> Any:
        with closing(HTTPConnection(self._address.netloc)) as connection:
            connection.request(method, self._address.path + path, body)
            response = connection.getresponse()
            if response.status != 200:
                raise SystemExit(f"The studio refused {path}: {response.read().decode()}")
            return json.load(response)

    def do(self, action: str, **body: object) -> Any:
        return self.send("POST", f"do/{action}/{os.urandom(4).hex()}", json.dumps(body).encode())


@contextmanager
def _running(folder: Path) -> Iterator[_Studio]:
    command, pipe = genkit("studio --no-open --port 0"), subprocess.PIPE
    with subprocess.Popen(command, cwd=folder, env=environment(folder), stdout=pipe) as process:
        try:
            assert process.stdout
            yield _Studio(process.stdout.readline().decode().strip())
        finally:
            process.terminate()


def _reroll_seconds(studio: _Studio, game: str) -> float:
    """From asking for another portrait to having the sheet's picture."""
    party = studio.do("deal", command=f"{game} sheets", options={"count": 4, "seed": "bench"})
    times = []
    for _ in range(_REROLLS):
        start = time.perf_counter()
        change = {"rerolls": ["portrait"], "only": [1]}
        party = studio.do("edit", party={"saved": party["saved"]}, options=change)
        studio.do("glimpse", command="render", options={"saved": party["saved"]})
        times.append(time.perf_counter() - start)
    return median(times)


def rows(folder: Path, effort: Effort) -> list[Row]:
    cards = samples.cards(folder, effort.size(300))
    with _running(folder) as studio:
        slowest = max(_reroll_seconds(studio, game) for game in games.KEYS)
        start = time.perf_counter()
        studio.send("PUT", f"given/bench/{cards}", (folder / cards).read_bytes())
        studio.do("glimpse", command="cards", options={"file": f"given/bench/{cards}"})
        first_page = time.perf_counter() - start
    return [
        at_most("Studio: reroll, slowest game", 1000 * slowest, 150, " ms"),
        at_most("Studio: first page of 300 cards", 1000 * first_page, 1000, " ms"),
    ]
