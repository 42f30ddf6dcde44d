"""Random puzzles that have exactly one solution."""

from contextlib import suppress
from math import inf, isqrt
from random import Random

from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.sudoku.answer import Solver, solutions
from webapp.solvers.sudoku.hints import GRADES, grade_of, hardest_technique
from webapp.solvers.sudoku.layout import Entry, cells_of, entries_of, units_of, with_entries

KNOWN = {
    "easy": "009010080000600300870000040004200050001407800080005600010000023002003000060050700",
    "medium": "010400059000090000800050460100035700020000040005960001057020003000040000280006010",
    "hard": "000030000076050200050004600900001302007020100601500009002900040005040920000070000",
    "expert": "080000360200300400006007008000640000600705003000089000100400200004002005028000090",
}


def deal(side: int, random: Random, is_easy: bool = False) -> list[list[int]]:
    """Rub out a full board's digits in opposite pairs. An easy puzzle is solved by forced digits alone."""
    # It takes a small part of a second, and half a puzzle would be of no use.
    budget = Budget.of(inf)
    board = _full_board(side, random, budget)
    half = cells_of(side)[: (side * side + 1) // 2]
    for row, column in random.sample(half, len(half)):
        fewer = with_entries(board, [Entry(row, column, 0), Entry(side - 1 - row, side - 1 - column, 0)])
        solver = Solver(side, budget)
        if len(solver.solutions(fewer)) == 1 and (solver.nodes == 1 or not is_easy):
            board = fewer
    return board


def deal_graded(grade: str, random: Random, budget: Budget) -> list[list[int]]:
    """A 9×9 puzzle of just this grade. If chance gives none in time, a known one is disguised."""
    grades = list(GRADES)
    with suppress(OutOfTimeError):
        while True:
            board = deal(9, random, grade == "easy")
            [solution] = solutions(board, budget)
            missing = [entry for entry in entries_of(solution) if not board[entry.row][entry.column]]
            random.shuffle(missing)
            # One that is too hard may come down to the grade with a few more givens.
            while grades.index(found := grade_of(hardest_technique(board, budget))) > grades.index(grade):
                row, column, _ = entry = missing.pop()
                board = with_entries(board, [entry, Entry(8 - row, 8 - column, solution[8 - row][8 - column])])
            if found == grade:
                return board
    return _disguised(KNOWN[grade], random)


def _disguised(puzzle: str, random: Random) -> list[list[int]]:
    def lines() -> list[int]:
        return [3 * band + line for band in random.sample(range(3), 3) for line in random.sample(range(3), 3)]

    digits, columns = [0, *random.sample(range(1, 10), 9)], lines()
    return [[digits[int(puzzle[9 * row + column])] for column in columns] for row in lines()]


def _full_board(side: int, random: Random, budget: Budget) -> list[list[int]]:
    # The boxes on a diagonal share no row or column, so any digits fit. Only a 4×4 may then have no solution.
    diagonal = [unit for unit in units_of(side) if unit.kind == "box"][:: isqrt(side) + 1]
    while True:
        entries = [
            Entry(*cell, digit)
            for box in diagonal
            for cell, digit in zip(box.cells, random.sample(range(1, side + 1), side), strict=True)
        ]
        if found := solutions(with_entries([[0] * side] * side, entries), budget):
            return random.choice(found)
