"""The page's own SVG as a file, and as PNG and GIF."""

import io
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

import font_roboto
import resvg_py
from flask import render_template
from PIL import Image

from webapp.problems.kit.scenes import BoardScene, Scene
from webapp.web import assets
from webapp.web.gate import Ticket
from webapp.web.pictures import Detail, draw

PNG_SIDE = 1200
GIF_SIDE = 520
MOST_GIF_FRAMES = 181  # Sixty rounds.
GIF_SHARE = 0.8
FRAME_MILLISECONDS, PAUSE_MILLISECONDS = 550, 1600
# Past this many cells a label would be a smudge, and shaping them all takes seconds.
MOST_LABELLED_CELLS = {PNG_SIDE: 22_500, GIF_SIDE: 900}
MOST_CELLS_WITHOUT_A_SLOT = 900

_VIEW_BOX = re.compile(r'viewBox="0 0 (\S+) (\S+)"')


@cache
def _stylesheet() -> str:
    """The pictures' CSS with the light theme's colours written in, since resvg has no custom properties."""
    theme, rules = ((assets.STATIC / "css" / name).read_text("utf-8") for name in ("theme.css", "pictures.css"))
    light = dict(reversed(re.findall(r"(--[\w-]+):\s*([^;]+);", theme)))
    return re.sub(r"var\((--[\w-]+)\)", lambda use: light[use[1]], rules)


def standalone_svg(scene: Scene, detail: Detail = "full", side: int = PNG_SIDE) -> str:
    picture = draw(scene, detail)
    box = _VIEW_BOX.search(picture)
    assert box
    width, height = float(box[1]), float(box[2])
    margin = max(width, height) / 40
    scale = side / (max(width, height) + 2 * margin)
    return render_template(
        "pictures/file.html", picture=picture, css=_stylesheet(), width=width, height=height, margin=margin, scale=scale
    )


def _cell_count(scene: Scene) -> int:
    return len(scene.cells) * len(scene.cells[0]) if isinstance(scene, BoardScene) else 0


def _rasterise(scene: Scene, side: int) -> bytes:
    svg = standalone_svg(scene, "full" if _cell_count(scene) <= MOST_LABELLED_CELLS[side] else "unlabelled", side)
    # Roboto comes with the app, so a host needs no fonts. The host's are loaded only for scripts it lacks.
    return resvg_py.svg_to_bytes(
        svg_string=svg,
        font_files=[font_roboto.Roboto, font_roboto.RobotoBold],
        sans_serif_family="Roboto",
        skip_system_fonts=not re.search("[\u0530-\u1dff\u2190-\U0010ffff]", svg),
    )


def png(scene: Scene, ticket: Ticket) -> bytes:
    if _cell_count(scene) > MOST_CELLS_WITHOUT_A_SLOT:
        ticket.claim_slot()
    return _rasterise(scene, PNG_SIDE)


def gif(scenes: Iterator[Scene], ticket: Ticket) -> tuple[bytes, bool]:
    """The animation, and whether the cap or the budget cut it short."""
    ticket.claim_slot()
    budget, frames = ticket.budget.share(GIF_SHARE), []
    for scene in islice(scenes, MOST_GIF_FRAMES):
        image = Image.open(io.BytesIO(_rasterise(scene, GIF_SIDE)))
        frames.append(image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
        if not budget.seconds_left:
            break
    durations = [FRAME_MILLISECONDS] * len(frames)
    durations[0] = durations[-1] = PAUSE_MILLISECONDS
    file = io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue(), next(scenes, None) is not None
