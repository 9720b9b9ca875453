"""Art as pixels, without a page around it."""

import io
from itertools import pairwise

import pypdfium2
from PIL import Image, ImageChops, ImageStat
from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO, Canvas

from genkit.art.shapes import Group, points_of

THEME = {"ink": "#2b2233", "paper": "#ffffff", "current": "#aa3333"}


def picture(art, width=100, margin=0):
    file, zoom = io.BytesIO(), width / art.width
    height = round(art.height * zoom)
    canvas = Canvas(file, (width + 2 * margin, height + 2 * margin), pageCompression=0)
    canvas.transform(zoom, 0, 0, -zoom, margin, height + margin)
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    _draw(canvas, Group(art.parts))
    canvas.save()
    return pypdfium2.PdfDocument(file.getvalue())[0].render().to_pil().convert("RGB")


def difference(one, other):
    """The mean gap between two pictures' pixels, from 0 to 255."""
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3


def all_differ(arts):
    pictures = [picture(art, 60).tobytes() for art in arts]
    return len(set(pictures)) == len(pictures) > 1


def spills(art):
    """Whether anything shows more than a hundredth of its width outside its box."""
    image = picture(art, margin=10)
    image.paste("white", (9, 9, image.width - 9, image.height - 9))
    return difference(image, Image.new("RGB", image.size, "white")) > 0


def _draw(canvas, part):
    if isinstance(part, Group):
        canvas.saveState()
        canvas.translate(part.x, part.y)
        canvas.rotate(part.turn)
        canvas.scale(part.scale_x, part.scale_y)
        if part.clip:
            canvas.clipPath(_path(canvas, part.clip), stroke=0, fillMode=_rule(part.clip_nonzero))
        for child in part.parts:
            _draw(canvas, child)
        canvas.restoreState()
        return
    for color, use in (part.fill, canvas.setFillColor), (part.stroke, canvas.setStrokeColor):
        if color:
            use(THEME.get(color) or "#" + bytes.fromhex(color[1:]).hex())
    canvas.setLineWidth(part.width)
    path = _path(canvas, part.path)
    canvas.drawPath(path, int(bool(part.stroke)), int(bool(part.fill)), _rule(part.nonzero))


def _rule(nonzero):
    return FILL_NON_ZERO if nonzero else FILL_EVEN_ODD


def _path(canvas, text):
    path, at = canvas.beginPath(), (0, 0)
    starts = [place for place, letter in enumerate(text) if letter in "MLCQZ"]
    for start, end in pairwise([*starts, len(text)]):
        command, points = text[start], points_of(text[start:end])
        if command == "Q":
            (cx, cy), to = points
            points = [*(((x + 2 * cx) / 3, (y + 2 * cy) / 3) for x, y in (at, to)), to]
        step = {"M": path.moveTo, "L": path.lineTo, "Z": path.close}.get(command, path.curveTo)
        step(*(number for point in points for number in point))
        at = points[-1] if points else at
    return path
