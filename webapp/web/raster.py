"""The page's own SVG as a file, and as PNG and GIF."""

import io
import re
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from flask import render_template
from PIL import Image
from werkzeug.exceptions import ServiceUnavailable

from webapp.problems.kit.scenes import BoardScene, Scene, Tiles
from webapp.solvers.budget import Budget
from webapp.web import assets
from webapp.web.gate import Ticket
from webapp.web.pictures import Detail, draw

PNG_SIDE = 1000
GIF_SIDE = 480
MOST_GIF_FRAMES = 181  # Sixty rounds.
GIF_SHARE = 0.8
FRAME_MILLISECONDS, PAUSE_MILLISECONDS = 550, 1600
# Past these a label would be a smudge, and shaping them all takes seconds.
MOST_PNG_LABELS, MOST_GIF_LABELS = 3600, 900
CLOSE_UP_SIDE = 50

# Filling the pattern behind the candies would take most of the time for each frame of a GIF.
_PLAIN_GROUND = ".ground > rect { fill: none; }"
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


def _rasterise(scene: Scene, side: int, most_labels: int, budget: Budget) -> bytes:
    cells = len(scene.cells) * len(scene.cells[0]) if isinstance(scene, BoardScene) else 0
    svg = standalone_svg(scene, "full" if cells <= most_labels else "unlabelled", side)
    if side == GIF_SIDE:
        svg = svg.replace("</style>", _PLAIN_GROUND + "</style>", 1)
    command = [sys.executable, "-P", str(Path(__file__).with_name("svg_to_png.py"))]
    try:
        return subprocess.run(
            command, input=svg.encode(), stdout=subprocess.PIPE, timeout=budget.seconds_left, check=True
        ).stdout
    except subprocess.TimeoutExpired as error:
        raise ServiceUnavailable(
            "The picture could not be drawn in time. Try again, or take the SVG.", retry_after=5
        ) from error


def png(scene: Scene, ticket: Ticket) -> bytes:
    ticket.claim_slot()
    # A huge Boggle board without its letters would say nothing, so the picture closes in on the path.
    shown = scene.close_up(CLOSE_UP_SIDE) if isinstance(scene, Tiles) else scene
    return _rasterise(shown, PNG_SIDE, MOST_PNG_LABELS, ticket.budget)


def gif(scenes: Iterator[Scene], ticket: Ticket) -> tuple[bytes, bool]:
    """The animation, and whether the cap or the budget cut it short."""
    ticket.claim_slot()
    drawing, frames = ticket.budget.share(GIF_SHARE), []
    for scene in islice(scenes, MOST_GIF_FRAMES):
        image = Image.open(io.BytesIO(_rasterise(scene, GIF_SIDE, MOST_GIF_LABELS, ticket.budget)))
        frames.append(image.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
        if not drawing.seconds_left:
            break
    durations = [FRAME_MILLISECONDS] * len(frames)
    durations[0] = durations[-1] = PAUSE_MILLISECONDS
    file = io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue(), next(scenes, None) is not None
