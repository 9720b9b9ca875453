"""Shapes, clips and moves as code for the canvas's `addLiteral`.

The canvas's own calls format each number again at every use, which would double the time of a
big file. So a path is built once, by ReportLab's path object, and its code is reused.
"""

import re
from functools import lru_cache

from reportlab.lib.rl_accel import fp_str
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
    if not (matrix or x or y):
        return "q"
    turned = fp_str(matrix) if matrix else "1 0 0 1"
    return f"q {turned} {fp_str(_hundredths(x), _hundredths(y))} cm"


LEFT = "Q"


@lru_cache(maxsize=4096)
def _color(color: str) -> str:
    return "{:g} {:g} {:g}".format(*channels(color))


@lru_cache(maxsize=16384)
def _path_code(source: str) -> str:
    path, x, y = PDFPathObject(), 0.0, 0.0
    for command, text in _SEGMENT.findall(source.replace(",", " ")):
        numbers = map(float, text.split())
        if command == "C":
            x1, y1, x2, y2, x, y = numbers
            path.curveTo(x1, y1, x2, y2, x, y)
        elif command == "L":
            x, y = numbers
            path.lineTo(x, y)
        elif command == "Q":  # PDF has cubic curves only
            x0, y0 = x, y
            cx, cy, x, y = numbers
            path.curveTo(_towards(x0, cx), _towards(y0, cy), _towards(x, cx), _towards(y, cy), x, y)
        elif command == "M":
            x, y = numbers
            path.moveTo(x, y)
        else:
            path.close()
    # It starts by ending a path that was never begun, which strict readers frown on.
    return path.getCode().removeprefix("n ")


def _towards(end: float, control: float) -> float:
    return _hundredths((end + 2 * control) / 3)


def _hundredths(length: float) -> float:
    """Asking `round` for two places takes ten times as long."""
    return round(length * 100) / 100
