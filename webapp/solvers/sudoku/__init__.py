"""Sudoku: fill the blanks so that each row, column and box holds every digit once.

The traced search writes a digit in a cell, goes on, and rubs it out if that leads nowhere. The answer treats the puzzle
as an exact cover: each cell needs one digit, and each row, column and box needs one place for each digit. It meets the
need with the fewest options first, and learns which needs keep failing, so it soon turns to where the trouble is.
"""
