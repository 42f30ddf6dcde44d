"""Sudoku (LeetCode 37)."""
