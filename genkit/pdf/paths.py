"""Shapes, clips and moves as code for the canvas's `addLiteral`.

The canvas's own calls format each number again at every use, which would double the time of a
big file. So a path is built once, by ReportLab's path object, and its code is reused.
"""

import re
from functools import lru_cache

from reportlab.pdfgen.pathobject import PDFPathObject

from genkit.layout.frames import Clipped, Matrix, Shape

_SEGMENT = re.compile(r"([MLCQZ])([^MLCQZ]*)")


@lru_cache(maxsize=4096)
def channels(color: str) -> tuple[float, float, float]:
    red, green, blue = (round(channel / 255, 3) for channel in bytes.fromhex(color[1:]))
    return red, green, blue


@lru_cache(maxsize=16384)
def shape_code(shape: Shape) -> str:
    path = _path_code(shape.path)
    if not path or not (shape.fill or shape.stroke):
        return ""
    rule = "" if shape.nonzero else "*"
    fill = f"{_color(shape.fill)} rg " if shape.fill else ""
    if not shape.stroke:
        return f"{fill}{path} f{rule}"
    pen = f"{_color(shape.stroke)} RG {round(shape.width, 3):g} w"
    if shape.round_ends:
        pen += " 1 J 1 j"
    if shape.dashes:
        pen += f" [{' '.join(f'{dash:g}' for dash in shape.dashes)}] 0 d"
    return f"{fill}{pen} {path} {f'B{rule}' if fill else 'S'}"


def clip_code(clipped: Clipped) -> str:
    return f"{_path_code(clipped.path)} {'W' if clipped.nonzero else 'W*'} n"


@lru_cache(maxsize=8192)
def entered(x: float, y: float, matrix: Matrix | None = None) -> str:
    """Saves the state and moves the origin, until `LEFT`."""
    if matrix:
        numbers = " ".join(f"{each:z.6f}".rstrip("0").rstrip(".") for each in matrix)
        return f"q {numbers} {x:z.2f} {y:z.2f} cm"
    return f"q 1 0 0 1 {x:z.2f} {y:z.2f} cm" if x or y else "q"


LEFT = "Q"


def _color(color: str) -> str:
    return "{:g} {:g} {:g}".format(*channels(color))


@lru_cache(maxsize=8192)
def _path_code(source: str) -> str:
    path, at = PDFPathObject(), [0.0, 0.0]
    for command, text in _SEGMENT.findall(source):
        numbers = list(map(float, text.replace(",", " ").split()))
        if command == "C":
            path.curveTo(*numbers)
        elif command == "L":
            path.lineTo(*numbers)
        elif command == "M":
            path.moveTo(*numbers)
        elif command == "Q":  # PDF has cubic curves only
            x0, y0, cx, cy, x1, y1 = at + numbers
            thirds = (x0 + 2 * cx, y0 + 2 * cy, x1 + 2 * cx, y1 + 2 * cy)
            x2, y2, x3, y3 = (round(third / 3, 2) for third in thirds)
            path.curveTo(x2, y2, x3, y3, x1, y1)
        else:
            path.close()
        at = numbers[-2:] or at
    # It starts by ending a path that was never begun, which strict readers frown on.
    return path.getCode().removeprefix("n ")
