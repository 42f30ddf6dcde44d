"""Gridtrace."""
