"""Colour schemes. Each field of `Coat` is a colour class in the drawings: `class="fill-skin"`."""

from typing import NamedTuple

from genkit.art.shapes import mix


class Coat(NamedTuple):
    skin: str
    belly: str
    mark: str
    blush: str
    frill: str
    horn: str
    cloth: str
    trim: str
    wash: str


def _coat(colors: str) -> Coat:
    skin, belly, frill, horn, cloth, trim, wash = (f"#{color}" for color in colors.split())
    mark, blush = mix(skin, "#5a2a48", 0.24), mix(skin, "#ff6f86", 0.62)
    return Coat(skin, belly, mark, blush, frill, horn, cloth, trim, wash)


# Skins stay light, so that a face reads in grey. Cloth is darker than skin, and trim lighter.
COATS = tuple(
    _coat(colors)
    for colors in (
        "8fce62 f1f7c0 ffb35c fff3d6 e2574c ffe08a fdf0d2",  # moss
        "f98a6b ffe6c2 ffd166 fff3d6 2f9c9a fff3d6 dff3ee",  # coral
        "7cc4ee eaf8ff ffa9b8 ffe08a ef7d3c fff3d6 fff0dc",  # sky
        "ffcf56 fff6d5 f58a5b ffffff 4a82cf d9eeff e2effb",  # honey
        "bd9fe8 f6ebff ffc2d9 ffe9a8 3fa377 ffe9a8 e8f5df",  # heather
        "5fcdb8 e8fbe6 ffdf75 fff3d6 d9578a ffe3ec fde8ec",  # lagoon
        "ffabc2 fff0ee b9a0ee fff8e6 5872c4 ffe08a e6ebfb",  # blossom
        "ffa64f ffefc9 ef6b5a fff8e6 7a62b8 ffe9a8 eee8fa",  # pumpkin
        "aebccb f3f5f7 ffb1a1 ffd867 d9504f fff3d6 fdebdf",  # slate
        "d6a373 fcebcf 8fd0c0 fff8e6 4f9654 ffe08a e9f4dc",  # toffee
        "c5df62 fbfbd9 6cc5b4 ffc9a1 8e5cb0 ffdff0 f5e9f7",  # lime
        "93a8f2 edf0ff 8fe3d2 fff3d6 e9a52f fff8e6 fff5d6",  # bluebell
        "f4eee2 ffffff 8ccbf0 ffc35c 3c8fb8 ffd0d6 dceff8",  # snow
        "f2766f ffdcc0 ffb95e ffe9a8 46699f cfe9ff fff2d4",  # ember
        "a9e6c6 f7fff0 ff9f9a e3c2ff c9663e ffe9a8 fdecdf",  # mint
        "df94d2 ffe9f3 ffd76e d8f5ee 2c8fa3 fff3d6 def2f5",  # plum
        "6dbb8b e4f3c8 f2d15e ffdcb0 a9663f ffe08a e3f1fa",  # fern
        "ffc9a0 fff6e8 7fcfd6 c79bdc c9527a fff3d6 e0f4f0",  # peach
    )
)
