"""Candy Crush: the cascade, its player, moves and the check of an answer."""
