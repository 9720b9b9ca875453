"""People's names in other languages."""

import os
import re
import subprocess
import sys

import pytest

from genkit.games.people import dealt_name


def names(locale, count=400):
    return [dealt_name(locale, "test", "people", number).split(" ", 1) for number in range(count)]


def test_a_lithuanian_surname_agrees_with_the_first_name():
    for first, family in names("lt_LT"):
        assert family.endswith(("aitė", "ytė", "utė", "ūtė")) == first.endswith(("a", "ė"))


@pytest.mark.parametrize(
    ("locale", "woman", "man", "hers", "his"),
    [
        ("ga_IE", "Clodagh", "David", r"Ní |Nic ", r"Ó |Mac "),
        ("is_IS", "Rósa", "Hinrik", r"dóttir$", r"son$"),
        ("et_EE", "Tamara", "Pavel", r"[oe]va$", r"[oe]v$"),
        ("ru_RU", "Вера", "Радим", r"ова$", r"ов$"),
        ("cs_CZ", "Ester", "Jan", r"ová$", r"ek$"),
    ],
)
def test_women_and_men_get_their_own_forms(locale, woman, man, hers, his):
    found = {woman: [], man: []}
    for first, family in names(locale, 20_000):
        found.get(first, []).append(family)
    for first, right, wrong in ((woman, hers, his), (man, his, hers)):
        assert any(re.search(right, family) for family in found[first])
        assert not any(re.search(wrong, family) for family in found[first])


def test_names_are_the_same_in_every_run():
    code = "from genkit.games.people import *; print(ascii(dealt_name('et_EE', 'a', 'b', 0)))"
    runs = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    }
    assert len(runs) == 1
