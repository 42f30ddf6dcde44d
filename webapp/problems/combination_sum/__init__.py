"""Combination Sum (LeetCode 39 and 40)."""
