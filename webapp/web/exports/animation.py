"""A run of boards as a GIF."""

import io
from collections.abc import Iterator
from itertools import islice

from webapp.pictures.scenes import Scene, StampedBoard
from webapp.web.exports.stamps import Stamps, backdrop, on_backdrop
from webapp.web.exports.writing import File
from webapp.web.serving.gate import Ticket

BOARD_SIDE, MARGIN = 456, 12
MOST_FRAMES = 181  # Sixty rounds of three frames.
# Past this a label would be a smudge.
MOST_LABELS = 900
FRAME_MILLISECONDS, PAUSE_MILLISECONDS = 550, 1600
# The rest of the budget is for drawing the stamps and writing the file.
GATHERING_SHARE = 0.4


def gif(scenes: Iterator[Scene], ticket: Ticket) -> File:
    """The cap or the budget may cut it short."""
    ticket.claim_slot()
    gathering, boards = ticket.budget.share(GATHERING_SHARE), []
    for scene in islice(scenes, MOST_FRAMES):
        assert isinstance(scene, StampedBoard)
        is_labelled = scene.cell_count <= MOST_LABELS
        boards.append(scene.stamp_codes(is_labelled))
        if not gathering.seconds_left:
            break
    assert isinstance(scene, StampedBoard)
    side = round(BOARD_SIDE / scene.longer_side)
    stamps = Stamps(scene, boards, side, is_labelled, ticket)
    numbers = stamps.share_a_palette(backdrop(scene, side, MARGIN, ticket))
    frames = (on_backdrop(stamps.assemble(board), numbers, MARGIN) for board in boards)
    durations = [FRAME_MILLISECONDS] * len(boards)
    durations[0] = durations[-1] = PAUSE_MILLISECONDS
    file = io.BytesIO()
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0, optimize=False)
    return File(file.getvalue(), next(scenes, None) is not None)
