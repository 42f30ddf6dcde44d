"""Pasted text to values, and values back to canonical text."""
