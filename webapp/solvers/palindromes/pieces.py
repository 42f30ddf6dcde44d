"""Which pieces of a text are palindromes."""

import numpy as np


def palindrome_table(text: str) -> list[bytes]:
    """`table[start][end]` is 1 where `text[start:end]` is a palindrome and not empty.

    >>> [list(row) for row in palindrome_table("aab")]
    [[0, 1, 1, 0], [0, 0, 1, 0], [0, 0, 0, 1]]
    """
    size = len(text)
    codes, table = np.array(list(map(ord, text))), np.eye(size + 1, dtype=bool)
    for start in reversed(range(size)):
        table[start, start + 1] = True
        table[start, start + 2 :] = table[start + 1, start + 1 : size] & (codes[start + 1 :] == codes[start])
    np.fill_diagonal(table, False)
    return [row.tobytes() for row in table[:size]]


def mismatch(piece: str) -> int | None:
    """How far in from its ends a piece first differs from its mirror image, or None for a palindrome."""
    if piece == piece[::-1]:
        return None
    return next(index for index, character in enumerate(piece) if character != piece[-1 - index])
