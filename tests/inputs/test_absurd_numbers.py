"""A very long number in a user's file ends in a result or an error, and at once."""

import pytest
from printed import Pdf, genkit, pdf_of

from genkit.art.svg import read_picture
from genkit.core.errors import GenkitError


def test_a_heading_with_a_day_and_a_long_number(tmp_path):
    path = tmp_path / "signups.csv"
    path.write_text(f"Name,Game,Saturday {'9' * 60} lunch order\nAda Reed,Kobie,Soup\n")
    assert "Ada Reed" in genkit("convention --dry-run", path).output


def test_a_style_sheet_with_thousands_of_digits(tmp_path):
    path = tmp_path / "wide.svg"
    style = f"<style>rect {{stroke-width: {'9' * 5000}}}</style>"
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{style}</svg>')
    with pytest.raises(GenkitError, match=r"wide\.svg: it has a bad value"):
        read_picture(path)


def test_a_cards_table_with_thousands_of_digits(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text(f'Title,Text\nPi,"| a | b |\n|---|---|\n| 1 | {"9" * 4000} |"\n')
    assert Pdf(pdf_of("cards", path)).text().count("9") >= 4000
