"""Subsets (LeetCode 78 and 90)."""
