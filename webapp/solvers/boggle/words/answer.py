"""Every word of a list that a board holds."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from webapp.solvers.boggle.letters import BLOCKED
from webapp.solvers.boggle.tiles import TileRows, Tiles
from webapp.solvers.boggle.words.one_by_one import guess_each
from webapp.solvers.boggle.words.packed_list import PackedList
from webapp.solvers.boggle.words.trie import Nodes, Trie
from webapp.solvers.boggle.words.trie_walk import Style, TrieWalk
from webapp.solvers.boggle.words.unfolding import tries_for
from webapp.solvers.boggle.words.wanted import Wanted
from webapp.solvers.boggle.words.word_list import WordList
from webapp.solvers.boggle.words.word_paths import WordPaths
from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.grid import Cell, Path

NO_ENTRIES: Nodes = np.zeros(0, np.int32)


@dataclass(frozen=True)
class Found:
    # One path for each word, in code-point order of the words.
    paths: Mapping[str, Path]
    # False when time ran out, so that there may be more.
    complete: bool


def find_words(
    board: TileRows, words: WordList | PackedList, diagonals: bool, budget: Budget, through: Cell | None = None
) -> Found:
    """With `through`, only the words that have a path using that cell, and such a path."""
    if not words or (through is not None and BLOCKED in board[through[0]][through[1]]):
        return Found({}, complete=True)
    tiles = Tiles.of(board, diagonals)
    pinned = None if through is None else tiles.index(through)
    paths = WordPaths(tiles)
    try:
        for trie in tries_for(tiles, words, budget) if isinstance(words, PackedList) else [words.trie]:
            WordFinder(tiles, words, trie, pinned, budget, paths).run()
    except OutOfTimeError:
        return Found(paths, complete=False)
    return Found(paths, complete=True)


class WordFinder:
    """One walk of the trie is enough for an ordinary board. The later stages are for boards of very few letters."""

    def __init__(
        self,
        tiles: Tiles,
        words: WordList | PackedList,
        trie: Trie,
        through: int | None,
        budget: Budget,
        paths: WordPaths,
    ) -> None:
        self._tiles = tiles
        self._words = words
        self._trie = trie
        self._through = through
        self._budget = budget
        self._stems_reached: list[Nodes] = []
        self._paths = paths

    def run(self) -> None:
        undecided = np.concatenate([self._walk_in_stages(), *self._stems_reached])
        if len(undecided):
            numbers = self._words_of(undecided)
            for number, trail in guess_each(
                self._tiles, self._words.word, self._trie, numbers, self._through, self._budget
            ):
                self._paths.add([number], [trail])

    def _walk_in_stages(self) -> Nodes:
        """Record the words that walking finds, and return the entries that it leaves in doubt."""
        walk = TrieWalk(self._tiles, self._trie, self._through, self._budget)
        in_doubt = self._collect(walk, None, Style.THINNED)
        if len(in_doubt):
            in_doubt = self._within_supply(self._reachable(walk, in_doubt))
        if len(in_doubt):
            in_doubt = self._collect(walk, in_doubt, Style.EXHAUSTIVE)
        return in_doubt

    def _collect(self, walk: TrieWalk, entries: Nodes | None, style: Style) -> Nodes:
        trie = self._trie
        wanted = Wanted(trie, entries)
        for nodes, cells in walk.reach(wanted, style):
            is_word = nodes < trie.first_stem
            self._paths.add(trie.first_words(nodes[is_word]), cells.T[is_word])
            self._stems_reached.append(nodes[~is_word])
        return NO_ENTRIES if walk.missed_nothing else wanted.entries()

    def _reachable(self, walk: TrieWalk, entries: Nodes) -> Nodes:
        """Leave out the entries that could not be spelled even by using tiles again."""
        reached = [batch.nodes for batch in walk.reach(Wanted(self._trie, entries), Style.RELAXED)]
        return np.concatenate([NO_ENTRIES, *reached]) if walk.missed_nothing else entries

    def _within_supply(self, entries: Nodes) -> Nodes:
        """Leave out the entries that need more of a letter than the board has."""
        trie = self._trie
        keep = np.zeros(len(entries), np.bool_)
        for position, number in enumerate(trie.first_words(entries)):
            self._budget.check()
            letters = self._words.word(number)[: trie.stem_length]
            keep[position] = self._tiles.length_within_supply(letters) == len(letters)
        return entries[keep]

    def _words_of(self, entries: Nodes) -> Iterator[int]:
        """The number of each entry's word, or of all the words that begin with it if it is a stem."""
        words, trie = self._words, self._trie
        for entry, first in zip(entries, map(int, trie.first_words(entries)), strict=True):
            yield first
            if entry >= trie.first_stem:
                stem = words.word(first)[: trie.stem_length]
                for number in range(first + 1, len(words)):
                    if not words.word(number).startswith(stem):
                        break
                    yield number
