"""The page's own SVG as a file, and as a PNG."""

import io

from markupsafe import Markup
from PIL import Image

from webapp.pictures.geometry import CELL, gutter
from webapp.pictures.scenes import Scene, StampedBoard
from webapp.web.exports import renderer
from webapp.web.exports.drawing import Drawing, document, for_resvg
from webapp.web.exports.stamps import Stamps, backdrop, on_backdrop
from webapp.web.serving.gate import Ticket
from webapp.web.templating import draw

PNG_SIDE = 1000
# Of the picture's longer side.
MARGIN = 1 / 40
# Past this a label would be a smudge, and shaping them all takes seconds.
MOST_PNG_LABELS = 3600
# A stamp is a whole number of pixels, so a longer board could be left with a wide margin.
LONGEST_STAMPED_SIDE = 50


def standalone_svg(scene: Scene) -> str:
    return _with_margin(Drawing.of(draw(scene)), scene)


def png(scene: Scene, ticket: Ticket) -> bytes:
    if isinstance(scene, StampedBoard) and _can_be_stamped(scene):
        return _stamped(scene, ticket)
    shown = scene.for_png()
    drawing = for_resvg(shown, "full" if shown.cell_count <= MOST_PNG_LABELS else "unlabelled")
    return renderer.png(_with_margin(drawing, shown), ticket)


def with_gutter(drawing: Drawing, scene: Scene) -> Drawing:
    """The drawing, grown to take in the scene's row and column numbers."""
    if not (room := gutter(scene)):
        return drawing
    width, height = drawing.width + room, drawing.height + room
    markup = Markup(
        f'<svg viewBox="{-room} {-room} {width} {height}" overflow="visible">'
        f'<svg width="{drawing.width}" height="{drawing.height}" overflow="visible">{drawing.markup}</svg></svg>'
    )
    return Drawing(markup, width, height)


def _with_margin(drawing: Drawing, scene: Scene) -> str:
    drawing = with_gutter(drawing, scene)
    longest = max(drawing.width, drawing.height)
    scale = PNG_SIDE / (longest * (1 + 2 * MARGIN))
    if isinstance(scene, StampedBoard) and _can_be_stamped(scene):
        scale = _stamp_side(scene) / CELL
    return document("file", drawing=drawing, margin=(PNG_SIDE / scale - longest) / 2, scale=scale)


def _stamp_side(scene: StampedBoard) -> int:
    longest = scene.longer_side + gutter(scene) / CELL
    return int(PNG_SIDE / (1 + 2 * MARGIN) / longest)


def _can_be_stamped(scene: StampedBoard) -> bool:
    return not scene.has_marks_across_cells and scene.longer_side <= LONGEST_STAMPED_SIDE


def _stamped(scene: StampedBoard, ticket: Ticket) -> bytes:
    codes = scene.stamp_codes(is_labelled=True)
    side = _stamp_side(scene)
    board = Stamps(scene, [codes], side, is_labelled=True, ticket=ticket).assemble(codes)
    board = on_backdrop(board, backdrop(scene, side, 0, ticket), 0)
    margins = PNG_SIDE - max(board.size)
    image, file = Image.new("RGB", (board.width + margins, board.height + margins), "white"), io.BytesIO()
    image.paste(board, (margins // 2, margins // 2))
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()
