"""Walking the board and a trie together, thousands of paths at a time."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.solvers.boggle.tiles import Tiles
from webapp.solvers.boggle.words.tile_letters import Cells, TileLetters
from webapp.solvers.boggle.words.trie import ROOT, Nodes, Trie
from webapp.solvers.boggle.words.wanted import Wanted
from webapp.solvers.budget import Budget

# Batches shrink as paths lengthen, so that one batch adds at most eight times this many cells to the stack.
CELLS_PER_BATCH = 32_000
# Most paths are short, and few batches of those can be on the stack at once, so they may be this many times larger.
SHORT_PATH = 10
SHORT_PATH_FACTOR = 2
FIRST_STARTS = 64
PATHS_PER_PRUNE = 30_000
# Duplicates are counted in a sample of each large batch. Thinning starts only once the walk has gone on for a while.
DUPLICATES_SAMPLE = 512
PATHS_BEFORE_THINNING = 50_000
PATHS_PER_NODE = 16
SEEN_SLOTS = 500_009
# Giving one word to the guess solver costs about as much as walking this many paths, plus one for each cell.
PATHS_PER_GUESS = 5_000


class Style(Enum):
    """Paths that reach the same node on the same cell are duplicates. A board of few letters has very many."""

    # Follow every path.
    EXHAUSTIVE = auto()
    # Once most are duplicates, follow only a few paths to each node. Every word found is real, but some may be missed.
    THINNED = auto()
    # Allow tiles to be used again, so that one duplicate can stand for all. No word is missed, but some are not real.
    RELAXED = auto()


class Batch(NamedTuple):
    """Paths with equally many tiles."""

    nodes: Nodes
    # One column for each path, from its first cell down to its last.
    cells: Cells

    @property
    def size(self) -> int:
        return len(self.nodes)

    def pick(self, which: NDArray[np.intp]) -> "Batch":
        return Batch(self.nodes.take(which), self.cells.take(which, axis=1))

    def split(self, size: int) -> tuple["Batch", "Batch"]:
        return Batch(self.nodes[:size], self.cells[:, :size]), Batch(self.nodes[size:], self.cells[:, size:])


class TrieWalk:
    def __init__(self, tiles: Tiles, trie: Trie, through: int | None, budget: Budget) -> None:
        self._tiles = tiles
        self._trie = trie
        self._through = through
        self._budget = budget
        self._letters = TileLetters(tiles, trie, budget)
        self._hops = np.array(tiles.hops, np.int32)
        self._distance = None if through is None else tiles.distances_to(through)
        # Whether the latest walk is sure to have reached every wanted entry that is on the board.
        self.missed_nothing = False

    def reach(self, wanted: Wanted, style: Style) -> Iterator[Batch]:
        """One path to each wanted entry that is reached, which is then dropped from `wanted`.

        The walk gives up once it has cost more than guessing the remaining words one by one would.
        """
        self.missed_nothing = False
        seen = LossySet() if style is Style.RELAXED else None
        walked = walked_in_duplicates = next_prune = 0
        stack: list[Batch] = []
        starts = self._starts(wanted)
        while wanted.count and (batch := self._pop(stack) if stack else next(starts, None)):
            self._budget.check()
            cost_of_guessing = wanted.count * (PATHS_PER_GUESS + len(self._tiles.faces))
            if walked > cost_of_guessing:
                return
            if walked >= next_prune:
                wanted.prune(self._budget)
                next_prune = walked + PATHS_PER_PRUNE
            walked += batch.size
            if (arrived := self._arrivals(batch, wanted)) is not None:
                wanted.drop(arrived.nodes)
                yield arrived
            batch = self._advance(batch, wanted, reuse_tiles=style is Style.RELAXED)
            if seen is not None:
                batch = self._thin(batch, seen, style)
            elif style is Style.THINNED and self._is_mostly_duplicates(batch):
                walked_in_duplicates += batch.size
                if walked_in_duplicates > PATHS_BEFORE_THINNING + walked // 2:
                    seen = LossySet()
                    stack = [self._thin(each, seen, style) for each in stack]
            if batch.size:
                stack.append(batch)
        self.missed_nothing = seen is None or style is Style.RELAXED or not wanted.count

    def _starts(self, wanted: Wanted) -> Iterator[Batch]:
        """One-tile paths: a few at first, since every word that those find is pruned for the rest."""
        cells = np.flatnonzero(self._letters.bit & self._trie.mask[ROOT]).astype(np.int32)
        if self._distance is not None:
            cells = cells[self._distance[cells] < self._trie.longest[ROOT]]
        size = FIRST_STARTS
        while len(cells):
            some, cells = cells[:size], cells[size:]
            nodes = self._letters.follow(np.full(len(some), ROOT, np.int32), some)
            yield Batch(nodes, some[np.newaxis]).pick(np.flatnonzero(wanted.leads_on(nodes)))
            size = min(2 * size, CELLS_PER_BATCH // 4)

    @staticmethod
    def _pop(stack: list[Batch]) -> Batch:
        """Deepest first, which keeps the stack short and finds long words early."""
        top = stack.pop()
        cells = CELLS_PER_BATCH * (SHORT_PATH_FACTOR if len(top.cells) <= SHORT_PATH else 1)
        batch, rest = top.split(cells // (len(top.cells) + 1))
        if rest.size:
            stack.append(rest)
        return batch

    def _arrivals(self, batch: Batch, wanted: Wanted) -> Batch | None:
        arrived = wanted.includes(batch.nodes)
        if self._through is not None:
            # The words of a stem may use the cell later.
            arrived &= self._uses_required_cell(batch) | (batch.nodes >= self._trie.first_stem)
        which = np.flatnonzero(arrived)
        if not len(which):
            return None
        _, first_at_each_node = np.unique(batch.nodes[which], return_index=True)
        return batch.pick(which[first_at_each_node])

    def _advance(self, batch: Batch, wanted: Wanted, reuse_tiles: bool) -> Batch:
        """Every way to add one tile and stay on an open branch of the trie."""
        if self._distance is not None:
            in_range = self._distance.take(batch.cells[-1]) + len(batch.cells) <= self._trie.longest.take(batch.nodes)
            batch = batch.pick(np.flatnonzero(in_range | self._uses_required_cell(batch)))
        ends = batch.cells[-1]
        matches = self._letters.bits_around.take(ends, axis=0)
        matches &= self._trie.mask.take(batch.nodes)[:, np.newaxis]
        moves = np.flatnonzero(matches != 0)
        # There are four or eight directions, and shifting is much quicker than dividing.
        last_direction = len(self._hops) - 1
        sources = moves >> last_direction.bit_length()
        cells = ends.take(sources) + self._hops.take(moves & last_direction)
        nodes = self._letters.follow(batch.nodes.take(sources), cells)

        # Many paths would end here with no word, and dropping them now saves copying them.
        can_go_on = (self._trie.mask.take(nodes) & self._letters.any_bit_around.take(cells)) != 0
        going = np.flatnonzero(wanted.leads_on(nodes) & (can_go_on | wanted.includes(nodes)))
        paths = np.empty((len(batch.cells) + 1, len(going)), np.int32)
        batch.cells.take(sources.take(going), axis=1, out=paths[:-1], mode="clip")
        paths[-1] = cells.take(going)
        longer = Batch(nodes.take(going), paths)
        if reuse_tiles:
            return longer
        # A hop always changes the cell, so the one just before the new cell needs no comparing.
        ends_on_unused_cell = (paths[:-2] != paths[-1]).all(axis=0)
        return longer.pick(np.flatnonzero(ends_on_unused_cell))

    def _thin(self, batch: Batch, seen: "LossySet", style: Style) -> Batch:
        """Drop the duplicates of paths already seen. A THINNED walk also keeps only a few paths to each node."""
        kept = seen.add_new(self._state_keys(batch))
        if style is Style.THINNED:
            # `kept` is in order of node and then cell, so the paths that stay are spread over the board.
            kept = kept[_few_of_each(batch.nodes[kept])]
        return batch.pick(kept)

    def _uses_required_cell(self, batch: Batch) -> NDArray[np.bool_]:
        return np.asarray((batch.cells == self._through).any(axis=0))

    def _state_keys(self, batch: Batch) -> NDArray[np.int64]:
        """One number for each path, equal for duplicates."""
        keys: NDArray[np.int64] = batch.nodes.astype(np.int64) * len(self._tiles.faces) + batch.cells[-1]
        return keys if self._through is None else 2 * keys + self._uses_required_cell(batch)

    def _is_mostly_duplicates(self, batch: Batch) -> bool:
        if batch.size < DUPLICATES_SAMPLE:
            return False
        sample, _ = batch.split(DUPLICATES_SAMPLE)
        keys = np.sort(self._state_keys(sample))
        duplicates = np.count_nonzero(keys[1:] == keys[:-1])
        return bool(duplicates > DUPLICATES_SAMPLE // 2)


def _few_of_each(nodes: Nodes) -> NDArray[np.bool_]:
    """Which of these sorted nodes to keep: at most PATHS_PER_NODE of each, evenly spaced among its copies."""
    _, group_starts, group_sizes = np.unique(nodes, return_index=True, return_counts=True)
    place_in_group = np.arange(len(nodes)) - group_starts.repeat(group_sizes)
    keep_every = (group_sizes // PATHS_PER_NODE + 1).repeat(group_sizes)
    return np.asarray(place_in_group % keep_every == 0)


class LossySet:
    """A set of fixed size. It may forget a key, which only costs time, but never claims one that it has not met."""

    def __init__(self) -> None:
        self._slots = np.full(SEEN_SLOTS, -1, np.int64)

    def add_new(self, keys: NDArray[np.int64]) -> NDArray[np.intp]:
        """Add the keys. Gives the position of one copy of each that was new, in order of key."""
        distinct, where = np.unique(keys, return_index=True)
        slots = distinct % SEEN_SLOTS
        is_new = self._slots[slots] != distinct
        self._slots[slots] = distinct
        return np.asarray(where[is_new])
