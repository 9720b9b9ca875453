"""Ready-made drawings on a ReportLab canvas."""

from reportlab.pdfgen.canvas import Canvas

Steps = list[str | int]
"""PDF operators, and the numbers of shared parts."""
_EVERYWHERE = (-3000, -3000, 3000, 3000)


def replay(canvas: Canvas, steps: Steps) -> None:
    for step in steps:
        if isinstance(step, int):
            canvas.doForm(f"part{step}")
        else:
            canvas.addLiteral(step)


def store_parts(canvas: Canvas, parts: list[Steps]) -> None:
    for number, steps in enumerate(parts):
        canvas.beginForm(f"part{number}", *_EVERYWHERE)
        replay(canvas, steps)
        canvas.endForm()
