"""A trie in flat arrays, so that NumPy can follow thousands of edges at once."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Nodes = NDArray[np.int32]
# Positions in an alphabet, in the narrowest type that holds them.
Letters = NDArray[np.integer]
Scalar = TypeVar("Scalar", bound=np.generic)

ROOT = 0
MASK_BITS = 32
# The trie stops at whichever comes first. The nodes of that last level are stems: each stands for all the words that
# begin with it, and those are left to the guess solver.
DEEPEST = 32
MOST_NODES = 2_000_000


def letter_bits(letters: Letters) -> NDArray[np.uint32]:
    """One bit for each letter. In an alphabet of more than 32, letters share bits."""
    return np.uint32(1) << (letters & (MASK_BITS - 1)).astype(np.uint32)


@dataclass(frozen=True)
class Trie:
    """Nodes are numbered level by level in alphabetical order, so the children of a node are consecutive."""

    # Code points, sorted.
    alphabet: NDArray[np.uint32]
    # For each node: the letter that leads to it, the bits of those that lead on, and the longest word at or below it.
    letter: Letters
    mask: NDArray[np.uint32]
    longest: NDArray[np.uint16]
    # The children of n run from first_child[n] up to first_child[n + 1].
    first_child: Nodes
    # An entry is a node that is a word or a stem. `entries` lists them in order, beside the number of the first word.
    is_entry: NDArray[np.bool_]
    entries: Nodes
    entry_words: NDArray[np.int32]
    first_stem: int
    stem_length: int

    @classmethod
    def of(cls, alphabet: NDArray[np.uint32], text: Letters, lengths: NDArray[np.uint16]) -> "Trie":
        """Build from sorted, distinct words laid end to end in `text`."""
        letter: list[Letters] = [np.zeros(1, text.dtype)]
        longest = [np.array([lengths.max(initial=0)], np.uint16)]
        is_entry = [np.zeros(1, np.bool_)]
        entry_words = [np.zeros(0, np.int32)]
        mask: list[NDArray[np.uint32]] = []
        child_counts: list[NDArray[np.int32]] = [np.ones(1, np.int32)]

        # The words that reach the level being built: where their next letter is, and their node in the level above.
        words = np.arange(len(lengths), dtype=np.int32)
        cursors = np.cumsum(lengths, dtype=np.int32) - lengths
        parents = np.zeros(len(words), np.int32)
        node_count, stem_count, stem_length = 1, 0, DEEPEST
        while len(words):
            depth, level_above = len(letter), len(letter[-1])
            letters = text[cursors]
            opens_node = np.ones(len(words), np.bool_)
            opens_node[1:] = (parents[1:] != parents[:-1]) | (letters[1:] != letters[:-1])
            firsts = np.flatnonzero(opens_node)
            letter.append(letters[firsts])
            longest.append(np.maximum.reduceat(lengths, firsts))
            mask.append(np.zeros(level_above, np.uint32))
            np.bitwise_or.at(mask[-1], parents[firsts], letter_bits(letter[-1]))
            child_counts.append(np.bincount(parents[firsts], minlength=level_above).astype(np.int32))

            node_count += len(firsts)
            goes_on = lengths > depth
            if depth == DEEPEST or node_count + np.count_nonzero(goes_on) > MOST_NODES:
                goes_on[:] = False
                stem_count, stem_length = len(firsts), depth
            is_entry.append(~goes_on[firsts])
            entry_words.append(words[firsts[is_entry[-1]]])
            parents = (np.cumsum(opens_node, dtype=np.int32) - 1)[goes_on]
            words, lengths, cursors = words[goes_on], lengths[goes_on], cursors[goes_on] + 1
        mask.append(np.zeros(len(letter[-1]), np.uint32))
        child_counts.append(np.zeros(len(letter[-1]), np.int32))

        first_child = _join_and_clear(child_counts)
        entry_flags = _join_and_clear(is_entry)
        return cls(
            alphabet=alphabet,
            letter=_join_and_clear(letter),
            mask=_join_and_clear(mask),
            longest=_join_and_clear(longest),
            first_child=np.cumsum(first_child, out=first_child),
            is_entry=entry_flags,
            entries=np.flatnonzero(entry_flags).astype(np.int32),
            entry_words=_join_and_clear(entry_words),
            first_stem=node_count - stem_count,
            stem_length=stem_length,
        )

    def children(self, nodes: Nodes, letters: Letters) -> Nodes:
        """The child of each node by its letter, or ROOT where there is none."""
        if len(self.alphabet) > MASK_BITS:
            return self._children_by_bisection(nodes, letters)
        masks, bits = self.mask.take(nodes), letter_bits(letters)
        earlier_siblings = np.bitwise_count(masks & (bits - np.uint32(1)))
        children: Nodes = self.first_child.take(nodes) + earlier_siblings
        children *= (masks & bits) != 0
        return children

    def _children_by_bisection(self, nodes: Nodes, letters: Letters) -> Nodes:
        at, end = self.first_child.take(nodes), self.first_child.take(nodes + 1)
        for power in reversed(range(int((end - at).max(initial=0)).bit_length())):
            ahead = at + (1 << power)
            at = np.where((ahead < end) & (self.letter.take(ahead, mode="clip") <= letters), ahead, at)
        return np.where((at < end) & (self.letter.take(at, mode="clip") == letters), at, ROOT)

    def parents(self, nodes: Nodes) -> Nodes:
        return (self.first_child.searchsorted(nodes, "right") - 1).astype(np.int32)

    def first_words(self, entries: Nodes) -> NDArray[np.int32]:
        return self.entry_words[self.entries.searchsorted(entries)]


def _join_and_clear(levels: list[NDArray[Scalar]]) -> NDArray[Scalar]:
    """Join the levels and let go of them, so that only one array at a time is held twice."""
    joined = np.concatenate(levels)
    levels.clear()
    return joined
