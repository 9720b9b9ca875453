"""Standees: each face names its piece, and every mission's pieces fill one page."""

import pytest
from printed import Pdf, letters, pdf_of

from genkit import games
from genkit.games.rwby import content
from genkit.games.rwby.art import objectives

MISSIONS = games.load("rwby").entries(content.MISSIONS)


@pytest.mark.parametrize(
    ("story", "players", "paper"),
    [("The Canary Shift", 1, "letter"), ("Ransom", 6, "letter"), ("Closing Time", 5, "a4")],
)
def test_standees_take_one_page_and_name_both_faces(story, players, paper):
    options = f"--seed cut -n {players} --paper {paper} --difficulty hard --story"
    pdf = Pdf(pdf_of(f"rwby mission {options}", story))
    assert len(pdf) == 7
    words = letters(pdf.text(6))
    faces = words.count("captive") + words.count("alarm")
    assert faces >= 2
    assert faces % 2 == 0


def test_each_rescue_has_bonds_of_its_own():
    stakes = [mission.stake for mission in MISSIONS if mission.shape == "rescue"]
    bonds = {objectives.captive(stake, 1).parts[-1] for stake in (*stakes, "anyone else")}
    assert len(bonds) == len(stakes) + 1
