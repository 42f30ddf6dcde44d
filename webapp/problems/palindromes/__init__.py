"""Palindrome Partitioning (LeetCode 131)."""
