"""The traced search. A move is an entry: a digit in a cell."""

from collections.abc import Collection

from webapp.solvers.driver import RETURN, SOLUTION, UNDO, Kind, Rule, Search
from webapp.solvers.sudoku.layout import Board, Entry, cells_of, clashes, peers_of, pencil_marks

WRITE = Rule(Kind.CHOOSE, "write")
LEAVES_NO_DIGIT = Rule(Kind.REJECT, "forward_check", is_optimisation=True)
NO_DIGIT_FITS = Rule(Kind.REJECT, "stuck")
GIVENS_CLASH = Rule(Kind.REJECT, "clash")


def search(board: Board, off: Collection[str]) -> Search:
    forward_check, fewest_first = "forward_check" not in off, "fewest_first" not in off
    side, found = len(board), False
    # Cells go by their number in row order. Bit d of a cell's marks says that the digit d fits there.
    peers = [[r * side + c for r, c in peers_of(side)[cell]] for cell in cells_of(side)]
    entries = [[Entry(*cell, digit) for digit in range(side + 1)] for cell in cells_of(side)]

    def fill(blanks: dict[int, int]) -> Search:
        nonlocal found
        if not blanks:
            found = True
            yield SOLUTION, None
            return
        cell = min(blanks, key=lambda blank: blanks[blank].bit_count()) if fewest_first else next(iter(blanks))
        if not (marks := blanks.pop(cell)):
            yield NO_DIGIT_FITS, None
        for entry in entries[cell]:
            if not marks >> entry.digit & 1:
                continue
            rest, others = blanks.copy(), ~(1 << entry.digit)
            for peer in peers[cell]:
                if peer in rest:
                    rest[peer] &= others
            if forward_check and 0 in rest.values():
                yield LEAVES_NO_DIGIT, entry
                continue
            yield WRITE, entry
            yield fill(rest)
            if found:
                yield RETURN, entry
                return
            yield UNDO, entry

    if any(clashes(board)):
        return iter([(GIVENS_CLASH, None)])
    marks = pencil_marks(board)
    blanks = {row * side + column: sum(1 << digit for digit in digits) for (row, column), digits in marks.items()}
    return fill(blanks)
