"""Candy Crush cascades."""
