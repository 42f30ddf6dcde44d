"""The part of a trie that is still worth walking."""

import numpy as np
from numpy.typing import NDArray

from webapp.solvers.boggle.words.trie import ROOT, Nodes, Trie
from webapp.solvers.budget import Budget


class Wanted:
    """The entries not yet found. Branches left with none are closed by `prune`, which a short walk never pays for."""

    def __init__(self, trie: Trie, only: Nodes | None = None) -> None:
        self._trie = trie
        self._is_wanted = trie.is_entry.copy()
        self._dropped: list[Nodes] = []
        # For each node, its open children, plus one if it is wanted itself.
        self._open_counts: NDArray[np.int32] | None = None
        self.count = len(trie.entries)
        if only is not None:
            self._is_wanted[only] = False
            self._dropped.append(self.entries())
            self._is_wanted ^= trie.is_entry
            self.count = len(only)

    def entries(self) -> Nodes:
        return self._trie.entries[self._is_wanted[self._trie.entries]]

    def includes(self, nodes: Nodes) -> NDArray[np.bool_]:
        return self._is_wanted.take(nodes)

    def leads_on(self, nodes: Nodes) -> NDArray[np.bool_]:
        """Which nodes may have a wanted entry at or below them. ROOT, which marks a missing child, does not."""
        is_open: NDArray[np.bool_] = nodes != ROOT
        if self._open_counts is not None:
            is_open &= self._open_counts.take(nodes) != 0
        return is_open

    def drop(self, entries: Nodes) -> None:
        """Stop looking for these entries, which must be distinct and wanted."""
        self._is_wanted[entries] = False
        self._dropped.append(entries)
        self.count -= len(entries)

    def prune(self, budget: Budget) -> None:
        if not self._dropped:
            return
        if self._open_counts is None:
            self._open_counts = np.diff(self._trie.first_child)
            self._open_counts += self._trie.is_entry
            # A branch of an unfolded trie may stop short of any entry.
            self._dropped.append(self._trie.parents(np.flatnonzero(self._open_counts[1:] == 0).astype(np.int32) + 1))
        nodes = np.concatenate(self._dropped)
        self._dropped.clear()
        while len(nodes):
            budget.check()
            nodes, closed_counts = np.unique(nodes, return_counts=True)
            self._open_counts[nodes] -= closed_counts
            nodes = self._trie.parents(nodes[(self._open_counts[nodes] == 0) & (nodes != ROOT)])
