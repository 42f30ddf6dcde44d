"""Pairing numbers for the largest sum of operation × gcd (LeetCode 1799)."""
