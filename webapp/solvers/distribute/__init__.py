"""Filling each order from a single pile."""
