"""Every ordering of a list of items."""
