"""Every subset of a list of items."""
