"""Walks from start to end that visit every free cell once."""
