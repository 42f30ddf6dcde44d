"""Paths of touching tiles that spell words."""
