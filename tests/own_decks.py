"""Prints a user's card file, and reads the cards back."""

import pikepdf
from places import DATA
from printed import Pdf, genkit, pdf_of

from genkit import catalogue

CARDS = DATA / "cards"
RED, YELLOW = (255, 0, 0), (255, 255, 0)


def fronts(path, options=""):
    """The words of each card."""
    pdf = single(path, options)
    marked = [page for page in range(len(pdf)) if not is_a_back(pdf, page)]
    return [pdf.text(page) for page in marked]


def is_a_back(pdf, page):
    """Only a back has the same dark colour at both its left corners and between them."""
    picture = pdf.picture(page, 18).convert("RGB")
    edge = {picture.getpixel((1, y)) for y in range(1, picture.height - 1)}
    return len(edge) == 1 and edge != {(255, 255, 255)}


def single(path, options=""):
    return Pdf(pdf_of(f"cards --layout single --bleed 0 {options}", path))


def stopped(path, options="", code=1):
    return genkit(f"cards -o - {options}", path, code=code).stderr


def deck_of(path, **options):
    return catalogue.find("cards").request({"file": path, **options}).deck


def meanings(deck):
    return [meaning for table in deck.tables for meaning in table.meanings.values()]


def colours(pdf, page=0):
    return {colour for _, colour in pdf.picture(page).convert("RGB").getcolors(1 << 20)}


def stored_pictures(pdf):
    streams = (each for each in pdf.objects.objects if isinstance(each, pikepdf.Stream))
    return [each for each in streams if each.get("/Subtype") == "/Image"]
