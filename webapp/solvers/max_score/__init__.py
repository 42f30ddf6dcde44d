"""Pairing numbers for the largest sum of operation × gcd."""
