"""The wrong programs that people write. One mistake can be written in several ways, which give different boards."""

from dataclasses import replace
from functools import partial

import numpy as np

from webapp.solvers.crush import wrong_falls as falls
from webapp.solvers.crush import wrong_scans as scans
from webapp.solvers.crush.cascade import Board, Mask, column_runs, row_runs, runs
from webapp.solvers.crush.programs import Loop, Program
from webapp.solvers.crush.wrong_scans import ACROSS, DOWN, Region, Scan

ALL = np.s_[:, :]
MARKS = (falls.zeroed, falls.negated)


def in_every_loop(*programs: Program) -> list[Program]:
    loops = Loop.UNTIL_UNCHANGED, Loop.WHILE_FOUND, Loop.BREAK_BEFORE_FALLING
    return [replace(program, loop=loop) for program in programs for loop in loops]


def _scanning_only(*regions: tuple[Region, Region]) -> list[Program]:
    return [Program(partial(scans.within, across, down)) for across, down in regions]


def _missing_an_edge(seen: Region) -> list[Program]:
    """The wrong bound may be in the row scan, in the column scan, or in both."""
    return _scanning_only((seen, ALL), (ALL, seen), (seen, seen))


def _missing_two_edges(kept: slice) -> list[Program]:
    """The wrong bounds may be those along each line, those that pick the line, or all of them."""
    rows, columns, both = np.s_[kept, :], np.s_[:, kept], np.s_[kept, kept]
    return _scanning_only((columns, rows), (rows, columns), (both, both))


def _both_ways(scan: Scan) -> Program:
    return Program(partial(scans.by_line, scan, scan))


def _either_way(scan: Scan) -> list[Program]:
    pairs = (scan, scan), (scan, row_runs), (row_runs, scan)
    return [Program(partial(scans.by_line, across, down)) for across, down in pairs]


def _runs_marked_or_not(board: Board) -> Mask:
    return runs(np.abs(board))


def _runs_not_marked(board: Board) -> Mask:
    return runs(np.maximum(board, 0))


# Cheapest first, so that a board too large for all of them is still tried with most.
USUAL_MISTAKES: dict[str, list[Program]] = {
    "no_gravity": [Program(remove=falls.zeroed)],
    "marks_left_negative": [Program(_runs_not_marked, remove) for remove in (falls.negated, falls.marks_on_top)],
    "repeats_for_rows_only": [Program(loop=Loop.WHILE_FOUND_IN_ROWS)],
    "repeats_for_columns_only": [Program(loop=Loop.WHILE_FOUND_IN_COLUMNS)],
    "falls_only_after_a_crush": [Program(loop=Loop.BREAK_BEFORE_FALLING)],
    "rows_only": [Program(row_runs)],
    "columns_only": [Program(column_runs)],
    "last_column_missed": _missing_an_edge(np.s_[:, :-1]),
    "last_row_missed": _missing_an_edge(np.s_[:-1, :]),
    "last_row_and_column_missed": _missing_two_edges(np.s_[:-1]),
    "first_column_missed": _missing_an_edge(np.s_[:, 1:]),
    "first_row_missed": _missing_an_edge(np.s_[1:, :]),
    "first_row_and_column_missed": _missing_two_edges(np.s_[1:]),
    "shared_bounds": _scanning_only((np.s_[:-2, :], np.s_[:, :-2]), (np.s_[2:, :], np.s_[:, 2:])),
    "assumes_a_square": [Program(scans.within_square)],
    "run_at_the_end_missed": _either_way(scans.closed_runs),
    "long_runs_cut_short": [
        *_either_way(partial(scans.first_few, 3)),
        *_either_way(scans.whole_threes),
        *(_both_ways(partial(scans.first_few, most)) for most in (4, 5)),
    ],
    "long_runs_missed": _either_way(scans.exactly_three),
    "marks_flipped_back": [Program(scans.marked_an_odd_number_of_times)],
    "one_direction_a_cell": [Program(scans.across_or_else_down), Program(scans.down_or_else_across)],
    "groups_crushed": [Program(scans.touching_groups)],
    "falls_between_scans": [
        Program(remove=partial(falls.after_each_scan, order))
        for order in ((row_runs, column_runs), (column_runs, row_runs))
    ],
    "falls_upwards": [Program(remove=falls.upwards)],
    "edge_never_falls": in_every_loop(
        *(
            Program(_runs_marked_or_not, partial(falls.except_in, edge, mark))
            for edge in (np.s_[:, -1:], np.s_[:, :1], np.s_[:1, :])
            for mark in MARKS
        )
    ),
    "top_row_lost": in_every_loop(Program(remove=falls.losing_the_top_row)),
    "top_not_cleared": in_every_loop(
        *(
            Program(_runs_marked_or_not, partial(falls.leaving_the_top, mark, rows), endless_at=60)
            for rows in (np.s_[:], np.s_[:1])
            for mark in MARKS
        )
    ),
    # Negating marks and comparing without abs() hides the same cells as zeroing them, so it is the same program.
    "crushed_while_scanning": [
        Program(partial(scans.crushing_while_scanning, passes, whole_runs))
        for passes in ([[ACROSS], [DOWN]], [[ACROSS, DOWN]], [[DOWN], [ACROSS]], [[DOWN, ACROSS]])
        for whole_runs in (False, True)
    ],
    "falls_one_step": in_every_loop(
        *(Program(remove=partial(falls.one_pass_of_swaps, from_bottom)) for from_bottom in (True, False))
    ),
}
