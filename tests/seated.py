"""Seats a list, and reads the seating back as an organiser would."""

import csv
import io
import re

from places import DATA
from tiny_games import GAMES

from genkit.convention.lists.roster import read_roster
from genkit.convention.overview import overview_of
from genkit.convention.paper import listings
from genkit.convention.seating.seating import Options, seat

LISTS = DATA / "sign-ups"
PRIVATE = re.compile(r"(?i)@|example\.org|555-|900123\b|am not out|epilepsy|mill road|legalname")


def plan_of(path, earlier=None, seed="b", game=None, **reading):
    options = Options(seed, game=game)
    return seat(read_roster(path, GAMES, **reading), GAMES, options, earlier and earlier.convention)


def seating(plan):
    """`slot/table game: GM; players` for each table, from what `seating.csv` says."""
    tables = {}
    for row in csv.DictReader(io.StringIO(seating_csv(plan).decode("utf-8-sig"))):
        if not row["Table"]:
            continue
        place = f"{row['Slot']}/{row['Table']} {row['Game'].split()[0]}"
        role = "GM " if row["Role"] == "GM" else ""
        tables.setdefault(place, []).append(role + row["Name"])
    return [f"{place}: {', '.join(sorted(names))}" for place, names in tables.items()]


def characters(plan):
    return {s.player: (t.name, s.character) for t in plan.tables for s in t.players}


def seating_csv(plan):
    return listings.seating_csv(overview_of(plan, GAMES))
