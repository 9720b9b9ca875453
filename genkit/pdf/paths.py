"""Shapes, clips and moves as code for the canvas's `addLiteral`.

The canvas's own calls format each number again at every use, which would double the time of a
big file. So a path is built once, by ReportLab's path object, and its code is reused.
"""

from functools import lru_cache

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfgen.pathobject import PDFPathObject

from genkit.layout.frames import Clipped, Matrix, Shape

_ONLY_NUMBERS = str.maketrans("MLCQZ,", "      ")
_ONLY_COMMANDS = str.maketrans("", "", "0123456789.e+-, \n")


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
    numbers = map(float, source.translate(_ONLY_NUMBERS).split())
    points = zip(numbers, numbers, strict=True)
    path, x, y = PDFPathObject(), 0.0, 0.0
    for command in source.translate(_ONLY_COMMANDS):
        if command == "Q":  # PDF has cubic curves only. Their handles reach two thirds of the way.
            x0, y0, (cx, cy), (x, y) = x, y, next(points), next(points)
            x1, y1 = round((x0 + 2 * cx) / 0.03) / 100, round((y0 + 2 * cy) / 0.03) / 100
            x2, y2 = round((x + 2 * cx) / 0.03) / 100, round((y + 2 * cy) / 0.03) / 100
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
