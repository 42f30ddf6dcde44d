"""Finding every word of a list.

The solver walks the board and a trie of the words together, thousands of paths at a time in NumPy, and drops a path as
soon as no word begins that way. A list too large for one trie is kept as a word graph, and unfolded for each board.

Glossary:
    stem      A node on the last level of a trie that was cut short. It stands for all the words that begin with it.
    entry     A trie node that is a word or a stem. It is wanted until a path reaches it.
    state     A node of a word graph. It stands for all the trie nodes that have the same endings below them.
    through   A cell that every path must use.
    thinning  Following only a few of the paths that reach a trie node, on a board where they are too many.
"""
