"""Filling orders from piles of equal numbers (LeetCode 1655)."""
