"""Permutations (LeetCode 46, 47 and 60)."""
