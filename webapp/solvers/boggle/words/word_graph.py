"""A list of words as the smallest graph that spells them: a trie in which equal branches are stored once.

The words of an inflected language share their endings, so the graph is far smaller than the trie. A word's number is
its place in sorted order, and is the sum of what the edges that spell it skip.
"""

import io
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.solvers.boggle.words.trie import MASK_BITS
from webapp.solvers.boggle.words.word_list import code_points

Masks = NDArray[np.uint32]


class Level(NamedTuple):
    """The nodes of a trie at one depth, in alphabetical order."""

    states: NDArray[np.intp]
    # Places in the level above.
    parents: NDArray[np.intp]
    letters: NDArray[np.uint8]
    masks: Masks
    first_words: NDArray[np.int32]


class WordGraph(NamedTuple):
    # Code points, sorted.
    alphabet: NDArray[np.uint32]
    # For each state: whether a word ends there, the most letters that can follow, and the bits of those that come next.
    is_word: NDArray[np.bool_]
    height: NDArray[np.uint8]
    mask: Masks
    # The edges of state s run from first_edge[s] up to first_edge[s + 1], in alphabetical order.
    first_edge: NDArray[np.int32]
    # For each edge: its letter, the state it leads to, and how many of its own state's words come before its words.
    letter: NDArray[np.uint8]
    target: NDArray[np.int32]
    skipped: NDArray[np.int32]

    @classmethod
    def read(cls, packed: bytes) -> "WordGraph":
        file = io.BytesIO(packed)
        graph = cls(*(np.load(file) for _ in cls._fields))
        np.cumsum(graph.first_edge, out=graph.first_edge)
        return graph

    @property
    def start(self) -> int:
        return len(self.is_word) - 1

    def edges(self, state: int) -> range:
        return range(self.first_edge[state], self.first_edge[state + 1])

    def levels(self, first_letters: int, followers: Masks) -> Iterator[Level]:
        """Unfold a trie from its root down, given the bits of the letters that may come first and after each letter."""
        root, masks = np.zeros(1, np.intp), np.array([first_letters], np.uint32)
        level = Level(root + self.start, root, root.astype(np.uint8), masks, root.astype(np.int32))
        while len(level.states):
            yield level
            ends = self.first_edge.take(level.states + 1)
            counts = ends - self.first_edge.take(level.states)
            parents = np.arange(len(counts)).repeat(counts)
            edges = np.arange(len(parents)) + (ends - counts.cumsum()).take(parents)
            letters = self.letter.take(edges)
            is_allowed = (level.masks.take(parents) >> letters & 1) != 0
            parents, edges, letters = parents[is_allowed], edges[is_allowed], letters[is_allowed]
            states = self.target.take(edges).astype(np.intp)
            masks = self.mask.take(states) & followers.take(letters)
            level = Level(states, parents, letters, masks, level.first_words.take(parents) + self.skipped.take(edges))


class _State(NamedTuple):
    is_word: bool
    letters: str
    targets: tuple[int, ...]


def pack(words: Sequence[str]) -> bytes:
    """The graph's arrays, one after another. The words must be distinct and sorted."""
    alphabet = "".join(sorted(set("".join(words))))
    if len(alphabet) > MASK_BITS:
        raise ValueError(f"The words use more than {MASK_BITS} letters.")
    states = _states(words)
    heights: list[int] = []
    counts: list[int] = []
    skipped: list[int] = []
    for state in states:
        *before, count = accumulate((counts[target] for target in state.targets), initial=int(state.is_word))
        skipped += before
        counts.append(count)
        heights.append(max((heights[target] + 1 for target in state.targets), default=0))
    graph = WordGraph(
        alphabet=code_points(alphabet),
        is_word=np.array([state.is_word for state in states]),
        height=np.array(heights, np.uint8),
        mask=np.array([sum(1 << alphabet.index(letter) for letter in state.letters) for state in states], np.uint32),
        # Differences compress better, and `read` adds them up.
        first_edge=np.array([0, *(len(state.letters) for state in states)], np.int32),
        letter=np.array([alphabet.index(letter) for state in states for letter in state.letters], np.uint8),
        target=np.array([target for state in states for target in state.targets], np.int32),
        skipped=np.array(skipped, np.int32),
    )
    file = io.BytesIO()
    for array in graph:
        np.save(file, array)
    return file.getvalue()


def _states(words: Sequence[str]) -> list[_State]:
    """Each distinct state once, after all that it leads to."""
    numbers: dict[_State, int] = {}

    def number_of(alike: Sequence[str], depth: int) -> int:
        is_word = bool(alike) and len(alike[0]) == depth
        groups = groupby(alike[is_word:], itemgetter(depth))
        targets = {letter: number_of(list(group), depth + 1) for letter, group in groups}
        return numbers.setdefault(_State(is_word, "".join(targets), tuple(targets.values())), len(numbers))

    number_of(words, 0)
    return list(numbers)
