"""Shapes, clips and moves as code for the canvas's `addLiteral`.

The canvas's own calls format each number again at every use, which would double the time of a
big file. So a path is built once, and its code is reused.
"""

import re
from functools import lru_cache

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfgen.pathobject import PDFPathObject

from genkit.core.curves import cubic
from genkit.layout.frames import Clipped, Matrix, Shape

_ONLY_NUMBERS = str.maketrans("MLCQZ,", "      ")
_ONLY_COMMANDS = str.maketrans("", "", "0123456789.e+-, \n")

_COMMAND = re.compile("([MLCZ])")
_OPERATORS = {"M": " m ", "L": " l ", "C": " c ", "Z": "h "}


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
    is_ready = not ("Q" in source or "e" in source or "," in source)
    return reordered(source) if is_ready else built(source)


def reordered(source: str) -> str:
    """As `built`, for a path whose numbers PDF can take as they are written, like a drawing's.

    It only moves each command behind its numbers. Building would take a third of a kit's time.
    """
    pieces = _COMMAND.split(source)
    commands, numbers = pieces[1::2], pieces[2::2]
    pieces[1::2], pieces[2::2] = map(str.strip, numbers), map(_OPERATORS.__getitem__, commands)
    return "".join(pieces).strip()


def built(source: str) -> str:
    numbers = map(float, source.translate(_ONLY_NUMBERS).split())
    points = zip(numbers, numbers, strict=True)
    path, x, y = PDFPathObject(), 0.0, 0.0
    for command in source.translate(_ONLY_COMMANDS):
        if command == "Q":  # PDF has cubic curves only.
            first, second, (x, y) = cubic((x, y), next(points), next(points))
            x1, y1, x2, y2 = map(_hundredths, (*first, *second))
            path.curveTo(x1, y1, x2, y2, x, y)
        elif command == "L":
            x, y = next(points)
            path.lineTo(x, y)
        elif command == "C":
            (x1, y1), (x2, y2), (x, y) = next(points), next(points), next(points)
            path.curveTo(x1, y1, x2, y2, x, y)
        elif command == "M":
            x, y = next(points)
            path.moveTo(x, y)
        else:
            path.close()
    # It starts by ending a path that was never begun, which strict readers frown on.
    return path.getCode().removeprefix("n ")


def _hundredths(length: float) -> float:
    """Asking `round` for two places takes ten times as long."""
    return round(length * 100) / 100
