"""Combinations (LeetCode 77)."""
