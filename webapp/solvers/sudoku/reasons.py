"""Why a board has no solution, as a sentence and as cells to point to."""

from collections.abc import Sequence
from dataclasses import dataclass

from webapp.solvers.grid import Cell, cell_name
from webapp.solvers.sudoku.answer import Solver
from webapp.solvers.sudoku.cover import Cover, Need, each_bit
from webapp.solvers.sudoku.layout import Board, Entry, clashes, entries_of, repeat_in, with_entries

# For leaving out the givens that play no part. Counted in nodes, so that a link gives the same reason on any machine.
NARROWING_NODES = 600
NODES_PER_GIVEN = 80


@dataclass(frozen=True)
class Obstacle:
    reason: str
    # The cell or the unit where the board fails.
    area: Sequence[Cell]
    # The digits that make it fail.
    culprits: Sequence[Cell]
    # Digits that have to be written before it shows.
    forced: Sequence[Entry] = ()


def why_not(board: Board, solver: Solver) -> Obstacle:
    """For a board on which this solver has just found no solution."""
    return _clash(board) or _dead_end(board, solver.cover) or _hidden_conflict(board, solver)


def _clash(board: Board) -> Obstacle | None:
    if not (found := list(clashes(board))):
        return None
    unit, first, second = found[0]
    reason = f"{repeat_in(unit, board, first)}: one at {cell_name(first)} and another at {cell_name(second)}."
    cells = sorted({cell for _, *pair in found for cell in pair})
    digit = board[first[0]][first[1]]
    are_all_counted = all(cell in unit.cells and board[cell[0]][cell[1]] == digit for cell in cells)
    others = "" if are_all_counted else " Other givens clash too."
    return Obstacle(reason + others, unit.cells, cells)


def _dead_end(board: Board, cover: Cover) -> Obstacle | None:
    """Write the digits that are forced, a round at a time, until some need has no option left."""
    # Each entry's bit, in the order written, with the need that forced it. None for a given.
    written: dict[int, Need | None] = dict.fromkeys(cover.bits[entry] for entry in entries_of(board))
    allowed = cover.allowed_on(board)
    while True:
        left = [(need, need.options & allowed) for need in cover.needs]
        if unmet := [need for need, options in left if not options]:
            return min((_traced_back(need, written, cover) for need in unmet), key=lambda found: len(found.forced))
        singles = [(need, bit) for need, bit in left if bit.bit_count() == 1 and bit not in written]
        if not singles:
            return None
        for need, bit in singles:
            if bit & allowed:
                written.setdefault(bit, need)
                allowed &= cover.allows[bit]


def _traced_back(unmet: Need, written: dict[int, Need | None], cover: Cover) -> Obstacle:
    def ruling_out(options: int) -> set[int]:
        return {next(bit for bit in written if not cover.allows[bit] & option) for option in each_bit(options)}

    direct = ruling_out(unmet.options)
    involved = set(direct)
    for bit, need in reversed(written.items()):
        if need and bit in involved:
            involved |= ruling_out(need.options ^ bit)
    forced = cover.entries_in(sum(bit for bit in involved if written[bit]))
    options = cover.entries_in(unmet.options)
    area, culprits = sorted({entry.cell for entry in options}), cover.entries_in(sum(direct))
    if unmet.unit:
        reason = f"{unmet.unit.name} has no place left for its {options[0].digit}."
        # The unit's own digits only take up room.
        culprits = [entry for entry in culprits if entry.cell not in area]
    else:
        reason = f"{cell_name(area[0])} has no digit left: its row, column and box hold them all."
    if len(forced) == 1:
        reason = f"{cell_name(forced[0].cell)} has to be {forced[0].digit}. Then {reason}"
    elif forced:
        reason = f"the givens force {len(forced)} more digits. Then {reason}"
    return Obstacle(reason[0].upper() + reason[1:], area, [entry.cell for entry in culprits], forced)


def _hidden_conflict(board: Board, solver: Solver) -> Obstacle:
    need, cover = solver.worst_need, solver.cover
    options = cover.entries_in(need.options & cover.allowed_on(board))
    if need.unit:
        reason = f"Wherever the {options[0].digit} goes in {need.unit.name}, the rest cannot be filled."
    else:
        reason = f"Whichever digit goes in {cell_name(options[0].cell)}, the rest cannot be filled."
    givens = _givens_to_blame(board, solver)
    if len(givens) == len(entries_of(board)):
        givens = []
    else:
        reason += f" It takes only {len(givens)} of the givens to cause that."
    return Obstacle(reason, sorted({entry.cell for entry in options}), [entry.cell for entry in givens])


def _givens_to_blame(board: Board, solver: Solver) -> list[Entry]:
    """Rub out each given without which the board is soon shown to be impossible still."""
    stop = solver.nodes + NARROWING_NODES
    for given in entries_of(board):
        found: list[int] = []
        fewer = with_entries(board, [given._replace(digit=0)])
        if solver.run(fewer, found, 1, min(NODES_PER_GIVEN, stop - solver.nodes)) and not found:
            board = fewer
    return entries_of(board)
