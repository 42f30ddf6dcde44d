"""Boards as pixels. resvg is slow, so it draws each different cell once, as a stamp."""

import io
import math
from collections.abc import Sequence

import numpy as np
from flask import get_template_attribute
from markupsafe import Markup
from PIL import Image

from webapp.pictures.geometry import CELL, MOST_EDITABLE_CELLS, gutter, lay_out_numbers
from webapp.pictures.scenes import StampCodes, StampedBoard
from webapp.web.exports import renderer
from webapp.web.exports.drawing import Drawing, document, for_resvg
from webapp.web.serving.gate import Ticket

# A GIF's palette: this many colours, then sixteen greys from black to white.
COLOURS, GREY_STEP = 240, 17


class Stamps:
    """The `codes` are in order, and laid out row by row on the `sheet`, `side` pixels each."""

    def __init__(
        self, like: StampedBoard, boards: Sequence[StampCodes], side: int, is_labelled: bool, ticket: Ticket
    ) -> None:
        codes = np.unique(np.concatenate([np.unique(board) for board in boards]))
        # A very large board is drawn in a plainer way, and so is a sheet that is padded to that size.
        count = len(codes) if boards[0].size <= MOST_EDITABLE_CELLS else MOST_EDITABLE_CELLS + 1
        columns = math.ceil(math.sqrt(count))
        scene = like.of_stamp_codes(np.resize(codes, (math.ceil(count / columns), columns)))
        drawing = for_resvg(scene, "full" if is_labelled else "unlabelled")
        self.codes, self.side, self.sheet = codes, side, _pixels(drawing, 0, side / CELL, ticket)

    def share_a_palette(self, image: Image.Image) -> Image.Image:
        """Reduce the stamps to one palette. Gives the image in its greys, for assembled boards to be pasted on."""
        self.sheet = self.sheet.quantize(COLOURS)
        palette = self.sheet.getpalette() or []
        greys = image.convert("L").point([COLOURS + round(level / GREY_STEP) for level in range(256)])
        ramp = [level for level in range(0, 256, GREY_STEP) for _ in "RGB"]
        greys.putpalette((palette + [0] * 3 * COLOURS)[: 3 * COLOURS] + ramp)
        return greys

    def assemble(self, board: StampCodes) -> Image.Image:
        (rows, columns), side = board.shape, self.side
        sheet = np.asarray(self.sheet)
        stamps = sheet.reshape(self.sheet.height // side, side, self.sheet.width // side, side, -1)
        down, across = np.divmod(np.searchsorted(self.codes, board), self.sheet.width // side)
        pixels = stamps[down, :, across].swapaxes(1, 2).reshape(rows * side, columns * side, *sheet.shape[2:])
        image = Image.fromarray(pixels)
        if palette := self.sheet.getpalette():
            image.putpalette(palette)
        return image


def backdrop(scene: StampedBoard, side: int, margin: int, ticket: Ticket) -> Image.Image:
    """The numbers alone, for cells of `side` pixels. The board belongs `margin` pixels from the bottom right."""
    scale = side / CELL
    room = round(gutter(scene) * scale) / scale
    numbers = get_template_attribute("pictures/shared.html", "numbers")(lay_out_numbers(scene)) if room else ""
    markup = Markup('<g transform="translate({0} {0})">{1}</g>').format(room, numbers)
    drawing = Drawing(markup, len(scene.cells[0]) * CELL + room, len(scene.cells) * CELL + room)
    return _pixels(drawing, margin / scale, scale, ticket)


def on_backdrop(board: Image.Image, behind: Image.Image, margin: int) -> Image.Image:
    image = behind.copy()
    image.paste(board, (image.width - margin - board.width, image.height - margin - board.height))
    return image


def _pixels(drawing: Drawing, margin: float, scale: float, ticket: Ticket) -> Image.Image:
    png = renderer.png(document("file", drawing=drawing, margin=margin, scale=scale), ticket)
    return Image.open(io.BytesIO(png)).convert("RGB")
