"""Generate parentheses (LeetCode 22)."""
