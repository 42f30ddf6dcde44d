"""Walks that visit every free cell once (LeetCode 980)."""
