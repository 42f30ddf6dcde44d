"""Palindrome Partitioning by cutting, or not, at every gap."""

from itertools import product


def every_cut(text):
    for gaps in product((True, False), repeat=len(text) - 1):
        pieces = [text[0]]
        for is_cut, character in zip(gaps, text[1:], strict=True):
            pieces += [""] * is_cut
            pieces[-1] += character
        yield pieces


def partitions(text):
    return [pieces for pieces in every_cut(text) if all(piece == piece[::-1] for piece in pieces)]
