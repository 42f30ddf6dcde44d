"""A list of words that stays packed in memory, as a word graph."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from webapp.solvers.boggle.words.word_graph import WordGraph


class PackedList:
    """Words numbered in code-point order. Nothing changes once built, so threads can share one."""

    def __init__(self, packed: bytes) -> None:
        self.graph = graph = WordGraph.read(packed)
        self._alphabet = "".join(map(chr, graph.alphabet))
        # The last word takes the last edge of every state.
        self._count, state = 1, graph.start
        while edges := graph.edges(state):
            self._count, state = self._count + int(graph.skipped[edges[-1]]), graph.target[edges[-1]]

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(self._starting_with, range(len(self._alphabet))))

    def _starting_with(self, letter: int) -> list[str]:
        graph = self.graph
        if not (first_letters := int(graph.mask[graph.start]) & 1 << letter):
            return []
        any_letter = np.full(len(self._alphabet), ~np.uint32(0))
        spellings, words, numbers = np.zeros((1, 0), np.uint32), [], []
        for level in islice(graph.levels(first_letters, any_letter), 1, None):
            spellings = np.column_stack([spellings.take(level.parents, axis=0), graph.alphabet.take(level.letters)])
            is_word = graph.is_word.take(level.states)
            words.append(spellings[is_word].view(f"U{spellings.shape[1]}").ravel().astype(object))
            numbers.append(level.first_words[is_word])
        return list(np.concatenate(words)[np.concatenate(numbers).argsort(kind="stable")])

    def __contains__(self, word: str) -> bool:
        graph, state = self.graph, self.graph.start
        for letter in map(self._alphabet.find, word):
            if letter < 0 or not (mask := int(graph.mask[state])) >> letter & 1:
                return False
            state = graph.target[graph.edges(state)[(mask % (1 << letter)).bit_count()]]
        return bool(graph.is_word[state])

    def word(self, number: int) -> str:
        graph, state, word = self.graph, self.graph.start, ""
        while number or not graph.is_word[state]:
            edges = graph.edges(state)
            edge = bisect_right(graph.skipped.data, number, edges.start, edges.stop) - 1
            word += self._alphabet[graph.letter[edge]]
            number, state = number - int(graph.skipped[edge]), graph.target[edge]
        return word
